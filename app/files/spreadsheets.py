"""Writing a table as CSV or xlsx, so that what a user typed stays text."""

import csv
import io
import re
from collections.abc import Sequence

Cells = Sequence[Sequence[str | int | None]]
"""A table's values, row by row."""
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

# Where a spreadsheet would see a formula. It may split at semicolons, whatever the file uses.
FORMULA_START = r"(?=[\s\"']*[=+\-@＝＋－＠])"
FORMULA, GUARDED = re.compile(f"(^|;){FORMULA_START}"), re.compile(f"(^|;)'{FORMULA_START}")
ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")  # text that xlsx would take for a character's code


def unguarded(cell: str) -> str:
    """Take out the apostrophes that `as_csv` put in."""
    return GUARDED.sub(r"\1", cell)


def as_csv(table: Cells) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in table
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_xlsx(table: Cells, title: str = "Marks", *, is_for_typing: bool = False) -> bytes:
    """Write a workbook. If it `is_for_typing`, 3/4 typed into an empty cell stays text too."""
    # Imported here, since it would slow every start.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for row, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            text = ESCAPE.sub("_x005F_", value) if isinstance(value, str) else value
            cell = sheet.cell(row, column, text)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
            if row == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                whole = sheet.column_dimensions[get_column_letter(column)]
                whole.width = 16 if column > 1 else 28
                whole.number_format = "@" if is_for_typing else "General"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
