"""The slips of each operation."""

from collections.abc import Callable
from fractions import Fraction
from itertools import zip_longest
from math import isqrt

from app.engine.mistakes import Mistake


def by_columns(a: int, b: int, column: Callable[[int, int], int]) -> int:
    """Work out each column alone, with nothing passed to the next.

    >>> by_columns(47, 38, lambda x, y: (x + y) % 10)
    75
    """
    digits = zip_longest(str(a)[::-1], str(b)[::-1], fillvalue="0")
    return sum(int(column(int(x), int(y)) * 10**place) for place, (x, y) in enumerate(digits))


def carry_dropped(given: Fraction, a: int, b: int) -> bool:
    """Whether one carry was dropped, or all. The last is no carry, since it is written down."""
    units = [10**place for place in range(1, len(str(max(a, b))))]
    carries = [unit for unit in units if a % unit + b % unit >= unit]
    return a + b - given in [*carries, sum(carries)]


def borrow_missed(given: Fraction, a: int, b: int) -> bool:
    """Whether the smaller digit was taken from the larger, or a ten borrowed and never paid for."""
    big, small, size = max(a, b), min(a, b), given if a >= b else -given
    units = [10**place for place in range(1, len(str(big)))]
    unpaid = [big - small + unit for unit in units if big % unit < small % unit]
    return size in [*unpaid, by_columns(big, small, lambda x, y: abs(x - y))]


def part_left_out(given: Fraction, a: int, b: int) -> bool:
    """Whether only like places were multiplied, or the tens were multiplied as ones."""
    like_with_like = (a - a % 10) * (b - b % 10) + (a % 10) * (b % 10)
    unshifted = [x * (y // 10 + y % 10) for x, y in ((a, b), (b, a))]
    return given in unshifted or (min(a, b) >= 10 and given == like_with_like)


OTHER_OPERATION = Mistake(
    "other-operation", "A different operation", "Check the sign: + adds, - subtracts, * multiplies."
)
MISCOUNTED = Mistake(
    "off-by-one", "Off by one", "When you count on or back, don't count the number you start on."
)

ADDING = (
    Mistake(
        "carry-dropped", "A carry dropped", "When a column makes ten or more, carry 1 to the next."
    ).when(carry_dropped),
    OTHER_OPERATION.when(lambda given, a, b: given in {a - b, b - a, a * b}),
    MISCOUNTED.when(lambda given, a, b: abs(given - (a + b)) == 1),
)
SUBTRACTING = (
    Mistake(
        "subtraction-reversed",
        "The subtraction reversed",
        "Start at the first number and take away the second, even if that goes below zero.",
    ).giving(lambda a, b: b - a),
    Mistake(
        "borrow-missed",
        "A borrow missed",
        "When the top digit is too small, borrow a ten, and take 1 from the next column.",
    ).when(borrow_missed),
    OTHER_OPERATION.when(lambda given, a, b: given in {a + b, a * b}),
    MISCOUNTED.when(lambda given, a, b: abs(given - (a - b)) == 1),
)
MULTIPLYING = (
    Mistake(
        "next-in-the-table",
        "One step off in the times table",
        "That is one group too many or too few. Check it against a fact that you are sure of.",
    ).when(lambda given, a, b: abs(given - a * b) in {a, b}),
    Mistake(
        "place-value-lost",
        "Part of the product left out",
        "Multiply the whole number by the other's tens and by its ones. The tens count tenfold.",
    ).when(part_left_out),
    OTHER_OPERATION.giving(lambda a, b: a + b),
)
ROOTS = (
    Mistake(
        "root-rounded-up",
        "The root rounded up",
        "Drop the decimals, however big they are. Your answer times itself must fit in the number.",
    ).when(lambda given, a, _: given == isqrt(a) + 1 and isqrt(a) ** 2 != a),
    Mistake(
        "halved",
        "Halved instead",
        "A square root is not a half. It is the number that you multiply by itself.",
    ).when(lambda given, a, _: given in {a // 2, Fraction(a, 2)}),
    Mistake(
        "squared", "Squared instead", "Go the other way: which number, times itself, makes this?"
    ).giving(lambda a, _: a * a),
    Mistake(
        "decimals-kept", "The decimals kept", "Give only the whole part, before the point."
    ).when(lambda given, a, _: int(given) == isqrt(a) and isqrt(a) ** 2 != a),
)
