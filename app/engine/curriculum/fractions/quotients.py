"""Dividing a fraction by a fraction: by counting how often it fits, and by its reciprocal."""

from fractions import Fraction
from math import lcm
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import MULTIPLIED, SWAPPED
from app.engine.curriculum.fractions.products import SMALL, as_fractions, multiplied
from app.engine.curriculum.fractions.unit_division import as_missing_factor
from app.engine.curriculum.fractions.writing import USE_BOTTOM, USUAL, any_form, equation, proper
from app.engine.messages import _, all_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import FIRST_FLIPPED, NOT_FLIPPED

REST_OF_WHOLE = Mistake(
    "leftover-of-whole",
    _("The leftover named as a part of 1"),
    _("Say what fraction of one group is left over, not what fraction of a whole."),
)
BOTTOM_LEFT_ON = Mistake(
    "denominator-left-on",
    _("The common denominator kept"),
    _("The answer counts groups, not parts. Divide one numerator by the other."),
)
BOTH_FLIPPED = Mistake(
    "both-flipped", _("Both fractions flipped"), _("Flip the one that you divide by: the second.")
)
OF_QUOTIENTS = (NOT_FLIPPED, FIRST_FLIPPED, BOTH_FLIPPED)
MOST_PARTS = 12


def draw_fitting(level: int, rng: Random) -> list[Any]:
    """Draw a division that fits on bars. An easy one comes out even, and a hard one is under 1."""

    def suits(a: int, b: int, c: int, d: int) -> bool:
        times = Fraction(a * d, b * c)
        fits = (times % 1 == 0 and times > 1, 1 < times.denominator <= 6 and times > 1, times < 1)
        return fits[level] and times <= 12 and lcm(b, d) <= MOST_PARTS

    return drawn(
        lambda: proper(rng, wholes=rng.randint(0, 2) * (level != HARD)) + proper(rng), suits
    )


def over_one_bottom(first: Fraction, second: Fraction, common: int = 0) -> PartsCompared:
    """Show two numbers on bars, in their own parts or else in `common` ones."""
    parts = [common or each.denominator for each in (first, second)]
    return PartsCompared(
        [
            Parts(int(each * bottom), bottom, label=mixed(each))
            for each, bottom in zip((first, second), parts, strict=True)
        ]
    )


def how_many_fit(a: int, b: int, c: int, d: int) -> Exercise:
    first, second, common = Fraction(a, b), Fraction(c, d), lcm(b, d)
    have, group = int(first * common), int(second * common)
    answer, (groups, rest) = any_form(first / second), divmod(have, group)
    sums = [
        f"{mixed(each)} = {each * common}/{common}"
        for each in (first, second)
        if each > 1 or each.denominator != common
    ]
    ask = (
        _("How many groups of {second} are in {first}? The answer may be a mixed number.")
        if groups
        else _("{first} is less than one group of {second}. What fraction of a group is it?")
    )
    slips = {MULTIPLIED: first * second, SWAPPED: second / first}
    if groups and rest:
        slips[REST_OF_WHOLE] = groups + Fraction(rest, common)
    elif groups:
        slips[BOTTOM_LEFT_ON] = Fraction(groups, common)
    return Exercise(
        ask=ask.format(first=mixed(first), second=mixed(second)),
        given=f"{mixed(first)} ÷ {second}",
        figure=over_one_bottom(first, second),
        answer=answer,
        steps=[
            *([USE_BOTTOM.format(n=common, sums=all_of(sums))] if sums else []),
            _(
                "The parts are the same size, so divide the numerators: {sum}",
                sum=equation(f"{have} ÷ {group}", answer.right),
            ),
        ],
        step_figures=[over_one_bottom(first, second, common)],
        slips=slips,
    )


def draw_quotient(level: int, rng: Random) -> list[Any]:
    """Draw two fractions. An easy divisor is a unit fraction, and a hard dividend is mixed."""

    def draw() -> list[Any]:
        if level == HARD:
            return proper(rng, SMALL, rng.randint(1, 3)) + proper(rng, SMALL, rng.randint(0, 2))
        return proper(rng, SMALL if level == EASY else USUAL) + proper(rng, (*SMALL, 8))

    return drawn(draw, lambda a, b, c, d: (c == 1) == (level == EASY) and a * d != b * c)


def quotient(a: int, b: int, c: int, d: int) -> Exercise:
    first, second, common = Fraction(a, b), Fraction(c, d), lcm(b, d)
    flip = _("Dividing by {a} is multiplying by {b}.", a=f"{c}/{d}", b=f"{d}/{c}")
    fits_on_bars = common <= MOST_PARTS and first + second < 4
    return Exercise(
        given=f"{mixed(first)} ÷ {mixed(second)}",
        answer=any_form(first / second),
        steps=[*as_fractions(first, second), flip, multiplied(a, b, d, c)],
        step_figures=[over_one_bottom(first, second, common)] if fits_on_bars else [],
        slips={
            NOT_FLIPPED: first * second,
            FIRST_FLIPPED: second / first,
            BOTH_FLIPPED: 1 / (first * second),
        },
    )


def missing_factor(a: int, b: int, c: int, d: int) -> Exercise:
    return as_missing_factor(quotient(a, b, c, d), f"{c}/{d}", f"{a}/{b}")


SKILLS = (
    leveled(
        "6.NS.A.1",
        "fractions/how-many-fit",
        _("Divide fractions with models"),
        [MULTIPLIED, SWAPPED, REST_OF_WHOLE, BOTTOM_LEFT_ON],
        fit=Variant(draw_fitting, how_many_fit),
    ),
    leveled(
        "6.NS.A.1",
        "fractions/quotients",
        _("Divide fractions and mixed numbers"),
        OF_QUOTIENTS,
        divide=Variant(draw_quotient, quotient),
        factor=Variant(lambda level, rng: draw_quotient(MIDDLE, rng), missing_factor, (HARD,)),
    ),
)
