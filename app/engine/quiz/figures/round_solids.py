"""Cylinders, cones and spheres. Give each its radius, whichever measure is labeled."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import asin, degrees, hypot

from app.engine.messages import Text, _
from app.engine.quiz.figures.circles import ACROSS, RoundFigure
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Size, Tag
from app.engine.quiz.figures.solids import HEIGHT, SLANT
from app.engine.quiz.figures.vectors import heading

SQUASH = 0.3  # how a level circle is seen


def rim(radius: float, start: float, end: float) -> list[complex]:
    """List points along a level circle about the origin, as it is seen."""
    ways = (heading(start + (end - start) * step / 24) for step in range(25))
    return [radius * complex(way.real, way.imag * SQUASH) for way in ways]


def draw_base(sheet: Sheet, radius: float, lift: float = 0) -> None:
    """Draw a level circle whose back is hidden, from `lift` degrees beyond its two ends."""
    sheet.oval(0, radius, (lift, 180 - lift), pen=Pen.DASHED, squash=SQUASH, is_mark=True)
    sheet.oval(0, radius, (180 - lift, 360 + lift), squash=SQUASH, is_mark=True)


@dataclass(frozen=True)
class Cylinder(RoundFigure):
    """A cylinder that stands on its base.

    >>> print(Cylinder(3, 8, across="diameter").alt)
    A cylinder. Diameter: 6. Height: 8.
    """

    radius: Size
    altitude: Size

    @property
    def measures(self) -> Sequence[Size]:
        return self.spanned(self.radius), self.altitude

    def sentences(self) -> list[Text]:
        return [_("A cylinder."), *self.listing(ACROSS[self.across], HEIGHT)]

    def draw(self, sheet: Sheet) -> None:
        radius, top = self.drawn_radius, self.drawn_measures[1] * 1j
        body = [*rim(radius, 180, 360), *(top + each for each in rim(radius, 360, 180))]
        sheet.polygon(body, Fill.FIRST, Pen.NONE)
        draw_base(sheet, radius)
        sheet.oval(top, radius, squash=SQUASH, is_mark=True)
        for x in (-radius, radius):
            sheet.line(x, x + top)
        self.draw_across(sheet, top)
        sheet.measure(self.texts()[1], (radius, radius + top))


@dataclass(frozen=True)
class Cone(RoundFigure):
    """A cone that stands on its base.

    >>> print(Cone(3, 4, slant=5, labels=[3, "h"]).alt)
    A cone. Radius: 3. Height: h. Slant height: 5.
    """

    radius: Size
    altitude: Size
    slant: Tag = None

    @property
    def measures(self) -> Sequence[Size]:
        return self.spanned(self.radius), self.altitude

    @property
    def drawn_measures(self) -> list[float]:
        across, altitude = super().drawn_measures
        # The top of a flatter cone would be lost in its base.
        return [across, max(altitude, 0.7 * across / float(self.spanned(1)))]

    def derived(self) -> list[tuple[Tag, float]]:
        return [(self.slant, hypot(self.drawn_radius, self.drawn_measures[1]))]

    def sentences(self) -> list[Text]:
        measures = self.listing(ACROSS[self.across], HEIGHT)
        return [_("A cone."), *measures, self.told(SLANT, self.slant)]

    def draw(self, sheet: Sheet) -> None:
        radius, altitude = self.drawn_radius, self.drawn_measures[1]
        lift, apex = degrees(asin(radius * SQUASH / altitude)), altitude * 1j
        front = rim(radius, 180 - lift, 360 + lift)
        sheet.polygon([*front, apex], Fill.FIRST, Pen.NONE)
        draw_base(sheet, radius, lift)
        sheet.line(front[0], apex, front[-1])
        sheet.measure(self.length_text(self.slant), (front[-1], apex))
        if text := self.texts()[1]:
            sheet.line(0, apex, pen=Pen.DASHED)
            sheet.right_angle(0, 1, radius)
            sheet.measure(text, (apex * 0.8, 0))
        self.draw_across(sheet, 0, is_below=True)


@dataclass(frozen=True)
class Sphere(RoundFigure):
    """A sphere, or its upper half.

    >>> print(Sphere(6).alt)
    A sphere. Radius: 6.
    """

    radius: Size
    is_half: bool = False

    @property
    def measures(self) -> Sequence[Size]:
        return [self.spanned(self.radius)]

    def sentences(self) -> list[Text]:
        name = _("Half of a sphere.") if self.is_half else _("A sphere.")
        return [name, *self.listing(ACROSS[self.across])]

    def draw(self, sheet: Sheet) -> None:
        radius, sweep = self.drawn_radius, (0, 180 if self.is_half else 360)
        if self.is_half:
            sheet.oval(0, radius, (180, 360), fill=Fill.FIRST, pen=Pen.NONE, squash=SQUASH)
        sheet.oval(0, radius, sweep, fill=Fill.FIRST, pen=Pen.NONE)
        sheet.oval(0, radius, sweep)
        draw_base(sheet, radius)
        self.draw_across(sheet, 0)
