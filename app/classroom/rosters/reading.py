"""Reading a roster from an upload. The teacher's choices come first, and the rest is guessed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from app.classroom.names import told_apart
from app.classroom.people.members import MAX_STUDENTS
from app.classroom.rosters import cells, headers
from app.classroom.rosters.entries import Entry, body, is_remark, read_entries
from app.classroom.rosters.layout import (
    Layout,
    guess_columns,
    is_running_list,
    unknown_heading,
)
from app.files import delimited
from app.files.tables import NO_HEADING, Row, Table
from app.files.text_files import DEFAULT_ENCODING
from app.files.uploads import Upload

NO_DELIMITER = ""
EVERY_CELL = (-1,)


@dataclass(frozen=True)
class Choices:
    """How to read an upload. Whatever is None is guessed."""

    sheet: int | None = None
    encoding: str | None = None
    delimiter: str | None = None
    heading: int | None = None
    """The number of the heading row, or `NO_HEADING`."""
    columns: tuple[int, ...] | None = None
    """Those that make up a name, or `EVERY_CELL`."""
    kept: tuple[int, ...] = ()
    """The numbers of the rows to use although they would be left out."""


@dataclass(frozen=True)
class Roster:
    upload: Upload
    chosen: Choices
    used: Choices
    """The teacher's choices, with a guess in place of each that was not made."""
    table: Table
    layout: Layout
    entries: Sequence[Entry]

    @property
    def used_entries(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_used]

    @cached_property
    def names_as_read(self) -> list[str]:
        return [name for entry in self.used_entries for name in entry.names]

    @cached_property
    def names(self) -> list[str]:
        return told_apart(self.names_as_read)

    @property
    def has_known_heading(self) -> bool:
        return bool(self.layout.heading and headers.name_columns(self.layout.heading))

    @cached_property
    def refusal(self) -> str:
        """The sentence that says why there are no names to add, if there are none."""
        heading, table = self.layout.heading, self.table
        if not table.rows:
            return table.refusal or "That list is empty."
        if heading and heading == table.rows[-1]:
            return "There are no names under that list's heading."
        if not self.layout.has_names and self.upload.legacy_bytes and not self.chosen.encoding:
            return "No names were found yet. Check the encoding, and then the columns."
        if not self.layout.has_names and heading:
            return (
                f"None of the headings in row {heading.number} was recognized as one for names. "
                "Choose the columns that hold the names, or say that no row has headings."
            )
        if not self.layout.has_names:
            return "No names were found in that. If it has some, choose the columns that hold them."
        if not self.names_as_read:
            return "Every row was left out. Check the reasons, or choose other columns."
        if not any(map(str.isalpha, "".join(self.names_as_read))):
            return "The column for names has none in it. Choose another."
        if len(self.names_as_read) > MAX_STUDENTS:
            return f"That list is too long. A class can have {MAX_STUDENTS:,} students."
        return ""


def read(upload: Upload, chosen: Choices | None = None) -> Roster:
    """Read an upload as a roster. If that gives no names, its `refusal` says why."""
    chosen, encoding, delimiter, sheet = chosen or Choices(), None, None, None
    if upload.sheets:
        sheet = best_sheet(upload.sheets) if chosen.sheet is None else chosen.sheet
        table = upload.sheets[sheet]
    else:
        text = upload.text(encoding := chosen.encoding or DEFAULT_ENCODING)
        if (delimiter := chosen.delimiter) is None:
            delimiter = cells.guess_delimiter(text) or NO_DELIMITER
        table = delimited.read_table(text, delimiter or None)
    table = table._replace(rows=cells.tidy_rows(table.rows))
    layout = find_layout(table.rows, chosen) if table.rows else Layout(None)
    used = Choices(
        sheet=sheet,
        encoding=encoding if upload.legacy_bytes else None,
        delimiter=delimiter,
        heading=layout.heading.number if layout.heading else NO_HEADING,
        columns=EVERY_CELL if layout.every_cell else layout.columns,
        kept=chosen.kept,
    )
    entries = read_entries(table, layout, chosen.kept) if layout.has_names else []
    return Roster(upload, chosen, used, table, layout, entries)


def best_sheet(sheets: Sequence[Table]) -> int:
    """Pick the first sheet with names under a heading, or else the first with any names."""

    def merit(place: int) -> tuple[bool, bool]:
        top = sheets[place]._replace(rows=sheets[place].rows[: 2 * headers.SEARCHED])
        roster = read(Upload(sheets=[top]), Choices(sheet=0))
        return not roster.refusal, roster.has_known_heading

    return max(range(len(sheets)), key=merit)


def find_layout(rows: Sequence[Row], chosen: Choices) -> Layout:
    if chosen.heading is None:
        heading = headers.find_heading(rows)
    else:
        heading = next((row for row in rows if row.number == chosen.heading), None)
    candidates = [row for row in body(rows, heading) if not is_remark(row, row.filled[:2])]
    is_unknown = False
    if heading is None and chosen.heading is None:
        heading = unknown_heading(candidates)
        is_unknown = heading is not None

    if chosen.columns == EVERY_CELL:
        return Layout(heading, every_cell=True)
    if chosen.columns:
        return Layout(heading, chosen.columns)
    if is_unknown:  # which of them is for names is for the teacher to say
        return Layout(heading)
    if heading and (columns := headers.name_columns(heading)):
        return Layout(heading, columns)
    if is_running_list(candidates, is_alone=len(rows) == 1):
        return Layout(heading, every_cell=True)
    return Layout(heading, guess_columns(candidates))
