"""What each transformation does to coordinates."""

from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.geometry.moves import (
    AXIS_AS_MIRROR,
    FACTOR_ADDED,
    FACTOR_INVERTED,
    FLIP_OR_TURN,
    OTHER_MIRROR,
    ROTATIONS,
    SLID_BACK,
    SLIDES_SWAPPED,
    TURNED_BACK,
    Transformation,
    Triangle,
    draw_rigid,
    draw_scene,
    moved,
    scene,
)
from app.engine.measures.units import UNIT
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import FullLine, Pair, coordinates
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.point import OnGrid, Point
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Skill, Variant, leveled

NOT_UNDONE = Mistake(
    "move-not-undone",
    _("The image moved again"),
    _("You know where the point ends. Undo the move to find where it started."),
)
FACTORS = (((2, 1), (3, 1)), ((2, 1), (3, 1), (1, 2)), ((1, 2), (1, 3), (3, 2), (2, 3)))
RULE_IS = _("The rule is {rule}")
MARK_IMAGE = _("Mark where point A ends up.")


def draw_move(kind: str, level: int, rng: Random) -> list[Any]:
    """Draw a triangle and a move. A hard reflection is across a line that is not an axis."""
    factor = rng.choice(FACTORS[level])

    def draw() -> list[Transformation]:
        if kind == "dilation":
            return [Transformation(kind, *factor)]
        if kind == "flip" and level == HARD:
            return [Transformation(rng.choice("xy"), rng.choice([-2, -1, 1, 2]))]
        return [draw_rigid(kind, rng)]

    return draw_scene(draw, rng)


def goes_to(start: Pair, end: Pair) -> Math:
    return Math(f"{coordinates(start)} → {coordinates(end)}")


def followed(point: Pair, move: Transformation) -> list[Text]:
    how = RULE_IS.format(rule=move.rule)
    if mirrors(move):
        how = _(
            "Point A is {distance} from the line. Go just as far on its other side.",
            distance=UNIT.of(abs(int(point["xy".index(move.kind)]) - move.a)),
        )
    return [how, _("So {sum}", sum=goes_to(point, move.image(point)))]


def mirrors(move: Transformation) -> list[FullLine]:
    ends = {"x": ((move.a, 0), (move.a, 1)), "y": ((0, move.a), (1, move.a))}
    return [FullLine(*ends[move.kind], is_dashed=True)] if move.kind in ends and move.a else []


def mark_image(corners: Triangle, stored: list[Any]) -> Exercise:
    move, point = Transformation(*stored), moved(corners)[0]
    return Exercise(
        ask=joined([move.told, MARK_IMAGE]),
        answer=OnGrid(move.image(point), scene(corners, lines=mirrors(move)), is_given=False),
        steps=followed(point, move),
        step_figures=[scene(corners, moved(corners, move), lines=mirrors(move))],
        slips={mistake: each.image(point) for mistake, each in move.mistaken.items()},
    )


def find_image(corners: Triangle, stored: list[Any]) -> Exercise:
    move, point = Transformation(*stored), moved(corners)[0]
    start = _("Point A is at {point}.", point=coordinates(point))
    return Exercise(
        ask=joined([start, move.told, _("What are the coordinates of its image?")]),
        answer=Point(move.image(point)),
        steps=followed(point, move),
        step_figures=[scene(corners, moved(corners, move), lines=mirrors(move))],
        slips={mistake: each.image(point) for mistake, each in move.mistaken.items()},
    )


def find_start(corners: Triangle, stored: list[Any]) -> Exercise:
    move, point = Transformation(*stored), moved(corners)[0]
    end = move.image(point)
    ask = _("Point A ends up at {point}. Where did it start?", point=coordinates(end))
    return Exercise(
        ask=joined([move.told, ask]),
        answer=Point(point),
        steps=[
            RULE_IS.format(rule=move.rule),
            _("Undo it, to go from the image back to A: {sum}", sum=goes_to(end, point)),
        ],
        step_figures=[scene(corners, moved(corners, move))],
        slips={NOT_UNDONE: move.image(end)},
    )


def choose_rule(corners: Triangle, stored: list[Any]) -> Exercise:
    move = Transformation(*stored)
    image = moved(corners, move)
    pairs = joined(map(goes_to, moved(corners)[:2], image), "; ")
    wrong = {mistake: each.rule for mistake, each in move.mistaken.items()}
    turns = [Transformation("turn", angle).rule for angle in ROTATIONS if move.kind == "turn"]
    return Exercise(
        ask=_("Which rule takes triangle ABC to triangle A′B′C′?"),
        figure=scene(corners, image),
        answer=Choose(move.rule, wrong, *turns),
        steps=[_("Follow A and B: {pairs}", pairs=pairs), RULE_IS.format(rule=move.rule)],
    )


def on_coordinates(kind: str, id: str, name: Text, mistakes: list[Mistake]) -> Skill:
    """Make the skill for one kind of move. Undoing a reflection would only be doing it again."""
    draw, is_flip = partial(draw_move, kind), kind == "flip"
    return leveled(
        "8.G.A.3",
        id,
        name,
        mistakes if is_flip else [*mistakes, NOT_UNDONE],
        mark=Variant(draw, mark_image, (EASY, MIDDLE, HARD) if is_flip else (EASY, MIDDLE)),
        rule=Variant(draw, choose_rule, (MIDDLE,)),
        image=Variant(draw, find_image, (MIDDLE, HARD)),
        start=Variant(draw, find_start, () if is_flip else (HARD,)),
    )


SKILLS = (
    on_coordinates(
        "slide",
        "transformations/translate",
        _("Translations on the plane"),
        [SLID_BACK, SLIDES_SWAPPED],
    ),
    on_coordinates(
        "flip",
        "transformations/reflect",
        _("Reflections on the plane"),
        [OTHER_MIRROR, FLIP_OR_TURN, AXIS_AS_MIRROR],
    ),
    on_coordinates(
        "turn", "transformations/rotate", _("Rotations on the plane"), [TURNED_BACK, FLIP_OR_TURN]
    ),
    on_coordinates(
        "dilation",
        "transformations/dilate",
        _("Dilations on the plane"),
        [FACTOR_INVERTED, FACTOR_ADDED],
    ),
)
