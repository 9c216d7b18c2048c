"""Multiplying in columns: whole numbers in grade 5, and decimals in grade 6."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.place_value.column_slips import (
    carry_added_first,
    side_by_side,
    times_without_carrying,
)
from app.engine.curriculum.place_value.mistakes import (
    CARRY_FIRST,
    CARRY_LOST,
    LIKE_PLACES_ONLY,
    NOT_CARRIED,
    OUT_OF_PLACE,
    PRODUCT_MISSED,
    ROW_NOT_SHIFTED,
)
from app.engine.curriculum.place_value.places import (
    ANY_DECIMAL,
    added,
    answer_for,
    digits_by_place,
    draw_decimal,
    draw_whole,
    draw_with_zeros,
    expanded,
    one_of,
    only_wrong,
    out_of_place,
    so,
    unit,
    written,
)
from app.engine.formatting import fixed
from app.engine.messages import Text, _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.columns import ColumnProduct, SetOut
from app.engine.quiz.figures.digits import from_the_right
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import HARD, Exercise, Variant, leveled
from app.engine.skills.decimals import TOO_FEW_PLACES, digits_of, places_of

MULTIPLY_BY = _("Multiply by {part}: {sum}")
ADD_PRODUCTS = _("Add the partial products: {sum}")
Sizes = tuple[tuple[tuple[int, int], ...], ...]
"""By level: the digits of each factor."""
IN_COLUMNS: Sizes = (((4, 1), (2, 2)), ((3, 2),), ((4, 2), (3, 3)))


def draw_factors(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    """Draw two factors. A hard one may have a zero inside it."""
    first, second = rng.choice(sizes[level])
    return [draw_with_zeros(rng, first, rng.randint(0, level == HARD)), draw_whole(rng, second)]


def faulty_products(first: int, second: int) -> dict[Mistake, int]:
    """Give the results of the faulty methods that suit these factors."""
    digits = digits_by_place(second)
    uncarried = (times_without_carrying(first, each) * 10**at for at, each in digits.items())
    slips = {CARRY_LOST: sum(uncarried)}
    if second < 10:
        slips[CARRY_FIRST] = carry_added_first(first, second)
        slips[NOT_CARRIED] = side_by_side([each * second for each in from_the_right(str(first))])
    else:
        slips[ROW_NOT_SHIFTED] = first * sum(digits.values())
    if first < 100 and second > 10:
        slips[LIKE_PLACES_ONLY] = 100 * (first // 10) * (second // 10) + first % 10 * (second % 10)
    return only_wrong(first * second, slips)


def short_steps(first: int, digit: int) -> list[Text]:
    """Work the first two columns of a product by one digit."""
    tens, ones = divmod(first % 100, 10)
    carried = ones * digit // 10
    second = f"{digit} × {tens}{f' + {carried}' * bool(carried)} = {digit * tens + carried}"
    return [
        _("Start with the ones: {sum}", sum=f"{digit} × {ones} = {digit * ones}"),
        _("Multiply the tens, and add any carry: {sum}", sum=second),
        _("Go on in the same way: {sum}", sum=written(first, "×", digit, "=", first * digit)),
    ]


def in_columns(first: int, second: int) -> Exercise:
    parts, product = expanded(second)[::-1], first * second
    steps = [
        *(
            MULTIPLY_BY.format(part=int(each), sum=written(first, "×", each, "=", first * each))
            for each in parts
        ),
        ADD_PRODUCTS.format(sum=written(added(first * each for each in parts), "=", product)),
    ]
    missed = one_of(product - first * each for each in parts if second > 10)
    return Exercise(
        given=written(first, "×", second),
        figure=SetOut(first, "×", second),
        answer=answer_for(product),
        steps=steps if second > 10 else short_steps(first, second),
        step_figures=[ColumnProduct(first, second)],
        slips={PRODUCT_MISSED: missed, **faulty_products(first, second)},
        seconds=120,
    )


def draw_decimals(level: int, rng: Random) -> list[Any]:
    shapes = (
        [((3, 2), (1, 0)), ((3, 1), (1, 1))],
        [((3, 2), (2, 1)), ((3, 1), (2, 1))],
        [((3, 2), (2, 2)), ((2, 3), (2, 1)), ((4, 2), (2, 2))],
    )
    return [draw_decimal(rng, *each) for each in rng.choice(shapes[level])]


def decimals_in_columns(first: str, second: str) -> Exercise:
    a, b, places = digits_of(first), digits_of(second), places_of(first) + places_of(second)
    product = a * b * unit(-places)
    lined_up = a * b * unit(-max(places_of(first), places_of(second)))
    slips = {
        TOO_FEW_PLACES: lined_up,
        ROW_NOT_SHIFTED: a * sum(from_the_right(str(b))) * unit(-places),
    }
    return Exercise(
        given=written(first, "×", second),
        answer=Number(product, ANY_DECIMAL),
        steps=[
            _("Multiply as with whole numbers: {sum}", sum=written(a, "×", b, "=", a * b)),
            ngettext(
                "The two numbers have {count} decimal place in all: {product}",
                "The two numbers have {count} decimal places in all: {product}",
                places,
                product=fixed(product, places),
            ),
            so(first, "×", second, "=", product),
        ],
        step_figures=[ColumnProduct(Fraction(first), Fraction(second))],
        slips={
            OUT_OF_PLACE: lambda given: given != lined_up and out_of_place(product)(given),
            **only_wrong(product, slips),
        },
        seconds=120,
    )


SKILLS = (
    leveled(
        "5.NBT.B.5",
        "columns/multiply",
        _("Long multiplication"),
        [CARRY_LOST, CARRY_FIRST, NOT_CARRIED, ROW_NOT_SHIFTED, LIKE_PLACES_ONLY, PRODUCT_MISSED],
        product=Variant(partial(draw_factors, IN_COLUMNS), in_columns),
    ),
    leveled(
        "6.NS.B.3",
        "columns/multiply-decimals",
        _("Multiply decimals in columns"),
        [TOO_FEW_PLACES, ROW_NOT_SHIFTED, OUT_OF_PLACE],
        product=Variant(draw_decimals, decimals_in_columns),
    ),
)
