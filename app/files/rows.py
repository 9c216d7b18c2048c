"""A table's rows. A workbook's process needs these, and can't wait for the engine's import."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

MAX_ROWS = 2000  # that have something in them
MAX_COLUMNS = 200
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


def trimmed(rows: Iterable[Row]) -> list[Row] | None:
    """Trim the cells and drop the empty rows. Return None if too many are left."""
    kept: list[Row] = []
    for number, texts, dates in rows:
        cells = list(map(str.strip, texts))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append(Row(number, cells, dates))
        if len(kept) > MAX_ROWS:
            return None
    return kept
