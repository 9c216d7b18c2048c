"""Pictures of place value and of parts of a square: base-ten blocks, and shaded grids."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from app.engine.messages import Text, _, joined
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
class HundredGrid(Drawing):
    """Up to three wholes, each cut into 100 squares or 10 strips, and shaded column by column.

    >>> print(HundredGrid(37).alt)
    Each whole has 10 columns of 10 squares. Full columns shaded: 3. Other squares shaded: 7.
    """

    shaded: int
    striped: int = 0
    """How many more parts follow in stripes, to show a sum or a difference."""
    parts: int = 100
    """100 or 10."""

    @property
    def wholes(self) -> int:
        return max(1, ceil((self.shaded + self.striped) / self.parts))

    @property
    def side(self) -> float:
        return min(170, (WIDTH + 6) / self.wholes - 10)

    @property
    def height(self) -> float:
        return self.side + 4

    @property
    def alt(self) -> Text:
        full, rest = divmod(self.shaded, self.parts)
        if self.parts == 10:
            cut, shaded = _("Each whole has 10 strips."), _("Strips shaded: {number}.", number=rest)
        else:
            cut = _("Each whole has 10 columns of 10 squares.")
            shaded = _("Full columns shaded: {columns}. Other squares shaded: {squares}.")
            shaded = shaded.format(columns=rest // 10, squares=rest % 10)
        wholes = _("Wholes shaded, besides those: {number}.", number=full) if full else ""
        striped = _("Parts with stripes: {number}.", number=self.striped) if self.striped else ""
        return joined([cut, shaded, wholes, striped])

    def shapes(self) -> Iterator[Shape]:
        side, rows, end = self.side, self.parts // 10, self.shaded + self.striped
        lefts = [(WIDTH + 10 + (side + 10) * (2 * n - self.wholes)) / 2 for n in range(self.wholes)]
        for fill, first, last in [(Fill.FIRST, 0, self.shaded), (Fill.SECOND, self.shaded, end)]:
            for column in range(10 * self.wholes):
                start, stop = max(first - column * rows, 0), min(last - column * rows, rows)
                if start < stop:
                    x, cell = lefts[column // 10] + side * (column % 10) / 10, side / rows
                    tall = cell * (stop - start)
                    yield rectangle(x, 2 + cell * start, side / 10, tall, fill, Pen.NONE)
        for left in lefts:
            yield from rulings((left, 2), (side, side), 10, rows, Pen.THIN)
            yield rectangle(left, 2, side, side, Fill.NONE)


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
