"""Dividing whole numbers in grades 4 and 5, by partial quotients and an area model."""

from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.place_value.column_slips import digit_by_digit
from app.engine.curriculum.place_value.mistakes import QUOTIENT_ZERO
from app.engine.curriculum.place_value.places import (
    added,
    answer_for,
    draw_with_zeros,
    expanded,
    one_of,
    only_wrong,
    without_zeros,
    written,
)
from app.engine.formatting import Exact, formula
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import AreaModel
from app.engine.quiz.kinds.remainder import Remainder, with_remainder
from app.engine.quiz.skill import EASY, HARD, WORK_OUT, Exercise, Variant, drawn, leveled

LEFTOVER_LOST = Mistake(
    "leftover-not-regrouped",
    _("What was left in a place thrown away"),
    _("Regroup what is left over into the next place, and divide it there."),
)
QUOTIENT_MISSED = Mistake(
    "partial-quotient-missed",
    _("A partial quotient left out"),
    _("Divide every part, and then add all the quotients."),
)
REMAINDER_TOO_LARGE = Mistake(
    "remainder-holds-divisor",
    _("A remainder that is too large"),
    _("The remainder must be less than the divisor. Make another group."),
)
REMAINDER_LEFT_OUT = Mistake(
    "remainder-left-out",
    _("The remainder left out"),
    _("The dividend is the quotient times the divisor, plus the remainder."),
)
REMAINDER_MULTIPLIED = Mistake(
    "remainder-multiplied",
    _("The remainder added before multiplying"),
    _("Multiply the quotient by the divisor first. Then add the remainder."),
)
BY_LENGTHS = _("Find the missing lengths, and add them to work this out.")
Sizes = tuple[tuple[int, int, int], ...]
"""By level: the least and the greatest divisor, and the digits of the quotient."""
ONE_DIGIT: Sizes = ((2, 6, 2), (3, 9, 3), (3, 9, 4))
TWO_DIGITS: Sizes = ((11, 25, 2), (21, 79, 2), (12, 89, 3))


def draw_division(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    """Draw a divisor and a quotient, which has a zero in most hard questions."""
    least, most, digits = sizes[level]
    zeros = level == HARD and rng.random() < 0.7
    return drawn(
        lambda: [rng.randint(least, most), draw_with_zeros(rng, digits, zeros)],
        lambda divisor, quotient: divisor % 10 and divisor * (quotient + 1) <= 10_000,
    )


def draw_exact(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    return [*draw_division(sizes, level, rng), level == EASY]


def draw_remainder(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    divisor, quotient = draw_division(sizes, level, rng)
    return [divisor, quotient, rng.randrange(1, divisor)]


def area_model(divisor: int, quotient: int, *, is_filled: bool = True) -> AreaModel:
    parts = expanded(quotient)
    top = [each if is_filled else "?" for each in parts]
    return AreaModel(top, [divisor], [[each * divisor for each in parts]])


def partial_quotients(divisor: int, quotient: int, remainder: int = 0) -> list[Text]:
    """Take the largest round number of groups from what is left, until no group fits."""
    parts, left, steps = expanded(quotient), divisor * quotient + remainder, list[Text]()
    for part in map(int, parts):
        taken = part * divisor
        product = formula(written(part, "×", divisor, "=", taken))
        difference = written(left, "−", taken, "=", left - taken)
        steps.append(_("{product}. Take that away: {sum}", product=product, sum=difference))
        left -= taken
    total = written(added(parts), "=", quotient)
    return [*steps, _("Add the partial quotients: {sum}", sum=total)]


def divide_exactly(divisor: int, quotient: int, has_model: bool) -> Exercise:
    dividend = divisor * quotient
    slips: dict[Mistake, Exact] = {QUOTIENT_ZERO: without_zeros(quotient)}
    if divisor < 10:
        slips[LEFTOVER_LOST] = digit_by_digit(dividend, divisor)[0]
    return Exercise(
        ask=BY_LENGTHS if has_model else WORK_OUT,
        given=written(dividend, "÷", divisor),
        figure=area_model(divisor, quotient, is_filled=False) if has_model else None,
        answer=answer_for(quotient),
        steps=partial_quotients(divisor, quotient),
        step_figures=[area_model(divisor, quotient)],
        slips={
            QUOTIENT_MISSED: one_of(quotient - each for each in expanded(quotient)),
            **only_wrong(quotient, slips),
        },
        seconds=90,
    )


def remainder_slips(answer: Remainder) -> dict[Mistake, Any]:
    quotient, remainder = answer.value
    slips = {QUOTIENT_ZERO: (without_zeros(quotient), remainder), REMAINDER_LEFT_OUT: (quotient, 0)}
    if answer.divisor < 10:
        slips[LEFTOVER_LOST] = digit_by_digit(answer.dividend, answer.divisor)
    return {REMAINDER_TOO_LARGE: answer.too_large, **only_wrong(answer.value, slips)}


def divide_with_remainder(divisor: int, quotient: int, remainder: int) -> Exercise:
    answer = Remainder(divisor * quotient + remainder, divisor)
    return Exercise(
        given=written(answer.dividend, "÷", divisor),
        answer=answer,
        steps=[
            *partial_quotients(divisor, quotient, remainder),
            _(
                "The remainder is {remainder}, so the answer is {answer}",
                remainder=remainder,
                answer=answer.right,
            ),
        ],
        step_figures=[area_model(divisor, quotient)],
        slips=remainder_slips(answer),
        seconds=90,
    )


def find_dividend(divisor: int, quotient: int, remainder: int) -> Exercise:
    product = divisor * quotient
    dividend = product + remainder
    return Exercise(
        ask=_("What number was divided?"),
        given=joined([written("? ÷", divisor, "="), with_remainder(quotient, remainder)]),
        answer=answer_for(dividend),
        steps=[
            _(
                "Multiply to undo the division: {sum}",
                sum=written(quotient, "×", divisor, "=", product),
            ),
            _("Add the remainder: {sum}", sum=written(product, "+", remainder, "=", dividend)),
        ],
        slips={REMAINDER_LEFT_OUT: product, REMAINDER_MULTIPLIED: (quotient + remainder) * divisor},
        seconds=90,
    )


SKILLS = (
    leveled(
        "4.NBT.B.6",
        "quotients/by-one-digit",
        _("Divide by a one-digit number"),
        [QUOTIENT_ZERO, LEFTOVER_LOST, QUOTIENT_MISSED],
        exact=Variant(partial(draw_exact, ONE_DIGIT), divide_exactly),
    ),
    leveled(
        "4.NBT.B.6",
        "quotients/remainders",
        _("Find quotients and remainders"),
        [
            QUOTIENT_ZERO,
            LEFTOVER_LOST,
            REMAINDER_TOO_LARGE,
            REMAINDER_LEFT_OUT,
            REMAINDER_MULTIPLIED,
        ],
        remainder=Variant(partial(draw_remainder, ONE_DIGIT), divide_with_remainder),
        dividend=Variant(partial(draw_remainder, ONE_DIGIT), find_dividend, levels=(HARD,)),
    ),
    leveled(
        "5.NBT.B.6",
        "quotients/by-two-digits",
        _("Divide by a two-digit number"),
        [QUOTIENT_ZERO, QUOTIENT_MISSED, REMAINDER_TOO_LARGE, REMAINDER_LEFT_OUT],
        exact=Variant(partial(draw_exact, TWO_DIGITS), divide_exactly),
        remainder=Variant(
            partial(draw_remainder, TWO_DIGITS), divide_with_remainder, levels=(HARD,)
        ),
    ),
)
