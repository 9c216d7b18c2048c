"""Angles at a point, and parallel lines cut by a third. Sizes are in degrees."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from app.engine.messages import Math, Text, _, all_of, ngettext
from app.engine.quiz.figures.drawing import Pen
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import (
    Size,
    Sketch,
    Tag,
    angle_text,
    angles_agree,
    caption,
    check_count,
)
from app.engine.quiz.figures.vectors import heading

NARROWEST = 14  # a labeled angle that is narrower is drawn this wide
QUARTERS = (_("upper right"), _("upper left"), _("lower left"), _("lower right"))


def mark_angle(
    sheet: Sheet, at: complex, start: float, size: float, tag: Tag, extra: float = 0
) -> None:
    """Mark an angle with arms of length 1: by a square if it is labeled 90, or else an arc."""
    if tag == 90 and abs(size - 90) < 1:
        sheet.right_angle(at, heading(start))
    elif tag is not None:
        sheet.angle(at, start, size, angle_text(tag), 1, extra)


@dataclass(frozen=True)
class Angles(Sketch):
    """One angle, or several side by side, counterclockwise from a ray that is turned by `turn`.

    Sizes that add up to 180 lie on a line, and to 360 go round a point.

    >>> print(Angles([130, 50], [130, "x"]).alt)  # doctest: +ELLIPSIS
    2 angles lie side by side at one point. Together they make a straight line. Angle 1: 130°. ...
    """

    sizes: Sequence[Size]
    labels: Sequence[Tag] = ()
    """An empty text gives an arc alone, and 90 a square. With none at all, each has an arc."""
    whole: Tag = None
    """A label for all of them together."""
    turn: float = 0
    names: Sequence[str] = ()
    """The name of the vertex, and then of a point on each ray."""

    tallest = 200
    largest_scale = 150

    def __post_init__(self) -> None:
        if min(self.sizes) <= 0 or sum(self.sizes) > 360:
            raise ValueError("Angles at a point are above 0, and add up to 360 at most.")
        check_count(self.labels, len(self.sizes))
        check_count(self.names, len(self.rays) + 1)

    @property
    def drawn_sizes(self) -> list[float]:
        sizes = list(map(float, self.sizes))
        wider = [max(each, NARROWEST) for each in sizes]
        if len(sizes) == 1 or not any(self.labels) or self.is_crossing:
            return sizes
        wider[sizes.index(max(sizes))] -= sum(wider) - sum(sizes)
        keeps_marks = 90 not in sizes and len(self.straight) <= (sum(sizes) == 180)
        return wider if min(wider) >= NARROWEST and keeps_marks else sizes

    @property
    def rays(self) -> list[float]:
        ends = list(accumulate(self.drawn_sizes, initial=self.turn))
        return ends[:-1] if sum(self.sizes) == 360 else ends

    @property
    def is_crossing(self) -> bool:
        return len(self.sizes) == 4 and len(self.straight) == 3 and sum(self.sizes) == 360

    @property
    def straight(self) -> list[range]:
        """The runs of angles that make a straight line."""
        count = len(self.sizes)
        runs = (range(start, end + 1) for start in range(count) for end in range(start + 1, count))
        return [run for run in runs if sum(self.sizes[index] for index in run) == 180]

    @property
    def is_to_scale(self) -> bool:
        drawn = self.drawn_sizes
        return (
            angles_agree(self.sizes, drawn)
            and angles_agree(self.labels, drawn)
            and angles_agree([self.whole], [sum(drawn)])
        )

    def sentences(self) -> Iterator[Text]:
        yield from self.arrangement()
        if self.names:
            vertex, points = self.names[0], all_of(self.names[1:])
            yield _("Vertex: {vertex}. Points on the rays, in order: {points}.").format(
                vertex=vertex, points=points
            )
        is_lone_unknown = len(self.labels) == 1 and not isinstance(self.labels[0], Size)
        if is_lone_unknown or not any(self.labels):
            sizes = all_of(angle_text(round(each)) for each in self.sizes)
            yield caption(_("Opening, by eye"), sizes)
        for number, tag in enumerate(self.labels, 1):
            yield caption(_("Angle {name}", name=number), angle_text(tag))
        yield caption(_("The whole angle"), angle_text(self.whole))

    def arrangement(self) -> Iterator[Text]:
        count, total = len(self.sizes), sum(self.sizes)
        if count == 1:
            yield _("Two rays start from one point.")
        elif self.is_crossing:
            yield _("Two straight lines cross, making four angles, taken in order around.")
        else:
            yield ngettext(
                "{count} angle lies at one point.",
                "{count} angles lie side by side at one point.",
                count,
            )
            if total == 180:
                yield _("Together they make a straight line.")
                return
            if total == 360:
                yield _("Together they go all the way around.")
            for run in self.straight:
                numbers = Math(", ".join(str(index + 1) for index in run))
                yield _("Angles {numbers} make a straight line.", numbers=numbers)

    def draw(self, sheet: Sheet) -> None:
        sizes, rays = self.drawn_sizes, self.rays
        tags = self.labels or [""] * len(sizes)
        for index, (start, size, tag) in enumerate(zip(rays, sizes, tags, strict=False)):
            mark_angle(sheet, 0, start, size, tag, extra=6 * (index % 2) + 8 * (self.whole == 90))
        if self.whole == 90:
            sheet.right_angle(0, heading(self.turn))
        elif self.whole is not None:
            sheet.oval(0, 0.88, (self.turn, self.turn + sum(sizes)), pen=Pen.THIN)
            way = heading(rays[sizes.index(max(sizes))] + max(sizes) / 2)
            sheet.name(angle_text(self.whole), 0.88 * way, way)
        for way in map(heading, rays):
            sheet.arrow(0, way, "end")
        sheet.dot(0)
        if self.names:
            sheet.name(self.names[0], 0, -heading(self.turn + sum(sizes) / 2))
        for index, (name, way) in enumerate(zip(self.names[1:], map(heading, rays), strict=False)):
            sheet.dot(0.78 * way)
            sheet.name(name, 0.78 * way, way * (1j if index else -1j))


def crossing(size: Size, labels: Sequence[Tag], turn: float = 0) -> Angles:
    """Make two lines that cross. The first and third of the four angles have this size."""
    return Angles([size, 180 - size] * 2, labels, turn=turn)


@dataclass(frozen=True)
class Transversal(Sketch):
    """Two parallel lines, and a third that cuts them at an angle.

    The angles are numbered counterclockwise from the upper right: 0 to 3 at the upper line, and
    4 to 7 at the lower. So the even ones are `angle`, and the odd ones its supplement.

    >>> Transversal(60, {0: 60, 7: "x"}).size_of(7)
    120
    """

    angle: Size
    labels: Mapping[int, Tag]

    tallest = 210

    def __post_init__(self) -> None:
        if not 0 < self.angle < 180 or not set(self.labels) <= set(range(8)):
            raise ValueError("The angle is between 0 and 180, and the labels are for 0 to 7.")

    def size_of(self, index: int) -> Size:
        return 180 - self.angle if index % 2 else self.angle

    @property
    def drawn_angle(self) -> float:
        return min(150.0, max(30.0, float(self.angle)))

    @property
    def is_to_scale(self) -> bool:
        sizes = map(self.size_of, self.labels)
        return self.drawn_angle == self.angle and angles_agree(self.labels.values(), sizes)

    def sentences(self) -> Iterator[Text]:
        yield _("A line crosses two horizontal parallel lines, making four angles at each.")
        for index, tag in sorted(self.labels.items()):
            line = _("Top line, {place}") if index < 4 else _("Bottom line, {place}")
            label = _("marked with an arc") if tag == "" else angle_text(tag)
            yield caption(line.format(place=QUARTERS[index % 4]), label)

    def draw(self, sheet: Sheet) -> None:
        angle, way = self.drawn_angle, heading(self.drawn_angle)
        upper = way * 0.42 / way.imag
        for index, tag in self.labels.items():
            start = angle * (index % 2) + 180 * (index % 4 // 2)
            size = 180 - angle if index % 2 else angle
            mark_angle(sheet, upper if index < 4 else -upper, start, size, tag, 4 * (index % 2))
        for y in (0.42j, -0.42j):
            sheet.arrow(y - 1.5, y + 1.5, "both")
            sheet.chevrons((y - 1.5, y + 1.5), 1, 0.1 if y.imag * way.real > 0 else 0.88)
        sheet.arrow(-upper - 0.62 * way, upper + 0.62 * way, "both")
