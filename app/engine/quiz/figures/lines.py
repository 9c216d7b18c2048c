"""Points, segments, rays and lines, alone and in pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from app.engine.messages import Text, _
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Sketch, angle_text, check_count
from app.engine.quiz.figures.vectors import heading

PATHS = {
    "point": _("A single dot is labeled {first}."),
    "segment": _("A straight path starts at {first} and stops at {second}."),
    "ray": _("A straight path starts at {first}, passes {second} and ends in an arrow."),
    "line": _("A straight path passes {first} and {second}, with an arrow at each end."),
}


@dataclass(frozen=True)
class Straight(Sketch):
    """A point, or a segment, ray or line through two points, turned by some degrees.

    >>> print(Straight("ray", "PQ", turn=30).alt)
    A straight path starts at P, passes Q and ends in an arrow.
    """

    form: Literal["point", "segment", "ray", "line"]
    names: Sequence[str] = "PQ"
    turn: float = 0

    largest_scale = 130

    def sentences(self) -> Iterator[Text]:
        yield PATHS[self.form].format(first=self.names[0], second=self.names[-1])

    def draw(self, sheet: Sheet) -> None:
        way = heading(self.turn)
        if self.form == "segment":
            sheet.line(0, way)
        elif self.form == "ray":
            sheet.arrow(0, 1.4 * way, "end")
        elif self.form == "line":
            sheet.arrow(-0.4 * way, 1.4 * way, "both")
        for at, name in zip([0j] if self.form == "point" else [0, way], self.names, strict=False):
            sheet.dot(at)
            sheet.name(name, at, way * (1j if way.real >= 0 else -1j))


@dataclass(frozen=True)
class LinePair(Sketch):
    """Two lines at an angle. At 0 they are parallel, and under 25 they meet out of sight.

    >>> print(LinePair(90).alt)
    Two straight lines cross. The smallest angle between them measures about 90°.
    """

    angle: float
    turn: float = 0
    names: Sequence[str] = ()
    is_marked: bool = True
    """Whether it has a right angle's square, or the arrows of parallel lines."""

    tallest = 150

    def __post_init__(self) -> None:
        check_count(self.names, 2)
        if not 0 <= self.angle <= 90:
            raise ValueError("Two lines make an angle from 0 to 90 degrees.")

    @property
    def is_crossing(self) -> bool:
        return self.angle >= 25

    def sentences(self) -> Iterator[Text]:
        if self.is_crossing:
            yield _(
                "Two straight lines cross. The smallest angle between them measures about {angle}.",
                angle=angle_text(round(self.angle)),
            )
        elif self.angle:
            yield _("Two straight lines are closer together at one end than at the other.")
        else:
            yield _("Two straight lines stay the same distance apart.")

    def draw(self, sheet: Sheet) -> None:
        first, second = heading(self.turn), heading(self.turn + self.angle)
        apart = 0 if self.is_crossing else 0.6j * first
        for index, (middle, way) in enumerate([(0, first), (apart, second)]):
            sheet.arrow(middle - way, middle + way, "both")
            if self.is_marked and self.angle == 0:
                sheet.chevrons((middle - way, middle + way), 1)
            if self.names:
                sheet.name(self.names[index], middle + way, way)
        if self.is_marked and self.angle == 90:
            sheet.right_angle(0, first)
