"""A protractor with both of its scales."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from app.engine.messages import Text, _
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.placing import label_size
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import (
    Sketch,
)
from app.engine.quiz.figures.vectors import block, heading


@dataclass(frozen=True)
class Protractor(Sketch):
    """An angle on a protractor. Its rays are given counterclockwise from the right, 0 to 180.

    The inner scale starts on the right, and the outer on the left. It can be read to a degree on
    paper, and to five on a phone.

    >>> print(Protractor(0, 40).alt)  # doctest: +ELLIPSIS
    An angle lies on a protractor. One ray crosses the inner scale at 0 and the outer at 180. ...
    """

    first: int
    second: int | None = None
    """None where the angle is yet to be drawn."""
    points: Mapping[str, int] = field(default_factory=dict)
    """Named points on its rim, which are placed as the rays are."""

    def __post_init__(self) -> None:
        if self.first == self.second or not {*self.rays, *self.points.values()} <= set(range(181)):
            raise ValueError("Give two different whole numbers of degrees, from 0 to 180.")

    @property
    def rays(self) -> list[int]:
        return [each for each in (self.first, self.second) if each is not None]

    def sentences(self) -> Iterator[Text]:
        yield _("An angle lies on a protractor.") if self.rays[1:] else _("A protractor.")
        wordings = (
            _("One ray crosses the inner scale at {inner} and the outer at {outer}."),
            _("The other crosses the inner at {inner} and the outer at {outer}."),
        )
        for wording, ray in zip(wordings, self.rays, strict=False):
            yield wording.format(inner=ray, outer=180 - ray)
        for name, at in self.points.items():
            point = _("Point {name} is at {inner} on the inner scale and {outer} on the outer.")
            yield point.format(name=name, inner=at, outer=180 - at)

    def draw(self, sheet: Sheet) -> None:
        sheet.oval(0, 1, (0, 180), pen=Pen.THIN)
        sheet.line(-1, -1 - 0.1j, 1 - 0.1j, 1, pen=Pen.THIN)
        sheet.line(-0.5, 0.5, pen=Pen.FAINT)
        sheet.oval(0, 0.5, (0, 180), pen=Pen.FAINT)
        for ticks, inner, pen in [
            ([each for each in range(180) if each % 5], 0.965, Pen.FAINT),
            (list(range(5, 180, 10)), 0.94, Pen.THIN),
            (list(range(0, 181, 10)), 0.9, Pen.THIN),
        ]:
            for way in map(heading, ticks):
                sheet.line(inner * way, way, pen=pen)
        for way in map(heading, range(0, 181, 10)):
            sheet.line(0.45 * way, 0.5 * way, pen=Pen.THIN)
        if self.second is not None:
            sheet.angle(0, min(self.rays), abs(self.second - self.first), "", 1, extra=8)
        for name, degrees in self.points.items():
            sheet.dot(way := heading(degrees))
            sheet.name(name, way, way)
        for ray in sorted(self.rays):
            sheet.arrow(0, 1.12 * heading(ray), "end")
        sheet.dot(0)
        for degrees in range(0, 181, 30):
            for radius, number in [(0.6, degrees), (0.8, 180 - degrees)]:
                at, width = radius * heading(degrees), label_size(str(number))[0] * 0.85
                # A ray passes behind a number.
                behind = block(
                    at - complex(width / 2, 7) * sheet.px, width * sheet.px, 14 * sheet.px
                )
                sheet.polygon(behind, Fill.BLANK, Pen.NONE)
                sheet.fixed_label(str(number), at, is_minor=True)
