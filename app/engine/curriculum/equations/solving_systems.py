"""Solving a pair of linear equations by substitution or by elimination."""

from collections.abc import Iterator
from math import lcm
from random import Random
from typing import Any

from app.engine.algebra import linear, sum_of
from app.engine.curriculum.equations.systems import (
    ONE_EQUATION,
    SOLUTION_IS,
    X_AND_Y,
    Row,
    point_slips,
    standard_form,
)
from app.engine.curriculum.equations.terms import either_sign, operand, put_in, side_by_side
from app.engine.formatting import signed
from app.engine.messages import Text, _
from app.engine.quiz.figures.on_plane import coordinates
from app.engine.quiz.kinds.point import Point
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

SOLVE = _("Solve this system. Give x and y as a point.")


def isolated(coefficient: int, letter: str, value: int) -> Text:
    """Write a multiple of a letter, and then the letter alone if that is another line."""
    line, alone = (
        f"{linear(coefficient, 0, letter)} = {signed(coefficient * value)}",
        f"{letter} = {signed(value)}",
    )
    return alone if coefficient == 1 else _("{equation}, so {solved}", equation=line, solved=alone)


def draw_substitution(level: int, rng: Random) -> list[Any]:
    """Draw the slope of y = mx + k, the a and b of ax + by = c, and the solution."""

    def draw() -> list[int]:
        if level == EASY:
            return [rng.randint(1, 4), rng.randint(1, 4), 1, rng.randint(1, 6), rng.randint(1, 9)]
        b = rng.randint(2, 4) * (-1 if level == HARD else 1)
        return [
            either_sign(rng, 1, 4),
            rng.randint(1, 5),
            b,
            either_sign(rng, 1, 6),
            either_sign(rng, 1, 6),
        ]

    return drawn(draw, lambda m, a, b, x, y: a + b * m and abs(y - m * x) <= 12)


def substitute(m: int, a: int, b: int, x: int, y: int) -> Exercise:
    side, c = linear(m, y - m * x), a * x + b * y
    return Exercise(
        ask=SOLVE,
        given=side_by_side([f"y = {side}", standard_form(a, b, c)]),
        answer=Point((x, y)),
        steps=[
            _(
                "Replace y in the second equation: {sum}",
                sum=f"{sum_of((a, 'x'), (b, f'({side})'))} = {signed(c)}",
            ),
            _("Simplify and solve: {sum}", sum=isolated(a + b * m, "x", x)),
            _("Put x into the first equation: {sum}", sum=f"y = {put_in(m, y - m * x, x)}"),
            SOLUTION_IS.format(point=coordinates((x, y))),
        ],
        slips=point_slips(x, y, (-m, 1, y - m * x), (a, b, c)),
        seconds=120,
    )


def draw_elimination(level: int, rng: Random) -> list[Any]:
    """Draw the left sides and the solution. By level, none, one or both must be multiplied."""

    def draw() -> list[int]:
        b = either_sign(rng, 1, 3)
        d = -b if level == EASY else b * either_sign(rng, 2, 3)
        if level == HARD:
            b, d = (each * rng.choice([-1, 1]) for each in rng.sample([2, 3, 5], 2))
        return [
            rng.randint(1, 5),
            b,
            rng.randint(1, 5),
            d,
            either_sign(rng, 1, 6),
            either_sign(rng, 1, 6),
        ]

    return drawn(draw, lambda a, b, c, d, x, y: a * d != b * c)


def rows_of(a: int, b: int, c: int, d: int, x: int, y: int) -> list[Row]:
    return [(a, b, a * x + b * y), (c, d, c * x + d * y)]


def written(rows: list[Row]) -> Text:
    return side_by_side(standard_form(*each) for each in rows)


def eliminating(a: int, b: int, c: int, d: int, x: int, y: int) -> Iterator[Text]:
    """Give the steps that find x."""
    p, q = lcm(b, d) // abs(b), lcm(b, d) // abs(d)
    if b * d > 0:
        p, q = (-p, q) if p * a < q * c else (p, -q)
    if (p, q) != (1, 1):
        rows = rows_of(p * a, p * b, q * c, q * d, x, y)
        yield _("Multiply to make the y terms opposites: {system}", system=written(rows))
    yield _("Add the equations: {sum}", sum=isolated(p * a + q * c, "x", x))


def eliminate(a: int, b: int, c: int, d: int, x: int, y: int) -> Exercise:
    rows = rows_of(a, b, c, d, x, y)
    known = f"{sum_of((1, f'{a} × {operand(signed(x))}'), (b, 'y'))} = {signed(rows[0][2])}"
    return Exercise(
        ask=SOLVE,
        given=written(rows),
        answer=Point((x, y)),
        steps=[
            *eliminating(a, b, c, d, x, y),
            _("Put x into the first equation: {sum}", sum=known),
            _("Simplify and solve: {sum}", sum=isolated(b, "y", y)),
            SOLUTION_IS.format(point=coordinates((x, y))),
        ],
        slips=point_slips(x, y, *rows),
        seconds=120,
    )


SKILLS = (
    leveled(
        "8.EE.C.8b",
        "systems/by-algebra",
        _("Solve systems by substitution or elimination"),
        [X_AND_Y, ONE_EQUATION],
        substitution=Variant(draw_substitution, substitute),
        elimination=Variant(draw_elimination, eliminate),
    ),
)
