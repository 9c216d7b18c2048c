"""Calculating with decimals in grade 5, by counting tenths and hundredths, and by models."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.place_value.adding import SMALLER_FROM_LARGER, as_wholes
from app.engine.curriculum.place_value.area_products import area_model, area_steps
from app.engine.curriculum.place_value.column_slips import smaller_from_larger
from app.engine.curriculum.place_value.mistakes import OUT_OF_PLACE, PARTS_APART
from app.engine.curriculum.place_value.places import (
    ANY_DECIMAL,
    draw_decimal,
    draw_whole,
    in_units,
    only_wrong,
    out_of_place,
    that_is,
    unit,
    written,
)
from app.engine.messages import _
from app.engine.quiz.figures.columns import ColumnDifference, ColumnSum
from app.engine.quiz.figures.digits import places_in
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.figures.overlap import Overlap
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, WORK_OUT, Exercise, Variant, drawn, leveled
from app.engine.skills.decimals import RIGHT_ALIGNED, digits_of

ONE_WHOLE = _("The large square is one whole. Use it to work this out.")
WHERE_BOTH = _(
    "The large square is one whole. Find the product where the shaded rows and columns cross."
)


def draw_terms(level: int, rng: Random) -> list[Any]:
    """Draw a decimal and a smaller one. Easy ones fit a hundred grid, and hard ones are unlike."""
    shapes = (
        [((2, 2), (2, 2)), ((2, 2), (1, 1)), ((1, 1), (2, 2))],
        [((2, 1), (2, 1)), ((3, 2), (3, 2)), ((3, 2), (2, 2))],
        [((2, 1), (3, 2)), ((3, 2), (2, 1)), ((1, 0), (3, 2))],
    )
    shape = rng.choice(shapes[level])
    return drawn(
        lambda: [draw_decimal(rng, *each) for each in shape],
        lambda a, b: (
            Fraction(a) > Fraction(b) and (level != EASY or Fraction(a) + Fraction(b) <= 1)
        ),
    )


def add(first: str, second: str) -> Exercise:
    x, y = Fraction(first), Fraction(second)
    a, b, place = as_wholes(x, y)
    grid = Parts(a, 100, "grid", more=b) if x < 1 and x + y <= 1 else None
    slips = {RIGHT_ALIGNED: (digits_of(first) + digits_of(second)) * unit(place)}
    if places_in(x) == places_in(y):
        slips[PARTS_APART] = Fraction(
            f"{int(x) + int(y)}.{a % 10**-place + b % 10**-place:0{-place}}"
        )
    return Exercise(
        ask=ONE_WHOLE if grid else WORK_OUT,
        given=written(x, "+", y),
        figure=grid,
        answer=Number(x + y, ANY_DECIMAL),
        steps=[
            in_units(x, place),
            in_units(y, place),
            written(a, "+", b, "=", a + b),
            that_is(a + b, place),
        ],
        step_figures=[grid or ColumnSum([x, y])],
        slips=only_wrong(x + y, slips),
    )


def subtract(first: str, second: str) -> Exercise:
    x, y = Fraction(first), Fraction(second)
    a, b, place = as_wholes(x, y)
    slips = {
        SMALLER_FROM_LARGER: smaller_from_larger(a, b) * unit(place),
        RIGHT_ALIGNED: abs(digits_of(first) - digits_of(second)) * unit(place),
    }
    return Exercise(
        ask=ONE_WHOLE if x < 1 else WORK_OUT,
        given=written(x, "−", y),
        figure=Parts(a, 100, "grid") if x < 1 else None,
        answer=Number(x - y, ANY_DECIMAL),
        steps=[
            in_units(x, place),
            in_units(y, place),
            written(a, "−", b, "=", a - b),
            that_is(a - b, place),
        ],
        step_figures=[Parts(a, 100, "grid", crossed=b) if x < 1 else ColumnDifference(x, y)],
        slips=only_wrong(x - y, slips),
    )


def jumps(count: int, size: Fraction) -> NumberLine:
    """Draw equal jumps from 0, on a line that ends where they do."""
    arcs = [Jump(n * size, (n + 1) * size) for n in range(count)]
    return NumberLine(0, count * size, size, jumps=arcs)


def draw_groups(level: int, rng: Random) -> list[Any]:
    digits, places = rng.choice([[(1, 1)], [(2, 1), (2, 2), (1, 2)], [(3, 2)]][level])
    return [draw_whole(rng, 1), draw_decimal(rng, digits, places)]


def times_whole(groups: int, text: str) -> Exercise:
    size, count = Fraction(text), digits_of(text)
    place, product = -places_in(size), groups * size
    apart = Fraction(f"{groups * int(size)}.{groups * (count % 10**-place):0{-place}}")
    in_one_place = [
        in_units(size, place),
        written(groups, "×", count, "=", groups * count),
        that_is(groups * count, place),
    ]
    return Exercise(
        given=written(groups, "×", size),
        answer=Number(product, ANY_DECIMAL),
        steps=area_steps(size, groups) if count > 10 else in_one_place,
        step_figures=[area_model(size, groups) if count > 10 else jumps(groups, size)],
        slips={
            OUT_OF_PLACE: lambda given: given != apart and out_of_place(product)(given),
            **only_wrong(product, {PARTS_APART: apart}),
        },
    )


def draw_tenths(level: int, rng: Random) -> list[Any]:
    """Draw two counts of tenths, and whether they come with a model."""
    if level == HARD:
        return [10 * rng.randint(1, 6) + rng.randint(2, 9) for _n in range(2)] + [False]
    return [draw_whole(rng, 1), draw_whole(rng, 1), level == EASY]


def times_tenths(a: int, b: int, has_model: bool) -> Exercise:
    x, y, product = Fraction(a, 10), Fraction(b, 10), Fraction(a * b, 100)
    slips: dict[Any, Any] = {OUT_OF_PLACE: out_of_place(product)}
    model: Figure
    if x < 1:
        model = Overlap((a, 10), (b, 10), is_labeled=False)
        tenths = _("A tenth of a tenth is a hundredth. Count the hundredths: {sum}")
        steps = [tenths.format(sum=f"{a} × {b} = {a * b}"), that_is(a * b, -2)]
    else:
        model, steps = area_model(x, y), area_steps(x, y)
        slips[PARTS_APART] = int(x) * int(y) + x % 1 * (y % 1)
    return Exercise(
        ask=WHERE_BOTH if has_model else WORK_OUT,
        given=written(x, "×", y),
        figure=model if has_model else None,
        answer=Number(product, ANY_DECIMAL),
        steps=steps,
        step_figures=[model],
        slips=slips,
        seconds=60,
    )


def share(groups: int, text: str) -> Exercise:
    size, count = Fraction(text), digits_of(text)
    place, total = -places_in(size), groups * size
    return Exercise(
        given=written(total, "÷", groups),
        figure=TapeDiagram([Tape(["?"] * groups, total=total)]) if count < 10 else None,
        answer=Number(size, ANY_DECIMAL),
        steps=[
            in_units(total, place),
            written(groups * count, "÷", groups, "=", count),
            that_is(count, place),
        ],
        slips={OUT_OF_PLACE: out_of_place(size)},
        seconds=60,
    )


def draw_measure(level: int, rng: Random) -> list[Any]:
    """Draw how many times a decimal fits, and the decimal."""
    if level == HARD:
        return [
            rng.choice([12, 15, 20, 25, 30, 40, 50, 60]),
            draw_decimal(rng, 1, rng.randint(1, 2)),
        ]
    return draw_groups(level, rng)


def measure(groups: int, text: str) -> Exercise:
    size, count = Fraction(text), digits_of(text)
    place, total = -places_in(size), groups * size
    fits = _("Both count the same unit, so divide the counts: {sum}")
    return Exercise(
        given=written(total, "÷", size),
        answer=Number(groups, ANY_DECIMAL),
        steps=[
            in_units(total, place),
            in_units(size, place),
            fits.format(sum=written(groups * count, "÷", count, "=", groups)),
        ],
        step_figures=[jumps(groups, size)] if groups < 10 else [],
        slips={OUT_OF_PLACE: out_of_place(groups)},
    )


SKILLS = (
    leveled(
        "5.NBT.B.7",
        "decimal-models/add-subtract",
        _("Add and subtract to hundredths"),
        [RIGHT_ALIGNED, PARTS_APART, SMALLER_FROM_LARGER],
        add=Variant(draw_terms, add),
        subtract=Variant(draw_terms, subtract),
    ),
    leveled(
        "5.NBT.B.7",
        "decimal-models/multiply",
        _("Multiply tenths and hundredths"),
        [OUT_OF_PLACE, PARTS_APART],
        whole=Variant(draw_groups, times_whole),
        tenths=Variant(draw_tenths, times_tenths),
    ),
    leveled(
        "5.NBT.B.7",
        "decimal-models/divide",
        _("Divide tenths and hundredths"),
        [OUT_OF_PLACE],
        share=Variant(draw_groups, share),
        measure=Variant(draw_measure, measure),
    ),
)
