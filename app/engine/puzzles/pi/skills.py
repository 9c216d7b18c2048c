"""Points that are counted, then drawn, then given by their coordinates."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import dist, pi
from random import Random
from typing import Any

from app.engine.formatting import counted, equals, formula, in_full, rounded, term
from app.engine.mistakes import Mistake
from app.engine.puzzles.pi.figure import Point, closing_in, scatter
from app.engine.puzzles.pi.worksheet import in_circle
from app.engine.quiz.kinds.number import Notation, Number
from app.engine.quiz.skill import Exercise, drawn, skill

NOT_TIMES_FOUR = Mistake(
    "not-times-four",
    "Not multiplied by 4",
    "The share in the circle is about π/4, so multiply it by 4.",
)
OUTSIDE = Mistake(
    "outside-counted", "The points outside counted", "Count the points that land in the circle."
)
FROM_MEMORY = Mistake(
    "from-memory",
    "π from memory",
    "That is π itself. The question asks what these points suggest, which may be far from it.",
)
MISTAKES = (NOT_TIMES_FOUR, OUTSIDE, FROM_MEMORY)

Pairs = list[list[int]]
RADIUS = 5
PLACES = 5
MAX_DRAWN = 2000
ESTIMATE = Notation("Give a decimal or a fraction, not rounded.", "./", units=())


def estimating(inside: int, total: int, *reasons: str, **shown: Any) -> Exercise:
    """Work an estimate out from a count of points. `shown` is the rest of the exercise."""
    share = Fraction(inside, total)
    return Exercise(
        **shown,
        answer=Number(rounded(4 * share, PLACES), ESTIMATE),
        steps=[
            *reasons,
            f"In the circle: {inside:,} of {counted(total, 'point')}.",
            "The circle covers π/4 of the square, so that share is about π/4.",
            f"Four times the share is 4 × {inside} ÷ {total} {equals(4 * share, PLACES)}",
        ],
        slips={
            NOT_TIMES_FOUR: share,
            OUTSIDE: 4 * (1 - share),
            FROM_MEMORY: lambda given: Fraction("3.14") <= given <= Fraction("3.143"),
        },
    )


def from_points(points: Sequence[Point], *reasons: str, **shown: Any) -> Exercise:
    figure = scatter(points)
    return estimating(len(figure.inside), len(points), *reasons, step_figures=[figure], **shown)


def throw(total: int, number: int) -> Exercise:
    """Estimate π from the very points that `estimate_pi(total, Random(number))` throws."""
    rng = Random(number)
    points = [(rng.random(), rng.random()) for _ in range(total)]
    inside_so_far = list(accumulate(int(in_circle(*point)) for point in points))
    inside = inside_so_far[-1]
    caption = f"The first {MAX_DRAWN:,} of {total:,} points" if total > MAX_DRAWN else ""
    figures = [scatter(points[:MAX_DRAWN], caption=caption), closing_in(inside_so_far)]
    note = f"That is {abs(4 * inside / total - pi):.5f} away from π, which is 3.14159…"
    return estimating(inside, total, step_figures=figures, note=note)


def draw_counted(rng: Random) -> list[int]:
    total = rng.choice([20, 40, 50, 80, 100, 100, 200, 200])  # so that the decimal soon ends
    return [rng.randint(total * 65 // 100, total * 90 // 100), total]


def such_points(inside: int, total: int) -> list[Point]:
    """Make up some points that fit a count, for its figure."""
    rng, wanted, points = Random(total + inside), {True: inside, False: total - inside}, []
    while any(wanted.values()):
        point = (rng.random(), rng.random())
        if wanted[in_circle(*point)]:
            wanted[in_circle(*point)] -= 1
            points.append(point)
    return points


@skill("pi/from-counts", "From a count", draw_counted, MISTAKES)
def from_counts(inside: int, total: int) -> Exercise:
    return from_points(
        such_points(inside, total),
        ask="Random points are thrown at a square with a circle that just fits in it. Estimate π.",
        given=f"{inside} of {total} land in the circle.",
    )


def draw_dots(rng: Random) -> list[Pairs]:
    """Draw dots, in hundredths of the side, clear of the circle, the edges and each other."""
    dots: Pairs = []
    total = rng.choice([10, 16, 20, 25])
    while len(dots) < total:
        # A dot that has to move stays on its side of the circle, which keeps the share fair.
        inside = in_circle(rng.random(), rng.random())
        while True:
            dot = [rng.randint(3, 97), rng.randint(3, 97)]
            beyond = dist(dot, (50, 50)) - 50
            if (beyond < -4 if inside else beyond > 4) and all(dist(dot, d) > 5 for d in dots):
                break
        dots.append(dot)
    return [dots]


def landings(dots: Pairs) -> list[bool]:
    return [in_circle(x / 100, y / 100) for x, y in dots]


@skill("pi/from-a-picture", "From a picture", draw_dots, MISTAKES, identity=landings)
def from_dots(dots: Pairs) -> Exercise:
    points = [(x / 100, y / 100) for x, y in dots]
    landed = in_full("in" if is_in else "out" for is_in in landings(dots))
    return from_points(
        points,
        ask=f"These {len(dots)} points were thrown at random. Count them to estimate π.",
        given=f"In the circle or out of it, they landed: {landed}.",
        figure=scatter(points, sorted_out=False),
    )


def draw_coordinates(rng: Random) -> list[Any]:
    """Draw points off the circle. With too few inside it, the estimate would be absurd."""
    span = range(-RADIUS, RADIUS + 1)
    off_the_circle = [[x, y] for x in span for y in span if x * x + y * y != RADIUS**2]
    return drawn(
        lambda: [rng.sample(off_the_circle, rng.choice([5, 5, 8]))],
        lambda pairs: sum(x * x + y * y < RADIUS**2 for x, y in pairs) > 1,
    )


@skill("pi/from-coordinates", "From coordinates", draw_coordinates, MISTAKES)
def from_coordinates(pairs: Pairs) -> Exercise:
    tests = [
        f"{term(x)}² + {term(y)}² = {x * x + y * y}: {'in' if x * x + y * y < RADIUS**2 else 'out'}"
        for x, y in pairs
    ]
    return from_points(
        [(0.5 + x / (2 * RADIUS), 0.5 + y / (2 * RADIUS)) for x, y in pairs],
        f"A point is in the circle if {formula('x² + y²')} is at most {RADIUS**2}.",
        *tests,
        ask=f"A circle of radius {RADIUS} around (0, 0) just fits in a square. "
        "Estimate π from these points in the square.",
        given=", ".join(f"({x}, {y})" for x, y in pairs),
    )


SKILLS = (from_counts, from_dots, from_coordinates)
