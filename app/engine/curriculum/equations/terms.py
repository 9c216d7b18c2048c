"""Drawing and writing the numbers of an expression, and the sentences that many steps use.

A number that may not be whole is stored as it is shown, such as "2.5" or "-3/4".
"""

from collections.abc import Iterable
from fractions import Fraction
from random import Random

from app.engine.algebra import sum_of
from app.engine.formatting import formula, plain, signed
from app.engine.messages import Math, Message, _
from app.engine.quiz.kinds.notations import RATIONAL

ANY_NUMBER = RATIONAL._replace(write=plain)
"""Takes any form, and shows a decimal."""
FRACTIONS = ("1/2", "1/3", "2/3", "1/4", "3/4", "2/5", "3/5", "5/6")
WHAT_NUMBER = _("What number is missing?")
COUNTS = NO_SOLUTION, ONE_SOLUTION, ENDLESS = (
    _("No solution"),
    _("Exactly one solution"),
    _("Infinitely many solutions"),
)
IN_SYMBOLS = _("Write it in symbols: {sum}")
MULTIPLIED_OUT = _("Multiply out the parentheses: {sum}")
ANSWER_IS = _("So the answer is: {answer}")


def so(result: str) -> Message:
    return _("So {sum}", sum=Math(result))


def either_sign(rng: Random, least: int, most: int) -> int:
    """Draw a positive or a negative integer, whose size is in a range."""
    return rng.choice([-1, 1]) * rng.randint(least, most)


def tenths(rng: Random, most: int) -> str:
    """Draw a positive decimal below a whole number. It has one place, which is not 0."""
    return str(plain(rng.randrange(most) + Fraction(rng.randint(1, 9), 10)))


def has_decimal(*stored: str) -> bool:
    return any("." in each for each in stored)


def operand(text: str) -> Math:
    """Put a term in parentheses if it is negative, so that it can follow an operator.

    >>> operand("−2x"), operand("3/4")
    ('(−2x)', '3/4')
    """
    return Math(f"({text})" if text.startswith("−") else text)


def side_by_side(formulas: Iterable[str]) -> Math:
    """List formulas, each kept on one line. An "and" would be the letter y in Spanish."""
    return Math(", ".join(map(formula, formulas)))


def put_in(a: int, b: int, x: int) -> str:
    """Work out ax + b for one value of x.

    >>> put_in(2, -1, -3), put_in(1, 4, 5)
    ('2 × (−3) − 1 = −7', '5 + 4 = 9')
    """
    product = signed(x) if a == 1 and b else f"{signed(a)} × {operand(signed(x))}"
    return f"{sum_of((1, product), b)} = {signed(a * x + b)}"
