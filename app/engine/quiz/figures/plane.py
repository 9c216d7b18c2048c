"""The coordinate plane."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from app.engine.formatting import rounded, signed
from app.engine.messages import Math, Text, _, as_math, joined, pgettext
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Pen,
    Polygon,
    Shape,
    Spot,
    dot,
)
from app.engine.quiz.figures.naming import hides, placed, traced
from app.engine.quiz.figures.on_plane import Curve, FullLine, Outline, Pair, Span, within
from app.engine.quiz.figures.spacing import numeral, room_for, thinned

TOP, TALLEST, WIDEST_CELL = 34, 240, 44
MOST_TOLD = 7  # points of a curve, in a description
BETWEEN = Math(", ")


def moves(pair: Pair) -> tuple[Text, Text]:
    """Say how to reach a point from the origin."""
    x, y = (
        signed(rounded(abs(n), 2) if n.denominator > 10 else abs(n)) for n in map(Fraction, pair)
    )
    across = (
        pgettext("on a grid", "{amount} left")
        if pair[0] < 0
        else pgettext("on a grid", "{amount} right")
    )
    up = (
        pgettext("on a grid", "{amount} down")
        if pair[1] < 0
        else pgettext("on a grid", "{amount} up")
    )
    return across.format(amount=x), up.format(amount=y)


def route(pair: Pair) -> Text:
    """Say where a point is, without its coordinates.

    >>> print(route((3, -2)))
    3 right, 2 down
    """
    return joined(moves(pair), BETWEEN)


def routes(pairs: Iterable[Pair]) -> Text:
    return joined(map(route, pairs), " → ")


@dataclass(frozen=True)
class Plane(Drawing):
    """A grid with two axes. Where their steps are equal, its cells are square.

    >>> plane = Plane(Span(-5, 5), Span(-5, 5), points={"A": (3, -2)}, lines=[FullLine.of(2, 1)])
    >>> str(plane.alt).split(". ")[-2:]
    ['Point A: 3 right, 2 down', 'A line through: 0 right, 1 up → 1 right, 3 up.']
    """

    x: Span
    y: Span
    _rest: KW_ONLY
    points: Mapping[str, Pair] = field(default_factory=dict)
    """Dots, by their names."""
    dots: Sequence[Pair] = ()
    """Dots with no name."""
    segments: Sequence[tuple[Pair, Pair]] = ()
    polygons: Sequence[Outline] = ()
    lines: Sequence[FullLine] = ()
    curves: Sequence[Curve] = ()
    slopes: Sequence[tuple[Pair, Pair]] = ()
    """Slope triangles, each from one point across, and then up or down to the other."""
    labels_slopes: bool = True
    """Whether they show their run and rise."""

    def __post_init__(self) -> None:
        if 0 not in self.x.ticks or 0 not in self.y.ticks:
            raise ValueError("each axis must have a grid line at 0")
        shapes = [*self.segments, *self.slopes, *(each.corners for each in self.polygons)]
        shown = [*self.points.values(), *self.dots, *(end for each in shapes for end in each)]
        if not all(map(self.holds, shown)):
            raise ValueError(f"some of {shown} are off the plane")

    def holds(self, pair: Pair) -> bool:
        return self.x.low <= pair[0] <= self.x.high and self.y.low <= pair[1] <= self.y.high

    @property
    def alt(self) -> Text:
        told: list[Text] = [_("A coordinate plane.")]
        for name, span in [("x", self.x), ("y", self.y)]:
            if span.title:
                told.append(_("The {axis}-axis shows: {title}.", axis=name, title=span.title))
            if span.is_numbered:
                scale = _("{axis} goes from {low} to {high} in steps of {step}.", axis=name)
                told.append(
                    scale.format(
                        low=numeral(span.low), high=numeral(span.high), step=numeral(span.step)
                    )
                )
        drawn = [_("{name}: {place}.", name=name, place=place) for name, place in self.contents()]
        return joined([*told, _("Places are given from the origin.") if drawn else "", *drawn])

    def contents(self) -> Iterator[tuple[Text, Text]]:
        """Name each thing that is drawn, and say where it is."""
        for name, pair in self.points.items():
            yield _("Point {name}", name=as_math(name)), route(pair)
        yield from ((_("A dot"), route(each)) for each in self.dots)
        yield from ((_("A segment"), routes(each)) for each in self.segments)
        for corners, is_image in self.polygons:
            yield _("A dashed polygon") if is_image else _("A polygon"), routes(corners)
        for line in self.lines:
            named = _("The line {name}, through", name=Math(line.label))
            yield named if line.label else _("A line through"), routes(self.crossings(line))
        for through, label in self.curves:
            seen = [each for each in through if self.holds(each)]
            if len(seen) > 2 * MOST_TOLD:
                seen = [seen[n * (len(seen) - 1) // (MOST_TOLD - 1)] for n in range(MOST_TOLD)]
            named = _("The graph {name}, through", name=Math(label))
            yield named if label else _("A graph through"), routes(seen)
        for start, end in self.slopes:
            yield _("A slope triangle"), routes([start, (end[0], start[1]), end])

    def crossings(self, line: FullLine) -> list[Pair]:
        """Find two places where a line meets the grid's corners, or else where it leaves."""
        (a, b), (c, d) = line.first, line.second
        found = [
            (x, y)
            for x in self.x.ticks
            for y in self.y.ticks
            if (x - a) * (d - b) == (y - b) * (c - a)
        ]
        found.sort(key=lambda pair: (abs(pair[0]), pair[0] < 0, abs(pair[1])))
        return (
            found[:2]
            if found[1:]
            else within(line.first, line.second, self.x, self.y, is_endless=True)
        )

    @cached_property
    def frame(self) -> tuple[float, float, float]:
        """Its left edge, and the width and height of a cell."""
        widest = max(room_for(numeral(each)) for each in self.y.ticks)
        left, right = widest + 4 if self.x.low == 0 else 16, 30
        left += 22 * bool(self.y.title)
        columns, rows = len(self.x.ticks) - 1, len(self.y.ticks) - 1
        wide = min((WIDTH - left - right) / columns, WIDEST_CELL)
        tall = min(TALLEST / rows, wide if self.x.step == self.y.step else 28)
        wide = tall if self.x.step == self.y.step else wide
        return left + (WIDTH - left - right - wide * columns) / 2, wide, tall

    def spot(self, pair: Pair) -> Spot:
        left, wide, tall = self.frame
        across, down = (
            Fraction(pair[0] - self.x.low) / self.x.step,
            Fraction(self.y.high - pair[1]) / self.y.step,
        )
        return left + wide * float(across), TOP + tall * float(down)

    @property
    def height(self) -> float:
        return self.spot((0, self.y.low))[1] + (48 if self.x.title else 26)

    def shapes(self) -> Iterator[Shape]:
        x, y, spot = self.x, self.y, self.spot
        yield from (Line([spot((at, y.low)), spot((at, y.high))], Pen.FAINT) for at in x.ticks)
        yield from (Line([spot((x.low, at)), spot((x.high, at))], Pen.FAINT) for at in y.ticks)
        drawn: list[Shape] = []
        for corners, is_image in self.polygons:
            look = (Fill.SECOND, Pen.DASHED) if is_image else (Fill.FIRST, Pen.PLAIN)
            drawn.append(Polygon([*map(spot, corners)], *look))
        drawn += [*self.axes(), *(shape for each in self.slopes for shape in self.triangle(*each))]
        drawn += [Line([*map(spot, each)], Pen.BOLD) for each in self.segments]
        names = [(name, [spot(pair)]) for name, pair in self.points.items()]
        for label, pen, pieces in self.graphs:
            drawn += [Line(piece, pen) for piece in pieces]
            if label and pieces:
                spots = traced(pieces[-1])
                names.append((label, spots[-4::-4] or spots))
        pairs = [*self.points.values(), *self.dots]
        # A dot on the x-axis sits just above its number, which is the one to be read.
        covering = [spot(each) for each in pairs if each[1]]
        drawn = [each for each in drawn if not hides(each, covering)]
        drawn += [dot(spot(each)) for each in pairs]
        yield from drawn
        yield from placed(names, drawn)

    def axes(self) -> Iterator[Shape]:
        x, y, (_left, wide, tall) = self.x, self.y, self.frame
        (left, top), (right, bottom) = self.spot((x.low, y.high)), self.spot((x.high, y.low))
        middle, level = self.spot((0, 0))
        yield Line(
            [(left - 12 * (x.low < 0), level), (right + 14, level)],
            arrows="both" if x.low else "end",
        )
        yield Line(
            [(middle, bottom + 12 * (y.low < 0)), (middle, top - 14)],
            arrows="both" if y.low else "end",
        )
        yield (
            Label(((left + right) / 2, bottom + 36), x.title)
            if x.title
            else Label((right + 22, level), "x")
        )
        yield (
            Label((10, (top + bottom) / 2), y.title, room=bottom - top + 60, is_turned=True)
            if y.title
            else Label((middle, top - 25), "y")
        )
        widest = max(room_for(numeral(each)) for each in x.ticks)
        for each in filter(None, thinned(x.ticks, wide, widest - 4) if x.is_numbered else []):
            yield Label((self.spot((each, 0))[0], level + 13), numeral(each), is_minor=True)
        for each in filter(None, thinned(y.ticks, tall, 21) if y.is_numbered else []):
            yield Label((middle - 6, self.spot((0, each))[1]), numeral(each), "end", is_minor=True)
        if x.low == y.low == 0:
            yield Label((middle - 6, level + 13), "0", "end", is_minor=True)

    def triangle(self, start: Pair, end: Pair) -> Iterator[Shape]:
        (a, b), (c, d) = self.spot(start), self.spot(end)
        yield Polygon([(a, b), (c, b), (c, d)], Fill.SECOND, Pen.DASHED)
        if self.labels_slopes:
            yield Label(((a + c) / 2, b + (12 if d < b else -12)), signed(end[0] - start[0]))
            rise = signed(end[1] - start[1])
            yield Label((c + (6 if a < c else -6), (b + d) / 2), rise, "start" if a < c else "end")

    @cached_property
    def graphs(self) -> list[tuple[str, Pen, list[list[Spot]]]]:
        """The label, the pen and the pieces in sight of each line and curve."""
        graphs = []
        for first, second, label, is_dashed in self.lines:
            ends = [*map(self.spot, within(first, second, self.x, self.y, is_endless=True))]
            graphs.append((label, Pen.DASHED if is_dashed else Pen.BOLD, [ends] if ends else []))
        for through, label in self.curves:
            pieces: list[list[Spot]] = []
            for start, end in pairwise(through):
                ends = [*map(self.spot, within(start, end, self.x, self.y))]
                if pieces and ends and pieces[-1][-1] == ends[0]:
                    pieces[-1].append(ends[1])
                elif ends:
                    pieces.append(ends)
            graphs.append((label, Pen.BOLD, pieces))
        return graphs
