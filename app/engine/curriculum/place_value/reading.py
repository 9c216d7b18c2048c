"""From a number's name to its digits, and back."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.place_value.mistakes import OUT_OF_PLACE, SIDE_BY_SIDE, ZERO_LEFT_OUT
from app.engine.curriculum.place_value.number_names import (
    HUNDREDS_OF_THOUSANDTHS,
    SMALL,
    decimal_in_words,
    in_words,
)
from app.engine.curriculum.place_value.places import (
    IN_DIGITS,
    answer_for,
    chart,
    counted,
    only_wrong,
    so,
    unit,
)
from app.engine.formatting import in_digits, plain
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, leveled

PLACE_MISREAD = Mistake(
    "place-misread",
    _("A digit read in the wrong place"),
    _("Put the number in a place value chart, and mind the zeros."),
)
ALL_MISREAD = {PLACE_MISREAD: lambda _name: True}
"""The slips of a choice among names, each of which has the same digits in other places."""
WHICH_NAME = _("How is this number written in words?")
READ_AS = _("So it is read as: {answer}")


def draw_named(level: int, rng: Random) -> list[Any]:
    """Draw a number that can be named. Unless it is easy, it may have no hundreds."""
    small = list(SMALL)
    thousands = rng.choice(small[:8] if level == EASY else small)
    thousands += 100 * rng.randint(1, 9) * (level == HARD)
    has_hundreds = level == EASY or rng.random() < 0.5
    return [1000 * thousands + 100 * rng.randint(1, 9) * has_hundreds + rng.choice(small)]


def in_groups(number: int) -> Text:
    step = _("There are {thousands} thousands. The last three digits are {rest}.")
    return step.format(thousands=number // 1000, rest=f"{number % 1000:03}")


def from_words(number: int) -> Exercise:
    thousands, rest = divmod(number, 1000)
    slips = {ZERO_LEFT_OUT: int(f"{thousands}{rest}"), SIDE_BY_SIDE: int(f"{thousands}000{rest}")}
    return Exercise(
        ask=IN_DIGITS,
        given=in_words(number),
        answer=answer_for(number),
        steps=[in_groups(number), so(1000 * thousands, "+", rest, "=", number)],
        step_figures=[chart(number)],
        slips=only_wrong(number, slips),
    )


def draw_lookalikes(level: int, rng: Random) -> list[Any]:
    """Draw four numbers that differ in the places of two digits. The first is asked about."""
    a, b = rng.sample([2, 3, 4, 5, 6, 7, 9], 2)
    start = 100_000 * rng.randint(1, 9) * (level == HARD) + 100 * rng.randint(level == EASY, 9)
    return rng.sample([start + 1000 * x + y for x in (a, 10 * a) for y in (b, 10 * b)], 4)


def to_words(number: int, *others: int) -> Exercise:
    answer = Choose(in_words(number), *map(in_words, others))
    return Exercise(
        ask=WHICH_NAME,
        given=in_digits(number),
        answer=answer,
        steps=[in_groups(number), READ_AS.format(answer=answer.right)],
        step_figures=[chart(number)],
        slips=ALL_MISREAD,
    )


def draw_named_decimal(level: int, rng: Random) -> list[Any]:
    """Draw a whole part, a count of the last place, and the number of decimal places."""
    places = rng.choice(((1, 2), (2, 3), (3,))[level])
    fewest = 10 if (level, places) == (EASY, 2) else 0
    part = rng.choice([each for each in SMALL if fewest < each < 10**places and each % 10])
    if level == HARD and rng.random() < 0.5:
        part += 100 * rng.choice(list(HUNDREDS_OF_THOUSANDTHS))
    return [rng.choice(list(SMALL)) if rng.random() < 0.8 else 0, part, places]


def last_place(part: int, places: int) -> Text:
    step = _("The last digit gives its name to the decimal part: {units} = {number}")
    return step.format(units=counted(part, -places), number=plain(part * unit(-places)))


def decimal_from_words(whole: int, part: int, places: int) -> Exercise:
    number = whole + part * unit(-places)
    slips = {
        ZERO_LEFT_OUT: Fraction(f"{whole}.{part}"),
        OUT_OF_PLACE: whole + part * unit(-places - 1),
    }
    return Exercise(
        ask=IN_DIGITS,
        given=decimal_in_words(whole, part, places),
        answer=answer_for(number, number),
        steps=[last_place(part, places), _("So the number is {answer}", answer=plain(number))],
        step_figures=[chart(number)],
        slips=only_wrong(number, slips),
    )


def draw_short_decimal(level: int, rng: Random) -> list[Any]:
    whole, part, places = draw_named_decimal(level, rng)
    return [whole, part % 100, places]


def decimal_to_words(whole: int, part: int, places: int) -> Exercise:
    number = whole + part * unit(-places)
    names = {each: decimal_in_words(whole, part, each) for each in (1, 2, 3)}
    wrong = (name for each, name in names.items() if each != places)
    return Exercise(
        ask=WHICH_NAME,
        given=plain(number),
        answer=Choose(names[places], *wrong),
        steps=[last_place(part, places), READ_AS.format(answer=names[places])],
        step_figures=[chart(number)],
        slips=ALL_MISREAD,
    )


SKILLS = (
    leveled(
        "4.NBT.A.2",
        "place-value/number-names",
        _("Large numbers in words"),
        [ZERO_LEFT_OUT, SIDE_BY_SIDE, PLACE_MISREAD],
        digits=Variant(draw_named, from_words),
        words=Variant(draw_lookalikes, to_words),
    ),
    leveled(
        "5.NBT.A.3a",
        "place-value/decimal-names",
        _("Decimals in words"),
        [ZERO_LEFT_OUT, OUT_OF_PLACE, PLACE_MISREAD],
        digits=Variant(draw_named_decimal, decimal_from_words),
        words=Variant(draw_short_decimal, decimal_to_words),
    ),
)
