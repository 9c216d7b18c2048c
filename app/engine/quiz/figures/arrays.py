"""Pictures of multiplying: equal groups, arrays, area models and growing patterns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, product
from math import ceil, sqrt
from typing import Self

from app.engine.messages import Text, _, joined, ngettext
from app.engine.quiz.figures.cells import Cell, in_a_row, length_of, spoken, value_of, written
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Oval,
    Pen,
    Shape,
    Spot,
    in_rows,
    rectangle,
)


def counter(at: Spot, pitch: float, fill: Fill = Fill.FIRST) -> Oval:
    return Oval(at, 0.38 * pitch, fill, Pen.THIN)


@dataclass(frozen=True)
class EqualGroups(Drawing):
    """Up to 10 rings of up to 12 dots, and any dots that are left over.

    >>> print(EqualGroups(3, 4).alt)
    Rings with dots in them. Dots in each ring: 4, 4, 4.
    """

    groups: int
    each: int
    left_over: int = 0

    @property
    def grid(self) -> tuple[int, float]:
        """How many rings are in a row, and how wide a place each has."""
        places = self.groups + bool(self.left_over)
        across = ceil(places / ceil(places / 4))
        return across, min(WIDTH / across, 96 if places <= 4 else 78)

    @property
    def height(self) -> float:
        across, slot = self.grid
        return slot * ceil((self.groups + bool(self.left_over)) / across)

    @property
    def alt(self) -> Text:
        counts = in_a_row([self.each] * self.groups)
        rings = _("Rings with dots in them. Dots in each ring: {counts}.", counts=counts)
        rest = _("Dots outside the rings: {number}.", number=self.left_over)
        return joined([rings, rest if self.left_over else ""])

    def shapes(self) -> Iterator[Shape]:
        (across, slot), counts = self.grid, [self.each] * self.groups
        counts += [self.left_over] * bool(self.left_over)
        centers = in_rows(len(counts), across, (WIDTH / 2, self.height / 2), slot)
        pitch = min(20, 0.66 * slot / ceil(sqrt(max(*counts, 1))))
        yield from (Oval(each, slot / 2 - 3) for each in centers[: self.groups])
        for center, count in zip(centers, counts, strict=True):
            spots = in_rows(count, ceil(sqrt(count)) or 1, center, pitch)
            yield from (counter(each, pitch) for each in spots)


@dataclass(frozen=True)
class DotArray(Drawing):
    """Up to 12 rows and 12 columns of dots. A dashed line may split it after some columns.

    >>> print(DotArray(3, 7).alt)
    An array of dots. Rows: 3. Dots in each row: 7.
    """

    rows: int
    columns: int
    split: int = 0

    @property
    def pitch(self) -> float:
        return min(28, 200 / self.rows, 296 / self.columns)

    @property
    def height(self) -> float:
        return self.pitch * self.rows + 8

    @property
    def alt(self) -> Text:
        told = _("An array of dots. Rows: {rows}. Dots in each row: {columns}.")
        split = _("A line splits each row into {left} and {right}.")
        split = split.format(left=self.split, right=self.columns - self.split)
        return joined(
            [told.format(rows=self.rows, columns=self.columns), split if self.split else ""]
        )

    def shapes(self) -> Iterator[Shape]:
        pitch, gap = self.pitch, 10 * bool(self.split)
        left = (WIDTH - pitch * self.columns - gap) / 2
        for column, row in product(range(self.columns), range(self.rows)):
            is_beyond = 0 < self.split <= column
            at = left + pitch * (column + 0.5) + gap * is_beyond, 4 + pitch * (row + 0.5)
            yield counter(at, pitch, Fill.THIRD if is_beyond else Fill.FIRST)
        if self.split:
            x = left + pitch * self.split + gap / 2
            yield Line([(x, 0), (x, self.height)], Pen.DASHED)


def extent(side: Cell) -> int:
    """Rank a side by its label's length, but keep a part of 1 shorter than any whole number.

    >>> extent(40), extent(4), extent("3/4")
    (2, 1, 0)
    """
    return 0 if 0 < (value_of(side) or 0) < 1 else length_of(side)


@dataclass(frozen=True)
class AreaModel(Drawing):
    """A rectangle in up to four columns and three rows, with lengths outside and products inside.

    Any of them may be algebra, "?" or "": `AreaModel(["x", 4], [3], [["3x", "?"]])`.
    """

    top: Sequence[Cell]
    side: Sequence[Cell]
    inside: Sequence[Sequence[Cell]] = ()
    """Row by row."""

    def __post_init__(self) -> None:
        if self.inside and list(map(len, self.inside)) != [len(self.top)] * len(self.side):
            raise ValueError("An area model has one product for each row and column.")

    @property
    def is_to_scale(self) -> bool:
        return False

    @property
    def row_edges(self) -> list[float]:
        heights = [min(66, 36 + 10 * extent(each)) for each in self.side]
        return list(accumulate(heights, initial=32))

    @property
    def height(self) -> float:
        return self.row_edges[-1] + 2

    @property
    def alt(self) -> Text:
        told = _("An area model. Along the top: {top}. Down the side: {side}.")
        top, side = (in_a_row(map(spoken, each)) for each in (self.top, self.side))
        rows = (
            _("Inside row {number}: {cells}.", number=number, cells=in_a_row(map(spoken, row)))
            for number, row in enumerate(self.inside, 1)
        )
        return joined([told.format(top=top, side=side), *rows])

    def shapes(self) -> Iterator[Shape]:
        left = min(76, 14 + 12 * max(map(length_of, self.side)))
        weights = [2 + extent(each) for each in self.top]
        unit = (WIDTH - 4 - max(left, 30)) / sum(weights)
        columns = list(pairwise(accumulate((unit * each for each in weights), initial=left)))
        for (x0, x1), length in zip(columns, self.top, strict=True):
            yield Label(((x0 + x1) / 2, 15), written(length), room=x1 - x0 - 4)
        for row, (y0, y1) in enumerate(pairwise(self.row_edges)):
            middle = (y0 + y1) / 2
            yield Label((left - 8, middle), written(self.side[row]), "end", room=left - 8)
            for column, (x0, x1) in enumerate(columns):
                fill = Fill.BLANK if (row + column) % 2 else Fill.FIRST
                yield rectangle(x0, y0, x1 - x0, y1 - y0, fill)
                if self.inside:
                    text = written(self.inside[row][column])
                    yield Label(((x0 + x1) / 2, middle), text, room=x1 - x0 - 6)


@dataclass(frozen=True)
class GrowingPattern(Drawing):
    """Up to four numbered figures of squares or dots. Each is given as its columns' heights.

    >>> GrowingPattern.linear(first=2, added=3).figures
    [[2], [2, 3], [2, 3, 3]]
    """

    figures: Sequence[Sequence[int]]
    has_dots: bool = False

    @classmethod
    def linear(cls, first: int, added: int, count: int = 3, has_dots: bool = False) -> Self:
        """Make a pattern that starts with some squares, and gets one more column each time."""
        tall = max(added, 3)
        start = [first % tall] * bool(first % tall) + [tall] * (first // tall)
        return cls([start + [added] * more for more in range(count)], has_dots)

    @property
    def widths(self) -> list[int]:
        return [max(len(each), 1) for each in self.figures]

    @property
    def pitch(self) -> float:
        room = WIDTH - 24 * len(self.figures)
        return min(22, room / sum(self.widths), 170 / max(map(max, self.figures)))

    @property
    def height(self) -> float:
        return self.pitch * max(map(max, self.figures)) + 28

    @property
    def alt(self) -> Text:
        start = _("A pattern of dots.") if self.has_dots else _("A pattern of squares.")
        figures = (
            ngettext(
                "Figure {number} has {count} column, of height {heights}.",
                "Figure {number} has {count} columns, of heights {heights}.",
                len(columns),
                number=number,
                heights=in_a_row(columns),
            )
            for number, columns in enumerate(self.figures, 1)
        )
        return joined([start, *figures])

    def shapes(self) -> Iterator[Shape]:
        pitch, base = self.pitch, self.height - 26
        left = gap = (WIDTH - pitch * sum(self.widths)) / (len(self.figures) + 1)
        for number, columns in enumerate(self.figures, 1):
            for column, tall in enumerate(columns):
                for level in range(1, tall + 1):
                    x, y = left + pitch * column, base - pitch * level
                    if self.has_dots:
                        yield counter((x + pitch / 2, y + pitch / 2), pitch)
                    else:
                        yield rectangle(x, y, pitch, pitch, Fill.FIRST, Pen.THIN)
            yield Label((left + pitch * len(columns) / 2, base + 16), str(number))
            left += pitch * len(columns) + gap
