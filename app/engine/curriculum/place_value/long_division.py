"""Long division in grade 6, of whole numbers and of decimals."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.place_value.dividing import (
    LEFTOVER_LOST,
    REMAINDER_LEFT_OUT,
    REMAINDER_TOO_LARGE,
    remainder_slips,
)
from app.engine.curriculum.place_value.mistakes import OUT_OF_PLACE, QUOTIENT_ZERO
from app.engine.curriculum.place_value.places import (
    ANY_DECIMAL,
    draw_decimal,
    draw_whole,
    draw_with_zeros,
    only_wrong,
    out_of_place,
    unit,
    without_zeros,
    written,
)
from app.engine.formatting import formula, plain
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.columns import LongDivision
from app.engine.quiz.figures.digits import places_in
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.remainder import Remainder
from app.engine.quiz.skill import EASY, HARD, MIDDLE, WORK_OUT, Exercise, Variant, drawn, leveled
from app.engine.skills.decimals import ONE_POINT_MOVED, digits_of, places_of

REMAINDER_AS_DECIMALS = Mistake(
    "remainder-as-decimals",
    _("The remainder written as the decimal part"),
    _("Bring down a 0 after the remainder, and go on dividing."),
)
TURN = _("Divide {number} by {divisor}, and write {digit}. Multiply and subtract: {sums}")
QUOTIENTS = (((3, -1), (3, -2)), ((2, 0), (2, -1)), ((2, 1), (2, -1), (3, -2)))
"""By level: how many digits a quotient of decimals has, and the place of the last."""


def turns(division: LongDivision) -> list[Text]:
    """Write a step for each digit of the quotient, from the first that is not 0."""
    steps: list[Text] = []
    left, divisor = 0, division.divisor
    for brought_down in division.digits:
        number = 10 * left + int(brought_down)
        digit, left = divmod(number, divisor)
        if digit:
            product = formula(written(digit, "×", divisor, "=", number - left))
            difference = formula(written(number, "−", number - left, "=", left))
            sums = Math(f"{product}; {difference}")
            steps.append(
                TURN.format(number=written(number), divisor=divisor, digit=digit, sums=sums)
            )
        elif steps:
            step = _("{number} is less than {divisor}, so write 0 in the quotient.")
            steps.append(step.format(number=number, divisor=divisor))
    return steps


def draw_long(level: int, rng: Random) -> list[Any]:
    """Draw a dividend and a divisor, which has one more digit at each level."""
    divisor = 100 * rng.randint(1, 3) * (level == HARD) + draw_whole(rng, 1 + (level != EASY))
    quotient = rng.choice(
        [rng.randint(102, 999), rng.randint(102, 999), draw_with_zeros(rng, 3, 1)]
    )
    return [divisor * quotient + rng.choice([0, rng.randrange(divisor)]), divisor]


def divide(dividend: int, divisor: int) -> Exercise:
    answer, division = Remainder(dividend, divisor), LongDivision(dividend, divisor)
    whole = joined([written(dividend, "÷", divisor, "="), answer.right])
    return Exercise(
        given=written(dividend, "÷", divisor),
        answer=answer,
        steps=[*turns(division), _("So {sum}", sum=whole)],
        step_figures=[division],
        slips=remainder_slips(answer),
        seconds=120,
    )


def draw_past_the_ones(level: int, rng: Random) -> list[Any]:
    """Draw whole numbers whose quotient has one or two decimal places."""
    divisor, quotient = drawn(
        lambda: [draw_whole(rng, 2), draw_whole(rng, 3) * unit(-rng.randint(1, level))],
        lambda divisor, quotient: divisor * quotient % 1 == 0,
    )
    return [plain(divisor * quotient), str(divisor)]


def draw_decimals(level: int, rng: Random) -> list[Any]:
    """Draw a dividend and a divisor. An easy divisor is whole, and a hard one has two places."""

    def draw() -> list[Any]:
        divisor = draw_decimal(rng, 1 + (level != EASY), level)
        digits, last = rng.choice(QUOTIENTS[level])
        return [plain(Fraction(divisor) * draw_whole(rng, digits) * unit(last)), divisor]

    return drawn(draw, lambda dividend, divisor: "." in dividend + divisor)


def divide_decimals(first: str, second: str) -> Exercise:
    quotient, times, divisor = (
        Fraction(first) / Fraction(second),
        10 ** places_of(second),
        digits_of(second),
    )
    dividend = Fraction(first) * times
    division = LongDivision(dividend, divisor, places_in(quotient))
    scaled = _("Multiply both numbers by {times}, to divide by a whole number: {sum}", times=times)
    slips = {ONE_POINT_MOVED: quotient / times, QUOTIENT_ZERO: without_zeros(quotient)}
    last = (
        _("The decimal part starts when you bring down the tenths: {sum}")
        if quotient % 1
        else _("So {sum}")
    )
    is_whole = "." not in first + second
    if is_whole:
        slips[REMAINDER_AS_DECIMALS] = Fraction("{}.{}".format(*divmod(int(first), divisor)))
    return Exercise(
        ask=_("Divide, and write the quotient as a decimal.") if is_whole else WORK_OUT,
        given=written(Fraction(first), "÷", second),
        answer=Number(quotient, ANY_DECIMAL),
        steps=[
            *[scaled.format(sum=written(dividend, "÷", divisor))] * (times > 1),
            *turns(division),
            last.format(sum=written(Fraction(first), "÷", second, "=", quotient)),
        ],
        step_figures=[division],
        slips={
            OUT_OF_PLACE: lambda given: (
                given not in slips.values() and out_of_place(quotient)(given)
            ),
            **only_wrong(quotient, slips),
        },
        seconds=120,
    )


SKILLS = (
    leveled(
        "6.NS.B.2",
        "columns/long-division",
        _("Long division"),
        [
            *(QUOTIENT_ZERO, LEFTOVER_LOST, REMAINDER_TOO_LARGE, REMAINDER_LEFT_OUT),
            *(REMAINDER_AS_DECIMALS, OUT_OF_PLACE),
        ],
        remainder=Variant(draw_long, divide),
        decimal=Variant(draw_past_the_ones, divide_decimals, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "6.NS.B.3",
        "columns/divide-decimals",
        _("Long division with decimals"),
        [ONE_POINT_MOVED, QUOTIENT_ZERO, OUT_OF_PLACE],
        decimal=Variant(draw_decimals, divide_decimals),
    ),
)
