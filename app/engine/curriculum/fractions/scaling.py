"""Multiplying as scaling: how large a product is, without working it out."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import only_wrong
from app.engine.curriculum.fractions.writing import SO, proper
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_a_row
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose, comparison, sign_between
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ALWAYS_MORE = Mistake(
    "product-always-more",
    _("Multiplying taken to always give more"),
    _("It gives more only if you multiply by more than 1."),
)
ALWAYS_LESS = Mistake(
    "fraction-always-less",
    _("A fraction taken to always give less"),
    _("A fraction can be 1, or more than 1. Compare its top with its bottom."),
)
EFFECTS = {
    "<": _("{factor} is less than 1, so you get only a part of {number}."),
    "=": _("{factor} is equal to 1, so you get exactly {number}."),
    ">": _("{factor} is more than 1, so you get all of {number}, and more."),
}
REASONS = {
    "<": _("Less, because {factor} is less than 1"),
    "=": _("The same, because {factor} is equal to 1"),
    ">": _("More, because {factor} is more than 1"),
}
FALSE_REASONS = {
    ALWAYS_LESS: _("Less, because a fraction always gives less"),
    ALWAYS_MORE: _("More, because multiplying always gives more"),
}


def draw_scaled(level: int, rng: Random) -> list[Any]:
    """Draw a factor near 1, and the number that it scales, which is a fraction if hard."""
    bottom = rng.choice([3, 4, 5, 6, 8])
    top = rng.choice(
        [bottom, *2 * [rng.randrange(bottom // 2, bottom), bottom + rng.randint(1, 2)]]
    )
    fraction = drawn(lambda: proper(rng, wholes=rng.randint(0, 3)), lambda a, b: b != bottom)
    number = (rng.randint(6, 30), rng.randint(31, 999), Fraction(*fraction))[level]
    return [top, bottom, mixed(number), level == EASY]


def compare(top: int, bottom: int, number: str, has_picture: bool) -> Exercise:
    factor, sign = f"{top}/{bottom}", sign_between(top, bottom)
    product = f"{factor} × {number}"
    model = TapeDiagram([Tape([""] * bottom, number), Tape([""] * top, product)])
    return Exercise(
        ask=_("Don't multiply. Which sign makes this true?"),
        given=f"{product} ? {number}",
        figure=model if has_picture else None,
        answer=comparison(top, bottom, only_wrong(str(sign), {ALWAYS_MORE: ">", ALWAYS_LESS: "<"})),
        steps=[
            EFFECTS[sign].format(factor=factor, number=number),
            SO.format(sum=f"{product} {sign} {number}"),
        ],
        step_figures=[model],
    )


def explain(top: int, bottom: int, number: str, has_picture: bool) -> Exercise:
    factor, worked = f"{top}/{bottom}", compare(top, bottom, number, has_picture)
    reasons = {sign: each.format(factor=factor) for sign, each in REASONS.items()}
    answer = Choose(reasons[sign_between(top, bottom)], FALSE_REASONS, *reasons.values())
    ask = _("Is {product} less than {number}, the same, or more? Why?")
    return replace(
        worked,
        ask=ask.format(product=f"{factor} × {number}", number=number),
        given="",
        answer=answer,
    )


def draw_three(level: int, rng: Random) -> list[Any]:
    """Draw a number, and factors that are less than 1, equal to it and more."""
    less, same, more = rng.sample(range(3, 10), 3)
    return [rng.randint(21, 99), [[less - rng.randint(1, 2), less], [same, same], [more + 1, more]]]


def order(number: int, factors: list[list[int]]) -> Exercise:
    answer = InOrder({f"{a}/{b} × {number}": Fraction(a * number, b) for a, b in factors})
    compared = in_a_row(f"{a}/{b} {sign_between(a, b)} 1" for a, b in factors)
    return Exercise(
        ask=_("Don't multiply. Put these in order, from least to greatest."),
        answer=answer,
        steps=[
            _("Compare each fraction with 1: {sums}", sums=compared),
            SO.format(sum=answer.right),
        ],
    )


SKILLS = (
    leveled(
        "5.NF.B.5ab",
        "fractions/scaling",
        _("Multiplication as scaling"),
        [ALWAYS_MORE, ALWAYS_LESS],
        compare=Variant(draw_scaled, compare),
        explain=Variant(draw_scaled, explain, levels=(MIDDLE, HARD)),
        order=Variant(draw_three, order, levels=(HARD,)),
    ),
)
