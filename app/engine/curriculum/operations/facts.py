"""The times tables: recalling a fact, and finding its missing number."""

from random import Random
from typing import Any

from app.engine.algebra.forms import AS_WRITTEN
from app.engine.curriculum.operations.mistakes import (
    ADDED,
    DIVIDED,
    DIVISION_TURNED,
    GROUP_OFF,
    MULTIPLIED,
    SUBTRACTED,
)
from app.engine.formatting import in_full
from app.engine.messages import Text, _
from app.engine.quiz.figures.arrays import DotArray
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Slips, Variant, leveled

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


def multiply(a: int, b: int) -> Exercise:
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


def draw_gap(level: int, rng: Random) -> list[Any]:
    """Draw a fact, one of two forms for it, and whether its result comes before the = sign."""
    is_turned = rng.random() < level / 3
    return [*draw_fact(level, rng), rng.randrange(2), is_turned]


def equation(calculation: str, result: int, is_turned: bool) -> str:
    return f"{result} = {calculation}" if is_turned else f"{calculation} = {result}"


def checked(given: str, missing: int) -> Text:
    return _("Check it: {sum}", sum=given.replace("?", str(missing)))


def missing_factor(known: int, missing: int, form: int, is_turned: bool) -> Exercise:
    total = known * missing
    given = equation([f"{known} × ?", f"? × {known}"][form], total, is_turned)
    undo = _("Divide to find a missing factor: {sum}", sum=f"{total} ÷ {known} = {missing}")
    return Exercise(
        ask=WHAT_NUMBER,
        given=given,
        answer=Number(missing, COUNT),
        steps=[undo, checked(given, missing)],
        step_figures=[DotArray(known, missing)],
        slips=quotient_slips(known, missing),
    )


def missing_in_division(divisor: int, quotient: int, form: int, is_turned: bool) -> Exercise:
    total = divisor * quotient
    if form:
        given, missing = equation(f"{total} ÷ ?", quotient, is_turned), divisor
        first = THINK.format(sum=f"{quotient} × {divisor} = {total}")
        slips = quotient_slips(quotient, divisor)
    else:
        given, missing = equation(f"? ÷ {divisor}", quotient, is_turned), total
        first = _(
            "The total is missing, so multiply: {sum}", sum=f"{divisor} × {quotient} = {total}"
        )
        few, many = sorted([divisor, quotient])
        slips = {**product_slips(few, many), **({} if many % few else {DIVIDED: many // few})}
    return Exercise(
        ask=WHAT_NUMBER,
        given=given,
        answer=Number(missing, COUNT),
        steps=[first, checked(given, missing)],
        step_figures=[DotArray(divisor, quotient)],
        slips=slips,
    )


def by_multiplying(divisor: int, quotient: int) -> Exercise:
    total = divisor * quotient
    ask = _("Use {fact} to work out this division.", fact=f"{divisor} × {quotient} = {total}")
    return Exercise(
        ask=ask,
        given=f"{total} ÷ {quotient}",
        answer=Number(divisor, COUNT),
        steps=[THINK.format(sum=f"? × {quotient} = {total}"), the_factor_is(divisor, quotient)],
        step_figures=[DotArray(divisor, quotient)],
        slips=quotient_slips(quotient, divisor),
    )


def the_factor_is(missing: int, known: int) -> Text:
    division = f"{known * missing} ÷ {known} = {missing}"
    return _("The missing factor is {factor}, so {sum}", factor=missing, sum=division)


def which_multiplication(divisor: int, quotient: int) -> Exercise:
    total = divisor * quotient
    wrong = {
        MULTIPLIED: f"{total} × {divisor} = ?",
        DIVISION_TURNED: f"{total} × ? = {divisor}",
        SUBTRACTED: f"{divisor} + ? = {total}",
    }
    return Exercise(
        ask=_("Which equation has the same missing number as this one?"),
        given=f"{total} ÷ {divisor} = ?",
        answer=(answer := Choose(f"{divisor} × ? = {total}", wrong)),
        steps=[THINK.format(sum=answer.right), the_factor_is(quotient, divisor)],
        step_figures=[DotArray(divisor, quotient)],
    )


def write_division(known: int, missing: int) -> Exercise:
    total = known * missing
    return Exercise(
        ask=_("Write the division that finds the missing factor."),
        given=f"{known} × ? = {total}",
        answer=Expression(f"{total} ÷ {known}", CALCULATION),
        steps=[
            _("Dividing undoes multiplying. Start with the product, {product}.", product=total),
            _("Divide it by the factor you know: {sum}", sum=f"{total} ÷ {known} = {missing}"),
        ],
        step_figures=[DotArray(known, missing)],
        slips={
            DIVISION_TURNED: f"{known} ÷ {total}",
            SUBTRACTED: total - known,
            MULTIPLIED: total * known,
        },
    )


SKILLS = (
    leveled(
        "3.OA.A.4",
        "times-tables/missing-number",
        _("Missing numbers in × and ÷"),
        [ADDED, SUBTRACTED, MULTIPLIED, DIVIDED, GROUP_OFF],
        factor=Variant(draw_gap, missing_factor),
        division=Variant(draw_gap, missing_in_division, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.OA.B.6",
        "times-tables/think-multiplication",
        _("Use multiplication to divide"),
        [SUBTRACTED, MULTIPLIED, DIVISION_TURNED, GROUP_OFF],
        use=Variant(draw_fact, by_multiplying, levels=(EASY,)),
        choose=Variant(draw_fact, which_multiplication),
        write=Variant(draw_fact, write_division, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.OA.C.7",
        "times-tables/multiply",
        _("Multiplication facts to 100"),
        [ADDED, GROUP_OFF],
        fact=Variant(draw_fact, multiply),
    ),
    leveled(
        "3.OA.C.7",
        "times-tables/divide",
        _("Division facts to 100"),
        [SUBTRACTED, MULTIPLIED, GROUP_OFF],
        fact=Variant(draw_fact, divide),
    ),
)
