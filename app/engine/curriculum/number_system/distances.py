"""Distances along the grid lines of the coordinate plane."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.number_system.mistakes import (
    NEGATIVE_DISTANCE,
    SAME_SIDE_ADDED,
    ZERO_NOT_CROSSED,
)
from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED, grid
from app.engine.curriculum.number_system.writing import either_sign, worked
from app.engine.formatting import signed
from app.engine.measures.units import KM, UNIT, M
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Outline, coordinates
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

POINTS_COUNTED = Mistake(
    "points-counted",
    _("Grid lines counted, and not spaces"),
    _("Count the steps from one point to the other. The start is not a step."),
)
TWO_SIDES = Mistake(
    "two-sides", _("Only two sides added"), _("The fence goes along all four sides.")
)
STORIES = (
    _("What is the distance between the points {first} and {second}?"),
    _("On a map, a school is at {first} and a park at {second}. How many units apart are they?"),
    _("A boat sails straight from {first} to {second}. Each unit is 1 km. How many km is that?"),
    _("A robot rolls straight from {first} to {second}. How many units does it move?"),
    _("On a plan in meters, a wall goes from {first} to {second}. How many meters long is it?"),
)
STORY_UNITS = (UNIT, UNIT, KM, UNIT, M)


def apart(a: Fraction, b: Fraction) -> Text:
    """Find the distance between two coordinates by their absolute values."""
    far, near = sorted((a, b), key=abs, reverse=True)
    step, sign = (
        (_("They are on opposite sides of 0, so add: {sum}"), "+")
        if a * b < 0
        else (_("They are on the same side of 0, so subtract: {sum}"), "−")
    )
    sizes = f"|{signed(far)}| {sign} |{signed(near)}|"
    return step.format(sum=Math(f"{sizes} = {worked(abs(far), sign, abs(near))}"))


def distance_slips(a: Fraction, b: Fraction) -> dict[Mistake, Fraction]:
    crossing = ZERO_NOT_CROSSED if a * b < 0 else SAME_SIDE_ADDED
    return {NEGATIVE_DISTANCE: -abs(a - b), crossing: abs(a + b)}


def draw_ends(level: int, rng: Random) -> list[Any]:
    """Draw, in halves, the coordinates that differ and the one that is shared."""
    sizes = range(1, 16) if level == HARD else range(2, 11 if level == EASY else 16, 2)
    ends = drawn(
        lambda: [either_sign(each, rng) for each in rng.sample(sizes, 3)],
        lambda a, b, _shared: min(a, b) < 0 and (a % 2 or level != HARD),
    )
    return [rng.randrange(len(STORIES)), ends, rng.random() < 0.5, level == EASY]


def between(wording: int, halves: list[int], is_upright: bool, has_grid: bool) -> Exercise:
    a, b, shared = (Fraction(each, 2) for each in halves)
    first, second = ((shared, each) if is_upright else (each, shared) for each in (a, b))
    plane = grid(cells=6 if has_grid else 8, dots=[first, second], segments=[(first, second)])
    differ = _("Only the {letter}-coordinates differ: {a} and {b}.", a=signed(a), b=signed(b))
    return Exercise(
        ask=STORIES[wording].format(first=coordinates(first), second=coordinates(second)),
        figure=plane if has_grid else None,
        answer=Quantity(abs(a - b), STORY_UNITS[wording]),
        steps=[differ.format(letter="xy"[is_upright]), apart(a, b)],
        step_figures=[plane],
        slips=distance_slips(a, b) | ({POINTS_COUNTED: abs(a - b) + 1} if has_grid else {}),
    )


def draw_rectangle(level: int, rng: Random) -> list[Any]:
    """Draw two opposite corners of a rectangle around the origin."""
    x, y = (either_sign(1, rng) for _axis in "xy")
    return [sign * rng.randint(1, 5) for sign in (x, y, -x, -y)]


def fourth_corner(x1: int, y1: int, x2: int, y2: int) -> Exercise:
    known = {"A": (x1, y1), "B": (x2, y1), "C": (x2, y2)}
    answer = OnGrid((x1, y2), grid(points=known), is_given=False)
    corners = known | {"D": (x1, y2)}
    return Exercise(
        ask=_("A, B and C are corners of a rectangle. Mark its fourth corner."),
        answer=answer,
        steps=[
            _("It has the same x as A, which is {x}.", x=signed(x1)),
            _("It has the same y as C: {answer}", answer=answer.right),
        ],
        step_figures=[grid(points=corners, polygons=[Outline([*corners.values()])])],
        slips={COORDINATES_SWAPPED: (y2, x1)},
    )


def fence(x1: int, y1: int, x2: int, y2: int) -> Exercise:
    corners, across, up = [(x1, y1), (x2, y1), (x2, y2), (x1, y2)], abs(x1 - x2), abs(y1 - y2)
    ask = _("On a plan in meters, a garden has corners {corners}. How long is the fence around it?")
    total = 2 * (across + up)
    return Exercise(
        ask=ask.format(corners=joined(map(coordinates, corners), Math(", "))),
        answer=Quantity(total, M),
        steps=[
            _("Across, it measures {sum}", sum=f"|{signed(x1)}| + |{signed(x2)}| = {across}"),
            _("Up and down, it measures {sum}", sum=f"|{signed(y1)}| + |{signed(y2)}| = {up}"),
            _("Add all four sides: {sum}", sum=f"{across} + {up} + {across} + {up} = {total}"),
        ],
        step_figures=[grid(polygons=[Outline(corners)])],
        slips={TWO_SIDES: across + up, ZERO_NOT_CROSSED: 2 * (abs(x1 + x2) + abs(y1 + y2))},
        seconds=90,
    )


SKILLS = (
    leveled(
        "6.NS.C.8",
        "signed/grid-distances",
        _("Distances on a coordinate grid"),
        [
            NEGATIVE_DISTANCE,
            ZERO_NOT_CROSSED,
            SAME_SIDE_ADDED,
            POINTS_COUNTED,
            COORDINATES_SWAPPED,
            TWO_SIDES,
        ],
        between=Variant(draw_ends, between),
        corner=Variant(draw_rectangle, fourth_corner, levels=(MIDDLE,)),
        fence=Variant(draw_rectangle, fence, levels=(HARD,)),
    ),
)
