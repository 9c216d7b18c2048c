"""Linear expressions with rational numbers, and what another form shows about a story."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import Polynomial, linear, times
from app.engine.algebra.forms import SIMPLIFIED
from app.engine.algebra.mistakes import (
    MINUS_NOT_DISTRIBUTED,
    NOT_DISTRIBUTED,
    SIGN_LOST,
    UNLIKE_TERMS,
)
from app.engine.curriculum.equations import rewriting
from app.engine.curriculum.equations.reading import LONE_LETTER
from app.engine.curriculum.equations.rewriting import ONE_DIVIDED, SIGN_UNCHANGED, coprime
from app.engine.curriculum.equations.terms import ANSWER_IS, FRACTIONS, either_sign, tenths
from app.engine.formatting import plain
from app.engine.measures.units import PERCENT
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

CHANGE_ONLY = Mistake(
    "change-for-new-amount",
    _("The change and the new amount mixed up"),
    _("The new amount is all of x, with the change added or taken away."),
)
PERCENT_ALONE = Mistake(
    "percent-of-nothing",
    _("The percent added as a plain number"),
    _("It is a percent of x, so multiply it by x first."),
)
TENTHS_FOR_HUNDREDTHS = Mistake(
    "percent-as-tenths", _("Tenths taken for hundredths"), _("Percent means hundredths.")
)
CHANGES = (
    (
        1,
        _("A meal costs x dollars. You add a tip of {percent}."),
        _(
            "A meal costs x dollars. With the tip you pay {amount} dollars. What percent is the "
            "tip?"
        ),
    ),
    (
        -1,
        _("A jacket costs x dollars. Its price is cut by {percent}."),
        _(
            "A jacket costs x dollars. On sale it costs {amount} dollars. What percent is taken "
            "off?"
        ),
    ),
    (
        1,
        _("A town has x people. Its population grows by {percent}."),
        _("A town had x people. Now it has {amount} people. By what percent did it grow?"),
    ),
    (
        -1,
        _("A pond holds x liters. It loses {percent} of its water."),
        _("A pond held x liters. Now it holds {amount} liters. What percent did it lose?"),
    ),
)
"""The way that an amount goes, and its story told forward and backward. The place is stored."""
TIP = 0
SHARES = (
    (4, _("The perimeter of a square is {total}. How long is each side?")),
    (3, _("The perimeter of an equilateral triangle is {total}. How long is each side?")),
    (
        0,
        _(
            "{count} friends each buy the same things. They pay {total} dollars in all. How many "
            "dollars does each pay?"
        ),
    ),
    (
        0,
        _(
            "A garden is a rectangle {count} meters wide. Its area is {total} square meters. How "
            "many meters long is it?"
        ),
    ),
)
"""The number of equal parts, or 0 if it is drawn, and the story."""


def draw_product(level: int, rng: Random) -> list[Any]:
    """Draw a factor and a sum. The factor is negative, or beyond easy it may be a part."""
    factor = str(-rng.randint(1, 9))
    if level != EASY and rng.random() < 0.4 * level:
        factor = rng.choice(["", "-"]) + rng.choice([*FRACTIONS, "0.5", "1.5", "0.2", "2.5", "0.4"])
    size = Fraction(factor).denominator if "/" in factor else 1
    a, b = coprime(rng)
    a *= rng.choice([-1, 1]) if level == HARD else 1
    return [factor, [[str(a * size), "x"], [str(b * size * rng.choice([-1, 1])), ""]]]


def draw_factored(level: int, rng: Random) -> list[Any]:
    """Draw a whole factor, which is negative beyond easy, or at the hard level a part."""
    factor = str(rng.randint(2, 9) * (1 if level == EASY else -1))
    if level == HARD:
        factor = rng.choice(["", "-"]) + rng.choice(
            ["1/2", "1/3", "1/4", "2/3", "0.5", "1.5", "0.2"]
        )
    a, b = coprime(rng)
    return [factor, [[str(a), "x"], [str(b * rng.choice([-1, 1])), ""]]]


def draw_sum(rng: Random, style: str) -> list[list[str]]:
    """Draw ax + b, in integers or decimals, or with a fraction for a."""
    if style == "decimal":
        return [[rng.choice(["", "-"]) + tenths(rng, 6), letter] for letter in ("x", "")]
    slope = (
        rng.choice(["1/2", "1/4", "3/4", "3/8", "1/8"])
        if style == "fraction"
        else either_sign(rng, 1, 9)
    )
    return [[str(slope), "x"], [str(either_sign(rng, 1, 9)), ""]]


def draw_terms(level: int, rng: Random) -> list[Any]:
    style = "integer" if level == EASY else "decimal"
    return [draw_sum(rng, style) + draw_sum(rng, style)]


def draw_groups(level: int, rng: Random) -> list[Any]:
    style = rng.choice(["integer", "decimal", "fraction"]) if level == HARD else "integer"
    factor = rng.choice([1, -1, -1]) if level != HARD or style != "integer" else -rng.randint(2, 5)
    return [draw_sum(rng, style), str(1 if level == EASY else factor), draw_sum(rng, style)]


def draw_change(level: int, rng: Random) -> list[Any]:
    place = rng.randrange(len(CHANGES))
    least, most = (10, 20) if place == TIP else (2, 30)
    percent = rng.randrange(10, most + 1, 5) if level == EASY else rng.randint(least, most)
    return [place, f"{percent}.5" if level == HARD else str(percent)]


def with_change(way: int, part: Fraction) -> Math:
    change = f"x {'+' if way > 0 else '−'} {linear(part, decimal=True)}"
    return Math(f"{change} = {linear(1 + way * part, decimal=True)}")


def one_multiplier(place: int, percent: str) -> Exercise:
    (way, told, _backward), part = CHANGES[place], Fraction(percent) / 100
    x = Polynomial.of("x")
    return Exercise(
        ask=joined(
            [told.format(percent=PERCENT.of(percent)), _("Write the new amount as one term.")]
        ),
        answer=Expression(linear(1 + way * part, decimal=True), SIMPLIFIED),
        steps=[
            _(
                "The change is {percent} of x: {sum}",
                percent=PERCENT.of(percent),
                sum=linear(part, decimal=True),
            ),
            _("Combine like terms: {sum}", sum=with_change(way, part)),
        ],
        slips={
            CHANGE_ONLY: linear(part),
            PERCENT_ALONE: lambda given: given in [x + way * part, x + way * 100 * part],
        }
        | ({TENTHS_FOR_HUNDREDTHS: linear(1 + way * 10 * part)} if part < Fraction(1, 10) else {}),
        seconds=45,
    )


def read_multiplier(place: int, percent: str) -> Exercise:
    (way, _forward, told), part = CHANGES[place], Fraction(percent) / 100
    answer = Quantity(100 * part, PERCENT)
    return Exercise(
        ask=told.format(amount=linear(1 + way * part, decimal=True)),
        answer=answer,
        steps=[
            _("Compare it with all of x: {sum}", sum=with_change(way, part)),
            _(
                "Write the change as a percent: {sum}",
                sum=joined([plain(part), answer.right], " = "),
            ),
        ],
        slips={CHANGE_ONLY: 100 + way * 100 * part, TENTHS_FOR_HUNDREDTHS: 10 * part},
        seconds=45,
    )


def draw_share(level: int, rng: Random) -> list[Any]:
    place, (a, b) = rng.randrange(len(SHARES)), coprime(rng)
    return [place, SHARES[place][0] or rng.randint(2, 5), 1 if level == EASY else a, b]


def each_share(place: int, count: int, a: int, b: int) -> Exercise:
    total, each = linear(count * a, count * b), linear(a, b)
    is_figure, text = SHARES[place]
    told = text.format(count=count, total=total if is_figure else f"({total})")
    return Exercise(
        ask=joined([told, _("Answer with an expression.")]),
        answer=Expression(each, SIMPLIFIED),
        steps=[
            _(
                "Write it as {count} equal parts: {sum}",
                count=count,
                sum=f"{total} = {times(count, each)}",
            ),
            ANSWER_IS.format(answer=each),
        ],
        step_figures=[TapeDiagram([Tape([each] * count, total=total)])],
        slips={ONE_DIVIDED: linear(a, count * b)},
        seconds=45,
    )


SKILLS = (
    leveled(
        "7.EE.A.1",
        "expressions/expand-rational",
        _("Expand with negatives and fractions"),
        [NOT_DISTRIBUTED, MINUS_NOT_DISTRIBUTED, UNLIKE_TERMS],
        expand=Variant(draw_product, rewriting.expand),
    ),
    leveled(
        "7.EE.A.1",
        "expressions/add-and-subtract",
        _("Add and subtract linear expressions"),
        [UNLIKE_TERMS, SIGN_LOST, LONE_LETTER, NOT_DISTRIBUTED, MINUS_NOT_DISTRIBUTED],
        terms=Variant(draw_terms, rewriting.collect, levels=(EASY, MIDDLE)),
        groups=Variant(draw_groups, rewriting.add_groups),
    ),
    leveled(
        "7.EE.A.1",
        "expressions/factor-rational",
        _("Factor with negatives and fractions"),
        [ONE_DIVIDED, SIGN_UNCHANGED],
        greatest=Variant(draw_factored, rewriting.factor_out, levels=(EASY,)),
        named=Variant(draw_factored, rewriting.fill_parentheses, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "7.EE.A.2",
        "expressions/rewrite-in-context",
        _("Rewrite expressions in stories"),
        [CHANGE_ONLY, PERCENT_ALONE, TENTHS_FOR_HUNDREDTHS, ONE_DIVIDED],
        write=Variant(draw_change, one_multiplier),
        read=Variant(draw_change, read_multiplier, levels=(MIDDLE, HARD)),
        share=Variant(draw_share, each_share, levels=(EASY, MIDDLE)),
    ),
)
