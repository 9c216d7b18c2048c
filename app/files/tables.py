"""A table of text cells, as it was read from a file or from pasted text."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from app.engine.formatting import with_thousands
from app.engine.messages import Text, _, as_data, from_data
from app.files.rows import MAX_COLUMNS, MAX_ROWS, Row

HIDDEN_ROW = _("It is hidden or filtered out in the workbook.")


class Table(NamedTuple):
    title: str
    """The sheet's name, if it is from a workbook."""
    rows: list[Row]
    """Those that have something in them."""
    warnings: Sequence[Text] = ()
    """Sentences about what may have been misread."""
    refusal: Text = ""
    """The sentence that says why it could not be read. It then has no rows."""
    hidden: Sequence[int] = ()
    """The numbers of the rows that a workbook hides, or has filtered out."""
    delimiter: str = ""
    """What was between its cells, if it is from text."""

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def as_json(self) -> Any:
        return self._replace(
            warnings=list(map(as_data, self.warnings)), refusal=as_data(self.refusal)
        )

    @classmethod
    def from_json(cls, data: Any) -> Self:
        title, rows, warnings, refusal, *rest = data
        texts = list(map(from_data, warnings)), from_data(refusal)
        return cls(title, [Row(*row) for row in rows], *texts, *rest)


def make_table(title: str, kept: list[Row] | None, warnings: Sequence[Text] = ()) -> Table:
    """Make a table of the rows that `trimmed` kept, and say which limits it is past."""
    if kept is None:
        return Table(
            title,
            [],
            refusal=_("That list has more than {most} rows.", most=with_thousands(MAX_ROWS)),
        )
    if any(len(row.cells) > MAX_COLUMNS for row in kept):
        warnings = [*warnings, _("Only the first {most} columns were read.", most=MAX_COLUMNS)]
        kept = [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in kept]
    return Table(title, kept, warnings)


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})


def column_letter(column: int) -> str:
    """Name a column, which counts from 0, as a spreadsheet does."""
    from xlrd import colname  # imported here, since it would slow every start

    return colname(column)
