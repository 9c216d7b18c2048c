"""Solve ax² + bx + c = 0."""

from fractions import Fraction
from math import isqrt, lcm

from app.engine.errors import BadInput
from app.engine.formatting import Exact, rounded
from app.engine.messages import _
from app.engine.puzzles.shared import require
from app.engine.puzzles.shared.require import Number

NOT_QUADRATIC = _("With a = 0 there is no x², so that is not a quadratic.")


def quadsolve(a: Number, b: Number, c: Number) -> list[float]:
    """The real roots in ascending order, rounded to hundredths. A double root comes once.

    >>> quadsolve(1, 4, -5), quadsolve(1, -2, 1), quadsolve(1, 0, 1)
    ([-5.0, 1.0], [1.0], [])
    """
    roots = rounded_roots(require.number(a), require.number(b), require.number(c))
    for root in roots:
        require.float_sized(root)
    return [float(root) for root in roots]


def rounded_roots(a: Exact, b: Exact, c: Exact) -> list[Fraction]:
    """The quadratic formula, in fractions: floats lose a root when b² dwarfs 4ac."""
    if a == 0:
        raise BadInput(NOT_QUADRATIC)
    # Multiplying both sides to clear the fractions changes no root.
    scale = lcm(a.denominator, b.denominator, c.denominator)
    a, b, c = int(a * scale), int(b * scale), int(c * scale)

    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return []
    spread = square_root(discriminant)
    roots = {(-b - spread) / (2 * a), (-b + spread) / (2 * a)}
    return [rounded(root, 2) for root in sorted(roots)]


def square_root(n: int) -> Fraction:
    """Exact if n is a square, and otherwise so near that both roots round the same way.

    With whole a and b, a root is halfway between two hundredths only when the square root is a
    multiple of 1/200. So any number between the same two multiples will do.
    """
    below = Fraction(isqrt(n * 200**2), 200)
    return below if below**2 == n else below + Fraction(1, 400)
