"""Estimate π by throwing random points at a square."""

from random import Random

from app.engine.errors import BadInput
from app.engine.messages import _
from app.engine.puzzles.shared import require


def estimate_pi(points: int, rng: Random) -> float:
    """Four times the share of the points that land in the square's inscribed circle.

    The circle covers π/4 of the square, so about that share of them do.

    >>> round(estimate_pi(10_000, Random(1)), 1)
    3.1
    """
    points = require.whole_number(points)
    if points < 1:
        raise BadInput(_("Throw at least one point."))
    if not callable(getattr(rng, "random", None)):
        raise BadInput(_("Expected a source of random numbers, such as random.Random(1)."))
    inside = 0
    for _throw in range(points):
        if in_circle(rng.random(), rng.random()):
            inside += 1
    return 4 * inside / points


def in_circle(x: float, y: float) -> bool:
    """Whether a point is in the circle that fills the square from (0, 0) to (1, 1)."""
    return (x - 0.5) ** 2 + (y - 0.5) ** 2 <= 0.5**2
