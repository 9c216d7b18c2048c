"""Equations of the forms px + q = r and p(x + q) = r. What is stored is the equation itself."""

from fractions import Fraction
from random import Random

from app.engine.algebra import linear, sum_of, times
from app.engine.algebra.solving import SOLVING_MISTAKES, solve
from app.engine.algebra.writing import number
from app.engine.curriculum.equations.terms import FRACTIONS, either_sign, has_decimal, tenths
from app.engine.formatting import Exact
from app.engine.messages import _
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Variant, leveled


def equation(side: str, result: Exact, level: int, rng: Random) -> list[str]:
    """Set a side equal to a number. Beyond easy, it may stand on the right and have any letter."""
    sides = [side, number(result, decimal=has_decimal(side))]
    if level == EASY:
        return [" = ".join(sides)]
    return [" = ".join(rng.sample(sides, 2)).replace("x", rng.choice("xxyn"))]


def two_terms(term: str, constant: Exact, rng: Random) -> str:
    """Add a number to a term, or the term to the number, as in 3 − x/4."""
    lettered = (-1, term[1:]) if term.startswith("−") else (1, term)
    terms = [lettered, constant] if rng.random() < 0.65 else [constant, lettered]
    return sum_of(*terms, decimal=has_decimal(term))


def draw_one_step(level: int, rng: Random) -> list[str]:
    p, q = either_sign(rng, 2, 9), -rng.randint(2, 12)
    shapes = [(linear(1, p), p + q), (linear(p), p * q), (linear(-1), p), (f"x/{abs(p)}", q)]
    return equation(*rng.choice(shapes), MIDDLE, rng)


def draw_multiple(level: int, rng: Random) -> list[str]:
    """Draw px + q = r. Beyond easy p may be negative, and a hard solution may be a fraction."""
    p = rng.randint(2, 9) if level == EASY else rng.choice([-1, *range(-9, -1), *range(2, 7)])
    q, x = either_sign(rng, 1, 12), either_sign(rng, 2, 10) if level != EASY else rng.randint(2, 10)
    left_over = rng.randrange(abs(p)) if level == HARD else 0
    return equation(two_terms(linear(p), q, rng), p * x + q + left_over, level, rng)


def draw_quotient(level: int, rng: Random) -> list[str]:
    """Draw x/p + q = r. A hard one has a minus before the quotient or in its divisor."""
    p, q, quotient = rng.randint(2, 9), either_sign(rng, 1, 10), either_sign(rng, 2, 9)
    term = rng.choice([f"−x/{p}", f"x/(−{p})"]) if level == HARD else f"x/{p}"
    return equation(two_terms(term, q, rng), quotient + q, level, rng)


def draw_decimals(level: int, rng: Random) -> list[str]:
    p, q = (
        Fraction(rng.choice(["0.2", "0.4", "0.5", "1.2", "1.5", "2.5", "4.5"])),
        Fraction(tenths(rng, 9)),
    )
    x = Fraction(rng.randint(2, 12))
    if level != EASY:
        p, q, x = (each * rng.choice([-1, 1]) for each in (p, q, x))
    x += Fraction(1, 2) * (level == HARD)
    return equation(two_terms(linear(p, decimal=True), q, rng), p * x + q, level, rng)


def draw_fractions(level: int, rng: Random) -> list[str]:
    """Draw px + q = r with a fraction for p, and at the hard level for q too."""
    p = Fraction(rng.choice(FRACTIONS)) * (1 if level == EASY else rng.choice([-1, 1]))
    x = p.denominator * (rng.randint(1, 6) if level == EASY else either_sign(rng, 1, 6))
    q = Fraction(either_sign(rng, 1, 9))
    if level == HARD:
        q, x = (
            Fraction(either_sign(rng, 1, p.denominator - 1), p.denominator),
            either_sign(rng, 2, 9),
        )
    return equation(two_terms(linear(p), q, rng), p * x + q, level, rng)


def draw_parentheses(level: int, rng: Random) -> list[str]:
    """Draw p(x + q) = r, where a hard p is a decimal or a fraction."""
    p, q, inside = Fraction(rng.randint(2, 9)), either_sign(rng, 1, 9), rng.randint(10, 15)
    decimal = rng.random() < 0.5
    if level != EASY:
        p, inside = p * rng.choice([-1, 1]), either_sign(rng, 2, 9)
    if level == HARD:
        p = Fraction(rng.choice(["0.5", "1.5", "0.2", "2.5"] if decimal else FRACTIONS))
        p, inside = p * rng.choice([-1, 1]), p.denominator * either_sign(rng, 1, 5)
        q = p.denominator * either_sign(rng, 1, 3)
    return equation(times(p, linear(1, q), decimal=decimal), p * inside, level, rng)


SKILLS = (
    leveled(
        "7.EE.B.4a",
        "equations/with-integers",
        _("Two-step equations with integers"),
        SOLVING_MISTAKES,
        short=Variant(draw_one_step, solve, levels=(EASY,)),
        multiple=Variant(draw_multiple, solve),
        quotient=Variant(draw_quotient, solve, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "7.EE.B.4a",
        "equations/with-rationals",
        _("Equations with decimals and fractions"),
        SOLVING_MISTAKES,
        decimals=Variant(draw_decimals, solve),
        fractions=Variant(draw_fractions, solve),
    ),
    leveled(
        "7.EE.B.4a",
        "equations/with-parentheses",
        _("Equations with parentheses"),
        SOLVING_MISTAKES,
        solve=Variant(draw_parentheses, solve),
    ),
)
