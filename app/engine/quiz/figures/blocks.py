"""A picture of place value: base-ten blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from app.engine.messages import Text, _
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Line,
    Pen,
    Shape,
    Spot,
    rectangle,
)


def rulings(corner: Spot, size: Spot, columns: int, rows: int, pen: Pen) -> Iterator[Shape]:
    """Draw the lines between the cells of a rectangle."""
    (left, top), (wide, tall) = corner, size
    for x in (left + wide * n / columns for n in range(1, columns)):
        yield Line([(x, top), (x, top + tall)], pen)
    for y in (top + tall * n / rows for n in range(1, rows)):
        yield Line([(left, y), (left + wide, y)], pen)


@dataclass(frozen=True)
class BaseTenBlocks(Drawing):
    """Up to 9 flats of a hundred, 19 rods of ten and 19 small squares.

    >>> print(BaseTenBlocks(2, 3, 5).alt)
    Base-ten blocks. Flats of 100 squares: 2. Rods of 10 squares: 3. Single squares: 5.
    """

    flats: int
    rods: int
    ones: int

    @property
    def height(self) -> float:
        return 57 * max(ceil(self.flats / 3), ceil(self.rods / 10), ceil(self.ones / 15), 1)

    @property
    def alt(self) -> Text:
        told = _(
            "Base-ten blocks. Flats of 100 squares: {flats}. Rods of 10 squares: {rods}. "
            "Single squares: {ones}."
        )
        return told.format(flats=self.flats, rods=self.rods, ones=self.ones)

    def shapes(self) -> Iterator[Shape]:
        rods_at = 56 * min(self.flats, 3) + 6 * bool(self.flats)
        ones_at = rods_at + 10 * min(self.rods, 10) + 8 * bool(self.rods)
        left = (WIDTH - ones_at - 11 * min(ceil(self.ones / 5), 3)) / 2
        blocks = [
            *((56 * (n % 3), 57 * (n // 3), 10, 10) for n in range(self.flats)),
            *((rods_at + 10 * (n % 10), 57 * (n // 10), 1, 10) for n in range(self.rods)),
            *(
                (ones_at + 11 * (n // 5 % 3), 57 * (n // 15) + 11 * (n % 5), 1, 1)
                for n in range(self.ones)
            ),
        ]
        for x, y, columns, rows in blocks:
            yield from rulings((left + x, y + 3), (5 * columns, 5 * rows), columns, rows, Pen.FAINT)
        for x, y, columns, rows in blocks:
            yield rectangle(left + x, y + 3, 5 * columns, 5 * rows, Fill.FIRST, Pen.THIN)
