"""Parallel and perpendicular lines, alone and as the sides of polygons."""

from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import (
    PARALLEL_OR_PERPENDICULAR,
)
from app.engine.curriculum.geometry.named_shapes import (
    ANSWER_IS,
    SHAPES,
    TURNS,
    Posed,
    draw_shape,
    pictured,
)
from app.engine.messages import _, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.lines import LinePair
from app.engine.quiz.figures.vectors import bearing, edges_of
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.skill import HARD, Exercise, Variant, drawn, leveled

ANY_CROSSING = Mistake(
    "any-crossing",
    _("Any lines that meet taken for perpendicular"),
    _("Perpendicular lines must make a right angle, like the corner of a page."),
)
NOT_YET_MET = Mistake(
    "not-yet-met",
    _("Lines that will meet taken for parallel"),
    _("Lines go on forever. If they get closer, they will meet."),
)
PARALLEL, PERPENDICULAR = pgettext("lines", "Parallel"), pgettext("lines", "Perpendicular")
NEITHER = pgettext("lines", "Neither")
STAY_APART = _("Parallel lines stay the same distance apart, and never meet.")
MEET_SQUARE = _("Perpendicular lines meet at a right angle.")


def draw_pair(level: int, rng: Random) -> list[Any]:
    neither = rng.choice([[40, 50, 60], [14, 18, 45, 60], [10, 12, 65, 70]][level])
    return [rng.choice([0, 90, neither]), rng.choice(TURNS[level]) % 180, level != HARD]


def name_pair(angle: int, turn: int, is_marked: bool) -> Exercise:
    figure = LinePair(angle, turn, is_marked=is_marked or angle == 90)
    if angle == 0:
        answer, why = Choose(PARALLEL, {PARALLEL_OR_PERPENDICULAR: PERPENDICULAR}), STAY_APART
    elif angle == 90:
        answer, why = Choose(PERPENDICULAR, {PARALLEL_OR_PERPENDICULAR: PARALLEL}), MEET_SQUARE
    elif figure.is_crossing:
        answer = Choose(NEITHER, {ANY_CROSSING: PERPENDICULAR})
        why = _("These lines meet, but not at a right angle.")
    else:
        answer = Choose(NEITHER, {NOT_YET_MET: PARALLEL})
        why = _("These lines get closer, so they will meet at a small angle.")
    return Exercise(
        ask=_("Are these lines parallel, perpendicular or neither?"),
        figure=figure,
        answer=answer.among(PARALLEL, PERPENDICULAR, NEITHER),
        steps=[why, ANSWER_IS.format(answer=answer.right)],
    )


def side_angles(shape: Posed, side: int) -> list[int]:
    """List the angle that each side's line makes with one side's, from 0 to 179."""
    ways = [bearing(end - start) for start, end in edges_of(pictured(shape).points)]
    return [round(each - ways[side]) % 180 for each in ways]


def draw_side(level: int, rng: Random) -> list[Any]:
    """Draw a shape, one of its sides, and the angle that some other side makes with it."""
    keys = ["rectangle", "right-trapezoid", "parallelogram", "trapezoid", "house", "hexagon"]
    angle = rng.choice([0, 90])

    def draw() -> list[Any]:
        key = rng.choice(keys[: 4 + level])
        return [draw_shape(key, level, rng), rng.randrange(SHAPES[key].sides), angle]

    return drawn(draw, lambda *it: side_angles(*it[:2]).count(angle) > (angle == 0))


def find_sides(shape: Posed, side: int, angle: int) -> Exercise:
    figure = pictured(shape, is_named=True, ticks=())
    names = [
        name + figure.names[(at + 1) % len(figure.names)] for at, name in enumerate(figure.names)
    ]
    angles = dict(zip(names, side_angles(shape, side), strict=True))
    del angles[names[side]]
    wrong = [{PARALLEL_OR_PERPENDICULAR: name} for name, it in angles.items() if it == 90 - angle]
    beside = [names[side - 1], names[(side + 1) % len(names)]]
    wrong += [{ANY_CROSSING: name} for name in beside if angle == 90 != angles[name]]
    answer = ChooseAll([name for name, each in angles.items() if each == angle], *wrong)
    ask = (
        _("Choose every side that is perpendicular to side {side}.")
        if angle
        else _("Choose every side that is parallel to side {side}.")
    )
    return Exercise(
        ask=ask.format(side=names[side]),
        figure=figure,
        answer=answer.among(*angles),
        steps=[MEET_SQUARE if angle else STAY_APART, ANSWER_IS.format(answer=answer.right)],
    )


SKILLS = (
    leveled(
        "4.G.A.1",
        "shapes/parallel-or-perpendicular",
        _("Parallel and perpendicular lines"),
        [PARALLEL_OR_PERPENDICULAR, ANY_CROSSING, NOT_YET_MET],
        pair=Variant(draw_pair, name_pair),
        sides=Variant(draw_side, find_sides),
    ),
)
