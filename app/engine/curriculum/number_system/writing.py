"""Drawing and writing signed numbers.

A number is stored as a text such as "-2.5" or "-7/4", whose form says how it is shown.
"""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor
from random import Random
from typing import Any

from app.engine.formatting import Exact, plain, signed
from app.engine.measures.measure import Measure, with_cents
from app.engine.measures.units import DOLLAR
from app.engine.messages import Math
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.notations import RATIONAL
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.skills.expressions import OPERATIONS

Writer = Callable[[Exact], str]
INTEGERS, DECIMALS, FRACTIONS = range(3)
"""The forms of number. Each is the usual one of the level with the same index."""
RELATED_BOTTOMS = ((2, 4), (4, 8), (3, 6), (2, 3), (5, 10))


def either_sign(size: int, rng: Random) -> int:
    return rng.choice([-size, size])


def draw_signed(form: int, rng: Random, count: int) -> list[str]:
    """Draw numbers of different sizes and of one form. At least one is negative."""
    sizes: list[Exact] = [*range(2, 16)]
    if form == DECIMALS:
        sizes = [Fraction(n, 10) for n in range(2, 99) if n % 10]
    elif form == FRACTIONS:
        bottoms = rng.choice(RELATED_BOTTOMS)
        sizes = sorted({Fraction(n, d) for d in bottoms for n in range(1, 3 * d) if n % d})
    signs = rng.sample([-1, *rng.choices([-1, 1], k=count - 1)], count)
    numbers = [sign * size for sign, size in zip(signs, rng.sample(sizes, count), strict=True)]
    return [str(each if form == FRACTIONS else plain(each)) for each in numbers]


def writer_for(*stored: str) -> Writer:
    """Write mixed numbers if any of these is a fraction, and decimals if not."""
    return in_parts if any("/" in each for each in stored) else signed


def signed_cents(amount: Exact) -> Math:
    return Math(with_cents(amount).replace("-", "−"))


def writer_in(unit: Measure) -> Writer:
    """Write the numbers of a story as decimals, with their cents if they are money."""
    return signed_cents if unit is DOLLAR else signed


def one_fraction(number: Exact) -> Math:
    """Write a number as a fraction with no whole part.

    >>> one_fraction(Fraction(-7, 4))
    '−7/4'
    """
    return Math(str(number).replace("-", "−"))


def in_brackets(number: Exact, write: Writer = signed) -> Math:
    """Write a number that follows an operator, in parentheses if it is negative."""
    return Math(f"({write(number)})" if number < 0 else write(number))


def operation(a: Exact, sign: str, b: Exact, write: Writer = signed) -> Math:
    return Math(f"{write(a)} {sign} {in_brackets(b, write)}")


def worked(a: Exact, sign: str, b: Exact, write: Writer = signed) -> Math:
    """Write an operation with its result.

    >>> worked(3, "÷", -2), worked(3, "÷", -2, in_parts)
    ('3 ÷ (−2) = −1.5', '3 ÷ (−2) = −1 1/2')
    """
    return Math(f"{operation(a, sign, b, write)} = {write(OPERATIONS[sign](a, b))}")


def rational(value: Exact, write: Writer = signed) -> Number:
    """Ask for a number that may be negative, in any form."""
    return Number(value, RATIONAL._replace(write=write))


def amount_in(unit: Measure, value: Exact) -> Number:
    """Ask for the number of an amount, which is shown with its cents if it is money."""
    return rational(value, writer_in(unit))


def signed_amount(value: Exact, unit: Measure) -> Quantity:
    """Ask for an amount that may be negative, with its unit beside the box."""
    return Quantity(amount_in(unit, value), unit)


def line_around(*numbers: Exact, **marks: Any) -> NumberLine:
    """Draw a number line that holds 0 and these numbers."""
    low, high = min(0, *numbers), max(0, *numbers)
    step = next(each for each in (1, 2, 5, 10, 20, 50, 100) if high - low <= 14 * each)
    return NumberLine(step * (ceil(low / step) - 1), step * (floor(high / step) + 1), step, **marks)
