"""Properties of operations as shortcuts for products of signed numbers."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.number_system.multiplying import draw_terms, style
from app.engine.curriculum.number_system.writing import (
    either_sign,
    in_brackets,
    operation,
    rational,
    worked,
)
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.negatives import WRONG_SIGN

FIRST_TERM_ONLY = Mistake(
    "one-term-multiplied",
    _("Only the first term multiplied"),
    _("The factor outside multiplies both numbers in the parentheses."),
)
HANDY = (((2, 5), (4, 25), (5, 20)), (("2.5", 4), ("0.5", 20), ("0.25", 8), ("0.2", 5)))
"""Factors with a round product, for the first two levels."""


def draw_handy(level: int, rng: Random) -> list[Any]:
    """Draw three factors, of which the first and the last go well together."""
    top, bottom = draw_terms(level, rng)
    sizes = (f"{top}/{bottom}", bottom) if level == HARD else rng.choice(HANDY[level])
    signs = drawn(lambda: rng.choices(["-", ""], k=3), lambda *it: any(it))
    numbers = [sizes[0], rng.choice([n for n in (3, 7, 9, 11, 13) if n != bottom]), sizes[1]]
    return [f"{sign}{size}" for sign, size in zip(signs, numbers, strict=True)]


def reorder(*stored: str) -> Exercise:
    write, (a, b, c) = style(*stored), map(Fraction, stored)
    first = _("Multiply in any order. Start with the two that go well together: {sum}")
    return Exercise(
        given=f"{operation(a, '×', b, write)} × {in_brackets(c, write)}",
        answer=rational(a * b * c, write),
        steps=[
            first.format(sum=worked(a, "×", c, write)),
            _("Then multiply by the other number: {sum}", sum=worked(a * c, "×", b, write)),
        ],
        slips={WRONG_SIGN: -a * b * c},
    )


def draw_shared(level: int, rng: Random) -> list[Any]:
    """Draw the numbers of a × (b + c), which is easier to multiply out than to add first."""
    if level == HARD:
        bottoms = rng.sample([2, 3, 4, 6], 2)
        b, c = (Fraction(either_sign(rng.choice([1, n - 1, n + 1]), rng), n) for n in bottoms)
        return [str(-12 * rng.randint(1, 3)), str(b), str(c)]
    return [str(-rng.randint(3, 9)), str(rng.choice([10, 20, 100])), f"-0.{rng.randint(1, 4)}"]


def distribute(*stored: str) -> Exercise:
    write, (a, b, c) = style(*stored), map(Fraction, stored)
    return Exercise(
        given=f"{write(a)} × ({operation(b, '+', c, write)})",
        answer=rational(a * (b + c), write),
        steps=[
            _("Multiply the first term: {sum}", sum=worked(a, "×", b, write)),
            _("Multiply the second term: {sum}", sum=worked(a, "×", c, write)),
            _("Add the two products: {sum}", sum=worked(a * b, "+", a * c, write)),
        ],
        slips={FIRST_TERM_ONLY: a * b + c, WRONG_SIGN: -a * (b + c)},
    )


SKILLS = (
    leveled(
        "7.NS.A.2c",
        "signed/handy-products",
        _("Shortcuts for signed products"),
        [WRONG_SIGN, FIRST_TERM_ONLY],
        reorder=Variant(draw_handy, reorder),
        distribute=Variant(draw_shared, distribute, levels=(MIDDLE, HARD)),
    ),
)
