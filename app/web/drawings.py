"""Writing a drawing's shapes as the paths and texts of an SVG picture."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, degrees
from operator import attrgetter
from typing import NamedTuple

from app.engine.grouping import grouped
from app.engine.quiz.figures.drawing import Drawing, Fill, Label, Line, Oval, Polygon, Spot, polar
from app.web.languages.current import translator
from app.web.lettering import Bounds, Letters, Typeface, typeset

BARB, BARB_ANGLE = 9, 28  # of an arrow
STRIPE = 9  # from one to the next, across the page
Outlined = Line | Polygon | Oval


class Path(NamedTuple):
    classes: str
    outline: str


class Layers(NamedTuple):
    paths: list[Path]
    scripts: list[tuple[Typeface, list[Letters]]]


def layers(drawing: Drawing) -> Layers:
    """Sort a drawing into paths and texts. Like ones share an element, to weigh less."""
    height, reader = drawing.height, translator()
    shapes = list(drawing.in_style(reader.number_style).shapes())
    labels = [typeset(each, height, reader) for each in shapes if isinstance(each, Label)]
    outlined = [each for each in shapes if not isinstance(each, Label)]
    paths = []
    for classes, run in runs([*outlined, *(bar for each in labels for bar in each.bars)]):
        paths.append(Path(classes, "".join(map(outline, run))))
        if fill_of(run[0]) is Fill.SECOND:
            paths.append(Path("stripes", "".join(through(s) for one in run for s in stripes(one))))
    letters = (each for label in labels for each in label.letters)
    return Layers(paths, list(grouped(letters, attrgetter("face")).items()))


def fill_of(shape: Outlined) -> Fill:
    return Fill.NONE if isinstance(shape, Line) else shape.fill


def runs(shapes: Iterable[Outlined]) -> list[tuple[str, list[Outlined]]]:
    """Group like shapes that come in a row, unless one has to cover another."""
    found: list[tuple[str, list[Outlined]]] = []
    covered: list[Bounds] = []
    for shape in shapes:
        classes = f"pen-{shape.pen} fill-{fill_of(shape)}"
        its = [] if fill_of(shape) in (Fill.NONE, Fill.SOLID) else [bounds_of(shape)]
        is_like = found and found[-1][0] == classes
        if not is_like or any(one.overlaps(other, 0.1) for one in its for other in covered):
            found.append((classes, []))
            covered = []
        found[-1][1].append(shape)
        covered += its
    return found


def spots_of(shape: Outlined) -> Sequence[Spot]:
    """List a shape's corners, or enough spots along its curve."""
    if not isinstance(shape, Oval):
        return shape.through if isinstance(shape, Line) else shape.corners
    start, end = shape.degrees
    steps = 24 if shape.radius > 12 else 8
    arc = [on(shape, start + (end - start) * step / steps) for step in range(steps + 1)]
    return [*arc, shape.center] if is_sector(shape) else arc


def bounds_of(shape: Outlined) -> Bounds:
    across, down = zip(*spots_of(shape), strict=True)
    return Bounds(min(across), min(down), max(across), max(down))


def stripes(shape: Outlined) -> Iterator[list[Spot]]:
    """Cut slanted lines to a shape. An SVG pattern would need an id that is unique on its page."""
    corners = spots_of(shape)
    sums = [x + y for x, y in corners]
    for level in range(ceil(min(sums) / STRIPE) * STRIPE, ceil(max(sums)), STRIPE):
        crossings = sorted(
            corners[n - 1][0]
            + (x - corners[n - 1][0]) * (level - sums[n - 1]) / (sums[n] - sums[n - 1])
            for n, (x, _y) in enumerate(corners)
            if (sums[n - 1] < level) != (sums[n] < level)
        )
        for ends in zip(crossings[::2], crossings[1::2], strict=True):
            yield [(x, level - x) for x in ends]


def is_sector(oval: Oval) -> bool:
    return oval.fill is not Fill.NONE and oval.degrees[1] - oval.degrees[0] < 360


def outline(shape: Outlined) -> str:
    if isinstance(shape, Polygon):
        return through(shape.corners) + "Z"
    if isinstance(shape, Line):
        return "".join(map(through, [shape.through, *arrowheads(shape)]))
    start, end = shape.degrees
    # In two halves, since one arc can't make a whole turn.
    first, *rest = (on(shape, angle) for angle in (start, (start + end) / 2, end))
    # SVG lengthens a radius that is too short, but one a hair too long makes a circle an almond.
    short = 0.1 if end - start >= 360 else 0
    radii = f"{shape.radius - short:.4g} {(shape.radius - short) * shape.squash:.4g}"
    arc = f"M{pair(first)}" + "".join(f"A{radii} 0 0 0 {pair(spot)}" for spot in rest)
    return f"{arc}L{pair(shape.center)}Z" if is_sector(shape) else arc


def arrowheads(line: Line) -> Iterator[list[Spot]]:
    ends = {"": [], "end": [line.through[-2:]], "both": [line.through[-2:], line.through[1::-1]]}
    for (x, y), tip in ends[line.arrows]:
        back = degrees(atan2(tip[1] - y, x - tip[0]))
        yield [polar(tip, BARB, back - BARB_ANGLE), tip, polar(tip, BARB, back + BARB_ANGLE)]


def on(oval: Oval, angle: float) -> Spot:
    (x, y), (across, down) = oval.center, polar((0, 0), oval.radius, angle)
    return x + across, y + down * oval.squash


def through(spots: Iterable[Spot]) -> str:
    """Write a line through spots. Each is given from the one before, which takes fewer digits.

    >>> through([(10, 20), (15.04, 20), (15, 18.5), (14, 19)])
    'M10 20h5v-1.5l-1 0.5'
    """
    tenths = [(round(10 * float(x)), round(10 * float(y))) for x, y in spots]
    written = "M{:g} {:g}".format(*(each / 10 for each in tenths[0]))
    for (x, y), (next_x, next_y) in pairwise(tenths):
        across, down = (next_x - x) / 10, (next_y - y) / 10
        written += (
            f"l{across:g} {down:g}" if across and down else f"v{down:g}" if down else f"h{across:g}"
        )
    return written


def pair(spot: Spot) -> str:
    return "{:g} {:g}".format(*(round(float(each), 1) for each in spot))
