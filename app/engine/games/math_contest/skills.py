"""The four operations: how each is asked, worked out and mistaken."""

from fractions import Fraction
from functools import partial
from math import isqrt
from random import Random
from typing import Any

from app.engine.formatting import in_full
from app.engine.messages import Text, _, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import Exercise, skill

CARRY_DROPPED = Mistake(
    "carry-dropped",
    _("A carry dropped"),
    _("When a column makes ten or more, carry 1 to the next."),
)
OTHER_OPERATION = Mistake(
    "other-operation",
    _("A different operation"),
    _("Check the sign: + adds, - subtracts, * multiplies."),
)
MISCOUNTED = Mistake(
    "off-by-one",
    _("Off by one"),
    _("When you count on or back, don't count the number you start on."),
)
REVERSED = Mistake(
    "subtraction-reversed",
    _("The subtraction reversed"),
    _("Start at the first number and take away the second, even if that goes below zero."),
)
BORROW_MISSED = Mistake(
    "borrow-missed",
    _("A borrow missed"),
    _("When the top digit is too small, borrow a ten, and take 1 from the next column."),
)
NEXT_IN_TABLE = Mistake(
    "next-in-the-table",
    _("One step off in the times table"),
    _("That is one group too many or too few. Check it against a fact that you are sure of."),
)
PART_LEFT_OUT = Mistake(
    "place-value-lost",
    _("Part of the product left out"),
    _("Multiply the whole number by the other's tens and by its ones. The tens count tenfold."),
)
ROUNDED_UP = Mistake(
    "root-rounded-up",
    _("The root rounded up"),
    _("Drop the decimals, however big they are. Your answer times itself must fit in the number."),
)
HALVED = Mistake(
    "halved",
    _("Halved instead"),
    _("A square root is not a half. It is the number that you multiply by itself."),
)
SQUARED = Mistake(
    "squared", _("Squared instead"), _("Go the other way: which number, times itself, makes this?")
)
DECIMALS_KEPT = Mistake(
    "decimals-kept", _("The decimals kept"), _("Give only the whole part, before the point.")
)

PRACTICE_LEVEL = 3  # 8 to 80
RESULT = COUNT._replace(hint="", keys="-")


def bounds(level: int) -> tuple[int, int]:
    """Return the ends of a level's range.

    >>> bounds(0), bounds(3)
    ((1, 10), (8, 80))
    """
    return 2**level, 10 * 2**level


def draw_at(level: int, rng: Random) -> list[Any]:
    """Draw two numbers, even for an operation that uses only one."""
    return [rng.randrange(*bounds(min(level, PRACTICE_LEVEL))) for _ in "ab"]


operation = partial(skill, draw=partial(draw_at, 0), draw_at=draw_at)


def split_ones(number: int) -> tuple[int, int]:
    """Split a number into its tens and its ones, as 47 into 40 and 7."""
    return number - number % 10, number % 10


def add_steps(a: int, b: int) -> tuple[Text, ...]:
    big, small = max(a, b), min(a, b)
    tens, ones = split_ones(small)
    if tens and ones:
        return f"{big} + {tens} = {big + tens}", f"{big + tens} + {ones} = {a + b}"
    to_ten = -big % 10
    if 0 < to_ten < small < 10:
        ten = big + to_ten
        return f"{big} + {to_ten} = {ten}", f"{ten} + {small - to_ten} = {a + b}"
    sum_ = f"{big} + {small} = {a + b}"
    return (_("Start at {a} and count on {b}: {sum}", a=big, b=small, sum=sum_),)


def carry_dropped(a: int, b: int, given: Fraction) -> bool:
    """Whether one carry was dropped, or all. The last is no carry, since it is written down."""
    units = [10**place for place in range(1, len(str(max(a, b))))]
    carries = [unit for unit in units if a % unit + b % unit >= unit]
    return a + b - given in [*carries, sum(carries)]


@operation(
    "math-contest/add",
    pgettext("an operation", "Add"),
    mistakes=[CARRY_DROPPED, OTHER_OPERATION, MISCOUNTED],
)
def add(a: int, b: int) -> Exercise:
    return Exercise(
        ask=f"{a} + {b} =",
        answer=Number(a + b, RESULT),
        steps=add_steps(a, b),
        slips={
            CARRY_DROPPED: partial(carry_dropped, a, b),
            OTHER_OPERATION: lambda given: given in {a - b, b - a, a * b},
            MISCOUNTED: lambda given: abs(given - (a + b)) == 1,
        },
    )


def subtract_steps(a: int, b: int) -> tuple[Text, ...]:
    if a < b:
        return (
            *subtract_steps(b, a),
            _("{b} is bigger than {a}, so the answer is below zero: {n}", a=a, b=b, n=a - b),
        )
    tens, ones = split_ones(b)
    if tens and ones:
        return f"{a} - {tens} = {a - tens}", f"{a - tens} - {ones} = {a - b}"
    sum_ = f"{b} + {a - b} = {a}"
    return (_("{sum}, so from {b} up to {a} is {n}", sum=sum_, a=a, b=b, n=a - b),)


def borrow_missed(a: int, b: int, given: Fraction) -> bool:
    """Whether the smaller digit was taken from the larger, or a ten borrowed and never paid for."""
    big, small, size = max(a, b), min(a, b), given if a >= b else -given
    units = [10**place for place in range(len(str(big)))]
    unpaid = [big - small + unit for unit in units if big % unit < small % unit]
    by_columns = sum(abs(big // unit % 10 - small // unit % 10) * unit for unit in units)
    return size in [*unpaid, by_columns]


@operation(
    "math-contest/subtract",
    pgettext("an operation", "Subtract"),
    mistakes=[REVERSED, BORROW_MISSED, OTHER_OPERATION, MISCOUNTED],
)
def subtract(a: int, b: int) -> Exercise:
    return Exercise(
        ask=f"{a} - {b} =",
        answer=Number(a - b, RESULT._replace(hint=_("An answer can be below zero."))),
        steps=subtract_steps(a, b),
        slips={
            REVERSED: b - a,
            BORROW_MISSED: partial(borrow_missed, a, b),
            OTHER_OPERATION: lambda given: given in {a + b, a * b},
            MISCOUNTED: lambda given: abs(given - (a - b)) == 1,
        },
    )


def times_table_steps(big: int, small: int) -> tuple[Text, ...]:
    if big < 10:
        multiples = in_full(big * times for times in range(1, small + 1))
        counting = _("Count in {n}s: {multiples}", n=big, multiples=multiples)
        return counting, f"{small} × {big} = {small * big}"
    product = big // 10 * small
    return f"{big // 10} × {small} = {product}", _("Ten times that is {n}", n=10 * product)


def multiply_steps(a: int, b: int) -> tuple[Text, ...]:
    big, small = max(a, b), min(a, b)
    whole, split = (big, small) if all(split_ones(small)) else (small, big)
    tens, ones = split_ones(split)
    if not (tens and ones):
        return times_table_steps(big, small)
    return (
        f"{whole} × {tens} = {whole * tens}",
        f"{whole} × {ones} = {whole * ones}",
        f"{whole * tens} + {whole * ones} = {a * b}",
    )


def part_left_out(a: int, b: int, given: Fraction) -> bool:
    """Whether only like places were multiplied, or the tens were multiplied as ones."""
    like_with_like = (a - a % 10) * (b - b % 10) + (a % 10) * (b % 10)
    unshifted = [x * (y // 10 + y % 10) for x, y in ((a, b), (b, a))]
    return given in unshifted or (min(a, b) >= 10 and given == like_with_like)


@operation(
    "math-contest/multiply",
    pgettext("an operation", "Multiply"),
    mistakes=[NEXT_IN_TABLE, PART_LEFT_OUT, OTHER_OPERATION],
)
def multiply(a: int, b: int) -> Exercise:
    return Exercise(
        ask=f"{a} * {b} =",
        ask_on_paper=f"{a} × {b} =",
        answer=Number(a * b, RESULT._replace(hint=_("* means times."), prints_hint=False)),
        steps=multiply_steps(a, b),
        slips={
            NEXT_IN_TABLE: lambda given: abs(given - a * b) in {a, b},
            PART_LEFT_OUT: partial(part_left_out, a, b),
            OTHER_OPERATION: a + b,
        },
    )


@operation(
    "math-contest/square-root",
    _("Square root"),
    mistakes=[ROUNDED_UP, HALVED, SQUARED, DECIMALS_KEPT],
    identity=lambda a, unused: ["square-root", a],
)
def square_root(a: int, unused: int) -> Exercise:
    root = isqrt(a)
    below, above = (f"{n} × {n} = {n * n}" for n in (root, root + 1))
    if is_square := root * root == a:
        steps = [_("{sum}, so the square root is exactly {root}", sum=below, root=root)]
    else:
        steps = [
            _("{sum} fits in {n}", sum=below, n=a),
            _("{sum} is too big, so the whole part is {root}", sum=above, root=root),
        ]
    return Exercise(
        ask=_("Square Root of {n} =", n=a),
        answer=Number(root, RESULT._replace(hint=_("Whole part only: drop the decimals."))),
        steps=steps,
        slips={
            ROUNDED_UP: lambda given: given == root + 1 and not is_square,
            HALVED: lambda given: given in {a // 2, Fraction(a, 2)},
            SQUARED: a * a,
            DECIMALS_KEPT: lambda given: int(given) == root and not is_square,
        },
    )


# In the worksheet's order, on which the game numbers depend.
OPERATIONS = {"add": add, "subtract": subtract, "multiply": multiply, "square-root": square_root}
