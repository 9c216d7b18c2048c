"""Perimeters of polygons, and the sides that they tell."""

from math import sqrt
from random import Random
from typing import Any

from app.engine.curriculum.measurement.areas import rectangle
from app.engine.curriculum.measurement.mistakes import (
    AREA_FOR_PERIMETER,
    STOPPED_EARLY,
    TWO_SIDES_ONLY,
)
from app.engine.curriculum.measurement.unit_squares import LENGTHS
from app.engine.curriculum.measurement.working import ANSWER_IS, step, worked
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, FT, IN, M
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.figures.sketch import Tag
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

SIDE_LEFT_OUT = Mistake(
    "side-left-out",
    _("A side left out"),
    _("Start at one corner and go all the way around, one side at a time."),
)
WHAT_PERIMETER = _("What is the perimeter of this shape?")
ALL_SIDES = _("Add all the sides: {sum}")
PERIMETER_IS = _("So the perimeter is {answer}")
STORIES = (
    (M, "abab", _("A garden is a rectangle, {a} by {b}. How long is a fence all around it?")),
    (IN, "aaaa", _("A square photo has sides of {a}. How much ribbon goes around its edge?")),
    (CM, "aaaaaa", _("A tile has six sides. Each is {a} long. What is its perimeter?")),
    (FT, "aab", _("A sail has two sides of {a} and one of {b}. How long is its whole edge?")),
)
"""Each has its sides, of which a is the longer."""
WIDTH_STORIES = (
    (M, _("A rectangular pool is {perimeter} around and {a} long. How wide is it?")),
    (IN, _("You bend {perimeter} of wire into a rectangle {a} long. How wide is it?")),
    (CM, _("You glue {perimeter} of ribbon around a card. The card is {a} long. How wide is it?")),
    (FT, _("A rectangular rug has a perimeter of {perimeter}. It is {a} long. How wide is it?")),
)


def draw_polygon(level: int, rng: Random) -> list[Any]:
    """Draw the sides of a triangle, a trapezoid, a house or an L, and the place of their unit."""
    a, b, c, d = (rng.randint(3, 7) for _side in range(4))
    shapes = (
        [a + c - 2 + b % 2, a + 1, c + 1],
        [a + 2 * (b // 2), b + 1, a, b + 1],
        [a + c, b, (a + c) // 2 + 2, (a + c) // 2 + 2, b],
        [a + b + 4, c - 1, b + 4, d + 1, a, c + d],
    )
    return [rng.choice(shapes[level : level + 2]), rng.randrange(4)]


def polygon(sides: list[int], labels: list[Tag], place: int) -> PolygonFigure:
    match sides:
        case [base, right, left]:
            corners = outlines.triangle_of_sides(base, right, left)
        case [base, leg, top, _]:
            corners = outlines.trapezoid(base, top, sqrt(leg**2 - (base - top) ** 2 / 4))
        case [base, wall, roof, _, _]:
            peak = base / 2, wall + sqrt(roof**2 - base**2 / 4)
            corners = [(0, 0), (base, 0), (base, wall), peak, (0, wall)]
        case _:
            corners = outlines.l_shape(sides[0], sides[5], sides[2], sides[3])
    return PolygonFigure(corners, sides=labels, unit=LENGTHS[place].symbol)


def around(sides: list[int], unit: Measure, **question: Any) -> Exercise:
    """Ask for the sum of some sides."""
    slips: dict[Mistake, Any] = {SIDE_LEFT_OUT: lambda given: sum(sides) - given in sides}
    if len(sides) == 4 and sides[:2] == sides[2:]:
        slips |= {AREA_FOR_PERIMETER: sides[0] * sides[1], TWO_SIDES_ONLY: sides[0] + sides[1]}
    return Exercise(
        **question,
        answer=(answer := Quantity(sum(sides), unit)),
        steps=[ALL_SIDES.format(sum=worked("+", *sides)), PERIMETER_IS.format(answer=answer.right)],
        slips=slips,
    )


def around_polygon(sides: list[int], place: int) -> Exercise:
    return around(sides, LENGTHS[place], ask=WHAT_PERIMETER, figure=polygon(sides, [*sides], place))


def draw_sides(level: int, rng: Random) -> list[Any]:
    """Draw two lengths, the longer first, and a place in a table of four units or stories."""
    lengths = (range(2, 7), range(4, 11), range(7, 17))[level]
    return [*sorted(rng.sample(lengths, 2), reverse=True), rng.randrange(4)]


def around_rectangle(a: int, b: int, place: int) -> Exercise:
    unit = LENGTHS[place]
    return around([a, b, a, b], unit, ask=WHAT_PERIMETER, figure=rectangle(a, b, unit))


def around_story(a: int, b: int, story: int) -> Exercise:
    unit, sides, wording = STORIES[story]
    ask = wording.format(a=unit.named(a), b=unit.named(b))
    return around([a if each == "a" else b for each in sides], unit, ask=ask)


def draw_missing(level: int, rng: Random) -> list[Any]:
    """Draw a polygon and a side to hide, which is like no other if it has such a side."""
    sides, place = draw_polygon(level, rng)
    unlike = [n for n, side in enumerate(sides) if sides.count(side) == 1]
    return [sides, place, rng.choice(unlike or [0])]


def missing_side(sides: list[int], place: int, missing: int) -> Exercise:
    unit, known = LENGTHS[place], sides[:missing] + sides[missing + 1 :]
    ask = _("The perimeter is {perimeter}. How long is the side with the question mark?")
    return Exercise(
        ask=ask.format(perimeter=unit.named(sum(sides))),
        figure=polygon(sides, [*known[:missing], "?", *known[missing:]], place),
        answer=(answer := Quantity(sides[missing], unit)),
        steps=[
            _("Add the sides that you know: {sum}", sum=worked("+", *known)),
            step("−", sum(sides), sum(known)),
            ANSWER_IS.format(answer=answer.right),
        ],
        step_figures=[polygon(sides, [*sides], place)],
        slips={STOPPED_EARLY: sum(known), SIDE_LEFT_OUT: lambda n: n - sides[missing] in known},
    )


def width_from_perimeter(length: int, width: int) -> list[Text]:
    half = _("One length and one width make half the perimeter: {sum}")
    return [
        half.format(sum=worked("÷", 2 * (length + width), 2)),
        step("−", length + width, length),
    ]


def missing_width(a: int, b: int, story: int) -> Exercise:
    unit, wording = WIDTH_STORIES[story]
    return Exercise(
        ask=wording.format(perimeter=unit.named(2 * (a + b)), a=unit.named(a)),
        answer=(answer := Quantity(b, unit)),
        steps=[*width_from_perimeter(a, b), ANSWER_IS.format(answer=answer.right)],
        step_figures=[rectangle(a, b, unit)],
        slips={TWO_SIDES_ONLY: a + 2 * b, STOPPED_EARLY: 2 * b},
    )


SKILLS = (
    leveled(
        "3.MD.D.8",
        "perimeter/add-sides",
        _("Find the perimeter"),
        [SIDE_LEFT_OUT, AREA_FOR_PERIMETER, TWO_SIDES_ONLY],
        polygon=Variant(draw_polygon, around_polygon),
        rectangle=Variant(draw_sides, around_rectangle, levels=(EASY, MIDDLE)),
        story=Variant(draw_sides, around_story, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.MD.D.8",
        "perimeter/missing-side",
        _("Find a side from the perimeter"),
        [STOPPED_EARLY, SIDE_LEFT_OUT, TWO_SIDES_ONLY],
        polygon=Variant(draw_missing, missing_side),
        story=Variant(draw_sides, missing_width, levels=(MIDDLE, HARD)),
    ),
)
