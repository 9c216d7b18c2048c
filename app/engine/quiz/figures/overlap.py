"""The model of a fraction times a fraction."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.engine.messages import Text, _
from app.engine.quiz.figures.drawing import Drawing, Fill, Label, Line, Pen, Shape, rectangle


@dataclass(frozen=True)
class Overlap(Drawing):
    """A fraction of a fraction: a square with some columns shaded, and some rows.

    >>> print(Overlap((2, 3), (3, 4)).alt)
    A square. Columns shaded: 2 of 3. Rows shaded: 3 of 4. It is darkest where they overlap.
    """

    columns: tuple[int, int]
    """How many are shaded, and how many there are."""
    rows: tuple[int, int]
    is_labeled: bool = True

    @property
    def alt(self) -> Text:
        (a, b), (c, d) = self.columns, self.rows
        told = _(
            "A square. Columns shaded: {shaded_columns} of {columns}. "
            "Rows shaded: {shaded_rows} of {rows}. It is darkest where they overlap."
        )
        return told.format(shaded_columns=a, columns=b, shaded_rows=c, rows=d)

    @property
    def height(self) -> float:
        return 228

    def shapes(self) -> Iterator[Shape]:
        (a, b), (c, d) = self.columns, self.rows
        left, top, size = 70, 44, 180
        wide, tall = size / b, size / d
        fills = [[Fill.BLANK, Fill.SECOND], [Fill.FIRST, Fill.THIRD]]
        for x, y in ((x, y) for x in range(b) for y in range(d)):
            yield rectangle(left + wide * x, top + tall * y, wide, tall, fills[x < a][y < c])
        if self.is_labeled:
            yield Line([(left, top - 7), (left + wide * a, top - 7)], Pen.BOLD)
            yield Line([(left - 7, top), (left - 7, top + tall * c)], Pen.BOLD)
            yield Label((left + wide * a / 2, top - 27), f"{a}/{b}")
            yield Label((left - 16, top + tall * c / 2), f"{c}/{d}", "end")
