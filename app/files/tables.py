"""A table of text cells, as it was read from a file or from pasted text."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple

MAX_ROWS = 2000  # that have something in them
MAX_COLUMNS = 200
NO_HEADING = 0  # in place of the number of a row of headings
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


def make_table(
    title: str, numbered_rows: Iterable[Sequence[Any]], warnings: Sequence[str] = ()
) -> Table:
    """Trim the cells, drop the empty rows, and hold the table to the limits.

    Each row is given as the fields of a `Row`.
    """
    rows: list[Row] = []
    for number, texts, *dates in numbered_rows:
        cells = [COLOR_CODE.sub("", text).strip() for text in texts]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells, *dates))
        if len(rows) > MAX_ROWS:
            return Table(title, [], refusal=f"That list has more than {MAX_ROWS:,} rows.")
    if any(len(row.cells) > MAX_COLUMNS for row in rows):
        warnings = [*warnings, f"Only the first {MAX_COLUMNS} columns were read."]
    return Table(title, [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in rows], warnings)


def column_letter(column: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, 25 is Z, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + ascii_uppercase[last]
