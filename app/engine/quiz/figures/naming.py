"""Placing the names of points and graphs where they cover nothing."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import dist, inf

from app.engine.quiz.figures.drawing import WIDTH, Label, Line, Oval, Polygon, Shape, Spot
from app.engine.quiz.figures.spacing import room_for

ENOUGH = 5  # clearance
APART = 8  # how much nearer a name is to its own dot than to any other


def traced(path: Sequence[Spot]) -> list[Spot]:
    """List spots a few units apart along a path.

    >>> traced([(0, 0), (10, 0)])
    [(0.0, 0.0), (5.0, 0.0), (10, 0)]
    """
    spots = []
    for (a, b), (c, d) in pairwise(path):
        count = int(dist((a, b), (c, d)) // 6) + 1
        spots += [(a + (c - a) * n / count, b + (d - b) * n / count) for n in range(count)]
    return [*spots, path[-1]]


def covered(shape: Shape) -> list[Spot]:
    """List spots along a shape's outline, or along the top and the foot of a label."""
    if isinstance(shape, Line):
        return traced(shape.through)
    if isinstance(shape, Polygon):
        return traced([*shape.corners, shape.corners[0]])
    if not isinstance(shape, Label):
        return [shape.center]
    (x, y), wide = shape.at, 0 if shape.is_turned else room_for(shape.text) - 8
    left = x - wide * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
    return [spot for up in (-6, 6) for spot in traced([(left, y + up), (left + wide, y + up)])]


def hides(shape: Shape, dots: Sequence[Spot]) -> bool:
    """Whether a shape is a number on a scale that would be written over a dot."""
    is_number = isinstance(shape, Label) and shape.is_minor
    return is_number and any(dist(spot, dot) < 8 for spot in covered(shape) for dot in dots)


def clearance(taken: Sequence[Spot], half: float, at: Spot) -> float:
    """Measure the room around a label that reaches `half` to each side."""
    gaps = (max(abs(at[0] - x) - half, abs(at[1] - y) - 8) for x, y in taken)
    return min(ENOUGH, at[0] - half, WIDTH - at[0] - half, *gaps)


def nearest(at: Spot, spots: Iterable[Spot]) -> float:
    return min((dist(at, each) for each in spots), default=inf)


def placed(names: Iterable[tuple[str, Sequence[Spot]]], drawn: Iterable[Shape]) -> Iterator[Label]:
    """Put each name by the first of its spots that is clear of the shapes and other names.

    Where none is clear, it rather touches a line than another label. It keeps away from
    other dots, which it could be taken to name.
    """
    drawn = list(drawn)
    dots = [shape.center for shape in drawn if isinstance(shape, Oval)]
    taken = [spot for shape in drawn for spot in covered(shape)]
    words = [spot for shape in drawn if isinstance(shape, Label) for spot in covered(shape)]
    for name, spots in names:
        half = room_for(name) / 2
        ways = [(side * (half + 5), up) for up in (-14, 14) for side in (1, -1)]
        ways += [(0, -17), (0, 17), (half + 8, 0), (-half - 8, 0)]
        corners = [(x + across, y + up) for x, y in spots for across, up in ways]
        legible = [each for each in corners if clearance(words, half, each) > 1]
        others = [each for each in dots if each not in spots]
        own = [each for each in legible if nearest(each, spots) + APART < nearest(each, others)]
        x, y = max(own or legible or corners, key=partial(clearance, taken, half))
        label = Label((x, y), name)
        taken += covered(label)
        words += covered(label)
        yield label
