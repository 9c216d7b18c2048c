"""Pi as a programming task. The points are given, so that there is one right answer."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.coding.results import is_number, one_number
from app.engine.coding.spec import (
    Domain,
    Function,
    FunctionTask,
    fault,
    fault_of,
    lists_of,
)
from app.engine.messages import Math, _
from app.engine.puzzles.pi.skills import NOT_TIMES_FOUR
from app.engine.puzzles.shared.require import number

Points = Sequence[Sequence[float]]


def is_point(value: Any) -> bool:
    pair = isinstance(value, list) and len(value) == 2
    return pair and all(is_number(each) and abs(each) <= 1 for each in value)


def squared_distance(x: float, y: float) -> Fraction:
    return number(x) ** 2 + number(y) ** 2


def count(points: Points, inside: Callable[[float, float], bool]) -> int:
    return sum(inside(x, y) for x, y in points)


def in_circle(x: float, y: float) -> bool:
    near = x * x + y * y  # fractions are slow, and needed only on the very edge
    return near < 1 if abs(near - 1) > 1e-9 else squared_distance(x, y) <= 1


def estimate(points: Points, inside: Callable[[float, float], bool] = in_circle) -> float:
    return 4 * count(points, inside) / len(points)


def draw(rng: Random) -> list[list[Points]]:
    def point() -> list[float]:
        while squared_distance(*(drawn := [rng.randint(-99, 99) / 100 for _ in "xy"])) == 1:
            pass
        return drawn

    near_the_edge = [rng.randint(60, 70) / 100, -rng.randint(60, 70) / 100]
    edges: list[Points] = [
        [[0, 0], near_the_edge, [0.9, 0.9]],
        [[1, 0], [0, -1], [1, 1]],
        [point()],
    ]
    return [[each] for each in (*edges, *([point() for _ in range(n)] for n in range(11, 28)))]


POINTS = lists_of(
    _(
        "In this task {name} is a list of 1 to {most} points {point}, each from -1 to 1.",
        point="[x, y]",
    ),
    is_point,
)

TASK = FunctionTask(
    functions=(
        Function(
            name="estimate_pi",
            takes={"points": Domain(POINTS.rule, lambda value: POINTS.fits(value) and value)},
            about=_(
                "points is a list of {point} pairs, thrown like darts at the square from -1 to 1. "
                "The circle of radius 1 around {center} covers pi/4 of that square. So to "
                "estimate pi, return four times the share of the points that are in the circle, "
                "not rounded. A point is in it if x^2 + y^2 is at most 1, so a point on the "
                "circle counts.",
                point="[x, y]",
                center=Math("(0, 0)"),
            ),
            right=estimate,
            also_fair=[lambda points: estimate(points, lambda x, y: x * x + y * y <= 1)],
            draw=draw,
            read=one_number,
        ),
    ),
    examples=("assert estimate_pi([[0, 0], [0.1, 0.2], [-0.3, 0.1], [0.9, 0.9]]) == 3",),
    hints=(
        _(
            "Sketch the square, the circle and the example's four points. How can you tell from x "
            "and y alone that a point is in the circle?"
        ),
        _(
            "By Pythagoras, x squared plus y squared is the square of the distance from the "
            "center. Compare that with 1, and count the points that pass."
        ),
        _(
            "Start a count at 0.\n"
            "Go through the points, and take the x and the y of each.\n"
            "If the point is in the circle or on it, add 1 to the count.\n"
            "After the loop, divide the count by the number of points, keeping the decimals.\n"
            "Return four times that."
        ),
    ),
    faults=(
        fault_of(
            NOT_TIMES_FOUR,
            _("Put at least one point in the circle."),
            estimate_pi=lambda points: estimate(points) / 4,
        ),
        fault(
            "whole-division",
            _("Whole-number division"),
            _("// drops the decimals. Use /."),
            _("Is the answer a whole number in every test of yours?"),
            estimate_pi=lambda points: 4 * count(points, in_circle) // len(points),
        ),
        fault(
            "not-squared",
            _("x and y not squared"),
            _("Adding their sizes tests for a diamond. A circle needs x*x + y*y."),
            _("Try a point that is just inside, toward a corner."),
            estimate_pi=lambda points: estimate(points, lambda x, y: abs(x) + abs(y) <= 1),
        ),
        fault(
            "edge-left-out",
            _("Points on the circle left out"),
            _("A point on the circle counts, so use <= and not <."),
            _("Some points are neither inside nor outside."),
            estimate_pi=lambda points: estimate(points, lambda x, y: x * x + y * y < 1),
        ),
    ),
)
