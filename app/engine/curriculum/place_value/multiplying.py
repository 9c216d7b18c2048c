"""Multiplying: by an area model in grade 4, in columns in grade 5, and decimals in grade 6."""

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
    CARRY_LOST,
    NOT_CARRIED,
    OUT_OF_PLACE,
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
from app.engine.formatting import Exact, fixed
from app.engine.messages import Math, Text, _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import AreaModel
from app.engine.quiz.figures.columns import ColumnProduct
from app.engine.quiz.figures.digits import from_the_right
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
from app.engine.skills.decimals import TOO_FEW_PLACES, digits_of, places_of

CARRY_FIRST = Mistake(
    "carry-added-first",
    _("The carry added before multiplying"),
    _("Multiply the digit first. Then add what you carried."),
)
LIKE_PLACES_ONLY = Mistake(
    "like-places-only",
    _("Only matching places multiplied"),
    _("Each part of one number multiplies each part of the other. That makes four products."),
)
PRODUCT_MISSED = Mistake(
    "partial-product-missed",
    _("A partial product left out"),
    _("Multiply by every part, and then add all the products."),
)
ADD_PRODUCTS = _("Add the partial products: {sum}")
Sizes = tuple[tuple[tuple[int, int], ...], ...]
"""By level: the digits of each factor."""
BY_ONE_DIGIT: Sizes = (((2, 1), (3, 1)), ((3, 1), (4, 1)), ((4, 1),))
IN_COLUMNS: Sizes = (((4, 1), (2, 2)), ((3, 2),), ((4, 2), (3, 3)))


def draw_factors(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    """Draw two factors. A hard one may have a zero inside it."""
    first, second = rng.choice(sizes[level])
    return [draw_with_zeros(rng, first, rng.randint(0, level == HARD)), draw_whole(rng, second)]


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
    rows = (Math("; ".join(written(b, "×", a, "=", a * b) for a in top)) for b in side)
    total = written(added(a * b for b in side for a in top), "=", first * second)
    return [
        *(_("Multiply each part: {sums}", sums=row) for row in rows),
        ADD_PRODUCTS.format(sum=total),
    ]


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
    row = _("Multiply by {part}: {sum}")
    steps = [
        *(
            row.format(part=int(each), sum=written(first, "×", each, "=", first * each))
            for each in parts
        ),
        ADD_PRODUCTS.format(sum=written(added(first * each for each in parts), "=", product)),
    ]
    missed = one_of(product - first * each for each in parts if second > 10)
    return Exercise(
        given=written(first, "×", second),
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
