"""Reading a class list, however a spreadsheet or a school system saved it."""

from app.classroom.rosters import cells
from app.classroom.rosters.columns import Roster, read_rows
from app.engine.errors import BadInput

__all__ = ["Roster", "from_file", "from_text"]


def from_text(text: str) -> Roster:
    """Read a roster from text, or raise `BadInput` with the cause."""
    return read_rows(cells.of_text(text))


def from_file(data: bytes) -> Roster:
    if not data.startswith(b"PK\x03\x04"):
        return from_text(cells.decoded(data))
    sheets, found, refusals = cells.of_workbook(data), [], []
    for title, rows in sheets.items():
        try:
            found.append((title, read_rows(rows)))
        except BadInput as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0] if refusals else BadInput("That workbook is empty.")
    title, roster = max(found, key=lambda pair: pair[1].has_header)
    if len(sheets) > 1:
        roster.notes.append(f"Only the sheet “{title}” was read. To add another, paste its names.")
    return roster
