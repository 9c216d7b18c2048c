"""Solids with flat faces, seen from the front, above and to the right. Hidden edges are dashed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot
from typing import Literal

from app.engine.messages import Text, _, pgettext
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.outlines import l_shape
from app.engine.quiz.figures.polygons import Dashed, PolygonFigure
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Dimensioned, Size, Sketch, Tag, agree, eased
from app.engine.quiz.figures.vectors import Edge, block, bounds, edges_of, heading, signed_area

BACK = 0.55 * heading(38)  # where a step away from the viewer goes on the page
LENGTH, WIDTH_OF_BASE = pgettext("measure", "Length"), pgettext("measure", "Width")
HEIGHT, SLANT = pgettext("measure", "Height"), _("Slant height")
SLICES = {
    "level": _("A plane cuts it parallel to its base."),
    "upright": _("A plane cuts it straight down through the middle of its top."),
    "off-center": _("A plane cuts it straight down, parallel to an edge of its base, off center."),
    "slanted": _("A tilted plane, parallel to an edge of its base, cuts four side faces."),
    "corner": _("A plane cuts off one corner, passing through three faces."),
}
Slice = Literal["level", "upright", "off-center", "slanted", "corner"]
Face = Sequence[complex]


def draw_faces(sheet: Sheet, faces: Sequence[Face], is_tinted: bool = True) -> None:
    """Draw faces whose corners go counterclockwise as seen from outside the solid."""
    seen = [face for face in faces if signed_area(face) > 0]
    for face in seen if is_tinted else ():
        sheet.polygon(face, Fill.FIRST, Pen.NONE)
    done = {frozenset(edge) for face in seen for edge in edges_of(face)}
    for edge in (edge for face in faces for edge in edges_of(face)):
        if frozenset(edge) not in done:
            done.add(frozenset(edge))
            sheet.line(*edge, pen=Pen.DASHED)
    for face in seen:
        sheet.polygon(face, Fill.NONE)


def walls(front: Face, depth: float) -> list[Face]:
    """List the faces of a prism besides its front, whose corners go counterclockwise."""
    away = depth * BACK
    sides: list[Face] = [[end, start, start + away, end + away] for start, end in edges_of(front)]
    return [*sides, [each + away for each in reversed(front)]]


def between(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * share


def draw_slice(sheet: Sheet, base: Face, top: Face, cut: Slice) -> None:
    """Shade a section of a box or a pyramid, each of whose four rising edges ends in `top`."""
    rising: list[Edge] = list(zip(base, top, strict=True))
    if cut in ("level", "slanted"):
        shares = [0.45] * 4 if cut == "level" else [0.62, 0.25, 0.25, 0.62]
        section = [between(*edge, share) for edge, share in zip(rising, shares, strict=True)]
    elif cut == "corner":
        section = [between(base[1], end, 0.6) for end in (base[0], base[2], top[1])]
    else:
        share = 0.5 if cut == "upright" else 0.25
        section = [between(base[0], base[3], share), between(base[1], base[2], share)]
        if top[0] == top[2]:
            section += [between(*rising[index], 2 * share) for index in (1, 0)]
        else:
            section += [between(top[1], top[2], share), between(top[0], top[3], share)]
    sheet.polygon(section, Fill.SECOND, Pen.THIN)


def floor(length: float, depth: float) -> list[complex]:
    return [0, length, length + depth * BACK, depth * BACK]


@dataclass(frozen=True)
class Cuboid(Dimensioned):
    """A box, which is a right rectangular prism.

    >>> print(Cuboid(5, 3, 2, labels=[5, 3, "h"]).alt)
    A rectangular prism. Length: 5. Width: 3. Height: h.
    """

    length: Size
    depth: Size
    altitude: Size
    cut: Slice | None = None
    diagonal: Tag = None
    """A label for the line through it from one corner to the opposite one."""

    @property
    def measures(self) -> Sequence[Size]:
        return self.length, self.depth, self.altitude

    def derived(self) -> list[tuple[Tag, float]]:
        return [(self.diagonal, hypot(*self.drawn_measures))]

    def sentences(self) -> Iterator[Text]:
        yield _("A rectangular prism.")
        yield from self.listing(LENGTH, WIDTH_OF_BASE, HEIGHT)
        yield self.told(_("Diagonal through it, between opposite corners"), self.diagonal)
        yield SLICES[self.cut] if self.cut else ""

    def draw(self, sheet: Sheet) -> None:
        length, depth, altitude = self.drawn_measures
        front, base = block(0, length, altitude), floor(length, depth)
        top = [each + altitude * 1j for each in base]
        if self.cut:
            draw_slice(sheet, base, top, self.cut)
        draw_faces(sheet, [front, *walls(front, depth)], not self.cut)
        edges = [(base[0], base[1]), (base[1], base[2]), (top[0], base[0])]
        for text, edge in zip(self.texts(), edges, strict=True):
            sheet.measure(text, edge)
        if self.diagonal is not None:
            sheet.line(base[1], base[3], pen=Pen.DASHED)
            sheet.line(base[1], top[3], pen=Pen.BOLD)
            sheet.measure(self.length_text(self.diagonal), (top[3], base[1]))


@dataclass(frozen=True)
class Prism(Sketch):
    """A right prism that faces the viewer with its base, whose labels and unit it keeps.

    The base is convex, or steps down to the right as an L does.

    >>> Prism(PolygonFigure([(0, 0), (4, 0), (0, 3)], sides=[4, 5, 3]), 8).shown
    8
    """

    base: PolygonFigure
    depth: Size
    label: Tag | Literal[True] = True
    """The depth's label, which is its number unless another is given."""

    tallest = 200

    @property
    def shown(self) -> Tag:
        return self.depth if self.label is True else self.label

    @property
    def drawn_depth(self) -> float:
        low, high = bounds(self.base.points)
        widest = max((high - low).real, (high - low).imag)
        return min(eased(self.depth, widest)[0], 3.5 * widest)

    @property
    def is_to_scale(self) -> bool:
        lengths = [self.drawn_depth, *(abs(a - b) for a, b in edges_of(self.base.points))]
        is_true = self.drawn_depth == float(self.depth)
        return is_true and self.base.is_to_scale and agree([self.shown, *self.base.sides], lengths)

    def sentences(self) -> Iterator[Text]:
        yield _("A prism has two equal bases, joined by rectangles.")
        yield self.base.told(_("Distance between the bases"), self.shown)
        yield _("Each base is as follows: {description}", description=self.base.alt)

    def draw(self, sheet: Sheet) -> None:
        front = self.base.points[:: 1 if signed_area(self.base.points) > 0 else -1]
        draw_faces(sheet, [front, *walls(front, self.drawn_depth)])
        corner = max(front, key=lambda each: (each / BACK * 1j).real)
        edge = corner, corner + self.drawn_depth * BACK
        self.base.draw(sheet, away=self.drawn_depth * BACK)
        sheet.measure(self.base.length_text(self.shown), edge)


def two_boxes(
    tall: tuple[Size, Size], low: tuple[Size, Size], depth: Size, unit: Text = ""
) -> Prism:
    """Join two boxes of one depth side by side. Each is given as its length and its height."""
    length, notch = tall[0] + low[0], tall[1] - low[1]
    base = PolygonFigure(
        l_shape(length, tall[1], low[0], notch),
        sides=[length, low[1], None, None, tall[0], tall[1]],
        cuts=[Dashed((tall[0], 0), (tall[0], low[1]))],
        unit=unit,
    )
    return Prism(base, depth)


@dataclass(frozen=True)
class Pyramid(Dimensioned):
    """A right pyramid on a rectangle.

    >>> print(Pyramid(6, 6, 4, slant=5, labels=[6, 6, None]).alt)
    A pyramid with a rectangular base. Length: 6. Width: 6. Slant height: 5.
    """

    length: Size
    depth: Size
    altitude: Size
    cut: Slice | None = None
    slant: Tag = None
    """A label for the height of the face on the right."""

    tallest = 190

    @property
    def measures(self) -> Sequence[Size]:
        return self.length, self.depth, self.altitude

    def derived(self) -> list[tuple[Tag, float]]:
        length, _depth, altitude = self.drawn_measures
        return [(self.slant, hypot(length / 2, altitude))]

    def sentences(self) -> Iterator[Text]:
        is_square = self.length == self.depth and not any(self.shown)
        if is_square:
            yield _("A pyramid with a square base.")
        else:
            yield _("A pyramid with a rectangular base.")
        yield from self.listing(LENGTH, WIDTH_OF_BASE, HEIGHT)
        yield self.told(SLANT, self.slant)
        yield SLICES[self.cut] if self.cut else ""

    def draw(self, sheet: Sheet) -> None:
        length, depth, altitude = self.drawn_measures
        base, texts = floor(length, depth), self.texts()
        middle, side = base[2] / 2, (base[1] + base[2]) / 2
        apex = middle + altitude * 1j
        if self.cut:
            draw_slice(sheet, base, [apex] * 4, self.cut)
        draw_faces(sheet, [base[::-1], *([*edge, apex] for edge in edges_of(base))], not self.cut)
        for text, edge in zip(texts, edges_of(base)[:2], strict=False):
            sheet.measure(text, edge)
        if texts[2]:
            sheet.line(apex, middle, side, pen=Pen.DASHED)
            sheet.right_angle(middle, 1, altitude)
            sheet.measure(texts[2], (apex, middle))
        if self.slant is not None:
            sheet.line(apex, side, pen=Pen.BOLD)
            sheet.measure(self.length_text(self.slant), (side, apex))
