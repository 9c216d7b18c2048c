"""Similar triangles: their scale factor, their sides, and telling them by two angles."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.geometry.angle_facts import draw_angles
from app.engine.curriculum.geometry.moves import FACTOR_ADDED, FACTOR_INVERTED
from app.engine.curriculum.geometry.rigid import HOW_LONG
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.kinds.choose import yes_or_no
from app.engine.quiz.kinds.notations import RATIONAL
from app.engine.quiz.kinds.number import WHOLE, Number
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

THIRD_ANGLE = Mistake(
    "third-angle-not-found",
    _("Only the marked angles compared"),
    _("Find the third angle of each triangle before you decide."),
)
ONE_ANGLE = Mistake(
    "one-angle-enough",
    _("One equal angle taken as enough"),
    _("Triangles are similar only if two pairs of their angles are equal."),
)
SIDES = ((3, 4, 2), (4, 3, 3), (5, 4, 3), (6, 5, 4), (4, 5, 6), (7, 5, 6), (5, 6, 4), (6, 4, 5))
SIZES = (
    ((1, 2), (2, 4), (1, 3), (2, 6)),
    ((2, 3), (2, 1), (4, 2), (4, 6), (2, 5)),
    ((3, 2), (3, 4), (4, 3), (5, 3)),
)
"""What the sides are multiplied by in the original and in the image, by level."""
CAPTIONS = ("△ABC", "△DEF")
DILATED = _("A dilation takes triangle ABC to triangle DEF.")
FLIPPED = _("A dilation and a reflection take triangle ABC to triangle DEF.")


def draw_similar(level: int, rng: Random) -> list[Any]:
    return [list(rng.choice(SIDES)), *rng.choice(SIZES[level]), rng.choice([1, 2]), level == HARD]


def pair_of(shape: list[int], old: int, new: int, labels: list[Any], is_flipped: bool) -> Lineup:
    corners, sides = outlines.triangle_of_sides(*shape), [each * old for each in shape]
    image = outlines.scaled(corners, -new if is_flipped else new, new)
    figures = [
        PolygonFigure(outlines.scaled(corners, old), sides=sides, names="ABC"),
        PolygonFigure(image, sides=labels, names="DEF"),
    ]
    return Lineup(figures, CAPTIONS, same_scale=True)


def factor_step(before: int, after: int, at: int) -> Text:
    sides = f"{'DEFD'[at : at + 2]} ÷ {'ABCA'[at : at + 2]}"
    work = Math(f"{sides} = {after} ÷ {before} = {Fraction(after, before)}")
    return _("The scale factor is {sum}", sum=work)


def scale_factor(shape: list[int], old: int, new: int, at: int, is_flipped: bool) -> Exercise:
    before, after = shape[at] * old, shape[at] * new
    labels = [after if n == at else None for n in range(3)]
    return Exercise(
        ask=joined([FLIPPED if is_flipped else DILATED, _("What is the scale factor?")]),
        figure=pair_of(shape, old, new, labels, is_flipped),
        answer=Number(Fraction(new, old), RATIONAL),
        steps=[_("Compare two sides that correspond."), factor_step(before, after, at)],
        slips={FACTOR_INVERTED: Fraction(old, new), FACTOR_ADDED: abs(after - before)},
    )


def missing_side(shape: list[int], old: int, new: int, at: int, is_flipped: bool) -> Exercise:
    labels = [shape[0] * new, *("?" if n == at else None for n in (1, 2))]
    before, after, factor = shape[at] * old, shape[at] * new, Fraction(new, old)
    side = "DEFD"[at : at + 2]
    return Exercise(
        ask=joined([FLIPPED if is_flipped else DILATED, HOW_LONG.format(side=side)]),
        figure=pair_of(shape, old, new, labels, is_flipped),
        answer=Number(after, WHOLE),
        steps=[
            factor_step(shape[0] * old, shape[0] * new, 0),
            _("So {sum}", sum=Math(f"{side} = {before} × {factor} = {after}")),
        ],
        slips={FACTOR_INVERTED: before / factor, FACTOR_ADDED: before + shape[0] * (new - old)},
    )


def draw_two_triangles(level: int, rng: Random) -> list[Any]:
    """Draw two angles of each. In an easy pair that is similar, the same two are marked."""
    off = rng.choice([0, 0, -1, 1]) * (4 if level == HARD else 10)

    def draw() -> list[Any]:
        a, b, c = draw_angles(rng)
        second = [b + off, a] if level == EASY else [rng.choice([a, b]), c + off]
        return [[a, b], second, rng.choice([20, 160, 200]) if level == HARD else 0]

    return drawn(draw, lambda one, two, turn: min(*one, *two, 180 - sum(one), 180 - sum(two)) >= 45)


def by_two_angles(first: list[int], second: list[int], turn: int) -> Exercise:
    one, two = ([*each, 180 - sum(each)] for each in (first, second))
    is_similar = sorted(one) == sorted(two)
    mistake = THIRD_ANGLE if is_similar else ONE_ANGLE
    figures = [
        PolygonFigure(
            outlines.turned(outlines.triangle_of_angles(a, b), by),
            angles=[a, b, None],
            names=names,
            marks_right_angles=False,
        )
        for (a, b), by, names in [(first, 0, "ABC"), (second, turn, "DEF")]
    ]
    return Exercise(
        ask=_("Are the two triangles similar?"),
        figure=Panels(figures, CAPTIONS),
        answer=yes_or_no(is_similar, None if sorted(first) == sorted(second) else mistake),
        steps=[
            *(
                Math(f"∠{at} = 180° − {a}° − {b}° = {c}°")
                for at, (a, b, c) in [("C", one), ("F", two)]
            ),
            _("Two pairs of angles are equal, so the triangles are similar.")
            if is_similar
            else _("Only one pair of angles is equal, so the triangles are not similar."),
        ],
    )


SKILLS = (
    leveled(
        "8.G.A.4",
        "similarity/sides",
        _("Sides of similar triangles"),
        [FACTOR_INVERTED, FACTOR_ADDED],
        factor=Variant(draw_similar, scale_factor),
        side=Variant(draw_similar, missing_side),
    ),
    leveled(
        "8.G.A.5",
        "similarity/angle-angle",
        _("Similar triangles by two angles"),
        [THIRD_ANGLE, ONE_ANGLE],
        similar=Variant(draw_two_triangles, by_two_angles),
    ),
)
