"""Multiplying by an area model, in grade 4."""

from random import Random
from typing import Any

from app.engine.curriculum.place_value.mistakes import (
    CARRY_FIRST,
    CARRY_LOST,
    LIKE_PLACES_ONLY,
    NOT_CARRIED,
    OUT_OF_PLACE,
    PRODUCT_MISSED,
    ROW_NOT_SHIFTED,
)
from app.engine.curriculum.place_value.multiplying import (
    ADD_PRODUCTS,
    MULTIPLY_BY,
    Sizes,
    draw_factors,
    faulty_products,
)
from app.engine.curriculum.place_value.places import (
    added,
    answer_for,
    expanded,
    one_of,
    out_of_place,
    so,
    written,
)
from app.engine.formatting import Exact, formula
from app.engine.messages import Math, Text, _
from app.engine.quiz.figures.arrays import AreaModel
from app.engine.quiz.skill import EASY, MIDDLE, Exercise, Variant, leveled

BY_ONE_DIGIT: Sizes = (((2, 1), (3, 1)), ((3, 1), (4, 1)), ((4, 1),))


def draw_by_one_digit(level: int, rng: Random) -> list[Any]:
    return [*draw_factors(BY_ONE_DIGIT, level, rng), level == EASY]


def draw_by_two_digits(level: int, rng: Random) -> list[Any]:
    least, most = ((1, 5), (2, 9), (4, 9))[level]
    factors = [10 * rng.randint(least, most) + rng.randint(max(least, 2), most) for _n in range(2)]
    return [*factors, level == EASY]


def area_model(first: Exact, second: Exact, *, is_filled: bool = True) -> AreaModel:
    top, side = expanded(first), expanded(second)
    return AreaModel(top, side, [[a * b if is_filled else "" for a in top] for b in side])


def area_steps(first: Exact, second: Exact) -> list[Text]:
    """Work a product out from its area model, one row at a time."""
    top, side = expanded(first), expanded(second)
    rows = {b: Math("; ".join(formula(written(b, "×", a, "=", a * b)) for a in top)) for b in side}
    total = written(added(a * b for b in side for a in top), "=", first * second)
    return [
        *(MULTIPLY_BY.format(part=written(b), sum=row) for b, row in rows.items()),
        ADD_PRODUCTS.format(sum=total),
    ]


def by_area(first: int, second: int, has_model: bool) -> Exercise:
    product = first * second
    parts = [a * b for a in expanded(first) for b in expanded(second)]
    return Exercise(
        given=written(first, "×", second),
        figure=area_model(first, second, is_filled=False) if has_model else None,
        answer=answer_for(product),
        steps=area_steps(first, second),
        step_figures=[area_model(first, second)],
        slips={
            PRODUCT_MISSED: one_of(product - each for each in parts),
            **faulty_products(first, second),
        },
        seconds=90,
    )


def draw_gap(level: int, rng: Random) -> list[Any]:
    first, second, _has_model = draw_by_two_digits(level, rng)
    return [first, second, rng.randrange(3)]


def fill_model(first: int, second: int, gap: int) -> Exercise:
    (row, column), top, side = divmod(gap, 2), expanded(first), expanded(second)
    a, b = top[column], side[row]
    inside: list[list[Exact | str]] = [[x * y for x in top] for y in side]
    inside[row][column] = "?"
    return Exercise(
        ask=_("What number is missing from the area model of this product?"),
        given=written(first, "×", second),
        figure=AreaModel(top, side, inside),
        answer=answer_for(a * b),
        steps=[
            _("The sides of that part are {a} and {b}.", a=int(b), b=int(a)),
            so(b, "×", a, "=", a * b),
        ],
        step_figures=[area_model(first, second)],
        slips={OUT_OF_PLACE: out_of_place(a * b)},
    )


SKILLS = (
    leveled(
        "4.NBT.B.5",
        "products/by-one-digit",
        _("Multiply by a one-digit number"),
        [CARRY_LOST, CARRY_FIRST, NOT_CARRIED, PRODUCT_MISSED],
        product=Variant(draw_by_one_digit, by_area),
    ),
    leveled(
        "4.NBT.B.5",
        "products/two-by-two",
        _("Multiply two-digit numbers"),
        [CARRY_LOST, ROW_NOT_SHIFTED, LIKE_PLACES_ONLY, PRODUCT_MISSED, OUT_OF_PLACE],
        product=Variant(draw_by_two_digits, by_area),
        model=Variant(draw_gap, fill_model, levels=(EASY, MIDDLE)),
    ),
)
