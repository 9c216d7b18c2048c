"""A table of values, which is a real table on the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from app.engine.messages import Text, _, joined
from app.engine.quiz.figures.cells import Cell, in_a_row, spoken, written


@dataclass(frozen=True)
class DataTable:
    """Rows of cells, with headings above them, beside them, or both. A cell "?" stands out.

    A phone has room for seven columns of short numbers, or four with words above them.

    >>> print(DataTable([[1, 2, 3], [4, 8, "?"]], side=["x", "y"]).alt)
    A table. Row x: 1, 2, 3. Row y: 4, 8, a question mark.
    >>> print(DataTable([[1, 4], [2, 8]], top=["x", "y"]).alt)
    A table. Columns: x, y. Row 1: 1, 4. Row 2: 2, 8.
    """

    kind: ClassVar[str] = "table"
    rows: Sequence[Sequence[Cell]]
    top: Sequence[Cell] = ()
    """A heading for each column."""
    side: Sequence[Cell] = ()
    """A heading for each row."""
    title: Text = ""
    corner: Text = ""
    """What stands above the side's headings in a two-way table, such as "×"."""

    def __post_init__(self) -> None:
        widths = {len(row) for row in [*self.rows, self.top or self.rows[0]]}
        if len(widths) > 1 or len(self.side) not in (0, len(self.rows)):
            raise ValueError("Each row and each column needs as many cells as the others.")

    def text(self, cell: Cell) -> Text:
        return written(cell)

    @property
    def alt(self) -> Text:
        names = self.side or range(1, len(self.rows) + 1)
        return joined(
            [
                _("A table: {title}.", title=self.title) if self.title else _("A table."),
                _("Columns: {headings}.", headings=in_a_row(self.top)) if self.top else "",
                *(
                    _("Row {name}: {cells}.", name=written(name), cells=in_a_row(map(spoken, row)))
                    for name, row in zip(names, self.rows, strict=True)
                ),
            ]
        )
