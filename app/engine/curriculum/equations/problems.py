"""Problems of several steps with rational numbers in any form, and estimates to check them by."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.equations.terms import (
    ANY_NUMBER,
    IN_SYMBOLS,
    either_sign,
    operand,
    side_by_side,
    so,
)
from app.engine.formatting import plain, signed
from app.engine.measures.measure import Measure
from app.engine.measures.units import CELSIUS, DOLLAR, IN, PERCENT, M
from app.engine.messages import Math, Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, leveled
from app.engine.skills import expressions
from app.engine.skills.negatives import SIGNS_DROPPED, WRONG_SIGN

STEP_MISSED = Mistake(
    "story-step-missed",
    _("A step of the story left out"),
    _("Read the question again, and check that your answer makes sense."),
)
OF_THE_WHOLE = Mistake(
    "percent-of-first-amount",
    _("The percent taken of the first amount"),
    _("It is a percent of what is left, so find that first."),
)
TEN_TIMES_OFF = Mistake(
    "estimate-ten-times-off",
    _("Ten times too large or too small"),
    _("Round each number to an easy one, and work with those."),
)


class CalculationStory(NamedTuple):
    """A story about three numbers, with its calculation and a mistaken one, token by token."""

    text: Message
    units: Sequence[Measure | None]
    """Those of its numbers, and last that of its answer."""
    choices: Sequence[Sequence[object]]
    shape: str
    mistake: Mistake
    slipped: str


PROBLEMS = (
    CalculationStory(
        _("{third} friends share a bill of {first} and a tip of {second}. How much does each pay?"),
        [DOLLAR, None, None, DOLLAR],
        [range(36, 121, 12), ["10%", "15%", "20%"], [2, 3, 4]],
        "( a + b × a ) ÷ c",
        STEP_MISSED,
        "a ÷ c",
    ),
    CalculationStory(
        _(
            "It is {first} outside. The temperature falls {second} each hour. What is it after "
            "{third} hours?"
        ),
        [CELSIUS, CELSIUS, None, CELSIUS],
        [["-1.5", "-2", "-3.5", "-4", "-6"], ["0.5", "1.2", "1.5", "2.5"], range(3, 7)],
        "a − b × c",
        SIGNS_DROPPED,
        "0 − a − b × c",
    ),
    CalculationStory(
        _(
            "You earn {first} an hour, and get a raise of {second}. How much do you now earn in "
            "{third} hours?"
        ),
        [DOLLAR, None, None, DOLLAR],
        [range(12, 26), ["4%", "5%", "10%", "20%"], range(3, 9)],
        "( a + b × a ) × c",
        STEP_MISSED,
        "a + b × a",
    ),
    CalculationStory(
        _(
            "A diver is at an elevation of {first}, and rises {second} each minute. What is the "
            "elevation after {third} minutes?"
        ),
        [M, M, None, M],
        [["-18", "-20.5", "-24", "-27.5"], ["1 1/2", "2 1/4", "2 1/2", "1 3/4"], range(3, 7)],
        "a + b × c",
        SIGNS_DROPPED,
        "0 − a + b × c",
    ),
    CalculationStory(
        _(
            "A shelf is {first} long. You center {third} boxes on it, side by side, each {second} "
            "wide. How much space is left at each end?"
        ),
        [IN, IN, None, IN],
        [["30 1/2", "32 1/2", "36 1/2", "40 1/2"], ["4 1/2", "5 1/4", "6 1/2", "6 3/4"], [2, 4]],
        "( a − c × b ) ÷ 2",
        STEP_MISSED,
        "a − c × b",
    ),
    CalculationStory(
        _(
            "You have {first}. You spend {second} of it on a book, and {third} of the rest on "
            "lunch. How much does lunch cost?"
        ),
        [DOLLAR, None, None, DOLLAR],
        [range(40, 81, 10), ["1/4", "1/5", "2/5"], ["10%", "20%", "30%"]],
        "( a − b × a ) × c",
        OF_THE_WHOLE,
        "a × c",
    ),
)
"""From easy to hard. A problem's place is stored, with its numbers as they are shown."""


def amount(text: str) -> Fraction:
    """Read a number in any of its forms.

    >>> amount("15%"), amount("2 1/4")
    (Fraction(3, 20), Fraction(9, 4))
    """
    total = sum(map(Fraction, text.removesuffix("%").split()), Fraction())
    return total / 100 if text.endswith("%") else total


def shown(text: str, unit: Measure | None) -> Text:
    if text.endswith("%"):
        return PERCENT.of(text[:-1])
    return unit.of(text.replace("-", "−")) if unit else Math(text)


def draw_problem(level: int, rng: Random) -> list[Any]:
    place = rng.choice((range(2), range(4), range(3, 6))[level])
    return [place, *(str(rng.choice(each)) for each in PROBLEMS[place].choices)]


def problem(place: int, *numbers: str) -> Exercise:
    text, (*units, unit), _choices, shape, mistake, slipped = PROBLEMS[place]
    values = dict(zip("abc", map(amount, numbers), strict=True)) | {
        "0": Fraction(0),
        "2": Fraction(2),
    }
    tokens, wrong = ([values.get(each, each) for each in it.split()] for it in (shape, slipped))
    first, second, third = map(shown, numbers, units)
    converted = [f"{n} = {plain(amount(n))}" for n in numbers if "%" in n or "/" in n]
    assert unit, "every answer has a unit"
    return Exercise(
        ask=text.format(first=first, second=second, third=third),
        answer=Quantity(expressions.value(tokens), unit, None if unit is DOLLAR else ANY_NUMBER),
        steps=[
            *[_("Change to decimals: {sum}", sum=side_by_side(converted))] * bool(converted),
            IN_SYMBOLS.format(sum=Math(expressions.written(tokens))),
            *expressions.steps(tokens),
        ],
        slips={mistake: expressions.value(wrong)},
        seconds=90,
    )


def draw_estimate(level: int, rng: Random) -> list[Any]:
    """Draw a decimal near a multiple of ten, an operation, and a mixed number near a whole one."""
    sign = rng.choice("×÷") if level != EASY else "×"
    whole = rng.randint(3, 9)
    tens = 10 * either_sign(rng, 2, 9) * (whole if sign == "÷" else 1)
    near = whole + Fraction(rng.choice([-1, 1]), rng.choice([8, 10, 12]))
    near *= rng.choice([-1, 1]) if level == HARD else 1
    return [str(plain(tens + Fraction(either_sign(rng, 1, 7), 10))), sign, str(near)]


def estimate(decimal: str, sign: str, fraction: str) -> Exercise:
    first, second = round(Fraction(decimal) / 10) * 10, round(Fraction(fraction))
    result = first * second if sign == "×" else first // second
    given = (
        f"{signed(Fraction(decimal))} {sign} {operand(mixed(Fraction(fraction)).replace('-', '−'))}"
    )
    off = result * 10 if (first // 10 + second) % 2 else result // 10
    easy = f"{signed(first)} {sign} {operand(signed(second))}"
    return Exercise(
        ask=_("Estimate. Which number is closest?"),
        given=given,
        answer=Choose(
            signed(result), {WRONG_SIGN: signed(-result), TEN_TIMES_OFF: signed(off)}, signed(-off)
        ),
        steps=[_("Round to easy numbers: {sum}", sum=easy), so(f"{easy} = {signed(result)}")],
    )


SKILLS = (
    leveled(
        "7.EE.B.3",
        "expressions/mixed-forms",
        _("Problems that mix fractions, decimals and percents"),
        [STEP_MISSED, SIGNS_DROPPED, OF_THE_WHOLE],
        story=Variant(draw_problem, problem),
    ),
    leveled(
        "7.EE.B.3",
        "expressions/estimate",
        _("Estimate with rational numbers"),
        [WRONG_SIGN, TEN_TIMES_OFF],
        closest=Variant(draw_estimate, estimate),
    ),
)
