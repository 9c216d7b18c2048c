"""Nets of boxes, prisms and pyramids: their faces, laid flat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from app.engine.messages import Text, _, all_of, ngettext
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.outlines import points_of, regular, triangle_of_sides
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Dimensioned, Size, Tag, caption
from app.engine.quiz.figures.vectors import TINY, block, edges_of, toward

STRIP_HEIGHT = _("Height of the row")


def draw_strip(sheet: Sheet, widths: Sequence[float], height: float) -> None:
    for left, width in zip(accumulate(widths, initial=0.0), widths, strict=False):
        sheet.polygon(block(left, width, height), Fill.FIRST)


@dataclass(frozen=True)
class CuboidNet(Dimensioned):
    """A box's net: a row of four rectangles, with one above and one below the second.

    >>> CuboidNet(5, 3, 4, labels=[5, 3, "?"]).shown
    [5, 3, '?']
    """

    length: Size
    depth: Size
    altitude: Size

    tallest = 200

    @property
    def measures(self) -> Sequence[Size]:
        return self.length, self.depth, self.altitude

    def sentences(self) -> Iterator[Text]:
        yield _("A net has four rectangles in a row, and one above and one below the second.")
        yield from self.listing(
            _("Width of the second and fourth, and of those above and below"),
            _("Width of the first and third, and height of those above and below"),
            STRIP_HEIGHT,
        )

    def draw(self, sheet: Sheet) -> None:
        length, depth, altitude = self.drawn_measures
        draw_strip(sheet, [depth, length] * 2, altitude)
        above, below = (block(complex(depth, y), length, depth) for y in (altitude, -depth))
        for flap in (above, below):
            sheet.polygon(flap, Fill.FIRST)
        edges = [(above[2], above[3]), (above[1], above[2]), (altitude * 1j, 0j)]
        for text, edge in zip(self.texts(), edges, strict=True):
            sheet.measure(text, edge)


@dataclass(frozen=True)
class PrismNet(Dimensioned):
    """A triangular prism's net: a rectangle for each side, and triangles on the middle one.

    >>> PrismNet(3, 4, 5, length=6).is_right
    True
    """

    left: Size
    base: Size
    right: Size
    length: Size
    altitude: Tag = None
    """A label for the triangles' height. A right angle is marked without it."""

    tallest = 220

    def __post_init__(self) -> None:
        super().__post_init__()
        triangle_of_sides(self.base, self.right, self.left)

    @property
    def measures(self) -> Sequence[Size]:
        return self.left, self.base, self.right, self.length

    @property
    def drawn_measures(self) -> list[float]:
        *sides, length = map(float, self.measures)
        return [*sides, min(max(length, max(sides) / 4), max(sides) * 3)]

    def derived(self) -> list[tuple[Tag, float]]:
        return [(self.altitude, float(triangle_of_sides(self.base, self.right, self.left)[2][1]))]

    @property
    def is_right(self) -> bool:
        a, b, c = sorted(self.drawn_measures[:3])
        return abs(a * a + b * b - c * c) < TINY

    def sentences(self) -> Iterator[Text]:
        yield _("A net has three rectangles in a row, and a triangle above and below the second.")
        if any(widths := self.texts()[:3]):
            name = _("Widths of the rectangles, which are also the sides of each triangle")
            yield caption(name, all_of(each or _("not labeled") for each in widths))
        yield caption(STRIP_HEIGHT, self.texts()[3])
        yield self.told(_("Height of each triangle"), self.altitude)
        yield _("The triangles have a right angle.") if self.is_right else ""

    def draw(self, sheet: Sheet) -> None:
        left, base, right, length = self.drawn_measures
        draw_strip(sheet, [left, base, right], length)
        flat = points_of(triangle_of_sides(base, right, left))
        above = [each + complex(left, length) for each in flat]
        sheet.polygon(above, Fill.FIRST)
        sheet.polygon([each.conjugate() + left for each in flat], Fill.FIRST)
        if self.altitude is not None:
            bottom = complex(above[2].real, length)
            sheet.line(above[2], bottom, pen=Pen.DASHED)
            sheet.right_angle(bottom, 1 if flat[2].real <= base / 2 else 1j, flat[2].imag)
            sheet.measure(self.length_text(self.altitude), (bottom, above[2]))
        elif self.is_right:
            index = [right, left, base].index(max(left, base, right))
            sheet.right_angle(above[index], toward(*edges_of(above)[index]), min(left, base, right))
        edges = [
            (0, left),
            (left + base, left),
            (left + base, left + base + right),
            (length * 1j, 0),
        ]
        for text, edge in zip(self.texts(), edges, strict=True):
            sheet.measure(text, edge)


@dataclass(frozen=True)
class PyramidNet(Dimensioned):
    """A regular pyramid's net: its base, with a triangle of height `slant` on each side.

    >>> PyramidNet(side=6, slant=5).shown
    (6, 5)
    """

    side: Size
    slant: Size
    count: int = 4

    tallest = 230

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.count not in range(3, 7) or self.slant <= -regular(self.count, self.side)[0][1]:
            raise ValueError("The base has 3 to 6 sides, and the triangles must meet above it.")

    @property
    def measures(self) -> Sequence[Size]:
        return self.side, self.slant

    def sentences(self) -> Iterator[Text]:
        yield ngettext(
            "A net has a regular polygon with {count} side, and a triangle on it.",
            "A net has a regular polygon with {count} sides, and a triangle on each side.",
            self.count,
        )
        yield from self.listing(_("Side of the polygon"), _("Height of each triangle"))

    def draw(self, sheet: Sheet) -> None:
        (side, slant), texts = self.drawn_measures, self.texts()
        base = points_of(regular(self.count, side))
        sheet.polygon(base, Fill.FIRST)
        edges = edges_of(base)
        tips = [sum(edge) / 2 + toward(*edge) * slant * -1j for edge in edges]
        for edge, tip in zip(edges, tips, strict=True):
            sheet.polygon([*edge, tip], Fill.FIRST)
        sheet.measure(texts[0], (base[1], base[0]))
        if texts[1]:
            middle = sum(edges[1]) / 2
            sheet.line(middle, tips[1], pen=Pen.DASHED)
            sheet.right_angle(middle, toward(tips[1], middle) * 1j, side / 2)
            sheet.measure(texts[1], (middle + (tips[1] - middle) * 0.7, middle))
