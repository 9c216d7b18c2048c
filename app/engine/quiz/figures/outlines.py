"""The corners of the usual polygons, counterclockwise from the lower left, with y going up."""

from collections.abc import Iterable, Sequence
from math import pi, radians, sin, sqrt

from app.engine.quiz.figures.sketch import Size
from app.engine.quiz.figures.vectors import TINY, heading

Vertex = tuple[Size, Size]
Corners = Sequence[Vertex]


def points_of(corners: Iterable[Vertex]) -> list[complex]:
    return [complex(x, y) for x, y in corners]


def corners_of(points: Iterable[complex]) -> Corners:
    return tuple((round(each.real, 9), round(each.imag, 9)) for each in points)


def triangle_of_sides(base: Size, right: Size, left: Size) -> Corners:
    """Make a triangle whose sides are these, in order.

    >>> triangle_of_sides(4, 5, 3)
    ((0, 0), (4, 0), (0.0, 3.0))
    """
    if 2 * max(base, right, left) >= base + right + left:
        raise ValueError("These sides make no triangle.")
    x = float((base**2 + left**2 - right**2) / (2 * base))
    return triangle(base, sqrt(left**2 - x**2), x)


def triangle_of_angles(first: Size, second: Size, base: Size = 6) -> Corners:
    """Make a triangle that has these angles at the ends of its base."""
    if min(first, second, 180 - first - second) <= 0:
        raise ValueError("These angles make no triangle.")
    left = base * sin(radians(second)) / sin(radians(first + second))
    return corners_of([0, float(base), left * heading(float(first))])


def triangle(base: Size, height: Size, shift: Size = 0) -> Corners:
    """Make a triangle whose top is `shift` to the right of its first corner."""
    return (0, 0), (base, 0), (shift, height)


def oblong(length: Size, height: Size) -> Corners:
    """Make a rectangle, or a square."""
    return parallelogram(length, height, 0)


def parallelogram(base: Size, height: Size, shift: Size) -> Corners:
    return trapezoid(base, base, height, shift)


def trapezoid(base: Size, top: Size, height: Size, shift: Size | None = None) -> Corners:
    """Make a trapezoid whose top starts `shift` to the right, or else is centered."""
    left = (base - top) / 2 if shift is None else shift
    return (0, 0), (base, 0), (left + top, height), (left, height)


def rhombus(side: Size, angle: Size) -> Corners:
    slant = float(side) * heading(float(angle))
    return corners_of([0, float(side), float(side) + slant, slant])


def kite(width: Size, below: Size, above: Size) -> Corners:
    """Make a kite from its tail, whose other diagonal has `below` and `above` on its two sides."""
    return (0, 0), (width / 2, below), (0, below + above), (-width / 2, below)


def regular(count: int, side: Size = 2) -> Corners:
    radius, step = side / (2 * sin(pi / count)), 360 / count
    return corners_of(radius * heading(step * (index - 0.5) - 90) for index in range(count))


def rectilinear(*moves: Size) -> Corners:
    """Walk right, up, right, up and so on, back to the start. Negative moves go left or down.

    >>> rectilinear(3, 2, -3, -2)
    ((0, 0), (3, 0), (3, 2), (0, 2))
    """
    miss = complex(sum(moves[::2]), sum(moves[1::2]))
    if len(moves) % 2 or not all(moves) or abs(miss) > TINY:
        raise ValueError("These moves don't lead back to the start.")
    return tuple((sum(moves[:done:2]), sum(moves[1:done:2])) for done in range(len(moves)))


def l_shape(length: Size, height: Size, notch_length: Size, notch_height: Size) -> Corners:
    """Make a rectangle with a notch cut from its upper right corner."""
    if notch_length >= length or notch_height >= height:
        raise ValueError("The notch must be smaller than the rectangle.")
    rise, top = height - notch_height, length - notch_length
    return rectilinear(length, rise, -notch_length, notch_height, -top, -height)


def turned(corners: Corners, degrees: float) -> Corners:
    """Turn corners counterclockwise about (0, 0)."""
    return corners_of(each * heading(degrees) for each in points_of(corners))


def scaled(corners: Corners, across: Size, up: Size | None = None) -> Corners:
    """Enlarge corners about (0, 0), or stretch them. `scaled(corners, -1, 1)` flips them."""
    return tuple((x * across, y * (across if up is None else up)) for x, y in corners)


def side_lengths(corners: Corners, only: Iterable[int] | None = None) -> list[float | None]:
    """List the sides' lengths to two places, as labels for all of them or `only` some.

    >>> side_lengths(triangle(4, 3), only=[0, 1])
    [4.0, 5.0, None]
    """
    points = points_of(corners)
    kept = set(range(len(points)) if only is None else only)
    return [
        round(abs(points[(index + 1) % len(points)] - at), 2) if index in kept else None
        for index, at in enumerate(points)
    ]
