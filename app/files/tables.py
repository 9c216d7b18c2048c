"""A table of text cells, as it was read from a file or from pasted text."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

MAX_ROWS = 2000  # that have something in them
MAX_COLUMNS = 200
HIDDEN_ROW = "It is hidden or filtered out in the workbook."
COLOR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")  # in text that was copied from a terminal


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it, so empty rows count too."""
    cells: list[str]
    dates: Sequence[int] = ()
    """The columns in which a workbook had a date."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    title: str
    """The sheet's name, if it is from a workbook."""
    rows: list[Row]
    """Those that have something in them."""
    warnings: Sequence[str] = ()
    """Sentences about what may have been misread."""
    refusal: str = ""
    """The sentence that says why it could not be read. It then has no rows."""
    hidden: Sequence[int] = ()
    """The numbers of the rows that a workbook hides, or has filtered out."""

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @classmethod
    def from_json(cls, data: Any) -> Self:
        title, rows, *rest = data
        return cls(title, [Row(*row) for row in rows], *rest)


def make_table(title: str, rows: Iterable[Row], warnings: Sequence[str] = ()) -> Table:
    """Trim the cells, drop the empty rows, and hold the table to the limits."""
    kept: list[Row] = []
    for number, texts, dates in rows:
        cells = list(map(str.strip, texts))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append(Row(number, cells, dates))
        if len(kept) > MAX_ROWS:
            return Table(title, [], refusal=f"That list has more than {MAX_ROWS:,} rows.")
    if any(len(row.cells) > MAX_COLUMNS for row in kept):
        warnings = [*warnings, f"Only the first {MAX_COLUMNS} columns were read."]
        kept = [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in kept]
    return Table(title, kept, warnings)


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})


def column_letter(column: int) -> str:
    """Name a column, which counts from 0, as a spreadsheet does."""
    from xlrd import colname  # imported here, since it would slow every start

    return colname(column)
