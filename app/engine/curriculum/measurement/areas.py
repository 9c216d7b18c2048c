"""Areas by multiplying: rectangles, split rectangles, and shapes made of two rectangles."""

from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import (
    COUNTED_TWICE,
    GAP_FILLED,
    PART_LEFT_OUT,
    PERIMETER_FOR_AREA,
    SIDES_ADDED,
)
from app.engine.curriculum.measurement.unit_squares import AREA_IS, LENGTHS, WHAT_AREA
from app.engine.curriculum.measurement.working import SO, step, worked
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, FT, IN, UNIT2, M, squared
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.outlines import l_shape, oblong
from app.engine.quiz.figures.polygons import Dashed, PolygonFigure
from app.engine.quiz.figures.regions import UnitSquares
from app.engine.quiz.figures.sketch import Tag
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ONE_PART_MULTIPLIED = Mistake(
    "one-rectangle-multiplied",
    _("Only one part multiplied"),
    _("Both parts have the same number of rows. Multiply for each part."),
)
WHOLE_SIDE = Mistake(
    "whole-side-for-part",
    _("The whole side used for one part"),
    _("The widths of the two parts must add up to the whole side."),
)
AREAS_MULTIPLIED = Mistake(
    "areas-multiplied",
    _("The two areas multiplied"),
    _("The parts lie side by side, so add their areas."),
)
STORIES = (
    (FT, _("A rug is {length} long and {width} wide. How much floor does it cover?")),
    (M, _("A garden is a rectangle, {length} by {width}. What is its area?")),
    (CM, _("A sticker is {width} wide and {length} long. What is its area?")),
    (IN, _("A card is {length} by {width}. How much foil will cover its front?")),
)
SHAPES = (
    (CM, WHAT_AREA),
    (M, _("This is the plan of a room. What is the area of its floor?")),
    (FT, _("A flower bed has this shape. How much ground does it cover?")),
    (IN, _("You cut this shape out of paper. What is its area?")),
    (M, _("A builder tiles the bottom of this pool. What area gets tiles?")),
)
EACH_AREA = _("Find the area of each part: {sum}")
LENGTH_BY_WIDTH = _("Multiply the length by the width: {sum}")


def rectangle(length: int, width: int, unit: Measure, *labels: Tag) -> PolygonFigure:
    """Draw a rectangle with two sides labeled, by their lengths unless labels are given."""
    sides = [*(labels or (length, width)), None, None]
    return PolygonFigure(oblong(length, width), sides=sides, unit=unit.symbol)


def by(length: int, width: int, unit: Measure) -> Text:
    # Translators: The size of a rectangle, as in "4 cm by 6 cm".
    return _("{length} by {width}", length=unit.of(length), width=unit.of(width))


def draw_rectangle(level: int, rng: Random) -> list[Any]:
    """Draw a length, a width, and a place in a table of four units or stories."""
    width, length = sorted(rng.sample((range(2, 7), range(3, 10), range(6, 11))[level], 2))
    return [length, width, rng.randrange(4)]


def find_area(length: int, width: int, unit: Measure, **question: Any) -> Exercise:
    return Exercise(
        **question,
        answer=Quantity(length * width, squared(unit)),
        steps=[
            LENGTH_BY_WIDTH.format(sum=worked("×", length, width)),
            AREA_IS.format(answer=squared(unit).named(length * width)),
        ],
        step_figures=[UnitSquares(["#" * length] * width, unit=unit.symbol)],
        slips={SIDES_ADDED: length + width, PERIMETER_FOR_AREA: 2 * (length + width)},
    )


def area_of_figure(length: int, width: int, place: int) -> Exercise:
    unit = LENGTHS[place]
    return find_area(length, width, unit, ask=WHAT_AREA, figure=rectangle(length, width, unit))


def area_in_story(length: int, width: int, story: int) -> Exercise:
    unit, wording = STORIES[story]
    ask = wording.format(length=unit.named(length), width=unit.named(width))
    return find_area(length, width, unit, ask=ask)


def which_rectangle(length: int, width: int, place: int) -> Exercise:
    unit, area = LENGTHS[place], length * width
    wrong = {SIDES_ADDED: by(area - length, length, unit)}
    if area % 2 == 0 and area // 2 > width:
        wrong[PERIMETER_FOR_AREA] = by(area // 2 - width, width, unit)
    answer = Choose(by(length, width, unit), wrong, by(length + 1, width - 1, unit))
    return Exercise(
        ask=_("Which rectangle has an area of {area}?", area=squared(unit).named(area)),
        answer=answer,
        steps=[
            _("Look for sides whose product is the area: {sum}", sum=worked("×", length, width)),
            _("So the rectangle is {answer}", answer=answer.right),
        ],
        step_figures=[UnitSquares(["#" * length] * width, unit=unit.symbol)],
    )


def draw_split(level: int, rng: Random) -> list[Any]:
    """Draw the rows of a rectangle and the widths of its two parts, which are all different."""
    left = (5, rng.randint(3, 6), 10)[level]
    rows, right = rng.sample([n for n in range(2, 7 + level) if n != left], 2)
    return [rows, left, right]


def two_parts(rows: int, left: int, right: int) -> UnitSquares:
    return UnitSquares(["#" * left + "o" * right] * rows)


def split(rows: int, left: int, right: int) -> dict[str, Any]:
    """Give a split rectangle's figure, and the steps that find its area."""
    parts = Math(f"{worked('×', rows, left)}, {worked('×', rows, right)}")
    whole = f"{rows} × {left + right} = ({rows} × {left}) + ({rows} × {right})"
    return {
        "figure": two_parts(rows, left, right),
        "steps": [EACH_AREA.format(sum=parts), SO.format(sum=f"{whole} = {rows * (left + right)}")],
    }


def missing_width(rows: int, left: int, right: int) -> Exercise:
    given = f"{rows} × {left + right} = ({rows} × {left}) + ({rows} × ?)"
    widths = _("The widths of the two parts make the whole side: {sum}")
    return Exercise(
        ask=_("The rectangle is split into two parts. What number is missing?"),
        given=given,
        figure=two_parts(rows, left, right),
        answer=Number(right, COUNT),
        steps=[
            widths.format(sum=worked("+", left, right)),
            SO.format(sum=given.replace("?", str(right))),
        ],
        slips={WHOLE_SIDE: left + right},
    )


def which_sum(rows: int, left: int, right: int) -> Exercise:
    first = f"({rows} × {left})"
    wrong = {
        ONE_PART_MULTIPLIED: f"{first} + {right}",
        AREAS_MULTIPLIED: f"{first} × ({rows} × {right})",
        WHOLE_SIDE: f"{first} + ({rows} × {left + right})",
    }
    return Exercise(
        ask=_("Which one gives the area of the whole rectangle?"),
        answer=Choose(f"{first} + ({rows} × {right})", wrong),
        **split(rows, left, right),
    )


def add_parts(rows: int, left: int, right: int) -> Exercise:
    return Exercise(
        ask=_("Find the area of the light part and of the dark part. What is the whole area?"),
        answer=Quantity(rows * (left + right), UNIT2),
        slips={ONE_PART_MULTIPLIED: rows * left + right, PART_LEFT_OUT: rows * left},
        **split(rows, left, right),
    )


def draw_l_shape(level: int, rng: Random) -> list[Any]:
    """Draw the width and height of a tall part and of a low part beside it."""
    sizes = drawn(
        lambda: [rng.randint(2, 5 + level + tall) for tall in (0, 2, 0, 0)],
        lambda tall_width, tall, low_width, low: tall > low + 1,
    )
    return [rng.randrange(len(SHAPES)), *sizes, level]


def two_rectangles(
    story: int, tall_width: int, tall: int, low_width: int, low: int, level: int
) -> Exercise:
    """Ask for an L's area. An easy one is already cut, and a hard one lacks the low width."""
    (unit, ask), length = SHAPES[story], tall_width + low_width
    corners, areas = (
        l_shape(length, tall, low_width, tall - low),
        [tall_width * tall, low_width * low],
    )
    sides: list[Tag] = [length, low, low_width, None, tall_width, tall]
    shown = [*sides[:2], None, None, *sides[4:]] if level == HARD else sides
    cut = [Dashed((tall_width, 0), (tall_width, low))]
    width = _("Find the width of the low part: {sum}", sum=worked("−", length, tall_width))
    parts = Math(f"{worked('×', tall_width, tall)}, {worked('×', low_width, low)}")
    return Exercise(
        ask=ask,
        figure=PolygonFigure(corners, sides=shown, cuts=cut * (level == EASY), unit=unit.symbol),
        answer=Quantity(sum(areas), squared(unit)),
        steps=[
            *[width] * (level == HARD),
            EACH_AREA.format(sum=parts),
            step("+", *areas),
            AREA_IS.format(answer=squared(unit).named(sum(areas))),
        ],
        step_figures=[PolygonFigure(corners, sides=sides, cuts=cut, unit=unit.symbol)],
        slips={
            GAP_FILLED: length * tall,
            COUNTED_TWICE: areas[0] + length * low,
            PERIMETER_FOR_AREA: 2 * (length + tall),
            PART_LEFT_OUT: lambda given: given in areas,
        },
        seconds=60,
    )


SKILLS = (
    leveled(
        "3.MD.C.7b",
        "rectangles/multiply-sides",
        _("Multiply sides to find area"),
        [SIDES_ADDED, PERIMETER_FOR_AREA],
        figure=Variant(draw_rectangle, area_of_figure, levels=(EASY, MIDDLE)),
        story=Variant(draw_rectangle, area_in_story),
        which=Variant(draw_rectangle, which_rectangle, levels=(HARD,)),
    ),
    leveled(
        "3.MD.C.7c",
        "rectangles/split",
        _("Split a rectangle to find area"),
        [WHOLE_SIDE, ONE_PART_MULTIPLIED, AREAS_MULTIPLIED, PART_LEFT_OUT],
        missing=Variant(draw_split, missing_width, levels=(EASY, MIDDLE)),
        which=Variant(draw_split, which_sum),
        total=Variant(draw_split, add_parts, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.MD.C.7d",
        "rectangles/l-shapes",
        _("Area of joined rectangles"),
        [GAP_FILLED, COUNTED_TWICE, PERIMETER_FOR_AREA, PART_LEFT_OUT],
        area=Variant(draw_l_shape, two_rectangles),
    ),
)
