"""Powers with whole-number exponents: writing them, and working them out."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import power
from app.engine.algebra.forms import ONE_POWER
from app.engine.algebra.writing import number
from app.engine.curriculum.equations.terms import FRACTIONS, WHAT_NUMBER, has_decimal, so
from app.engine.messages import Math, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import COUNT, DECIMAL, FRACTION, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
from app.engine.skills import expressions, order_of_operations
from app.engine.skills.order_of_operations import LEFT_TO_RIGHT, POWER_AS_PRODUCT

SWAPPED = Mistake(
    "base-and-exponent-swapped",
    _("The base and the exponent swapped"),
    _("The base is the number that is multiplied. The exponent counts the factors."),
)
TOP_ONLY = Mistake(
    "numerator-raised-alone",
    _("Only the numerator raised to the power"),
    _("The whole fraction is the factor, so multiply the denominators too."),
)
FRACTION_BARE = Mistake(
    "fraction-base-not-grouped",
    _("The parentheses left out"),
    _("Put the whole fraction in parentheses, and the exponent after them."),
)
PLACES_KEPT = Mistake(
    "power-places-kept",
    _("Too few decimal places"),
    _("The product has as many decimal places as all its factors together."),
)
DECIMALS = ("0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "1.1", "1.2", "1.5")
HIGHEST = {2: 7, 3: 5, 4: 4, 5: 4, 6: 3, 7: 3, 8: 3, 9: 3, 10: 6, 11: 2, 12: 2}
"""The largest exponent of each base that is fair to work out by hand."""
SHAPES = ("n + n × n ^ 2", "n ^ 3 − n × n", "n ^ 2 + n ^ 3", "n × ( n − n ) ^ 2", "n + n ^ 3 ÷ n")
AS_FACTORS = _("The exponent counts the factors: {sum}")


def factors(base: str, exponent: int) -> Math:
    return Math(" × ".join([base] * exponent))


def draw_product(level: int, rng: Random) -> list[Any]:
    base = rng.choice(FRACTIONS + DECIMALS) if level == HARD else str(rng.randint(2, 12))
    return [base, rng.randint(2, 4) if level == EASY else rng.randint(3, 6)]


def as_power(base: str, exponent: int) -> Exercise:
    answer = Expression(power(base, exponent), ONE_POWER)
    slips = {POWER_AS_PRODUCT: Fraction(base) * exponent}
    if base.isdigit():
        slips[SWAPPED] = Fraction(exponent ** int(base))
    elif "/" in base and Fraction(base).numerator > 1:
        slips[FRACTION_BARE] = Fraction(base) / Fraction(base).denominator ** (exponent - 1)
    return Exercise(
        ask=_("Write this as one power."),
        given=factors(base, exponent),
        answer=answer,
        steps=[
            _("The factor {base} is used {count} times.", base=Math(base), count=exponent),
            so(f"{factors(base, exponent)} = {answer.right}"),
        ],
        slips=slips,
    )


def draw_whole_power(level: int, rng: Random) -> list[Any]:
    if level == HARD:
        base = rng.choice([each for each, highest in HIGHEST.items() if highest > 2])
        return [str(base), rng.randint(3, HIGHEST[base])]
    base = rng.choice(list(HIGHEST))
    return [str(base), rng.randint(2, min(HIGHEST[base], 3 if level == EASY else 7))]


def missing_exponent(base: str, exponent: int) -> Exercise:
    result = Number(int(base) ** exponent, LARGE).right
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{base}^? = {result}",
        answer=Number(exponent, COUNT),
        steps=[
            _(
                "Multiply until you get there: {sum}",
                sum=Math(f"{factors(base, exponent)} = {result}"),
            ),
            _("The factor {base} is used {count} times.", base=base, count=exponent),
        ],
        slips={POWER_AS_PRODUCT: int(base) ** (exponent - 1)},
    )


def draw_power(level: int, rng: Random) -> list[Any]:
    if level == HARD:
        return [rng.choice(FRACTIONS + DECIMALS), rng.randint(2, 3)]
    return draw_whole_power(level, rng)


def evaluate(base: str, exponent: int) -> Exercise:
    value, shown = Fraction(base) ** exponent, power(base, exponent)
    slips = {POWER_AS_PRODUCT: Fraction(base) * exponent}
    if has_decimal(base):
        notation, slips[PLACES_KEPT] = DECIMAL, value * 10 ** (exponent - 1)
    elif "/" in base:
        notation, slips[TOP_ONLY] = FRACTION, Fraction(value.numerator, Fraction(base).denominator)
    else:
        notation, slips[SWAPPED] = LARGE, Fraction(exponent ** int(base))
    return Exercise(
        given=shown,
        answer=Number(value, notation),
        steps=[
            AS_FACTORS.format(sum=Math(f"{shown} = {factors(base, exponent)}")),
            so(f"{shown} = {number(value, decimal=has_decimal(base))}"),
        ],
        slips=slips,
    )


def draw_calculation(level: int, rng: Random) -> list[Any]:
    return expressions.draw(rng, SHAPES[:3] if level == MIDDLE else SHAPES, range(2, 10))


def calculation(*tokens: expressions.Token) -> Exercise:
    slips = {m: order_of_operations.SLIPS[m](tokens) for m in (LEFT_TO_RIGHT, POWER_AS_PRODUCT)}
    wrong = {made: value for made, value in slips.items() if value != expressions.value(tokens)}
    return replace(order_of_operations.work(*tokens), slips=wrong)


SKILLS = (
    leveled(
        "6.EE.A.1",
        "exponents/write",
        _("Write with exponents"),
        [POWER_AS_PRODUCT, SWAPPED, FRACTION_BARE],
        product=Variant(draw_product, as_power),
        missing=Variant(draw_whole_power, missing_exponent, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "6.EE.A.1",
        "exponents/evaluate",
        _("Evaluate powers"),
        [POWER_AS_PRODUCT, SWAPPED, TOP_ONLY, PLACES_KEPT, LEFT_TO_RIGHT],
        power=Variant(draw_power, evaluate),
        calculation=Variant(draw_calculation, calculation, levels=(MIDDLE, HARD)),
    ),
)
