"""Finding the missing number of a multiplication or a division."""

from random import Random
from typing import Any

from app.engine.curriculum.operations.facts import (
    CALCULATION,
    THINK,
    WHAT_NUMBER,
    draw_fact,
    draw_unlike,
    product_slips,
    quotient_slips,
)
from app.engine.curriculum.operations.mistakes import (
    ADDED,
    DIVIDED,
    DIVISION_TURNED,
    GROUP_OFF,
    MULTIPLIED,
    SUBTRACTED,
)
from app.engine.messages import Text, _
from app.engine.quiz.figures.arrays import DotArray
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled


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
        step_figures=[DotArray(missing, known) if form else DotArray(known, missing)],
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
        use=Variant(draw_unlike, by_multiplying, levels=(EASY,)),
        choose=Variant(draw_unlike, which_multiplication),
        write=Variant(draw_unlike, write_division, levels=(MIDDLE, HARD)),
    ),
)
