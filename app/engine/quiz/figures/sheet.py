"""A sheet on which geometry is drawn in its true measures, with a textbook's marks."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple

from app.engine.messages import Text
from app.engine.quiz.figures.drawing import Fill, Label, Line, Oval, Pen, Polygon, Shape, Spot
from app.engine.quiz.figures.placing import Berth, Placer, Wish
from app.engine.quiz.figures.vectors import Edge, bounds, heading, toward

ALONG = (0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75)  # where on a side its label may stand


class Fitted(NamedTuple):
    """Shapes in a drawing's units, and the box around them."""

    shapes: Sequence[Shape]
    top_left: complex
    size: complex
    scale: float

    def moved_to(self, left: float, top: float) -> list[Shape]:
        def move(at: Spot) -> Spot:
            return at[0] + left - self.top_left.real, at[1] + top + self.top_left.imag

        def moved(shape: Shape) -> Shape:
            if isinstance(shape, Line):
                return shape._replace(through=list(map(move, shape.through)))
            if isinstance(shape, Polygon):
                return shape._replace(corners=list(map(move, shape.corners)))
            if isinstance(shape, Oval):
                return shape._replace(center=move(shape.center))
            return shape._replace(at=move(shape.at))

        return list(map(moved, self.shapes))


class Sheet:
    """Takes points in true measures. `px` is the true length of one unit of the drawing."""

    def __init__(self, scale: float) -> None:
        self.scale, self.px = scale, 1 / scale
        self.shapes: list[Shape] = []
        self.covered: list[complex] = []
        self.walls: list[Edge] = []
        self.marks: list[Edge] = []
        self.wishes: list[Wish] = []

    def spot(self, point: complex) -> Spot:
        return point.real * self.scale, -point.imag * self.scale

    def occupy(self, points: Sequence[complex], pen: Pen, is_mark: bool = False) -> None:
        """Note a path, so that it is in the frame and labels keep off it."""
        scaled = [each * self.scale for each in points]
        self.covered += scaled
        if pen not in (Pen.NONE, Pen.FAINT):
            (self.marks if is_mark else self.walls).extend(pairwise(scaled))

    def line(self, *points: complex, pen: Pen = Pen.PLAIN, is_mark: bool = False) -> None:
        self.shapes.append(Line(list(map(self.spot, points)), pen))
        self.occupy(points, pen, is_mark)

    def arrow(
        self, start: complex, end: complex, heads: Literal["end", "both"], pen: Pen = Pen.PLAIN
    ) -> None:
        self.shapes.append(Line([self.spot(start), self.spot(end)], pen, heads))
        self.occupy([start, end], pen)
        for tip, tail in [(end, start), (start, end)][: 1 + (heads == "both")]:
            back = toward(tip, tail) * self.px
            self.occupy([tip + back * (8 + 4j), tip, tip + back * (8 - 4j)], pen, is_mark=True)

    def polygon(self, points: Sequence[complex], fill: Fill, pen: Pen = Pen.PLAIN) -> None:
        self.shapes.append(Polygon(list(map(self.spot, points)), fill, pen))
        self.occupy([*points, points[0]], pen)

    def oval(
        self,
        center: complex,
        radius: float,
        degrees: tuple[float, float] = (0, 360),
        *,
        fill: Fill = Fill.NONE,
        pen: Pen = Pen.PLAIN,
        squash: float = 1,
        is_mark: bool = False,
    ) -> None:
        self.shapes.append(Oval(self.spot(center), radius * self.scale, fill, pen, degrees, squash))
        start, end = degrees
        steps = ceil((end - start) / 15)
        ways = [heading(start + (end - start) * step / steps) for step in range(steps + 1)]
        rim = [center + radius * complex(way.real, way.imag * squash) for way in ways]
        is_sector = fill is not Fill.NONE and end - start < 360
        self.occupy([center, *rim, center] if is_sector else rim, pen, is_mark)

    def dot(self, at: complex) -> None:
        self.shapes.append(Oval(self.spot(at), 3, Fill.SOLID))
        around = [at + 4 * self.px * way for way in (1, 1j, -1, -1j, 1)]
        self.occupy(around, Pen.PLAIN, is_mark=True)

    def grid(self, points: Sequence[complex]) -> None:
        """Rule unit squares behind some points, with one to spare on each side."""
        low, high = bounds(points)
        left, bottom, right, top = map(round, (low.real, low.imag, high.real, high.imag))
        for x in range(left - 1, right + 2):
            self.line(complex(x, bottom - 1), complex(x, top + 1), pen=Pen.FAINT)
        for y in range(bottom - 1, top + 2):
            self.line(complex(left - 1, y), complex(right + 1, y), pen=Pen.FAINT)

    def right_angle(self, at: complex, way: complex, room: float = float("inf")) -> None:
        """Mark the right angle that opens counterclockwise from a direction."""
        side = way * min(11 * self.px, room / 2.5)
        self.line(at + side, at + side * (1 + 1j), at + side * 1j, is_mark=True)

    def angle(
        self, at: complex, start: float, size: float, text: Text, arm: float, extra: float = 0
    ) -> None:
        """Mark an angle with an arc and a label. `arm` is the length of its shorter side."""
        room = arm * self.scale
        radius = min(max(17, min(44, 900 / size)) + extra, room * 0.4)
        sweep, way = (start, start + size), heading(start + size / 2)
        self.oval(at, radius * self.px, sweep, fill=Fill.FIRST, pen=Pen.NONE)
        self.oval(at, radius * self.px, sweep, is_mark=True)
        gaps = range(round(radius) + 3, round(max(radius + 16, min(room * 0.6, 110))), 3)
        ways = [way, way * heading(size / 6), way * heading(-size / 6)]
        berths = [Berth(at, each, gap) for gap in gaps for each in ways]
        self.label(text, berths, at + way * radius * 0.75 * self.px)

    def ticks(self, edge: Edge, count: int) -> None:
        """Mark a side as equal to those with as many ticks."""
        step = toward(*edge) * self.px
        for index in range(count):
            at = sum(edge) / 2 + step * 5 * (index - (count - 1) / 2)
            self.line(at + step * 5j, at - step * 5j, is_mark=True)

    def chevrons(self, edge: Edge, count: int, share: float = 0.5) -> None:
        """Mark a line as parallel to those with as many arrows. All point right, or else up."""
        start, end = sorted(edge, key=lambda at: (round(at.real, 6), at.imag))
        step = toward(start, end) * self.px
        for index in range(count):
            tip = start + (end - start) * share + step * 7 * (index + 1 - count / 2)
            self.line(tip + step * (-7 + 5j), tip, tip + step * (-7 - 5j), is_mark=True)

    def label(self, text: Text, berths: Sequence[Berth], about: complex) -> None:
        if text:
            scaled = [each._replace(at=each.at * self.scale) for each in berths]
            self.wishes.append(Wish(text, scaled, about * self.scale))

    def name(self, text: Text, at: complex, way: complex) -> None:
        """Label a point, as nearly in one direction as there is room."""
        turns = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)
        self.label(text, [Berth(at, way * heading(turn), 7) for turn in turns], at)

    def measure(self, text: Text, *edges: Edge) -> None:
        """Label one of some equal edges: on its right going along it, or else on its left."""
        berths = [
            Berth(start + (end - start) * share, toward(start, end) * side, gap)
            for shares in (ALONG[:3], ALONG[3:])
            for side in (-1j, 1j)
            for start, end in edges
            for share in shares
            for gap in (5, 9)
        ]
        self.label(text, berths, sum(edges[0]) / 2)

    def fixed_label(self, text: Text, at: complex, is_minor: bool = False) -> None:
        """Write a label just here, where the figure knows that there is room."""
        self.shapes.append(Label(self.spot(at), text, is_minor=is_minor))

    def finished(self) -> Fitted:
        """Place the labels, now that every line is known."""
        placer, shapes, covered = Placer(self.walls, self.marks), [*self.shapes], [*self.covered]
        for wish in self.wishes:
            placer.place(wish)
            plate = placer.plates[-1]
            at = plate.middle.real, -plate.middle.imag
            shapes.append(Label(at, wish.text, room=2 * plate.half.real + 3))
            covered += plate.corners()
        for start, end in placer.pointers:
            tip = start.real, -start.imag
            shapes += [Line([tip, (end.real, -end.imag)], Pen.THIN), Oval(tip, 1, Fill.SOLID)]
        low, high = bounds(covered)
        return Fitted(shapes, complex(low.real, high.imag), high - low, self.scale)
