"""The properties of integer exponents."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import power
from app.engine.algebra.forms import ONE_POWER
from app.engine.curriculum.equations.exponents import HIGHEST
from app.engine.curriculum.equations.terms import FRACTIONS, WHAT_NUMBER, either_sign, operand, so
from app.engine.formatting import signed
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.notations import RATIONAL
from app.engine.quiz.kinds.number import INTEGER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

OTHER_RULE = Mistake(
    "exponent-rules-mixed",
    _("Another rule used on the exponents"),
    _("Add exponents for a product, subtract for a quotient, and multiply for a power of a power."),
)
BASES_MULTIPLIED = Mistake(
    "bases-multiplied",
    _("The bases multiplied"),
    _("The base stays the same. Only the count of factors changes."),
)
EXPONENT_SIGN = Mistake(
    "exponent-sign",
    _("The wrong sign on the exponent"),
    _("Changing the sign of an exponent gives the reciprocal, so check each sign."),
)
MADE_NEGATIVE = Mistake(
    "negative-exponent-as-negative",
    _("A negative exponent taken for a negative number"),
    _("A negative exponent means the reciprocal. It does not change the sign."),
)
ZERO_POWER = Mistake(
    "zero-power-as-zero",
    _("A zero exponent taken to give 0"),
    _("A power divided by itself is 1, so an exponent of 0 gives 1."),
)
RULES = {
    "×": _("To multiply powers of one base, add the exponents: {sum}"),
    "÷": _("To divide powers of one base, subtract the exponents: {sum}"),
    "^": _("For a power of a power, multiply the exponents: {sum}"),
}
ON_EXPONENTS = {"×": "+", "÷": "−", "^": "×"}


def applied(m: int, sign: str, n: int) -> int:
    return {"×": m + n, "÷": m - n, "^": m * n}[sign]


def by_rule(m: int, sign: str, n: int) -> Text:
    line = f"{signed(m)} {ON_EXPONENTS[sign]} {operand(signed(n))} = {signed(applied(m, sign, n))}"
    return RULES[sign].format(sum=line)


def extended(text: str, base: int, sign: str, n: int) -> str:
    return f"({text})^{n}" if sign == "^" else f"{text} {sign} {power(base, n)}"


def draw_rules(level: int, rng: Random) -> list[Any]:
    """Draw a base, an exponent and what is done to that power: two things, if it is hard."""

    def draw() -> list[Any]:
        m, n, k = (
            rng.randint(2, 7) if level == EASY else either_sign(rng, 2, 7) for _n in range(3)
        )
        return [m, [[rng.choice("×÷^"), n], *[[rng.choice("×÷"), k]] * (level == HARD)]]

    def is_good(exponent: int, operations: list[tuple[str, int]]) -> bool:
        if len({abs(n) for _sign, n in operations}) < len(operations):
            return False  # the second might only undo the first
        for sign, n in operations:
            exponent = applied(exponent, sign, n)
        return 2 <= (exponent if level == EASY else abs(exponent)) <= 30

    return [rng.randint(2, 9), *drawn(draw, is_good)]


def one_power(base: int, first: int, operations: list[tuple[str, int]]) -> Exercise:
    given, steps = str(power(base, first)), []
    exponent = first
    for sign, n in operations:
        given = extended(given, base, sign, n)
        steps.append(by_rule(exponent, sign, n))
        exponent = applied(exponent, sign, n)
    (sign, n), *rest = operations
    mixed_up = applied(first, "^" if sign == "×" else "×", n)
    for later in rest:
        mixed_up = applied(mixed_up, *later)
    slips = {OTHER_RULE: Fraction(base) ** mixed_up, EXPONENT_SIGN: Fraction(base) ** -exponent}
    if sign == "×" and not rest:
        slips[BASES_MULTIPLIED] = Fraction(base * base) ** exponent
    return Exercise(
        ask=_("Write this as one power."),
        given=given,
        answer=Expression(power(base, exponent), ONE_POWER),
        steps=[*steps, so(f"{given} = {power(base, exponent)}")],
        slips=slips,
    )


def draw_negative(level: int, rng: Random) -> list[Any]:
    """Draw a power whose exponent is 0 or negative. A hard one has a fraction for its base."""
    if level == HARD:
        return [rng.choice(FRACTIONS), -rng.randint(1, 3)]
    base = rng.choice(list(HIGHEST))
    return [str(base), -rng.randint(0, 2 if level == EASY else min(HIGHEST[base], 4))]


def meaning(base: str, exponent: int) -> Text:
    shown = power(base, exponent)
    if not exponent:
        return _("Any number but 0, with an exponent of 0, gives 1: {sum}", sum=f"{shown} = 1")
    turned = (
        f"1/{power(base, -exponent)}" if base.isdigit() else power(1 / Fraction(base), -exponent)
    )
    return _("A negative exponent means the reciprocal: {sum}", sum=f"{shown} = {turned}")


def valued(given: str, base: str, exponent: int, *first: Text) -> Exercise:
    """Ask for the value of what comes to this power, after some first steps."""
    value = Fraction(base) ** exponent
    negatives = {-value, -1 / value, Fraction(base) * exponent}
    return Exercise(
        ask=_("Write the value with no exponent."),
        given=given,
        answer=Number(value, RATIONAL),
        steps=[*first, meaning(base, exponent), so(f"{given} = {value}")],
        slips={MADE_NEGATIVE: lambda given: given in negatives, EXPONENT_SIGN: 1 / value}
        if exponent
        else {ZERO_POWER: 0},
    )


def negative_power(base: str, exponent: int) -> Exercise:
    return valued(power(base, exponent), base, exponent)


def draw_product(level: int, rng: Random) -> list[Any]:
    base, sign = rng.randint(2, 5), rng.choice("×÷")
    exponent, m = (
        -rng.randint(0, 3),
        rng.randint(2, 7) * (-1 if level == HARD and sign == "÷" else 1),
    )
    return [base, m - 3 * (m < 0), sign, exponent]


def product_value(base: int, m: int, sign: str, exponent: int) -> Exercise:
    n = exponent - m if sign == "×" else m - exponent
    return valued(extended(power(base, m), base, sign, n), str(base), exponent, by_rule(m, sign, n))


def draw_reciprocal(level: int, rng: Random) -> list[Any]:
    base = rng.choice(list(HIGHEST))
    return [base, rng.randint(2, min(HIGHEST[base], 2 + level * 2, 5 if base < 10 else 3))]


def missing_exponent(base: int, count: int) -> Exercise:
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{base}^? = 1/{base**count}",
        answer=Number(-count, INTEGER),
        steps=[
            _(
                "Write the denominator as a power: {sum}",
                sum=f"{base**count} = {power(base, count)}",
            ),
            meaning(str(base), -count),
        ],
        slips={EXPONENT_SIGN: count},
    )


SKILLS = (
    leveled(
        "8.EE.A.1",
        "exponents/rules",
        _("Rules of exponents"),
        [OTHER_RULE, BASES_MULTIPLIED, EXPONENT_SIGN],
        power=Variant(draw_rules, one_power),
    ),
    leveled(
        "8.EE.A.1",
        "exponents/zero-and-negative",
        _("Zero and negative exponents"),
        [MADE_NEGATIVE, EXPONENT_SIGN, ZERO_POWER],
        power=Variant(draw_negative, negative_power),
        missing=Variant(draw_reciprocal, missing_exponent, levels=(EASY, MIDDLE)),
        product=Variant(draw_product, product_value, levels=(MIDDLE, HARD)),
    ),
)
