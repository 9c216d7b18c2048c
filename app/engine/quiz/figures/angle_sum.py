"""The figure that shows why the angles of a triangle add up to 180°."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.engine.messages import Text, _
from app.engine.quiz.figures.drawing import Fill
from app.engine.quiz.figures.outlines import points_of, triangle_of_angles
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Sketch, Tag, angle_text, caption, check_count


@dataclass(frozen=True)
class UnderParallel(Sketch):
    """A triangle with these angles at its base, and a parallel to the base through its top.

    The labels are for the base's two angles, and then the three at the top, from left to right.

    >>> print(UnderParallel(50, 60, [50, None, None, "x", 60]).alt)  # doctest: +ELLIPSIS
    A line through the top of a triangle is parallel to its base. Left angle at the base: 50°. ...
    """

    left: int
    right: int
    labels: Sequence[Tag]

    def __post_init__(self) -> None:
        check_count(self.labels, 5)

    def sentences(self) -> Iterator[Text]:
        yield _("A line through the top of a triangle is parallel to its base.")
        names = (
            _("Left angle at the base"),
            _("Right-hand angle at the base"),
            _("Between the line and the left side"),
            _("Top angle of the triangle"),
            _("Between the line and the right side"),
        )
        yield from map(caption, names, map(angle_text, self.labels))

    def draw(self, sheet: Sheet) -> None:
        left, right = self.left, self.right
        start, end, top = points_of(triangle_of_angles(left, right))
        line = (complex(-1, top.imag), complex(7, top.imag))
        sheet.polygon([start, end, top], Fill.FIRST)
        sheet.arrow(*line, "both")
        sheet.chevrons(line, 1, 0.1 if left < right else 0.88)
        sheet.chevrons((start, end), 1, 0.5)
        wedges = [
            (start, 0, left),
            (end, 180 - right, right),
            (top, 180, left),
            (top, 180 + left, 180 - left - right),
            (top, 360 - right, right),
        ]
        for index, (tag, wedge) in enumerate(zip(self.labels, wedges, strict=True)):
            if tag is not None:
                sheet.angle(*wedge, angle_text(tag), top.imag, extra=4 * (index == 3))
