"""The times tables: recalling a fact, or working it out from an easier one."""

from random import Random
from typing import Any

from app.engine.algebra.forms import AS_WRITTEN
from app.engine.curriculum.operations.mistakes import (
    ADDED,
    GROUP_OFF,
    MULTIPLIED,
    SUBTRACTED,
)
from app.engine.formatting import in_full
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import DotArray
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, Exercise, Slips, Variant, drawn, leveled

ZERO_AS_ONE = Mistake(
    "times-zero-as-times-one",
    _("Multiplying by 0 taken to change nothing"),
    _("With no groups, or with nothing in each group, there is nothing at all."),
)
TABLES = ((2, 5, 10), (3, 4, 6, 9), (6, 7, 8, 9))
"""The times tables, by level."""
EASIEST_FIRST = (10, 5, 2, 9, 4, 3, 6, 8, 7)
KNOWN = {3: 2, 4: 2, 6: 5, 7: 5, 8: 4, 9: 10}
"""The easier table from which each is worked out."""
CALCULATION = AS_WRITTEN._replace(keys="+−×÷()")
SO = _("So {sum}")
WHAT_NUMBER = _("What number is missing?")
THINK = _("Think of multiplying: {sum}")


def draw_fact(level: int, rng: Random) -> list[Any]:
    """Draw two factors, of which one is from the level's tables."""
    return rng.sample([rng.choice(TABLES[level]), rng.randint(6 if level == HARD else 3, 9)], 2)


def draw_unlike(level: int, rng: Random) -> list[Any]:
    """Draw two different factors, so that a question's answer is not one of its own numbers."""
    return drawn(lambda: draw_fact(level, rng), lambda a, b: a != b)


def draw_product(level: int, rng: Random) -> list[Any]:
    """Draw two factors. Now and then an easy product has a factor of 0 or 1."""
    if level == EASY and rng.random() < 0.15:
        return rng.sample([rng.randint(0, 1), rng.randint(3, 9)], 2)
    return draw_fact(level, rng)


def draw_division(level: int, rng: Random) -> list[Any]:
    """Draw a divisor and a quotient. An easy divisor is one that is easy to count by."""
    return drawn(lambda: draw_fact(level, rng), lambda by, _n: level > EASY or by in TABLES[EASY])


def count_by(size: int, total: int) -> Text:
    counts = in_full(range(size, total + 1, size))
    return _("Count by {size}s: {counts}", size=size, counts=counts)


def product_steps(a: int, b: int) -> list[Text]:
    """Work a fact out by counting, or from an easier one.

    >>> print(*product_steps(9, 7), sep=". ")
    Start from a fact you know: 10 × 7 = 70. Take one group away: 70 − 7 = 63. So 9 × 7 = 63
    """
    table, size = sorted([a, b], key=EASIEST_FIRST.index)
    total, last = a * b, SO.format(sum=f"{a} × {b} = {a * b}")
    if table not in KNOWN:
        return [count_by(table, total), last]
    known = KNOWN[table]
    start, more = known * size, table - known
    if more < 0:
        change = _("Take one group away: {sum}", sum=f"{start} − {size} = {total}")
    elif more == known:
        change = _("Double it: {sum}", sum=f"{start} + {start} = {total}")
    else:
        added = f"{start}{f' + {size}' * more} = {total}"
        change = _("Add the groups that are left: {sum}", sum=added)
    return [_("Start from a fact you know: {sum}", sum=f"{known} × {size} = {start}"), change, last]


def quotient_steps(divisor: int, quotient: int) -> list[Text]:
    total = divisor * quotient
    return [
        THINK.format(sum=f"{divisor} × ? = {total}"),
        count_by(divisor, total),
        _(
            "You counted {times} numbers, so {sum}",
            times=quotient,
            sum=f"{total} ÷ {divisor} = {quotient}",
        ),
    ]


def product_slips(a: int, b: int) -> Slips:
    return {ADDED: a + b, GROUP_OFF: lambda given: abs(given - a * b) in {a, b}}


def quotient_slips(divisor: int, quotient: int) -> Slips:
    total = divisor * quotient
    return {
        SUBTRACTED: total - divisor,
        MULTIPLIED: total * divisor,
        GROUP_OFF: lambda given: abs(given - quotient) == 1,
    }


def by_zero_or_one(a: int, b: int) -> Exercise:
    rule = _("Multiplying by 1 keeps a number the same.") if a * b else ZERO_AS_ONE.advice
    return Exercise(
        given=f"{a} × {b}",
        answer=Number(a * b, COUNT),
        steps=[rule, SO.format(sum=f"{a} × {b} = {a * b}")],
        slips={ADDED if a * b else ZERO_AS_ONE: a + b},
    )


def multiply(a: int, b: int) -> Exercise:
    if min(a, b) <= 1:
        return by_zero_or_one(a, b)
    return Exercise(
        given=f"{a} × {b}",
        answer=Number(a * b, COUNT),
        steps=product_steps(a, b),
        step_figures=[DotArray(a, b)],
        slips=product_slips(a, b),
    )


def divide(divisor: int, quotient: int) -> Exercise:
    return Exercise(
        given=f"{divisor * quotient} ÷ {divisor}",
        answer=Number(quotient, COUNT),
        steps=quotient_steps(divisor, quotient),
        step_figures=[DotArray(quotient, divisor)],
        slips=quotient_slips(divisor, quotient),
    )


SKILLS = (
    leveled(
        "3.OA.C.7",
        "times-tables/multiply",
        _("Multiplication facts to 100"),
        [ADDED, GROUP_OFF, ZERO_AS_ONE],
        fact=Variant(draw_product, multiply),
    ),
    leveled(
        "3.OA.C.7",
        "times-tables/divide",
        _("Division facts to 100"),
        [SUBTRACTED, MULTIPLIED, GROUP_OFF],
        fact=Variant(draw_division, divide),
    ),
)
