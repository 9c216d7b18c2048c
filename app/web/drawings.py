"""Writing a drawing's shapes as the paths of an SVG picture."""

from collections.abc import Iterable, Iterator
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from app.engine.quiz.figures.drawing import Drawing, Fill, Label, Line, Oval, Polygon, Spot

BARB, BARB_ANGLE = 9, 28  # of an arrow


class Path(NamedTuple):
    classes: str
    outline: str


class Layers(NamedTuple):
    paths: list[Path]
    labels: list[Label]


def layers(drawing: Drawing) -> Layers:
    """Sort a drawing into paths and labels. Like shapes in a row share a path, to weigh less."""
    paths: list[Path] = []
    labels = []
    for shape in drawing.shapes():
        if isinstance(shape, Label):
            labels.append(shape)
            continue
        fill = Fill.NONE if isinstance(shape, Line) else shape.fill
        path = Path(f"pen-{shape.pen} fill-{fill}", outline(shape))
        if paths and paths[-1].classes == path.classes:
            path = path._replace(outline=paths.pop().outline + path.outline)
        paths.append(path)
    return Layers(paths, labels)


def outline(shape: Line | Polygon | Oval) -> str:
    if isinstance(shape, Polygon):
        return through(shape.corners) + "Z"
    if isinstance(shape, Line):
        return "".join(map(through, [shape.through, *arrowheads(shape)]))
    start, end = shape.degrees
    # In two halves, since one arc can't make a whole turn.
    first, *rest = (on(shape, angle) for angle in (start, (start + end) / 2, end))
    radii = pair((shape.radius, shape.radius * shape.squash))
    arc = f"M{pair(first)}" + "".join(f"A{radii} 0 0 0 {pair(spot)}" for spot in rest)
    is_sector = shape.fill is not Fill.NONE and end - start < 360
    return f"{arc}L{pair(shape.center)}Z" if is_sector else arc


def arrowheads(line: Line) -> Iterator[list[Spot]]:
    ends = {"": [], "end": [line.through[-2:]], "both": [line.through[-2:], line.through[1::-1]]}
    for (x, y), tip in ends[line.arrows]:
        back, around = degrees(atan2(tip[1] - y, x - tip[0])), Oval(tip, BARB)
        yield [on(around, back - BARB_ANGLE), tip, on(around, back + BARB_ANGLE)]


def on(oval: Oval, angle: float) -> Spot:
    (x, y), turn = oval.center, radians(angle)
    return x + oval.radius * cos(turn), y - oval.radius * oval.squash * sin(turn)


def through(spots: Iterable[Spot]) -> str:
    return "M" + "L".join(map(pair, spots))


def pair(spot: Spot) -> str:
    return "{:g} {:g}".format(*(round(float(each), 1) for each in spot))
