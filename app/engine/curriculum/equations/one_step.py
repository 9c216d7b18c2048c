"""What a solution is, and equations that take one step, with no negative numbers."""

import operator
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.algebra.mistakes import NOT_DIVIDED, SIGN_KEPT, SUBTRACTED
from app.engine.algebra.solving import ADD, DIVIDE, MULTIPLY, SOLVING_MISTAKES, SUBTRACT, solve
from app.engine.algebra.writing import number
from app.engine.curriculum.equations.mistakes import BOUNDARY, WRONG_WAY
from app.engine.curriculum.equations.terms import (
    ANSWER_IS,
    FRACTIONS,
    has_decimal,
    put_in,
    so,
    tenths,
)
from app.engine.messages import Math, Text, _
from app.engine.quiz.figures.relations import Balance
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

HOLDS = {"<": operator.lt, "≤": operator.le, ">": operator.gt, "≥": operator.ge}
NONE_OF_THEM = _("No value in the list")


def draw_side(level: int, rng: Random) -> list[int]:
    """Draw a and b of ax + b, which has one operation unless it is hard."""
    a, b = rng.randint(2, 9), rng.randint(2, 12)
    return [a, b] if level == HARD else rng.choice([[1, b], [a, 0]])


def draw_candidates(level: int, rng: Random) -> list[Any]:
    """Draw an equation and two values to try. Beyond easy, neither may be its solution."""
    x = rng.randint(3, 12)
    near = rng.sample([x - 2, x - 1, x + 1, x + 2], 3)
    is_offered = level == EASY or rng.random() < 0.8
    return [*draw_side(level, rng), x, [x, *near[:2]] if is_offered else near]


def trying(a: int, b: int, sign: str, c: int, values: list[int]) -> dict[str, Any]:
    """Try each value, as an exercise's given and its steps' table."""
    rows = [values, [a * each + b for each in values]]
    return {
        "given": f"{linear(a, b)} {sign} {c}",
        "step_figures": [DataTable(rows, side=["x", linear(a, b)])],
    }


def first_try(a: int, b: int, x: int) -> Text:
    return _("Try each value in place of x. For example: {sum}", sum=put_in(a, b, x))


def which_solves(a: int, b: int, x: int, offered: list[int]) -> Exercise:
    c = a * x + b
    made, slipped = (
        (NOT_DIVIDED, c - b) if a > 1 and b else (SIGN_KEPT, c + b) if b else (SUBTRACTED, c - a)
    )
    values = sorted({*offered, slipped})
    answer = Choose(x if x in offered else NONE_OF_THEM, {made: slipped}).among(
        *values, NONE_OF_THEM
    )
    return Exercise(
        ask=_("Which value of x makes this true?"),
        answer=answer,
        steps=[
            first_try(a, b, x if x in offered else values[0]),
            _("The left side must come to {number}.", number=c),
            ANSWER_IS.format(answer=answer.right),
        ],
        **trying(a, b, "=", c, values),
    )


def draw_inequality(level: int, rng: Random) -> list[Any]:
    x = rng.randint(4, 12)
    values = [x, *rng.sample(range(x - 3, x), 2), *rng.sample(range(x + 1, x + 5), 2)]
    values.pop(rng.randint(1, 4))
    return [
        *draw_side(level, rng),
        rng.choice("<>" if level == EASY else "<>≤≥"),
        x,
        sorted(values),
    ]


def which_satisfy(a: int, b: int, sign: str, x: int, values: list[int]) -> Exercise:
    rights = [each for each in values if HOLDS[sign](each, x)]
    wrong = [{BOUNDARY if n == x else WRONG_WAY: n} for n in values if n not in rights]
    answer = ChooseAll(rights, *wrong, missed={BOUNDARY: x} if x in rights else None).among(*values)
    return Exercise(
        ask=_("Which values of x make this true?"),
        answer=answer,
        steps=[
            first_try(a, b, x),
            _("Compare each result with {number}.", number=a * x + b),
            ANSWER_IS.format(answer=answer.right),
        ],
        **trying(a, b, sign, a * x + b, values),
    )


def draw_addend(level: int, rng: Random) -> list[Any]:
    """Draw a shape and two parts: whole, or at higher levels decimals or fractions."""
    parts = [str(rng.randint(3, 30)), str(rng.randint(3, 30))]
    if level == HARD:
        parts = rng.sample(
            ["1/2", "1/4", "3/4", "3/8", "5/8"]
            if rng.random() < 0.5
            else ["1/2", "1/3", "2/3", "1/6", "5/6"],
            2,
        )
    elif level == MIDDLE and rng.random() < 0.6:
        parts = [tenths(rng, 12), tenths(rng, 9)]
    shapes = ["x + {p} = {sum}", "{p} + x = {sum}", "{sum} = x + {p}", "x − {p} = {q}"]
    return [rng.choice(shapes[:2] if level == EASY else shapes), *parts, level == EASY]


def adding(shape: str, p: str, q: str, has_balance: bool) -> Exercise:
    total = number(Fraction(p) + Fraction(q), decimal=has_decimal(p, q))
    step, undone, x = (
        (ADD, f"{q} + {p}", total) if "−" in shape else (SUBTRACT, f"{total} − {p}", q)
    )
    return replace(
        solve(shape.format(p=p, q=q, sum=total)),
        figure=Balance(["x", int(p)], [int(total)]) if has_balance else None,
        steps=[step.format(term=Math(p), sum=Math(f"x = {undone}")), so(f"x = {x}")],
    )


def draw_factor(level: int, rng: Random) -> list[Any]:
    """Draw a shape and two factors. Beyond easy, the coefficient may not be whole."""
    p, q = str(rng.randint(2, 6 if level == EASY else 12)), rng.randint(2, 12)
    shapes = ["{p}x = {product}", "{product} = {p}x", "x/{p} = {q}"]
    if level == HARD or (level == MIDDLE and rng.random() < 0.3):
        p = rng.choice([*FRACTIONS * (level == HARD), "0.2", "0.4", "0.5", "1.2", "1.5", "2.5"])
        q *= Fraction(p).denominator if "/" in p else 1
        shapes.pop()
    return [shapes[0] if level == EASY else rng.choice(shapes), p, q, level == EASY]


def multiplying(shape: str, p: str, q: int, has_balance: bool) -> Exercise:
    product = number(Fraction(p) * q, decimal=has_decimal(p))
    step, undone, x = (
        (MULTIPLY, f"{q} × {p}", product) if "/" in shape else (DIVIDE, f"{product} ÷ {p}", str(q))
    )
    if "/" in p:
        undone += f" = {product} × {1 / Fraction(p)}"
    return replace(
        solve(shape.format(p=p, q=q, product=product)),
        figure=Balance(["x"] * int(p), [int(product)]) if has_balance else None,
        steps=[step.format(n=Math(p), sum=Math(f"x = {undone}")), so(f"x = {x}")],
    )


SKILLS = (
    leveled(
        "6.EE.B.5",
        "equations/test-values",
        _("Test for solutions"),
        [SIGN_KEPT, SUBTRACTED, NOT_DIVIDED, BOUNDARY, WRONG_WAY],
        equation=Variant(draw_candidates, which_solves),
        inequality=Variant(draw_inequality, which_satisfy),
    ),
    leveled(
        "6.EE.B.7",
        "equations/add-or-subtract",
        _("One-step equations: add or subtract"),
        SOLVING_MISTAKES,
        solve=Variant(draw_addend, adding),
    ),
    leveled(
        "6.EE.B.7",
        "equations/multiply-or-divide",
        _("One-step equations: multiply or divide"),
        SOLVING_MISTAKES,
        solve=Variant(draw_factor, multiplying),
    ),
)
