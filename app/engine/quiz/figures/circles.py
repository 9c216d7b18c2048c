"""Circles and their parts, and the squares on a right triangle's sides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from app.engine.messages import Text, _, ngettext, pgettext
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.placing import Berth
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import (
    Dimensioned,
    Size,
    Sketch,
    Tag,
    agree,
    angle_text,
    caption,
    check_count,
    tag_text,
)
from app.engine.quiz.figures.vectors import edges_of, heading

Across = Literal["radius", "diameter"]
ACROSS = {"radius": pgettext("measure", "Radius"), "diameter": pgettext("measure", "Diameter")}
PORTIONS = {360: _("A circle."), 180: _("Half of a circle."), 90: _("A quarter of a circle.")}


@dataclass(frozen=True, kw_only=True)
class RoundFigure(Dimensioned):
    """A round figure. Its first measure is its radius, or its diameter if `across` says so."""

    across: Across = "radius"

    def spanned(self, radius: Size) -> Size:
        return radius * 2 if self.across == "diameter" else radius

    @property
    def drawn_radius(self) -> float:
        return self.drawn_measures[0] / float(self.spanned(1))

    def draw_across(self, sheet: Sheet, center: complex, is_below: bool = False) -> None:
        """Draw the radius or the diameter, if it has a label. That may stand beyond a rim."""
        if text := self.texts()[0]:
            end = center + self.drawn_radius
            start = center - self.drawn_radius if self.across == "diameter" else center
            sheet.line(start, end)
            sheet.dot(center)
            way = -1j if is_below else 1j
            # A diameter is labeled at its middle, or the label would seem to be for one half.
            # It rather stands far off than has a pointer, which could be taken for a radius.
            shares, far = ([0.5], [26, 32]) if self.across == "diameter" else ([0.5, 0.4], [])
            berths = [
                Berth(start + (end - start) * share, side, gap)
                for gap in (3, 6, 9, 12, 16, 20, *far)
                for side in (way, -way)
                for share in shares
            ]
            sheet.label(text, berths, end + (start - end) * shares[-1])


@dataclass(frozen=True)
class Circle(RoundFigure):
    """A circle, or half or a quarter of one. Give its radius, whichever measure is labeled.

    >>> print(Circle(5, across="diameter").alt)
    A circle. Diameter: 10.
    """

    radius: Size
    degrees: Literal[360, 180, 90] = 360

    tallest = 150

    @property
    def measures(self) -> Sequence[Size]:
        return [self.spanned(self.radius)]

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.degrees == 90 and self.across == "diameter":
            raise ValueError("A quarter of a circle has no diameter.")

    def sentences(self) -> list[Text]:
        return [PORTIONS[self.degrees], *self.listing(ACROSS[self.across])]

    def draw(self, sheet: Sheet) -> None:
        radius = self.drawn_radius
        sheet.oval(0, radius, (0, self.degrees), fill=Fill.FIRST)
        if self.degrees == 360:
            self.draw_across(sheet, 0)
            return
        if self.degrees == 90:
            sheet.right_angle(0, 1)
        sheet.dot(0)
        sheet.measure(self.texts()[0], (-radius if self.across == "diameter" else 0, radius))


@dataclass(frozen=True)
class PartTurn(Sketch):
    """An angle at the center of a circle, which turns through some of its equal parts.

    >>> print(PartTurn(3, 8).alt)
    A circle is cut into 8 equal parts. An angle at its center turns through 3 of them.
    """

    turned: int
    parts: int
    label: Tag = ""

    def __post_init__(self) -> None:
        if not 0 < self.turned <= self.parts or not 2 <= self.parts <= 36:
            raise ValueError("A circle has 2 to 36 parts, and the angle takes at least one.")

    def sentences(self) -> Iterator[Text]:
        yield ngettext(
            "A circle is cut into {count} equal part.",
            "A circle is cut into {count} equal parts.",
            self.parts,
        )
        yield _("An angle at its center turns through {turned} of them.", turned=self.turned)
        yield caption(_("The whole angle"), angle_text(self.label))

    def draw(self, sheet: Sheet) -> None:
        size = 360 * self.turned / self.parts
        sheet.oval(0, 1, (0, size), fill=Fill.FIRST, pen=Pen.NONE)
        spokes = [heading(360 * index / self.parts) for index in range(self.parts)]
        for way in spokes:
            sheet.line(0, way, pen=Pen.FAINT)
        for way in spokes:
            sheet.line(0.93 * way, 1.07 * way)
        sheet.oval(0, 1)
        sheet.angle(0, 0, size, angle_text(self.label), 1)
        for way in (1, heading(size)):
            sheet.arrow(0, 1.28 * way, "end")
        sheet.dot(0)


@dataclass(frozen=True)
class SquaresOnSides(Sketch):
    """A right triangle with a square on each side. The areas' labels go leg, leg, hypotenuse.

    >>> print(SquaresOnSides(4, 3, [16, 9, "?"]).alt)  # doctest: +ELLIPSIS
    A right triangle has a square on each side. Area of the square on one leg: 16. ...
    """

    base: Size
    upright: Size
    areas: Sequence[Tag]

    tallest = 230

    def __post_init__(self) -> None:
        check_count(self.areas, 3)

    @property
    def legs(self) -> tuple[float, float]:
        least = float(max(self.base, self.upright)) * 0.4
        return max(float(self.base), least), max(float(self.upright), least)

    @property
    def is_to_scale(self) -> bool:
        a, b = self.legs
        sizes = [a * a, b * b, a * a + b * b]
        return agree([self.base, self.upright], self.legs) and agree(self.areas, sizes)

    def sentences(self) -> Iterator[Text]:
        yield _("A right triangle has a square on each side.")
        names = (
            _("Area of the square on one leg"),
            _("Area of the square on the other leg"),
            _("Area of the square on the hypotenuse"),
        )
        yield from map(caption, names, map(tag_text, self.areas))

    def draw(self, sheet: Sheet) -> None:
        base, upright = self.legs
        bottom, slope, left = edges_of([0, base, upright * 1j])
        for (start, end), tag in zip((bottom, left, slope), self.areas, strict=False):
            out = (end - start) * -1j
            sheet.polygon([start, end, end + out, start + out], Fill.FIRST)
            middle = (start + end + out) / 2
            sheet.label(tag_text(tag), [Berth(middle, 0)], middle)
        sheet.right_angle(0, 1, min(self.legs))
