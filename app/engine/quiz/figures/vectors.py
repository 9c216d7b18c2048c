"""Plane geometry on complex numbers, with y going up: x + yj is the point (x, y)."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from math import degrees, radians

Edge = tuple[complex, complex]
TINY = 1e-6


def heading(angle: float) -> complex:
    """Return the unit vector that is this many degrees counterclockwise from 3 o'clock."""
    return rect(1, radians(angle))


def bearing(vector: complex) -> float:
    return degrees(phase(vector)) % 360


def toward(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)


def cross(first: complex, second: complex) -> float:
    return (first.conjugate() * second).imag


def edges_of(points: Sequence[complex]) -> list[Edge]:
    """List a polygon's sides. Each goes from the corner of the same index to the next."""
    return list(zip(points, [*points[1:], points[0]], strict=True))


def signed_area(points: Sequence[complex]) -> float:
    """Return a polygon's area, which is negative if its corners go clockwise."""
    return sum(cross(*edge) for edge in edges_of(points)) / 2


def wedges(points: Sequence[complex]) -> list[tuple[float, float]]:
    """List where each inside angle of a polygon starts, and its size counterclockwise.

    >>> wedges([0, 1, 1j])
    [(0.0, 90.0), (135.0, 45.0), (270.0, 45.0)]
    """
    step, found = 1 if signed_area(points) > 0 else -1, []
    for index, at in enumerate(points):
        start, end = (bearing(points[(index + way) % len(points)] - at) for way in (step, -step))
        found.append((start, round((end - start) % 360, 6)))
    return found


def foot(point: complex, edge: Edge) -> complex:
    """Return the point of an edge's line that is nearest to another."""
    start, end = edge
    return start + (end - start) * ((point - start) / (end - start)).real


def is_on(point: complex, edge: Edge) -> bool:
    share = (point - edge[0]) / (edge[1] - edge[0])
    return abs(share.imag) < TINY and -TINY < share.real < 1 + TINY


def is_square_to_page(edge: Edge) -> bool:
    way = toward(*edge)
    return abs(way.real * way.imag) < TINY


def do_cross(first: Edge, second: Edge) -> bool:
    return all(
        cross(b - a, c - a) * cross(b - a, d - a) < 0
        for (a, b), (c, d) in [(first, second), (second, first)]
    )


def bounds(points: Iterable[complex]) -> Edge:
    """Return the lower left and upper right corners of the box around some points."""
    xs, ys = zip(*((each.real, each.imag) for each in points), strict=True)
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def block(corner: complex, width: float, height: float) -> list[complex]:
    """List a rectangle's corners, counterclockwise from the lower left."""
    return [corner + step for step in (0, width, complex(width, height), height * 1j)]
