"""Find every factor of a number."""

from math import isqrt

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _
from app.engine.puzzles.shared import require

MAX_FACTORIZED = 10**12


def factorize(n: int) -> list[int]:
    """List every positive divisor, ascending.

    Factors come in pairs, and the smaller of a pair is never past the square root.

    >>> factorize(12)
    [1, 2, 3, 4, 6, 12]
    """
    n = factorable(n)
    small = [factor for factor in range(1, isqrt(n) + 1) if n % factor == 0]
    large = [n // factor for factor in reversed(small) if factor * factor != n]
    return small + large


def factorable(n: int) -> int:
    n = require.whole_number(n)
    if not 1 <= n <= MAX_FACTORIZED:
        raise BadInput(
            _("Choose a whole number from 1 to {most}.", most=with_thousands(MAX_FACTORIZED))
        )
    return n
