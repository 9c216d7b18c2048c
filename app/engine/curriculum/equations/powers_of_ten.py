"""Very large and very small numbers: writing them with a power of 10, and comparing them."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import power
from app.engine.curriculum.equations.exponent_rules import EXPONENT_SIGN
from app.engine.curriculum.equations.terms import so
from app.engine.formatting import formula, in_digits, plain, rounded
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.exact_forms import Scientific, in_scientific
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import DECIMAL, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ZEROS_COUNTED = Mistake(
    "zeros-counted",
    _("Zeros counted, and not places"),
    _("The exponent says how many places the first digit is from the ones place."),
)
NOT_ONE_DIGIT = Mistake(
    "not-rounded-to-one-digit",
    _("Not rounded to the nearest single digit"),
    _("Keep one digit, and look at the next to see whether to round up."),
)
EXPONENT_GAP = Mistake(
    "exponent-gap-as-factor",
    _("The difference of the exponents used as a factor"),
    _("Each 1 in the exponent is a factor of 10, so a difference of 3 means a thousand times."),
)
FIRSTS_SUBTRACTED = Mistake(
    "first-numbers-subtracted",
    _("The first numbers subtracted"),
    _("To find how many times as much, divide."),
)
MEASURED = (
    (range(5, 7), _("A city has {number} people.")),
    (range(7, 10), _("A comet is {number} kilometers from the Sun.")),
    (range(-6, -4), _("A cell is {number} meters wide.")),
    (range(-4, -2), _("A seed weighs {number} grams.")),
)
"""The exponents that are likely, and the story. Its place is stored."""
COMPARED = (
    (
        [7],
        [3, 4],
        _(
            "A country has about {large} people, and a town about {small}. How many times as many "
            "people does the country have?"
        ),
    ),
    (
        [6, 7],
        [3],
        _(
            "A ship weighs about {large} kilograms, and a truck about {small}. How many times as "
            "heavy is the ship?"
        ),
    ),
    (
        [8, 9],
        [5],
        _(
            "A planet is about {large} kilometers away, and a satellite about {small}. How many "
            "times as far away is the planet?"
        ),
    ),
    (
        [-4],
        [-8, -7],
        _(
            "A grain of sand is about {large} meters wide, and a virus about {small}. How many "
            "times as wide is the grain?"
        ),
    ),
)


class OneDigit(Scientific):
    """An estimate, whose hint has an example with a single digit."""

    entry = replace(
        Scientific.entry,
        hint=_("Use scientific notation, like {example}.", example=formula("4 × 10^3")),
    )


def valued(first: str | int, exponent: int) -> Fraction:
    return Fraction(first) * Fraction(10) ** exponent


def draw_first(rng: Random, places: int) -> str:
    """Draw a number between 1 and 10, with just this many decimal places."""
    digits = 10 * rng.randrange(10 ** (places - 1), 10**places) + rng.randint(1, 9)
    return str(plain(Fraction(digits, 10**places)))


def placing(exponent: int) -> Text:
    if exponent > 0:
        told = ngettext(
            "The first digit is {count} place to the left of the ones: {power}",
            "The first digit is {count} places to the left of the ones: {power}",
            exponent,
        )
    else:
        told = ngettext(
            "The first digit is {count} place to the right of the ones: {power}",
            "The first digit is {count} places to the right of the ones: {power}",
            -exponent,
        )
    return told.format(power=power(10, exponent))


def draw_measured(level: int, rng: Random) -> list[Any]:
    place = rng.randrange(2 if level == EASY else len(MEASURED))
    [first] = drawn(lambda: [draw_first(rng, 2 if level == HARD else 1)], lambda n: Fraction(n) < 9)
    return [place, first, rng.choice(MEASURED[place][0])]


def estimate(place: int, first: str, exponent: int) -> Exercise:
    exact, near = valued(first, exponent), valued(int(rounded(Fraction(first), 0)), exponent)
    told = MEASURED[place][1].format(number=in_digits(exact))
    return Exercise(
        ask=joined([told, _("Round this to a single digit times a power of 10.")]),
        answer=OneDigit(near),
        steps=[
            _("Round to the first digit that is not 0: {number}", number=in_digits(near)),
            placing(exponent),
            so(f"{in_digits(near)} = {in_scientific(near)}"),
        ],
        slips={
            NOT_ONE_DIGIT: lambda given: given in {exact, valued(first[0], exponent)},
            EXPONENT_SIGN: near / valued(1, 2 * exponent),
            ZEROS_COUNTED: lambda given: given in {near * 10, near / 10},
        },
    )


def draw_compared(level: int, rng: Random) -> list[Any]:
    """Draw two estimates. The first digit of a hard one's larger number is the smaller digit."""
    place = rng.randrange(3 if level == EASY else len(COMPARED))
    digits = (
        [(n, n) for n in range(2, 10)],
        [(4, 2), (6, 2), (8, 2), (6, 3), (9, 3), (8, 4)],
        [(1, 2), (2, 4), (3, 6), (4, 8), (2, 5), (3, 5), (4, 5), (2, 8), (3, 2), (6, 4)],
    )
    (a, b), (large, small, _text) = rng.choice(digits[level]), COMPARED[place]
    return [place, a, rng.choice(large), b, rng.choice(small)]


def times_as_much(place: int, a: int, m: int, b: int, n: int) -> Exercise:
    large, small, ratio = valued(a, m), valued(b, n), Fraction(a, b)
    tens = power(10, m - n)
    return Exercise(
        ask=COMPARED[place][2].format(
            large=formula(in_scientific(large)), small=formula(in_scientific(small))
        ),
        answer=Number(large / small, LARGE),
        steps=[
            _("Divide the first numbers: {sum}", sum=Math(f"{a} ÷ {b} = {plain(ratio)}")),
            _("Divide the powers of 10: {sum}", sum=f"{power(10, m)} ÷ {power(10, n)} = {tens}"),
            so(f"{plain(ratio)} × {tens} = {in_digits(large / small)}"),
        ],
        slips={EXPONENT_GAP: ratio * (m - n)}
        | ({FIRSTS_SUBTRACTED: valued(a - b, m - n)} if a > b else {}),
        seconds=60,
    )


def draw_number(level: int, rng: Random) -> list[Any]:
    exponents = [*range(3, 9), *range(-7, -1)] if level != EASY else range(3, 7)
    return [draw_first(rng, 2 if level == HARD else 1), rng.choice(exponents)]


def to_scientific(first: str, exponent: int) -> Exercise:
    value = valued(first, exponent)
    zeros = exponent - len(first) + 2 if exponent > 0 else exponent + 1
    return Exercise(
        ask=_("Write this in scientific notation."),
        given=in_digits(value),
        answer=Scientific(value),
        steps=[placing(exponent), so(f"{in_digits(value)} = {in_scientific(value)}")],
        slips={ZEROS_COUNTED: valued(first, zeros), EXPONENT_SIGN: valued(first, -exponent)},
    )


def to_digits(first: str, exponent: int) -> Exercise:
    value = valued(first, exponent)
    zeros = exponent + len(first) - 2 if exponent > 0 else exponent - 1
    return Exercise(
        ask=_("Write the value with no exponent."),
        given=in_scientific(value),
        answer=Number(value, LARGE if exponent > 0 else DECIMAL),
        steps=[placing(exponent), so(f"{in_scientific(value)} = {in_digits(value)}")],
        slips={ZEROS_COUNTED: valued(first, zeros), EXPONENT_SIGN: valued(first, -exponent)},
    )


def from_calculator(first: str, exponent: int) -> Exercise:
    exercise, display = to_digits(first, exponent), Math(f"{first}E{exponent}")
    meaning = _("The number after E is the exponent of 10: {sum}", sum=exercise.given)
    ask = joined([_("A calculator shows this."), exercise.ask])
    return replace(exercise, ask=ask, given=display, steps=[meaning, *exercise.steps])


SKILLS = (
    leveled(
        "8.EE.A.3",
        "scientific/estimate",
        _("Estimate with powers of 10"),
        [NOT_ONE_DIGIT, EXPONENT_SIGN, ZEROS_COUNTED, EXPONENT_GAP, FIRSTS_SUBTRACTED],
        round=Variant(draw_measured, estimate),
        times=Variant(draw_compared, times_as_much),
    ),
    leveled(
        "8.EE.A.4",
        "scientific/write",
        _("Read and write scientific notation"),
        [ZEROS_COUNTED, EXPONENT_SIGN],
        write=Variant(draw_number, to_scientific),
        read=Variant(draw_number, to_digits, levels=(EASY, MIDDLE)),
        calculator=Variant(draw_number, from_calculator, levels=(MIDDLE, HARD)),
    ),
)
