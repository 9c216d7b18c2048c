"""A rectangle with square tiles laid on it, well or badly."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from app.engine.messages import Text, _
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Sketch
from app.engine.quiz.figures.vectors import block

Laying = Literal["exact", "gaps", "overlaps", "sizes", "edges"]
SPREAD = 1.25
"""How far it is from one tile to the next, where they leave gaps."""
DESCRIPTIONS = {
    "exact": _("Equal tiles lie edge to edge on a rectangle: {across} across and {down} down."),
    "gaps": _("Equal tiles lie apart on a rectangle: {across} across and {down} down."),
    "overlaps": _("Equal tiles lie {across} across and {down} down. Two more lie on top of them."),
    "sizes": _("Tiles lie edge to edge on a rectangle. One is as large as four of the others."),
    "edges": _("A rectangle has {across} tiles in its top row, and {down} in its left column."),
}


@dataclass(frozen=True)
class Tiling(Sketch):
    """Tiles in columns and rows. With "sizes" one is large, and with "edges" most are missing.

    >>> len(Tiling(4, 3).tiles), len(Tiling(4, 3, "sizes").tiles), len(Tiling(4, 3, "edges").tiles)
    (12, 9, 6)
    """

    across: int
    down: int
    laid: Laying = "exact"

    largest_scale = 46

    @property
    def pitch(self) -> float:
        return SPREAD if self.laid == "gaps" else 1

    @property
    def tiles(self) -> list[tuple[complex, int]]:
        """List each tile's lower left corner and its side."""
        places = product(range(self.across), range(self.down))
        if self.laid == "sizes":
            return [(0, 2), *((complex(x, y), 1) for x, y in places if max(x, y) > 1)]
        if self.laid == "edges":
            return [(complex(x, y), 1) for x, y in places if x == 0 or y == self.down - 1]
        on_top = [(0.35, 0.4), (self.across - 1.35, self.down - 1.4)] * (self.laid == "overlaps")
        return [(self.pitch * complex(x, y), 1) for x, y in [*places, *on_top]]

    def sentences(self) -> Iterator[Text]:
        yield DESCRIPTIONS[self.laid].format(across=self.across, down=self.down)

    def draw(self, sheet: Sheet) -> None:
        for corner, side in self.tiles:
            sheet.polygon(block(corner, side, side), Fill.FIRST, Pen.THIN)
        width, height = (1 + (n - 1) * self.pitch for n in (self.across, self.down))
        sheet.polygon(block(0, width, height), Fill.NONE)
