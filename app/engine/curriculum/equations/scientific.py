"""Calculating in scientific notation, and choosing a unit of the right size."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import power
from app.engine.curriculum.equations.exponent_rules import EXPONENT_SIGN, OTHER_RULE
from app.engine.curriculum.equations.powers_of_ten import draw_first, valued
from app.engine.curriculum.equations.terms import ANSWER_IS, IN_SYMBOLS, either_sign
from app.engine.formatting import formula, in_digits, plain
from app.engine.measures.units import KG, KM, MG, MM, G, M
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.exact_forms import Scientific, in_scientific
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
from app.engine.skills.expressions import OPERATIONS

NOT_ADJUSTED = Mistake(
    "exponent-not-adjusted",
    _("The exponent not adjusted to match"),
    _(
        "If the first number gets 10 times smaller, the exponent goes up by 1, and the other way "
        "around."
    ),
)
NOT_ALIGNED = Mistake(
    "powers-not-matched",
    _("Different powers of 10 treated as the same"),
    _("To add or subtract, first write both numbers with the same power of 10."),
)
STORIES = (
    (
        "×",
        [3, 4],
        [2],
        _("A factory makes {first} bottles each day. How many does it make in {second} days?"),
    ),
    (
        "+",
        [6],
        [5],
        _(
            "A city has {first} people, and its suburbs have {second}. How many people is that in "
            "all?"
        ),
    ),
    (
        "÷",
        [8, 9],
        [4],
        _(
            "A space probe must travel {first} kilometers. It goes {second} kilometers each hour. "
            "How many hours does it take?"
        ),
    ),
    (
        "×",
        [-5],
        [4, 5, 6],
        _("A grain of rice weighs {first} kilograms. How many kilograms do {second} grains weigh?"),
    ),
    (
        "−",
        [9],
        [8],
        _(
            "One planet is {first} kilometers from its star, and another is {second}. How many "
            "kilometers farther is the first?"
        ),
    ),
)
"""The operation, the likely exponents of each number, and the story. Its place is stored."""
UNITS = ((MM, M, KM), (MG, G, KG))


def draw_firsts(sign: str, level: int, rng: Random) -> list[str]:
    """Draw the first numbers. Those of an easy product or quotient give one from 1 to 10."""
    if sign in "+−":
        return [draw_first(rng, 1), str(rng.randint(2, 9)) if level == EASY else draw_first(rng, 1)]
    a, b = Fraction(rng.choice(["1.5", "2", "2.5", "3"])), rng.randint(2, 3 if level == EASY else 9)
    if sign == "×":
        return [str(plain(a)), str(b)]
    return [str(plain(a * b / (10 if a * b >= 10 else 1))), str(b)]


def draw_calculation(level: int, rng: Random) -> list[Any]:
    """Draw two numbers and an operation. A hard one's second number is written in full."""
    sign = rng.choice("×÷" if level == EASY else "×÷+−")
    m = rng.randint(6, 9) if level == EASY else either_sign(rng, 3, 6)
    n = rng.randint(2, 4) if level == EASY else either_sign(rng, 2, 5)
    a, b = draw_firsts(sign, level, rng)
    return [a, m, sign, b, m - 1 if sign in "+−" else n, level == HARD]


def working(a: str, m: int, sign: str, b: str, n: int) -> tuple[list[Text], Fraction, int]:
    """Give the steps as far as a number times a power of 10, with that number and the exponent."""
    if sign in "+−":
        second = valued(b, n - m)
        first = Fraction(OPERATIONS[sign](Fraction(a), second))
        same = Math(f"{b} × {power(10, n)} = {plain(second)} × {power(10, m)}")
        steps: list[Text] = [
            _("Use the same power of 10: {sum}", sum=same),
            _(
                "Work with the first numbers: {sum}",
                sum=Math(f"{a} {sign} {plain(second)} = {plain(first)}"),
            ),
        ]
        return steps, first, m
    first, exponent = (
        Fraction(OPERATIONS[sign](Fraction(a), Fraction(b))),
        m + n if sign == "×" else m - n,
    )
    steps = [
        _("Work with the first numbers: {sum}", sum=Math(f"{a} {sign} {b} = {plain(first)}")),
        _(
            "Work with the powers of 10: {sum}",
            sum=f"{power(10, m)} {sign} {power(10, n)} = {power(10, exponent)}",
        ),
    ]
    return steps, first, exponent


def calculate(a: str, m: int, sign: str, b: str, n: int, is_in_full: bool) -> Exercise:
    steps, first, exponent = working(a, m, sign, b, n)
    value, other = first * valued(1, exponent), valued(b, n)
    result = f"{plain(first)} × {power(10, exponent)}"
    if sign in "+−":
        slips = {NOT_ALIGNED: OPERATIONS[sign](valued(a, m), valued(b, m))}
    else:
        slips = {OTHER_RULE: first * valued(1, m * n if sign == "×" else m + n)}
    if not 1 <= first < 10:
        slips[NOT_ADJUSTED] = value * 10 if first < 1 else value / 10
        result += f" = {in_scientific(value)}"
    if is_in_full:
        line = Math(f"{in_digits(other)} = {in_scientific(other)}")
        steps.insert(0, _("Change to scientific notation: {sum}", sum=line))
    second = in_digits(other) if is_in_full else f"({in_scientific(other)})"
    return Exercise(
        given=f"({a} × {power(10, m)}) {sign} {second}",
        answer=Scientific(value),
        steps=[*steps, ANSWER_IS.format(answer=Math(result))],
        slips=slips,
        seconds=60,
    )


def draw_story(level: int, rng: Random) -> list[Any]:
    place = rng.randrange(3 if level == EASY else len(STORIES))
    sign, ms, ns, _text = STORIES[place]
    a, b = draw_firsts(sign, level, rng)
    return [place, a, rng.choice(ms), b, rng.choice(ns), level == HARD]


def story(place: int, a: str, m: int, b: str, n: int, is_in_full: bool) -> Exercise:
    sign, _ms, _ns, text = STORIES[place]
    exercise = calculate(a, m, sign, b, n, is_in_full)
    second = (in_digits if is_in_full else in_scientific)(valued(b, n))
    return replace(
        exercise,
        ask=text.format(first=formula(in_scientific(valued(a, m))), second=formula(second)),
        given="",
        steps=[IN_SYMBOLS.format(sum=Math(exercise.given)), *exercise.steps],
        seconds=90,
    )


def draw_measurement(level: int, rng: Random) -> list[Any]:
    """Draw an amount of the unit that suits it, and another unit in which it is given."""
    best, given = rng.sample(range(3), 2) if level == HARD else (rng.choice([0, 2]), 1)
    return [rng.randrange(len(UNITS)), best, given, draw_first(rng, 1), rng.randint(0, 1)]


def best_unit(kind: int, best: int, given: int, first: str, exponent: int) -> Exercise:
    units, amount = UNITS[kind], valued(first, exponent)
    right, size = units[best], units[best].holds(units[given])
    shown = units[given].of(in_scientific(amount * size))
    wrong = {EXPONENT_SIGN: units[2 - best].label} if given == 1 else {}
    return Exercise(
        ask=_("Which unit is the best size for this measurement?"),
        given=shown,
        answer=Choose(right.label, wrong).among(*(each.label for each in units)),
        steps=[
            _(
                "Compare the units: {sum}",
                sum=joined([right.of(1), units[given].of(power(10, 3 * (best - given)))], " = "),
            ),
            _(
                "This unit gives an easy number: {sum}",
                sum=joined([shown, right.of(amount)], " = "),
            ),
        ],
    )


SKILLS = (
    leveled(
        "8.EE.A.4",
        "scientific/calculate",
        _("Calculate in scientific notation"),
        [OTHER_RULE, NOT_ADJUSTED, NOT_ALIGNED],
        calculate=Variant(draw_calculation, calculate),
    ),
    leveled(
        "8.EE.A.4",
        "scientific/stories",
        _("Scientific notation in stories"),
        [OTHER_RULE, NOT_ADJUSTED, NOT_ALIGNED, EXPONENT_SIGN],
        story=Variant(draw_story, story),
        unit=Variant(draw_measurement, best_unit, levels=(MIDDLE, HARD)),
    ),
)
