"""What a digit is worth, and how each place is ten times the one to its right."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.place_value.mistakes import OUT_OF_PLACE
from app.engine.curriculum.place_value.places import (
    ANY_DECIMAL,
    WHAT_NUMBER,
    chart,
    counted,
    digits_by_place,
    draw_whole,
    out_of_place,
    so,
    unit,
    unit_text,
    written,
)
from app.engine.formatting import in_digits, plain
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import NUMBER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

FACE_VALUE = Mistake(
    "face-value",
    _("The digit given, and not its value"),
    _("A digit's value depends on its place."),
)
PLACES_MISCOUNTED = Mistake(
    "places-miscounted",
    _("The places miscounted"),
    _("Each step to the left makes a digit worth 10 times as much. Count the steps."),
)
VALUE_GIVEN = Mistake(
    "value-for-times",
    _("The value given, and not how many times"),
    _("Find what the smaller value must be multiplied by."),
)
OTHER_WAY = Mistake(
    "moved-the-other-way",
    _("The digits moved the wrong way"),
    _("A digit is worth more when it moves left, and less when it moves right."),
)
ONE_DIGIT_READ = Mistake(
    "one-digit-for-units",
    _("Only the digit in that place counted"),
    _("The places to its left can be broken into these units, too."),
)
WHOLE_PLACES = (range(4), range(5), range(6))
DECIMAL_PLACES = (range(-2, 1), range(-3, 1), range(-3, 2))


def number_with(rng: Random, digit: int, place: int, places: range) -> str:
    """Draw a number that has this digit in this place, and in no other."""
    others = [each for each in range(1, 10) if each != digit]
    return plain(sum((digit if at == place else rng.choice(others)) * unit(at) for at in places))


def worth(text: str, digit: int) -> tuple[Fraction, Text]:
    """Find what a digit of a number is worth, and a step that says so."""
    [place] = [at for at, each in digits_by_place(Fraction(text)).items() if each == digit]
    value = digit * unit(place)
    step = _("In {number}, the {digit} stands for {units}: {value}", units=counted(digit, place))
    return value, step.format(number=in_digits(Fraction(text)), digit=digit, value=in_digits(value))


def draw_digit(spans: tuple[range, ...], level: int, rng: Random) -> list[Any]:
    digit, place = rng.randint(2, 9), rng.choice([each for each in spans[level] if each])
    return [number_with(rng, digit, place, spans[level]), digit, level == EASY]


def digit_value(text: str, digit: int, has_chart: bool) -> Exercise:
    number, (value, step) = Fraction(text), worth(text, digit)
    return Exercise(
        ask=_("What is the value of the digit {digit} in this number?", digit=digit),
        given=in_digits(number),
        figure=chart(number) if has_chart else None,
        answer=Number(value, NUMBER if number % 1 else LARGE),
        steps=[step, so(digit, "×", value / digit, "=", value)],
        step_figures=[chart(number)],
        slips={
            FACE_VALUE: digit,
            OUT_OF_PLACE: lambda given: given != digit and out_of_place(value)(given),
        },
    )


def draw_pair(spans: tuple[range, ...], level: int, rng: Random) -> list[Any]:
    """Draw two numbers that share a digit. Only among decimals can the first be worth less."""
    places, digit = spans[level], rng.randint(2, 9)
    gap = rng.randint(1, min(1 + level, 2) if places[0] else 1 + level)
    low = rng.choice(places[:-gap])
    numbers = [number_with(rng, digit, place, places) for place in (low + gap, low)]
    return [*(rng.sample(numbers, 2) if places[0] else numbers), digit]


def times_as_much(first: str, second: str, digit: int) -> Exercise:
    (a, first_step), (b, second_step) = worth(first, digit), worth(second, digit)
    times, numbers = a / b, (Fraction(first), Fraction(second))
    slips: dict[Mistake, Any] = {}
    answer: Choose | Number
    if numbers[0] % 1:
        miscounted = {10: 100, 100: 10}[int(max(times, 1 / times))]
        wrong = {
            OTHER_WAY: str(1 / times),
            PLACES_MISCOUNTED: str(miscounted if times > 1 else Fraction(1, miscounted)),
        }
        answer = Choose(str(times), wrong).among(*map(unit_text, (-2, -1, 1, 2)))
    else:
        answer, slips = (
            Number(times, LARGE),
            {PLACES_MISCOUNTED: out_of_place(times), VALUE_GIVEN: a},
        )
    return Exercise(
        ask=_(
            "The {digit} in {first} is worth how many times as much as the {digit} in {second}?",
            digit=digit,
            first=in_digits(numbers[0]),
            second=in_digits(numbers[1]),
        ),
        answer=answer,
        steps=[first_step, second_step, so(a, "=", b, "×", str(times))],
        step_figures=[chart(*numbers)],
        slips=slips,
    )


def draw_units(level: int, rng: Random) -> list[Any]:
    return [draw_whole(rng, 2 + (level == HARD)), rng.randint(1, 2 + (level != EASY))]


def how_many(count: int, place: int) -> Exercise:
    asks = (
        _("How many tens make this number?"),
        _("How many hundreds make this number?"),
        _("How many thousands make this number?"),
    )
    number, tens = count * 10**place, count // 10
    trade = _("Trade each larger unit for 10 smaller ones: {large} = {small}")
    return Exercise(
        ask=asks[place - 1],
        given=in_digits(number),
        answer=Number(count, LARGE),
        steps=[
            trade.format(large=counted(tens, place + 1), small=counted(10 * tens, place)),
            _(
                "Add those that are there already: {sum}",
                sum=f"{10 * tens} + {count % 10} = {count}",
            ),
        ],
        step_figures=[chart(number)],
        slips={ONE_DIGIT_READ: count % 10, PLACES_MISCOUNTED: out_of_place(count)},
    )


def draw_tenfold(level: int, rng: Random) -> list[Any]:
    """Draw a round number, the places that it moves, and which of a product's numbers is hidden."""
    number = draw_whole(rng, 1 + (level == HARD)) * 10 ** rng.randint(1, 2 + (level == EASY))
    return [number, rng.randint(1, 1 + (level != EASY)), rng.randrange(2 + (level != EASY))]


def tenfold(number: int, shift: int, hidden: int) -> Exercise:
    times, product = 10**shift, number * 10**shift
    forms: list[tuple[int, str, int, int]] = [
        (times, "×", number, product),
        (product, "÷", number, times),
        (product, "÷", times, number),
    ]
    a, sign, b, right = forms[hidden]
    place = min(digits_by_place(number))
    count = number // 10**place
    small, large = counted(count, place), counted(count, place + shift)
    step = _("Multiplying by {times} turns {before} into {after}.", before=small, after=large)
    if b == times and sign == "÷":
        step = _("Dividing by {times} turns {before} into {after}.", before=large, after=small)
    return Exercise(
        ask=WHAT_NUMBER,
        given=written(a, sign, b, "= ?"),
        answer=Number(right, LARGE),
        steps=[
            step.format(times=times),
            so(a, sign, b, "=", right),
        ],
        step_figures=[chart(number, product)],
        slips={PLACES_MISCOUNTED: out_of_place(right)},
    )


def draw_neighbor(level: int, rng: Random) -> list[Any]:
    """Draw a number and its move. It or its neighbor is a decimal, to thousandths at most."""
    shift = rng.choice([-1, 1])
    last = rng.randint(-2 if level == EASY else -3, -1) + (shift < 0)
    return [plain(draw_whole(rng, 1 + level) * unit(last)), shift]


def neighbor(text: str, shift: int) -> Exercise:
    number = Fraction(text)
    right = number * unit(shift)
    if shift > 0:
        ask = _("What number is 10 times as much as {number}?")
        why = _("Each digit moves one place to the left, where it is worth 10 times as much.")
    else:
        ask = _("What number is 1/10 of {number}?")
        why = _("Each digit moves one place to the right, where it is worth 1/10 as much.")
    return Exercise(
        ask=ask.format(number=plain(number)),
        answer=Number(right, ANY_DECIMAL),
        steps=[why, so(unit_text(shift), "×", number, "=", right)],
        step_figures=[chart(number, right)],
        slips={OTHER_WAY: number / unit(shift), PLACES_MISCOUNTED: right * unit(shift)},
    )


SKILLS = (
    leveled(
        "4.NBT.A.1",
        "place-value/digit-values",
        _("The value of a digit"),
        [FACE_VALUE, OUT_OF_PLACE, PLACES_MISCOUNTED, VALUE_GIVEN],
        value=Variant(partial(draw_digit, WHOLE_PLACES), digit_value, levels=(EASY, MIDDLE)),
        times=Variant(partial(draw_pair, WHOLE_PLACES), times_as_much),
    ),
    leveled(
        "4.NBT.A.1",
        "place-value/ten-times",
        _("Ten times as much"),
        [PLACES_MISCOUNTED, ONE_DIGIT_READ],
        tenfold=Variant(draw_tenfold, tenfold),
        units=Variant(draw_units, how_many),
    ),
    leveled(
        "5.NBT.A.1",
        "place-value/decimal-places",
        _("Place value in decimals"),
        [FACE_VALUE, OUT_OF_PLACE, PLACES_MISCOUNTED, OTHER_WAY],
        value=Variant(partial(draw_digit, DECIMAL_PLACES), digit_value, levels=(EASY, MIDDLE)),
        times=Variant(partial(draw_pair, DECIMAL_PLACES), times_as_much),
        neighbor=Variant(draw_neighbor, neighbor),
    ),
)
