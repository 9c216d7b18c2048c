"""Whole numbers and decimals in expanded form."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.place_value.mistakes import OUT_OF_PLACE, SIDE_BY_SIDE, ZERO_LEFT_OUT
from app.engine.curriculum.place_value.places import (
    IN_DIGITS,
    PLACES,
    WHAT_NUMBER,
    added,
    answer_for,
    chart,
    counted,
    digits_by_place,
    draw_with_zeros,
    expanded,
    only_wrong,
    out_of_place,
    so,
    that_is,
    unit,
    unit_text,
    without_zeros,
    written,
)
from app.engine.formatting import Exact, in_digits, plain
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import NUMBER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

IN_GIVEN_ORDER = Mistake(
    "digits-in-given-order",
    _("The digits written in the order given"),
    _("Put each digit in its own place, starting with the greatest place."),
)


def with_order(number: Exact, level: int, rng: Random) -> list[Any]:
    """Store a number, the order of its places (mixed if hard), and whether they are in words."""
    places = list(digits_by_place(number))
    order = rng.sample(places, len(places)) if level == HARD else places
    return [plain(number), order, rng.random() < 0.5]


def draw_whole_number(level: int, rng: Random) -> list[Any]:
    zeros = 0 if level == EASY else rng.randint(1, 2)
    return with_order(draw_with_zeros(rng, 4 + level, zeros), level, rng)


def draw_decimal_number(level: int, rng: Random) -> list[Any]:
    digits, places = ((3, 2), (4, 3), (5, 3))[level]
    zeros = 0 if level == EASY else rng.randint(level - 1, level)
    return with_order(draw_with_zeros(rng, digits, zeros) * unit(-places), level, rng)


def terms(number: Exact) -> dict[int, str]:
    """Write each place's term: 300 for a whole number, and 3 × 100 for a decimal."""
    return {
        place: f"({digit} × {unit_text(place)})" if number % 1 else in_digits(digit * unit(place))
        for place, digit in digits_by_place(number).items()
    }


def put_together(text: str, order: list[int], has_words: bool) -> Exercise:
    number = Fraction(text)
    digits, parts = digits_by_place(number), terms(number)
    given: Text = Math(" + ".join(parts[place] for place in order))
    if has_words:
        given = joined([counted(digits[place], place) for place in order], " + ")
    slips = {ZERO_LEFT_OUT: without_zeros(number)}
    if order != list(digits):
        row = int("".join(str(digits[place]) for place in order))
        slips[IN_GIVEN_ORDER] = row * unit(-sum(place < 0 for place in order))
    elif not number % 1:
        slips[SIDE_BY_SIDE] = Fraction("".join(map(str, expanded(number))))
    return Exercise(
        ask=IN_DIGITS,
        given=given,
        answer=answer_for(number, number),
        steps=[
            _("Put each digit in its place, and 0 in any empty place."),
            so(added(expanded(number)), "=", number),
        ],
        step_figures=[chart(number)],
        slips=only_wrong(number, slips),
    )


def draw_gap(draw: Callable[[int, Random], list[Any]], level: int, rng: Random) -> list[Any]:
    """Draw a number and the place of a hidden part, which is never the ones."""
    text, places, _has_words = draw(level, rng)
    return [text, rng.choice([each for each in places if each])]


def missing_term(text: str, place: int) -> Exercise:
    number = Fraction(text)
    digit, parts = digits_by_place(number)[place], expanded(number)
    right = digit * unit(place)
    shown = ["?" if each == right else in_digits(each) for each in parts]
    return Exercise(
        ask=WHAT_NUMBER,
        given=written(number, "=", " + ".join(shown)),
        answer=Number(right, NUMBER if number % 1 else LARGE),
        steps=[
            _("Find the place that has no part yet: {place}", place=PLACES[place]),
            that_is(digit, place),
        ],
        step_figures=[chart(number)],
        slips={OUT_OF_PLACE: out_of_place(right)},
    )


SKILLS = (
    leveled(
        "4.NBT.A.2",
        "place-value/expanded-form",
        _("Large numbers in expanded form"),
        [ZERO_LEFT_OUT, SIDE_BY_SIDE, IN_GIVEN_ORDER, OUT_OF_PLACE],
        together=Variant(draw_whole_number, put_together),
        missing=Variant(partial(draw_gap, draw_whole_number), missing_term, levels=(EASY, MIDDLE)),
    ),
    leveled(
        "5.NBT.A.3a",
        "place-value/expanded-decimals",
        _("Decimals in expanded form"),
        [ZERO_LEFT_OUT, IN_GIVEN_ORDER, OUT_OF_PLACE],
        together=Variant(draw_decimal_number, put_together),
        missing=Variant(
            partial(draw_gap, draw_decimal_number), missing_term, levels=(EASY, MIDDLE)
        ),
    ),
)
