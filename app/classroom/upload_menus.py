"""The menus that any upload can need: its encoding, its sheet, its headings and its columns."""

from itertools import islice

from app.engine.formatting import clipped
from app.engine.settings import Choice, Option
from app.files import legacy_encodings
from app.files.tables import NO_HEADING, Table, column_letter
from app.files.uploads import Upload

OFFERED_ROWS = 60


def source_menus(upload: Upload) -> list[Choice]:
    menus = []
    if upload.legacy_bytes:
        options = tuple(
            Option(name, f"{sample} ({legacy_encodings.ENCODINGS[name]})")
            for name, sample in legacy_encodings.samples(upload.legacy_bytes).items()
        )
        menus.append(Choice(name="encoding", label="Encoding", options=options))
    if len(upload.sheets) > 1:
        options = tuple(Option(str(n), sheet.title) for n, sheet in enumerate(upload.sheets))
        menus.append(Choice(name="sheet", label="Sheet", options=options))
    return menus


def heading_menu(table: Table, heading: int) -> Choice:
    """Offer a table's first rows as its headings, and the row that is taken for them now."""
    rows = [
        Option(str(row.number), clipped(f"Row {row.number}: {', '.join(row.filled)}", 50))
        for place, row in enumerate(table.rows)
        if place < OFFERED_ROWS or row.number == heading
    ]
    none = Option(str(NO_HEADING), "No row has headings")
    return Choice(name="heading", label="Row of headings", options=(none, *rows))


def column_label(table: Table, column: int, heading: int) -> str:
    """Name a column by its letter, its heading and its first cells."""
    cells = (row.cell(column) for row in table.rows if row.number >= heading)
    examples = ", ".join(islice(filter(None, cells), 3)) or "(empty)"
    return clipped(f"{column_letter(column)}: {examples}", 50)
