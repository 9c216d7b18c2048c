"""A polygon, with any of the labels and marks that a textbook gives one."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import NamedTuple

from app.engine.messages import Text
from app.engine.quiz.figures import polygon_words
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.outlines import Corners, Vertex, points_of
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import (
    Sketch,
    Tag,
    agree,
    angle_text,
    angles_agree,
    check_count,
    eased,
)
from app.engine.quiz.figures.vectors import (
    TINY,
    Edge,
    bearing,
    bounds,
    cross,
    edges_of,
    foot,
    heading,
    is_on,
    is_square_to_page,
    signed_area,
    toward,
    wedges,
)


class Altitude(NamedTuple):
    """A dashed height, from a corner to a side, which is extended if need be."""

    label: Tag
    corner: int = -1
    side: int = 0


class Dashed(NamedTuple):
    """A dashed line between two points, such as a diagonal or a cut into rectangles."""

    start: Vertex
    end: Vertex
    label: Tag = None


class Exterior(NamedTuple):
    """The angle outside a corner, where the side that leads to it is extended."""

    label: Tag
    corner: int = 1


@dataclass(frozen=True)
class PolygonFigure(Sketch):
    """A polygon. Side 0 goes from corner 0 to corner 1. Labels that are numbers get their unit.

    >>> print(PolygonFigure([(0, 0), (4, 0), (0, 3)], sides=[4, "x", None], names="PQR").alt)
    ... # doctest: +ELLIPSIS
    A polygon has these corners, in order: P, Q and R. Side PQ: 4. Side QR: x. Marked as right ...
    """

    corners: Corners
    _: KW_ONLY
    sides: Sequence[Tag] = ()
    angles: Sequence[Tag] = ()
    """An empty text gives an arc alone."""
    names: Sequence[str] = ()
    marks_right_angles: bool = True
    ticks: Sequence[int] = ()
    arrows: Sequence[int] = ()
    """How many marks each side has, to show which are equal, and which are parallel."""
    altitude: Altitude | None = None
    exterior: Exterior | None = None
    cuts: Sequence[Dashed] = ()
    mirror: tuple[Vertex, Vertex] | None = None
    """Where a possible line of symmetry meets the outline. It is drawn a little beyond."""
    shaded: Sequence[Corners] = ()
    holes: Sequence["PolygonFigure"] = ()
    """Polygons that are cut out of it, in the same coordinates."""
    on_grid: bool = False

    def __post_init__(self) -> None:
        for each in (self.sides, self.angles, self.names, self.ticks, self.arrows):
            check_count(each, len(self.corners))
        points = points_of(self.corners)
        if len(set(points)) < len(points) or abs(signed_area(points)) < TINY:
            raise ValueError("These corners make no polygon.")

    @cached_property
    def stretch(self) -> complex:
        """How much wider and higher a sliver is drawn, where that would falsify no mark."""
        points = points_of(self.corners)
        low, high = bounds(points)
        edges, size = edges_of(points), high - low
        has_tilted_corner = any(
            angle == 90 and not is_square_to_page(edge)
            for edge, (_start, angle) in zip(edges, wedges(points), strict=True)
        )
        is_exact = self.angles or self.exterior or self.on_grid or self.mirror or self.holes
        if is_exact or self.ticks or has_tilted_corner or not self.sides:
            return 1 + 1j
        width, height = eased(size.real, size.imag)
        return complex(width / size.real, height / size.imag)

    def placed(self, corners: Corners) -> list[complex]:
        return [complex(x * self.stretch.real, y * self.stretch.imag) for x, y in corners]

    @cached_property
    def points(self) -> list[complex]:
        return self.placed(self.corners)

    @property
    def is_rectilinear(self) -> bool:
        return all(map(is_square_to_page, edges_of(self.points)))

    @property
    def marked_right(self) -> list[int]:
        """The corners that have a right angle's mark."""
        is_plain = self.on_grid or (self.is_rectilinear and len(self.corners) > 4)
        tags = self.angles or [None] * len(self.corners)
        return [
            index
            for index, (_start, size) in enumerate(wedges(self.points))
            if abs(size - 90) < 0.001 and tags[index] is None
            if self.marks_right_angles and not is_plain
        ]

    @property
    def is_to_scale(self) -> bool:
        edges, sizes = edges_of(self.points), [size for _start, size in wedges(self.points)]
        lengths = list(zip(self.sides, edges, strict=False))
        lengths += [(cut.label, self.ends_of(cut)) for cut in self.cuts]
        lengths += [(self.altitude.label, self.drop(self.altitude))] if self.altitude else []
        outer = self.exterior
        return (
            self.stretch == 1 + 1j
            and agree((tag for tag, _edge in lengths), (abs(a - b) for _tag, (a, b) in lengths))
            and angles_agree(self.angles, sizes)
            and (not outer or angles_agree([outer.label], [180 - sizes[outer.corner]]))
            and all(hole.is_to_scale for hole in self.holes)
        )

    def ends_of(self, cut: Dashed) -> Edge:
        start, end = self.placed([cut.start, cut.end])
        return start, end

    def drop(self, altitude: Altitude) -> Edge:
        top = self.points[altitude.corner]
        return top, foot(top, edges_of(self.points)[altitude.side])

    def sentences(self) -> Iterable[Text]:
        return polygon_words.describe(self)

    def draw(self, sheet: Sheet, fill: Fill = Fill.FIRST, away: complex = 0) -> None:
        """Draw it. If it is a prism's front, `away` leads to the back, whose sides are as long."""
        sheet.polygon(self.points, Fill.BLANK if self.shaded else fill, Pen.NONE)
        for part in self.shaded:
            sheet.polygon(self.placed(part), Fill.FIRST)
        if self.on_grid:
            sheet.grid(self.points)
        sheet.polygon(self.points, Fill.NONE)
        self.draw_corners(sheet)
        self.draw_dashes(sheet)
        self.draw_sides(sheet, away)
        for hole in self.holes:
            hole.draw(sheet, Fill.BLANK)

    def draw_corners(self, sheet: Sheet) -> None:
        points, right = self.points, self.marked_right
        for index, (at, (start, size)) in enumerate(zip(points, wedges(points), strict=True)):
            arm = min(abs(at - points[(index + step) % len(points)]) for step in (-1, 1))
            if index in right:
                sheet.right_angle(at, heading(start), arm)
            elif self.angles and self.angles[index] is not None:
                sheet.angle(at, start, size, angle_text(self.angles[index]), arm)
            if self.names:
                sheet.name(self.names[index], at, -heading(start + size / 2))
        if self.exterior:
            label, index = self.exterior
            at, (start, size) = points[index], wedges(points)[index]
            low, high = bounds(points)
            arm = abs(high - low) * 0.35
            beyond = at + toward(points[index - 1], at) * arm
            sheet.line(at, beyond)
            start = bearing(beyond - at) if signed_area(points) > 0 else start + size
            sheet.angle(at, start, 180 - size, angle_text(label), arm, extra=4)

    def draw_dashes(self, sheet: Sheet) -> None:
        if self.altitude:
            top, bottom = self.drop(self.altitude)
            edges = edges_of(self.points)
            near, far = sorted(edges[self.altitude.side], key=lambda end: abs(end - bottom))
            if not is_on(bottom, (near, far)):
                sheet.line(near, bottom, pen=Pen.DASHED)
            if not any(is_on(top, edge) and is_on(bottom, edge) for edge in edges):
                sheet.line(top, bottom, pen=Pen.DASHED)
            up, along = toward(bottom, top), toward(bottom, far)
            is_left = (along / up).imag > 0
            sheet.right_angle(bottom, up if is_left else along, abs(top - bottom))
            is_inside = is_on(bottom, (near, far))
            line = (top, bottom) if is_left == is_inside else (bottom, top)
            sheet.measure(self.length_text(self.altitude.label), line)
        for cut in self.cuts:
            sheet.line(*self.ends_of(cut), pen=Pen.DASHED)
            sheet.measure(self.length_text(cut.label), self.ends_of(cut))
        if self.mirror:
            start, end = self.placed(self.mirror)
            beyond = toward(start, end) * 14 * sheet.px
            sheet.line(start - beyond, end + beyond, pen=Pen.DASHED)

    def draw_sides(self, sheet: Sheet, away: complex) -> None:
        edges = edges_of(self.points)
        if signed_area(self.points) < 0:
            edges = [(end, start) for start, end in edges]
        for edge, count in zip(edges, self.ticks, strict=False):
            sheet.ticks(edge, count)
        for edge, count in zip(edges, self.arrows, strict=False):
            sheet.chevrons(edge, count, 0.28 if self.ticks else 0.5)
        labeled = zip(edges, self.sides, strict=False)
        # A short side has the fewest places for its label, so it chooses first.
        for (start, end), tag in sorted(labeled, key=lambda each: abs(each[0][1] - each[0][0])):
            behind = [(start + away, end + away)] if cross(away, end - start) > 0 else []
            sheet.measure(self.length_text(tag), *behind, (start, end))
