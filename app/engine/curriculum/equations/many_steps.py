"""Any linear equation in one letter, and how many solutions it has."""

import operator
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.algebra import linear, sum_of, times
from app.engine.algebra.mistakes import NOT_DISTRIBUTED
from app.engine.algebra.solving import SOLVING_MISTAKES, solve
from app.engine.curriculum.equations.terms import ANSWER_IS, MULTIPLIED_OUT, either_sign, tenths
from app.engine.messages import _
from app.engine.quiz.kinds.number import INTEGER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

SLOPES: tuple[int, ...] = (*range(-9, 0), *range(1, 10))


def other_than(rng: Random, *taken: int) -> int:
    """Draw a coefficient that does not cancel any of these."""
    return rng.choice([each for each in SLOPES if each not in taken])


def draw_both_sides(level: int, rng: Random) -> list[str]:
    """Draw ax + b = cx + d. At the middle level the left side has like terms."""
    a, c = rng.sample(range(1, 10) if level == EASY else SLOPES, 2)
    b, x = either_sign(rng, 1, 12), either_sign(rng, 1, 9)
    more = 0 if level == EASY else other_than(rng, a)
    return [f"{sum_of((a - more, 'x'), b, (more, 'x'))} = {linear(c, (a - c) * x + b)}"]


def draw_expanding(level: int, rng: Random) -> list[str]:
    """Draw an equation with parentheses. A hard one subtracts them, and has some on each side."""
    k, b, x = either_sign(rng, 2, 6), either_sign(rng, 1, 7), either_sign(rng, 1, 8)
    if level != HARD:
        a = rng.randint(1, 3)
        c = other_than(rng, k * a)
        return [f"{times(k, linear(a, b))} = {linear(c, k * (a * x + b) - c * x)}"]
    a, k, d = rng.randint(1, 3), -rng.randint(1, 4), either_sign(rng, 1, 6)
    c = rng.randint(2, 5)
    start = c * (x + d) - k * (a * x + b)
    return [f"{sum_of(start, (k, f'({linear(a, b)})'))} = {times(c, linear(1, d))}"]


def draw_decimals(level: int, rng: Random) -> list[str]:
    a, c = map(Fraction, drawn(lambda: [tenths(rng, 4), tenths(rng, 4)], operator.ne))
    b, x = either_sign(rng, 1, 9), either_sign(rng, 2, 10)
    c *= 1 if level == EASY else rng.choice([-1, 1])
    left = times(a, linear(1, b), decimal=True) if level == HARD else linear(a, b, decimal=True)
    constant = (a - c) * x + (a * b if level == HARD else b)
    return [f"{left} = {linear(c, constant, decimal=True)}"]


def draw_fractions(level: int, rng: Random) -> list[str]:
    """Draw a sum over a number, fractions of x on both sides, or a sum over a number on each."""
    p, q = rng.sample([2, 3, 4, 5, 6], 2)
    if level == EASY:
        k, result = rng.choice([-3, -2, 2, 3, 5]), either_sign(rng, 2, 6)
        x = rng.choice([each for each in SLOPES if k * each != p * result])
        return [f"({linear(k, p * result - k * x)})/{p} = {linear(0, result)}"]
    if level == MIDDLE:
        a, c = Fraction(rng.choice([1, p - 1]), p), Fraction(rng.choice([-1, 1]), q)
        b, x = either_sign(rng, 1, 6), p * q * rng.choice([-1, 1])
        return [f"{linear(a, b)} = {linear(c, (a - c) * x + b)}"]
    each = either_sign(rng, 1, 4)
    x = other_than(rng, p * each, q * each)
    return [f"({linear(1, p * each - x)})/{p} = ({linear(1, q * each - x)})/{q}"]


def draw_any_count(level: int, rng: Random) -> list[str]:
    """Draw an equation that has one solution, none or all, each as often. The one may be 0."""
    k, b = rng.randint(2, 6) if level != HARD else either_sign(rng, 2, 6), either_sign(rng, 1, 7)
    more = other_than(rng, -k) if level == HARD else 0
    left = sum_of((k, f"({linear(1, b)})"), (more, "x"))
    if level == EASY:
        left = sum_of((k - 1, "x"), k * b, (1, "x"))
    slope, constant, gap = k + more, k * b, other_than(rng, -k - more)
    rights = [
        linear(slope, constant),
        linear(slope, rng.choice([b, -constant])),
        linear(slope + gap, constant - gap * rng.randint(-3, 3)),
    ]
    return [f"{left} = {rng.choice(rights)}"]


def draw_incomplete(level: int, rng: Random) -> list[Any]:
    k = rng.randint(2, 6) if level == MIDDLE else either_sign(rng, 2, 6)
    return [k, rng.randint(2, 5), either_sign(rng, 1, 9), rng.random() < 0.5]


def complete(k: int, a: int, b: int, is_always: bool) -> Exercise:
    left = times(k, linear(a, b))
    if is_always:
        ask = _("What number gives this equation infinitely many solutions?")
        right, missing, unmultiplied = f"{linear(k * a)} + ?", k * b, b
        why = _("The two sides must be the same.")
    else:
        ask = _("What number gives this equation no solution?")
        right, missing, unmultiplied = sum_of((1, "? × x"), b), k * a, a
        why = _("The x terms must be the same, so that they cancel and leave a false equation.")
    answer = Number(missing, INTEGER)
    return Exercise(
        ask=ask,
        given=f"{left} = {right}",
        answer=answer,
        steps=[
            MULTIPLIED_OUT.format(sum=f"{left} = {linear(k * a, k * b)}"),
            why,
            ANSWER_IS.format(answer=linear(0, missing)),
        ],
        slips={NOT_DISTRIBUTED: unmultiplied},
        seconds=45,
    )


SKILLS = (
    leveled(
        "8.EE.C.7b",
        "equations/many-steps",
        _("Multi-step equations"),
        SOLVING_MISTAKES,
        terms=Variant(draw_both_sides, solve, levels=(EASY, MIDDLE)),
        parentheses=Variant(draw_expanding, solve, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "8.EE.C.7b",
        "equations/rational-coefficients",
        _("Multi-step equations with rational numbers"),
        SOLVING_MISTAKES,
        decimals=Variant(draw_decimals, solve),
        fractions=Variant(draw_fractions, solve),
    ),
    leveled(
        "8.EE.C.7a",
        "equations/how-many-solutions",
        _("One solution, none or infinitely many"),
        SOLVING_MISTAKES,
        solve=Variant(draw_any_count, partial(solve, how_many=True)),
        complete=Variant(draw_incomplete, complete, levels=(MIDDLE, HARD)),
    ),
)
