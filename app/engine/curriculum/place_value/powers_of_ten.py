"""Powers of ten, and what multiplying or dividing by one does to a number's digits."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.place_value.digit_values import OTHER_WAY, PLACES_MISCOUNTED
from app.engine.curriculum.place_value.places import (
    ANY_DECIMAL,
    WHAT_NUMBER,
    chart,
    draw_decimal,
    draw_whole,
    one_of,
    only_wrong,
    out_of_place,
    so,
    unit,
    written,
)
from app.engine.formatting import in_digits
from app.engine.messages import Text, _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.digits import places_in
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

TEN_TIMES_EXPONENT = Mistake(
    "ten-times-exponent",
    _("10 multiplied by the exponent"),
    _("The exponent says how many 10s to multiply together."),
)
ZEROS_MISCOUNTED = Mistake(
    "zeros-miscounted",
    _("The zeros miscounted"),
    _("Each factor of 10 adds one zero to those that a whole number already has."),
)
ZEROS_TACKED_ON = Mistake(
    "zeros-tacked-on",
    _("Zeros put at the end of a decimal"),
    _("That does not change its value. Its digits must move to other places."),
)


def factors_of_ten(exponent: int) -> Text:
    tens = " × ".join(["10"] * exponent)
    return _(
        "The exponent counts the factors of 10: {sum}",
        sum=written(f"10^{exponent} = {tens} =", 10**exponent),
    )


def draw_power(level: int, rng: Random) -> list[Any]:
    """Draw a whole number and an exponent. A hard number has a zero of its own."""
    number = (rng.randint(1, 9), draw_whole(rng, 2), 10 * rng.randint(2, 30))[level]
    return [number, rng.randint(2, 5)]


def times_power(number: int, exponent: int) -> Exercise:
    product = number * 10**exponent
    given = f"{number} × 10^{exponent}" if number > 1 else f"10^{exponent}"
    return Exercise(
        given=given,
        answer=Number(product, LARGE),
        steps=[factors_of_ten(exponent), so(given, "=", product)],
        slips={TEN_TIMES_EXPONENT: number * 10 * exponent, ZEROS_MISCOUNTED: out_of_place(product)},
    )


def find_exponent(number: int, exponent: int) -> Exercise:
    product = number * 10**exponent
    if number > 1:
        ask = _("{product} is {number} times a power of 10. What is the exponent?", number=number)
    else:
        ask = _("{product} is a power of 10. What is the exponent?")
    return Exercise(
        ask=ask.format(product=in_digits(product)),
        answer=Number(exponent, COUNT),
        steps=[
            *[written(product, "=", number, "×", 10**exponent)] * (number > 1),
            factors_of_ten(exponent),
            _("So the exponent is {answer}", answer=exponent),
        ],
        slips={ZEROS_MISCOUNTED: one_of([exponent - 1, exponent + 1, exponent + 2])},
    )


def count_zeros(number: int, exponent: int) -> Exercise:
    product = number * 10**exponent
    zeros = len(str(product)) - len(str(product).rstrip("0"))
    return Exercise(
        ask=_("How many zeros are at the end of this product?"),
        given=f"{number} × 10^{exponent}",
        answer=Number(zeros, COUNT),
        steps=[
            factors_of_ten(exponent),
            written(number, "×", 10**exponent, "=", product),
            _("Count the zeros at the end: {answer}", answer=zeros),
        ],
        slips={ZEROS_MISCOUNTED: one_of([exponent, zeros + 1])},
    )


def draw_shift(level: int, rng: Random) -> list[Any]:
    """Draw a decimal, the places that it moves left, and whether the power has an exponent."""
    most = 2 if level == EASY else 3
    text, shift = drawn(
        lambda: [
            draw_decimal(rng, rng.randint(1 + (level != HARD), 3), rng.randint(0, most)),
            rng.choice([-1, 1]) * rng.randint(1, most),
        ],
        lambda text, shift: (
            ("." in text or shift < 0)
            and places_in(Fraction(text)) - shift <= 3
            and Fraction(text) * unit(shift) < 10_000
        ),
    )
    return [text, shift, level != EASY and abs(shift) > 1 and rng.random() < level / HARD]


def moves(shift: int) -> Text:
    if shift > 0:
        return ngettext(
            "Each digit moves {count} place to the left.",
            "Each digit moves {count} places to the left.",
            shift,
        )
    return ngettext(
        "Each digit moves {count} place to the right.",
        "Each digit moves {count} places to the right.",
        -shift,
    )


def operation(text: str, shift: int, has_exponent: bool) -> str:
    power = f"10^{abs(shift)}" if has_exponent else 10 ** abs(shift)
    return written(text, "×" if shift > 0 else "÷", power)


def shifted(text: str, shift: int, has_exponent: bool) -> dict[str, Any]:
    """Show the digits' move, as an exercise's steps and their figure."""
    number = Fraction(text)
    result = number * unit(shift)
    return {
        "steps": [
            *[factors_of_ten(abs(shift))] * has_exponent,
            moves(shift),
            so(operation(text, shift, has_exponent), "=", result),
        ],
        "step_figures": [chart(number, result)],
    }


def shift_digits(text: str, shift: int, has_exponent: bool) -> Exercise:
    number = Fraction(text)
    right = number * unit(shift)
    return Exercise(
        given=operation(text, shift, has_exponent),
        answer=Number(right, ANY_DECIMAL),
        slips={
            OTHER_WAY: number / unit(shift),
            PLACES_MISCOUNTED: one_of({right * 10, right / 10} - {number}),
            **only_wrong(right, {ZEROS_TACKED_ON: number if shift > 0 else right}),
        },
        **shifted(text, shift, has_exponent),
    )


def find_power(text: str, shift: int, _has_exponent: bool) -> Exercise:
    power = 10 ** abs(shift)
    return Exercise(
        ask=WHAT_NUMBER,
        given=written(text, "× ? =" if shift > 0 else "÷ ? =", Fraction(text) * unit(shift)),
        answer=Number(power, LARGE),
        slips={PLACES_MISCOUNTED: out_of_place(power)},
        **shifted(text, shift, False),
    )


def explain(text: str, shift: int, has_exponent: bool) -> Exercise:
    other = shift + (1 if shift > 0 else -1) * (1 if abs(shift) < 3 else -1)
    wrong = {OTHER_WAY: moves(-shift), PLACES_MISCOUNTED: moves(other)}
    return Exercise(
        ask=_("What happens to the digits of {number}?", number=written(text)),
        given=operation(text, shift, has_exponent),
        answer=Choose(moves(shift), wrong, moves(-other)),
        **shifted(text, shift, has_exponent),
    )


SKILLS = (
    leveled(
        "5.NBT.A.2",
        "place-value/powers-of-ten",
        _("Powers of 10 and their zeros"),
        [TEN_TIMES_EXPONENT, ZEROS_MISCOUNTED],
        product=Variant(draw_power, times_power),
        exponent=Variant(draw_power, find_exponent),
        zeros=Variant(draw_power, count_zeros, levels=(HARD,)),
    ),
    leveled(
        "5.NBT.A.2",
        "place-value/shift-digits",
        _("Multiply and divide by powers of 10"),
        [OTHER_WAY, PLACES_MISCOUNTED, ZEROS_TACKED_ON],
        result=Variant(draw_shift, shift_digits),
        power=Variant(draw_shift, find_power, levels=(MIDDLE, HARD)),
        explain=Variant(draw_shift, explain, levels=(EASY, MIDDLE)),
    ),
)
