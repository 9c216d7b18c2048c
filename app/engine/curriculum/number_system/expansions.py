"""Decimals that end or repeat: from a fraction by long division, and back again."""

from fractions import Fraction
from math import gcd
from random import Random
from typing import Any

from app.engine.curriculum.number_system.writing import one_fraction
from app.engine.formatting import in_full, plain
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.columns import LongDivision
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.exact_forms import Repeating, repeating
from app.engine.quiz.kinds.number import FRACTION, Number
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, drawn, leveled

DIVIDED_BACKWARD = Mistake(
    "denominator-divided",
    _("The denominator divided by the numerator"),
    _("A fraction is its numerator divided by its denominator."),
)
DIGITS_COPIED = Mistake(
    "digits-copied",
    _("The fraction's digits copied into a decimal"),
    _("The fraction bar means division, so divide."),
)
GAVE_UP = Mistake(
    "division-stopped",
    _("The division stopped too soon"),
    _("Go on until the remainder is 0, or until a remainder comes back."),
)
DENOMINATOR_ALONE = Mistake(
    "denominator-alone",
    _("Judged by the denominator before simplifying"),
    _("Simplify first. The decimal ends if the denominator's only prime factors are 2 and 5."),
)
AS_ENDING = Mistake(
    "repeating-as-ending",
    _("The decimal treated as if it ended"),
    _("Its digits go on forever, so it is a little more than that."),
)
ALL_REPEAT = Mistake(
    "all-digits-repeated",
    _("Every digit treated as repeating"),
    _("Look at which digits repeat. The ones before them appear only once."),
)
BOTTOMS = ((2, 4, 5, 8, 20, 25), (3, 6, 8, 9, 11, 40), (6, 11, 12, 15, 16, 18, 22))
IN_THE_HINT = (5, 11)
"""Its decimal is the example of how to type one that repeats."""
WHICH_FORM = _("What is true of this number's decimal form?")
ENDS, REPEATS = _("It ends."), _("It repeats forever.")


def long_division(top: int, bottom: int) -> dict[str, Any]:
    """Divide until a remainder is 0 or comes back, as an exercise's steps and their figure."""
    left = [abs(top) % bottom]
    while left[-1] and left[-1] not in left[:-1]:
        left.append(10 * left[-1] % bottom)
    ends = _("The remainder is 0, so the decimal ends: {answer}")
    repeats = _("A remainder comes back, so the digits repeat: {answer}")
    divide = _("Divide {top} by {bottom}, bringing down zeros. The remainders are {remainders}.")
    decimal = Math(repeating(Fraction(top, bottom)).replace("-", "−"))
    return {
        "steps": [
            divide.format(top=abs(top), bottom=bottom, remainders=in_full(left)),
            (repeats if left[-1] else ends).format(answer=decimal),
        ],
        "step_figures": [LongDivision(abs(top), bottom, places=len(left) - 1 + bool(left[-1]))],
    }


def draw_fraction(level: int, rng: Random) -> list[Any]:
    """Draw a fraction in lowest terms. A hard one may be negative, or more than 1."""
    bottom = rng.choice(BOTTOMS[level])
    tops = range(-bottom, 2 * bottom) if level == HARD else range(1, bottom)
    fit = [top for top in tops if gcd(top, bottom) == 1 and (top, bottom) != IN_THE_HINT]
    return [rng.choice(fit), bottom]


def to_decimal(top: int, bottom: int) -> Exercise:
    number, sign = Fraction(top, bottom), "-" * (top < 0)
    copied = {Fraction(f"{top}.{bottom}"), Fraction(f"{sign}0.{abs(top)}{bottom}")}
    cut_short = {Fraction(int(number * 10**places), 10**places) for places in (1, 2, 3)}
    return Exercise(
        ask=_("Write this as a decimal."),
        given=one_fraction(number),
        answer=Repeating(number),
        slips={
            DIVIDED_BACKWARD: 1 / number,
            DIGITS_COPIED: lambda given: given in copied,
            GAVE_UP: lambda given: given in cut_short,
        },
        seconds=90,
        **long_division(top, bottom),
    )


def draw_unsimplified(level: int, rng: Random) -> list[Any]:
    bottom = rng.choice([6, 12, 15, 30] if level == HARD else [3, 8, 9, 11, 20, 25])
    tops = range(3, bottom, 3) if level == HARD and rng.random() < 0.4 else range(1, bottom)
    return [rng.choice(tops), bottom]


def ends_or_repeats(top: int, bottom: int) -> Exercise:
    does_end = "/" not in plain(Fraction(top, bottom))
    right, wrong = (ENDS, REPEATS) if does_end else (REPEATS, ENDS)
    slips: dict[Mistake, Text] = {DENOMINATOR_ALONE: wrong} if does_end and bottom % 3 == 0 else {}
    return Exercise(
        ask=WHICH_FORM,
        given=f"{top}/{bottom}",
        answer=Choose(right, slips).among(ENDS, REPEATS),
        **long_division(top, bottom),
    )


def draw_repeating(level: int, rng: Random) -> list[Any]:
    """Draw the whole part, the digits that come once and the digits that repeat."""
    once, period = drawn(
        lambda: [
            str(rng.randint(0, 9)) * (level == HARD),
            f"{rng.randint(1, 98):02}" if level == MIDDLE else str(rng.randint(1, 8)),
        ],
        lambda once, period: len({*once, *period}) == len(once + period),
    )
    return [rng.choice([0, 0, 0, 1, 2]), once, period]


def to_fraction(whole: int, once: str, period: str) -> Exercise:
    near, far = 10 ** len(once), 10 ** len(once + period)
    low, high = int(f"{whole}{once}"), int(f"{whole}{once}{period}")
    number, tail = Fraction(high - low, far - near), f"{period * 3}…"
    shifted = f"{near}x" if once else "x"
    simplified = f" = {number}" * (number.denominator != far - near)
    slips = {ALL_REPEAT: whole + Fraction(int(once + period), far - 1)} if once else {}
    return Exercise(
        ask=_("Write this repeating decimal as a fraction."),
        given=f"{whole}.{once}{tail}",
        answer=Number(number, FRACTION),
        steps=[
            _("Call it x. These have the same decimal part: {first} and {second}").format(
                first=Math(f"{far}x = {high}.{tail}"), second=Math(f"{shifted} = {low}.{tail}")
            ),
            _("Subtract, and that part is gone: {sum}", sum=f"{far - near}x = {high - low}"),
            _("So {sum}", sum=f"x = {high - low}/{far - near}{simplified}"),
        ],
        slips={AS_ENDING: Fraction(high, far)} | slips,
        seconds=90,
    )


SKILLS = (
    leveled(
        "7.NS.A.2d",
        "rationals/to-decimals",
        _("Decimals that end or repeat"),
        [DIVIDED_BACKWARD, DIGITS_COPIED, GAVE_UP, DENOMINATOR_ALONE],
        divide=Variant(draw_fraction, to_decimal),
        kind=Variant(draw_unsimplified, ends_or_repeats, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "8.NS.A.1",
        "rationals/from-repeating",
        _("Repeating decimals as fractions"),
        [AS_ENDING, ALL_REPEAT],
        convert=Variant(draw_repeating, to_fraction),
    ),
)
