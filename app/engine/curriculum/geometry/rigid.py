"""What translations, reflections and rotations keep the same, and congruent figures."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.geometry.moves import (
    FLIP_OR_TURN,
    Transformation,
    Triangle,
    draw_rigid,
    draw_scene,
    moved,
    scene,
)
from app.engine.formatting import plain
from app.engine.measures.units import CM, DEGREE
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.lines import LinePair
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

WRONG_MATCH = Mistake(
    "wrong-corresponding-part",
    _("Parts matched that do not correspond"),
    _("Match the letters in order: first with first, second with second, third with third."),
)
ANGLE_TURNED = Mistake(
    "rotation-changes-angle",
    _("The rotation taken to change the angle"),
    _("Both lines turn by the same amount, so the angle between them stays the same."),
)
LOOKS_ALIKE = Mistake(
    "congruent-by-eye",
    _("The lengths not checked"),
    _("Congruent figures have equal sides. Count the squares along each one."),
)
FACES_AWAY = Mistake(
    "congruent-only-in-place",
    _("A moved figure taken to be different"),
    _("A figure that slides, flips or turns keeps its size and its shape."),
)
TAKES = {
    "slide": _("A translation takes triangle ABC to triangle {image}."),
    "flip": _("A reflection takes triangle ABC to triangle {image}."),
    "turn": _("A rotation takes triangle ABC to triangle {image}."),
}
CONGRUENT = {
    "slide": _("Yes, by a translation"),
    "flip": _("Yes, by a reflection"),
    "turn": _("Yes, by a rotation"),
}
NOT_CONGRUENT = _("No, they are not congruent")
KEPT = _("Translations, reflections and rotations keep all lengths and angles the same.")
MATCHES = _("{image} is the image of {original}, so it measures {answer}")
HOW_LONG = _("How long is side {side}?")
PARALLEL, MEET = _("They are parallel."), _("They meet at {angle}.")


def draw_match(level: int, rng: Random) -> list[Any]:
    """Draw a move, the image's letters, the part that is asked, and whether the image is shown."""
    kind = rng.choice(["slide", "flip"] if level == EASY else list(TAKES))
    names = ["A′", "B′", "C′"] if level == EASY else rng.sample("PQR", 3)
    return [kind, names, rng.randrange(3), level != HARD]


def draw_sides(rng: Random) -> list[int]:
    return drawn(lambda: rng.sample(range(4, 13), 3), lambda *it: sum(it) > 2.4 * max(it))


def draw_angles(rng: Random) -> list[int]:
    """Draw the angles of a wide triangle, which has room for three labels."""
    first, second = drawn(
        lambda: rng.sample(range(30, 55), 2), lambda a, b: abs(a - b) >= 6 and a + b < 85
    )
    return [first, second, 180 - first - second]


def beside(original: PolygonFigure, kind: str, names: list[str], **labels: Any) -> Lineup:
    """Show a triangle and its image."""
    corners = original.corners
    image = {"flip": outlines.scaled(corners, -1, 1), "turn": outlines.turned(corners, 170)}
    copy = PolygonFigure(image.get(kind, corners), names=names, marks_right_angles=False, **labels)
    return Lineup([original, copy], ["△ABC", "△" + "".join(names)], same_scale=True)


def image_side(sides: list[int], kind: str, names: list[str], at: int, is_shown: bool) -> Exercise:
    side, answer = names[at] + names[(at + 1) % 3], Quantity(sides[at], CM)
    corners = outlines.triangle_of_sides(*sides)
    figure = PolygonFigure(corners, sides=sides, names="ABC", unit=CM.symbol)
    both = beside(figure, kind, names, sides=["?" if n == at else None for n in range(3)])
    return Exercise(
        ask=joined([TAKES[kind].format(image="".join(names)), HOW_LONG.format(side=side)]),
        figure=both if is_shown else figure,
        answer=answer,
        steps=[KEPT, MATCHES.format(image=side, original="ABCA"[at : at + 2], answer=answer.right)],
        slips={WRONG_MATCH: lambda given: given in sides},
    )


def image_angle(sizes: list[int], kind: str, names: list[str], at: int, is_shown: bool) -> Exercise:
    answer = Quantity(sizes[at], DEGREE)
    figure = PolygonFigure(outlines.triangle_of_angles(*sizes[:2]), angles=sizes, names="ABC")
    both = beside(figure, kind, names, angles=["?" if n == at else None for n in range(3)])
    ask = _("How large is angle {name}?", name=names[at])
    matches = MATCHES.format(image=f"∠{names[at]}", original=f"∠{'ABC'[at]}", answer=answer.right)
    return Exercise(
        ask=joined([TAKES[kind].format(image="".join(names)), ask]),
        figure=both if is_shown else figure,
        answer=answer,
        steps=[KEPT, matches],
        slips={WRONG_MATCH: lambda given: given in sizes},
    )


def draw_lines(level: int, rng: Random) -> list[Any]:
    """Draw the angle between two lines, which is 0 if they are parallel, and their rotation."""
    angle, turn = rng.sample(range(25, 50, 5), 2)
    return [angle * rng.randrange(2), turn]


def meeting(angle: int) -> Text:
    return MEET.format(angle=DEGREE.of(angle)) if angle else PARALLEL


def image_lines(angle: int, turn: int) -> Exercise:
    start = _("Lines m and n meet at {angle}.", angle=DEGREE.of(angle))
    ask = _("Both are rotated {angle} clockwise about one point. What is true of their images?")
    other = 0 if angle else 90
    return Exercise(
        ask=joined(
            [
                start if angle else _("Lines m and n are parallel."),
                ask.format(angle=DEGREE.of(turn)),
            ]
        ),
        figure=LinePair(angle, names="mn"),
        answer=Choose(
            meeting(angle), {ANGLE_TURNED: meeting(angle + turn)}, meeting(other), meeting(2 * turn)
        ),
        steps=[
            _("A rotation takes lines to lines, and parallel lines to parallel lines."),
            joined([KEPT, meeting(angle)]),
        ],
        step_figures=[LinePair(angle, turn=-turn, names="mn")],
    )


def draw_pair(level: int, rng: Random) -> list[Any]:
    """Draw a triangle, its move, and whether the image is then stretched."""
    kind = rng.choice(list(TAKES)[: 2 if level == EASY else 3])
    move = (
        Transformation(rng.choice("xy"), rng.choice([-1, 1]))
        if (kind, level) == ("flip", HARD)
        else None
    )
    corners, stored = draw_scene(lambda: [move or draw_rigid(kind, rng)], rng)
    return [corners, stored, rng.random() < 0.3]


def stretched(corners: Triangle) -> Triangle:
    """Make a triangle one square wider, on the side that is nearer to the y-axis."""
    low, high = min(corners)[0], max(corners)[0]
    edge, step = (low, -1) if low + high > 0 else (high, 1)
    return [(x + step * (x == edge), y) for x, y in corners]


def area_sum(corners: Triangle) -> Math:
    """Work out the area of a triangle that fills half of the rectangle around it."""
    wide, tall = (max(each) - min(each) for each in zip(*corners, strict=True))
    return Math(f"{wide} × {tall} ÷ 2 = {plain(Fraction(wide * tall, 2))}")


def congruent(corners: Triangle, stored: list[Any], is_stretched: bool) -> Exercise:
    move, image = Transformation(*stored), moved(corners, stored)
    kind = move.kind if move.kind in TAKES else "flip"
    if is_stretched:
        other = stretched(image)
        answer = Choose(NOT_CONGRUENT, {LOOKS_ALIKE: CONGRUENT[kind]})
        areas = joined([area_sum(corners), area_sum(other)], "; ")
        found: Text = _("So they keep areas too. But these two areas differ: {areas}", areas=areas)
    else:
        other, wrong = image, {FACES_AWAY: NOT_CONGRUENT}
        if kind != "slide":
            wrong[FLIP_OR_TURN] = CONGRUENT["turn" if kind == "flip" else "flip"]
        answer = Choose(CONGRUENT[kind], wrong)
        found = joined([move.told, _("Then every corner lands on its image.")])
    return Exercise(
        ask=_("Are the two triangles congruent? If so, which move shows it?"),
        figure=scene(corners, other),
        answer=answer.among(*CONGRUENT.values(), NOT_CONGRUENT),
        steps=[KEPT, found, answer.right],
    )


SKILLS = (
    leveled(
        "8.G.A.1abc",
        "transformations/properties",
        _("What rigid transformations keep"),
        [WRONG_MATCH, ANGLE_TURNED],
        side=Variant(lambda level, rng: [draw_sides(rng), *draw_match(level, rng)], image_side),
        angle=Variant(lambda level, rng: [draw_angles(rng), *draw_match(level, rng)], image_angle),
        lines=Variant(draw_lines, image_lines, (MIDDLE, HARD)),
    ),
    leveled(
        "8.G.A.2",
        "congruence/one-move",
        _("Are the figures congruent?"),
        [FACES_AWAY, LOOKS_ALIKE, FLIP_OR_TURN],
        congruent=Variant(draw_pair, congruent),
    ),
)
