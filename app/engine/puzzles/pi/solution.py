"""From a count of points to an estimate."""

from fractions import Fraction
from itertools import accumulate
from math import pi
from random import Random

from app.engine.formatting import counted, equals, plain, rounded
from app.engine.puzzles.pi.picture import closing_in, scatter
from app.engine.puzzles.pi.worksheet import in_circle
from app.engine.workbench import Solution

PLACES = 5
MAX_DRAWN = 2000


def estimate(inside: int, total: int) -> Fraction:
    return rounded(Fraction(4 * inside, total), PLACES)


def steps(inside: int, total: int) -> tuple[str, ...]:
    return (
        f"In the circle: {inside:,} of {counted(total, 'point')}.",
        "The circle covers π/4 of the square, so that share is about π/4.",
        f"Four times the share is 4 × {inside} ÷ {total} "
        + equals(Fraction(4 * inside, total), PLACES),
    )


def throw(total: int, number: int) -> Solution:
    """The very points that `estimate_pi(total, Random(number))` throws."""
    rng = Random(number)
    points = [(rng.random(), rng.random()) for _ in range(total)]
    inside_so_far = list(accumulate(int(in_circle(*point)) for point in points))
    inside = inside_so_far[-1]
    caption = f"The first {MAX_DRAWN:,} of {total:,} points" if total > MAX_DRAWN else ""
    return Solution(
        plain(estimate(inside, total)),
        steps(inside, total),
        (scatter(points[:MAX_DRAWN], caption=caption), closing_in(inside_so_far)),
        note=f"That is {abs(4 * inside / total - pi):.5f} away from π, which is 3.14159…",
    )
