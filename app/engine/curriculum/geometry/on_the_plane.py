"""Polygons in all four quadrants: their corners, sides and areas."""

from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.geometry.first_quadrant import FROM_ONE, POINT_IS
from app.engine.curriculum.geometry.working import AREA_OF_RECTANGLE, added, multiplied, subtracted
from app.engine.curriculum.measurement.mistakes import AREA_FOR_PERIMETER, PERIMETER_FOR_AREA
from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED
from app.engine.measures.units import M2, UNIT, UNIT2, M
from app.engine.messages import Math, Text, _, all_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Outline, Pair, Span, coordinates
from app.engine.quiz.figures.plane import Plane, moves
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ACROSS_ZERO = Mistake(
    "subtracted-across-axis",
    _("Distances subtracted across an axis"),
    _("When the points are on opposite sides of an axis, add their distances from it."),
)
SIGN_DROPPED = Mistake(
    "coordinate-sign",
    _("A coordinate with the wrong sign"),
    _("Left of the origin, x is negative. Below it, y is negative."),
)
NOT_SLANTED = Mistake(
    "slant-ignored",
    _("The slant left out"),
    _("Opposite sides of a parallelogram go the same distance across, and the same distance up."),
)
REACH = 6
AROUND = (
    (_("What is the perimeter of rectangle ABCD?"), UNIT),
    (_("Rectangle ABCD is a yard. Each unit is 1 meter. How long is a fence around it?"), M),
    (_("Rectangle ABCD is a pool. Each unit is 1 meter. How far is a walk around its edge?"), M),
)
INSIDE = (
    (_("What is the area of rectangle ABCD?"), UNIT2),
    (_("Rectangle ABCD is a stage. Each unit is 1 meter. What is the area of the stage?"), M2),
    (_("Rectangle ABCD is a room. Each unit is 1 meter. What area of carpet covers it?"), M2),
)


def plane(corners: list[Pair], **drawn_on: Any) -> Plane:
    points = dict(zip("ABCD", corners, strict=False))
    return Plane(Span(-REACH, REACH), Span(-REACH, REACH), points=points, **drawn_on)


def outlined(corners: list[Pair]) -> Plane:
    return plane(corners, polygons=[Outline(corners)])


def listed(corners: list[Pair]) -> Text:
    named = zip("ABCD", corners, strict=False)
    return Math(", ".join(name + coordinates(each) for name, each in named))


def draw_corners(level: int, rng: Random) -> list[Any]:
    """Draw a rectangle's corners. An easy one lies on one side of the x-axis."""
    xs = [-rng.randint(1, 5), rng.randint(2, 5)]
    ys = (
        [rng.randint(1, 2), rng.randint(4, 5)]
        if level == EASY
        else [-rng.randint(2, 5), rng.randint(1, 5)]
    )
    (a, b), (c, d) = rng.sample(xs, 2), rng.sample(ys, 2)
    return [[a, c], [b, c], [b, d], [a, d]]


def draw_unfinished(level: int, rng: Random) -> list[Any]:
    """Draw a rectangle, or a hard parallelogram. Only easy corners are already on the grid."""

    def draw() -> list[Any]:
        lean = rng.choice([-3, -2, 2, 3]) * (level == HARD)
        a, b, *others = draw_corners(level, rng)
        return [a, b, *([x + lean, y] for x, y in others)]

    corners = drawn(draw, lambda *it: all(0 < abs(x) < REACH for x, _y in it))
    return [corners, level == EASY]


def last_corner(stored: list[list[int]], is_shown: bool) -> Exercise:
    corners: list[Pair] = [(x, y) for x, y in stored]
    a, b, c, (x, y) = corners
    shift = c[0] - b[0], c[1] - b[1]
    move = all_of(way for way, amount in zip(moves(shift), shift, strict=True) if amount)
    is_slanted = b[0] != c[0]
    return Exercise(
        ask=_("ABCD is a parallelogram. Mark corner D.")
        if is_slanted
        else _("ABCD is a rectangle. Mark corner D."),
        given=listed(corners[:3]),
        answer=OnGrid((x, y), plane(corners[:3] if is_shown else []), is_given=False),
        steps=[
            _("Side AD must be parallel and equal to side BC."),
            _("From B to C, the move is: {moves}. Make that move from A.", moves=move),
            POINT_IS.format(point=coordinates((x, y))),
        ],
        step_figures=[outlined(corners)],
        slips={
            COORDINATES_SWAPPED: (y, x),
            SIGN_DROPPED: lambda given: [*map(abs, given)] == [abs(x), abs(y)],
        }
        | ({NOT_SLANTED: (a[0], y)} if is_slanted else {}),
    )


def span(name: str, first: int, second: int) -> Text:
    """Work out the length of a side from the coordinates in which its ends differ."""
    far, near = sorted([abs(first), abs(second)], reverse=True)
    if first * second < 0:
        crosses = _("Side {side} crosses an axis, so add the distances from it: {sum}")
        return crosses.format(side=name, sum=added(abs(first), abs(second)))
    stays = _("Side {side} does not cross an axis, so subtract the distances from it: {sum}")
    return stays.format(side=name, sum=subtracted(far, near))


def draw_measured(count: int, level: int, rng: Random) -> list[Any]:
    """Draw a rectangle, one of `count` things to ask, and whether it is drawn."""
    return [draw_corners(level, rng), rng.randrange(count), level != HARD]


def side_length(stored: list[list[int]], side: int, is_shown: bool) -> Exercise:
    corners: list[Pair] = [(x, y) for x, y in stored]
    name, first, second = "ABC"[side : side + 2], stored[side][side], stored[side + 1][side]
    length = abs(first - second)
    return Exercise(
        ask=_("How long is side {side} of this rectangle?", side=name),
        given=listed(corners),
        figure=outlined(corners) if is_shown else None,
        answer=Quantity(length, UNIT),
        steps=[
            _("Its ends differ only in the {axis}-coordinate.", axis="xy"[side]),
            span(name, first, second),
        ],
        slips={FROM_ONE: length + 1}
        | ({ACROSS_ZERO: abs(first + second)} if first * second < 0 else {}),
    )


def perimeter(stored: list[list[int]], story: int, is_shown: bool) -> Exercise:
    corners: list[Pair] = [(x, y) for x, y in stored]
    (ask, unit), ((a, c), (b, d)) = AROUND[story], stored[::2]
    across, up = abs(a - b), abs(c - d)
    around = _("Add all four sides: {sum}", sum=added(across, up, across, up, unit=unit))
    return Exercise(
        ask=ask,
        given=listed(corners),
        figure=outlined(corners) if is_shown else None,
        answer=Quantity(2 * (across + up), unit),
        steps=[span("AB", a, b), span("BC", c, d), around],
        step_figures=[outlined(corners)],
        slips={AREA_FOR_PERIMETER: across * up, ACROSS_ZERO: 2 * (abs(a + b) + abs(c + d))},
    )


def area(stored: list[list[int]], story: int, is_shown: bool) -> Exercise:
    corners: list[Pair] = [(x, y) for x, y in stored]
    (ask, unit), ((a, c), (b, d)) = INSIDE[story], stored[::2]
    across, up = abs(a - b), abs(c - d)
    inside = AREA_OF_RECTANGLE.format(sum=multiplied(across, up, unit))
    return Exercise(
        ask=ask,
        given=listed(corners),
        figure=outlined(corners) if is_shown else None,
        answer=Quantity(across * up, unit),
        steps=[span("AB", a, b), span("BC", c, d), inside],
        step_figures=[outlined(corners)],
        slips={PERIMETER_FOR_AREA: 2 * (across + up), ACROSS_ZERO: abs((a + b) * (c + d))},
    )


SKILLS = (
    leveled(
        "6.G.A.3",
        "coordinates/missing-corner",
        _("Complete a polygon on the plane"),
        [COORDINATES_SWAPPED, SIGN_DROPPED, NOT_SLANTED],
        corner=Variant(draw_unfinished, last_corner),
    ),
    leveled(
        "6.G.A.3",
        "coordinates/sides-and-area",
        _("Side lengths from coordinates"),
        [ACROSS_ZERO, FROM_ONE, AREA_FOR_PERIMETER, PERIMETER_FOR_AREA],
        side=Variant(partial(draw_measured, 2), side_length, levels=(EASY, MIDDLE)),
        perimeter=Variant(partial(draw_measured, len(AROUND)), perimeter, levels=(MIDDLE, HARD)),
        area=Variant(partial(draw_measured, len(INSIDE)), area, levels=(MIDDLE, HARD)),
    ),
)
