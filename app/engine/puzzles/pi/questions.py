"""Points that are counted, then drawn, then given by their coordinates."""

from collections.abc import Callable
from dataclasses import replace
from math import dist
from random import Random
from typing import Any

from app.engine import answers
from app.engine.formatting import formula, plain, term
from app.engine.puzzles.pi import mistakes, solution
from app.engine.puzzles.pi.picture import Point, scatter
from app.engine.puzzles.pi.worksheet import in_circle
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.workbench import Solution

Pairs = list[list[int]]

RADIUS = 5
HINT = "Give a decimal or a fraction, not rounded."
FORM = AnswerForm("./")


def solve_points(points: list[Point]) -> Solution:
    picture = scatter(points)
    counts = len(picture.inside), len(points)
    return Solution(plain(solution.estimate(*counts)), solution.steps(*counts), (picture,))


def tally(points: list[Point]) -> tuple[int, int]:
    return len(scatter(points).inside), len(points)


def draw_counted(rng: Random) -> list[int]:
    total = rng.choice([20, 40, 50, 80, 100, 100, 200, 200])  # so that the decimal soon ends
    return [rng.randint(total * 65 // 100, total * 90 // 100), total]


def pose_counted(inside: int, total: int) -> Question:
    return Question(
        ask="Random points are thrown at a square with a circle that just fits in it. Estimate π.",
        given=f"{inside} of {total} land in the circle.",
        hint=HINT,
        form=FORM,
    )


def such_points(inside: int, total: int) -> list[Point]:
    """Some points that fit the count, to draw."""
    rng, wanted, points = Random(total + inside), {True: inside, False: total - inside}, []
    while any(wanted.values()):
        point = (rng.random(), rng.random())
        if wanted[in_circle(*point)]:
            wanted[in_circle(*point)] -= 1
            points.append(point)
    return points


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


def from_hundredths(dots: Pairs) -> list[Point]:
    return [(x / 100, y / 100) for x, y in dots]


def pose_dots(dots: Pairs) -> Question:
    points = from_hundredths(dots)
    landings = ", ".join("in" if in_circle(*point) else "out" for point in points)
    return Question(
        ask=f"These {len(dots)} points were thrown at random. Count them to estimate π.",
        given=f"In the circle or out of it, they landed: {landings}.",
        hint=HINT,
        form=FORM,
        sketch=scatter(points, sorted_out=False),
    )


def draw_coordinates(rng: Random) -> list[Any]:
    span = range(-RADIUS, RADIUS + 1)
    off_the_circle = [[x, y] for x in span for y in span if x * x + y * y != RADIUS**2]
    while True:  # with too few inside, the estimate would be absurd
        pairs = rng.sample(off_the_circle, rng.choice([5, 5, 8]))
        if tally(from_coordinates(pairs))[0] > 1:
            return [pairs]


def from_coordinates(pairs: Pairs) -> list[Point]:
    return [(0.5 + x / (2 * RADIUS), 0.5 + y / (2 * RADIUS)) for x, y in pairs]


def pose_coordinates(pairs: Pairs) -> Question:
    return Question(
        ask=f"A circle of radius {RADIUS} around (0, 0) just fits in a square. "
        "Estimate π from these points in the square.",
        given=", ".join(f"({x}, {y})" for x, y in pairs),
        hint=HINT,
        form=FORM,
    )


def solve_coordinates(pairs: Pairs) -> Solution:
    rest = solve_points(from_coordinates(pairs))
    tests = [
        f"{term(x)}² + {term(y)}² = {x * x + y * y}: {'in' if x * x + y * y < RADIUS**2 else 'out'}"
        for x, y in pairs
    ]
    rule = f"A point is in the circle if {formula('x² + y²')} is at most {RADIUS**2}."
    return replace(rest, steps=(rule, *tests, *rest.steps))


def level(counts: Callable[..., tuple[int, int]], **rest: Any) -> Level:
    """Build a level. `counts` gives a question's points in the circle, and in all."""
    return Level(
        read=lambda typed, *_: answers.number(typed),
        is_right=lambda given, *question: given == solution.estimate(*counts(*question)),
        slips=mistakes.slips(counts),
        **rest,
    )


LEVELS = (
    level(
        lambda inside, total: (inside, total),
        id="from-counts",
        name="From a count",
        draw=draw_counted,
        pose=pose_counted,
        solve=lambda inside, total: solve_points(such_points(inside, total)),
    ),
    level(
        lambda dots: tally(from_hundredths(dots)),
        id="from-a-picture",
        name="From a picture",
        draw=draw_dots,
        pose=pose_dots,
        identity=lambda dots: [in_circle(*point) for point in from_hundredths(dots)],
        solve=lambda dots: solve_points(from_hundredths(dots)),
    ),
    level(
        lambda pairs: tally(from_coordinates(pairs)),
        id="from-coordinates",
        name="From coordinates",
        draw=draw_coordinates,
        pose=pose_coordinates,
        solve=solve_coordinates,
    ),
)
