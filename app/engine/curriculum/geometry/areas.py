"""The areas of triangles, parallelograms and trapezoids."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import NOT_HALVED, SLANT_USED
from app.engine.curriculum.geometry.working import (
    ADD_PARTS,
    TRIPLES,
    added,
    comes_to,
    divided,
    half,
    multiplied,
    triangle_area,
)
from app.engine.curriculum.measurement.mistakes import PERIMETER_FOR_AREA
from app.engine.measures.units import CM, FT, IN, M, squared
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.polygons import Altitude, Dashed, PolygonFigure
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

HALVED = Mistake(
    "parallelogram-halved",
    _("A parallelogram's area halved"),
    _("A parallelogram makes a whole rectangle with the same base and height."),
)
ONE_BASE = Mistake(
    "one-base",
    _("Only one base used"),
    _("A trapezoid's parallel sides are different. Its area depends on both."),
)
THINGS = (
    (_("What is the area of this shape?"), CM),
    (_("This is the plan of a garden. How much ground does it cover?"), M),
    (_("This piece of glass is for a window. What is its area?"), IN),
    (_("This is the floor of a sandbox. What is its area?"), FT),
)
"""What is asked, and in which unit. A story's place is stored."""
BASE_BY_HEIGHT = _("Multiply the base by the height: {sum}")


def draw_triangle(level: int, rng: Random) -> list[Any]:
    """Draw a triangle. Its height is a side if it is easy, and falls outside if it is hard."""
    run, height, slant = rng.choice(TRIPLES[2:] if level == HARD else TRIPLES)
    story = rng.randrange(len(THINGS))
    if level == EASY:
        return [story, *rng.sample(range(3, 13), 2), 0, None]
    if level == MIDDLE:
        return [story, run + rng.randint(3, 9), height, run, slant]
    return [story, rng.randint(run // 2 + 3, 13), height, -run, slant]


def triangle(story: int, base: int, height: int, shift: int, slant: int | None) -> Exercise:
    ask, unit = THINGS[story]
    return Exercise(
        ask=ask,
        figure=PolygonFigure(
            outlines.triangle(base, height, shift),
            sides=[base, None, slant or height],
            altitude=Altitude(height) if shift else None,
            unit=unit.symbol,
        ),
        answer=Quantity(half(base * height), squared(unit)),
        steps=[
            _("Two of these triangles make a parallelogram.")
            if shift
            else _("Two of these triangles make a rectangle."),
            BASE_BY_HEIGHT.format(sum=multiplied(base, height)),
            _("The triangle is half of that: {sum}", sum=divided(base * height, 2, squared(unit))),
        ],
        step_figures=[
            PolygonFigure(
                outlines.parallelogram(base, height, shift),
                sides=[base, None, None, None if shift else height],
                altitude=Altitude(height) if shift else None,
                shaded=[outlines.triangle(base, height, shift)],
                unit=unit.symbol,
            )
        ],
        slips={NOT_HALVED: base * height} | ({SLANT_USED: half(base * slant)} if slant else {}),
    )


def draw_height(level: int, rng: Random) -> list[Any]:
    base = rng.randrange(6, 17, 2)
    return [base, rng.randint(4, 12), rng.randint(2, base - 2)]


def find_height(base: int, height: int, shift: int) -> Exercise:
    area = half(base * height)
    return Exercise(
        ask=_(
            "This triangle has an area of {area}. What is its height?", area=squared(CM).of(area)
        ),
        figure=PolygonFigure(
            outlines.triangle(base, height, shift),
            sides=[base, None, None],
            altitude=Altitude("?"),
            unit=CM.symbol,
        ),
        answer=Quantity(height, CM),
        steps=[
            _("Base times height is twice the area: {sum}", sum=multiplied(2, area)),
            _("Divide by the base: {sum}", sum=divided(base * height, base, CM)),
        ],
        slips={NOT_HALVED: half(height)},
    )


def leaves_room(base: int, run: int) -> bool:
    """Whether the height's right angle stays clear of the arrow in the middle of the base."""
    return not -1 <= base - 2 * run <= base / 4


def draw_parallelogram(level: int, rng: Random) -> list[Any]:
    """Draw a parallelogram. An easy one shows no slanted length, and a hard one leans far over."""
    run, height, slant = rng.choice(TRIPLES[2:] if level == HARD else TRIPLES)
    bases = range(run // 2 + 1, run) if level == HARD else range(run + 3, run + 10)
    base = rng.choice([each for each in bases if leaves_room(each, run)])
    return [rng.randrange(len(THINGS)), base, height, run, None if level == EASY else slant]


def parallelogram(story: int, base: int, height: int, shift: int, slant: int | None) -> Exercise:
    ask, unit = THINGS[story]
    slanted = {SLANT_USED: base * slant, PERIMETER_FOR_AREA: 2 * (base + slant)} if slant else {}
    far = base + shift
    moved = PolygonFigure(
        [(0, 0), (far, 0), (far, height), (shift, height)],
        sides=[None, height, base, None],
        shaded=[[(shift, 0), (far, 0), (far, height), (shift, height)]],
        cuts=[Dashed((base, 0), (far, height))],
        unit=unit.symbol,
        says=_("A triangle is moved from the left end to the right end, to make a rectangle."),
    )
    return Exercise(
        ask=ask,
        figure=PolygonFigure(
            outlines.parallelogram(base, height, shift),
            sides=[base, None, None, slant],
            arrows=[1, 2, 1, 2],
            altitude=Altitude(height, corner=2 if shift > base else 3),
            unit=unit.symbol,
        ),
        answer=Quantity(base * height, squared(unit)),
        steps=[
            _("Cut it up and move the pieces to make a rectangle with the same base and height."),
            BASE_BY_HEIGHT.format(sum=multiplied(base, height, squared(unit))),
        ],
        step_figures=[moved] if shift < base else [],
        slips={HALVED: half(base * height), **slanted},
    )


def draw_trapezoid(level: int, rng: Random) -> list[Any]:
    """Draw a trapezoid. Only a hard one is slanted on both sides."""
    run, height, slant = rng.choice(TRIPLES[:5])
    overhang = rng.randint(1, 5) * (level == HARD)
    top = rng.choice([it for it in range(4, 13) if leaves_room(run + it + overhang, run)])
    return [rng.randrange(len(THINGS)), run + top + overhang, top, height, run, slant]


def trapezoid(story: int, base: int, top: int, height: int, shift: int, slant: int) -> Exercise:
    ask, unit = THINGS[story]
    is_right = base == shift + top
    figure = PolygonFigure(
        outlines.trapezoid(base, top, height, shift),
        sides=[base, height if is_right else None, top, slant],
        arrows=() if is_right else [1, 0, 1, 0],
        altitude=None if is_right else Altitude(height),
        unit=unit.symbol,
    )
    parts = half(base * height), half(top * height)
    return Exercise(
        ask=ask,
        figure=figure,
        answer=Quantity(sum(parts), squared(unit)),
        steps=[
            _("A diagonal cuts the trapezoid into two triangles with the same height."),
            triangle_area(base, height),
            _("Area of the other triangle: {sum}", sum=comes_to(f"{top} × {height} ÷ 2", parts[1])),
            ADD_PARTS.format(sum=added(*parts, unit=squared(unit))),
        ],
        step_figures=[replace(figure, cuts=[Dashed((base, 0), (shift, height))])],
        slips={
            NOT_HALVED: (base + top) * height,
            SLANT_USED: half((base + top) * slant),
            ONE_BASE: lambda given: given in {base * height, top * height, *parts},
        },
    )


SKILLS = (
    leveled(
        "6.G.A.1",
        "polygon-area/triangles",
        _("Area of a triangle"),
        [NOT_HALVED, SLANT_USED],
        area=Variant(draw_triangle, triangle),
        height=Variant(draw_height, find_height, levels=(HARD,)),
    ),
    leveled(
        "6.G.A.1",
        "polygon-area/quadrilaterals",
        _("Area of parallelograms and trapezoids"),
        [HALVED, SLANT_USED, PERIMETER_FOR_AREA, NOT_HALVED, ONE_BASE],
        parallelogram=Variant(draw_parallelogram, parallelogram),
        trapezoid=Variant(draw_trapezoid, trapezoid, levels=(MIDDLE, HARD)),
    ),
)
