"""Writing a table as CSV or xlsx, so that what a user typed stays text."""

import csv
import io
import re
from collections.abc import Sequence

from app.engine.number_style import NumberStyle

Cells = Sequence[Sequence[str | int | None]]
"""A table's values, row by row."""
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

DELIMITERS = {NumberStyle.POINT: ",", NumberStyle.COMMA: ";"}
# Where a spreadsheet would see a formula.
FORMULA_START = r"(?=[\s\"']*[=+\-@＝＋－＠])"
ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")  # text that xlsx would take for a character's code
NOT_IN_A_TITLE = re.compile(r"[][\\*?:/]")
MAX_TITLE = 31


def cell_start(delimiter: str) -> str:
    """Match where a spreadsheet may start a cell. It may split at the other style's delimiter."""
    return "(^|[;,])" if delimiter == ";" else "(^|;)"


def unguarded(cell: str, delimiter: str) -> str:
    """Take out the apostrophes that `as_csv` put in."""
    return re.sub(f"{cell_start(delimiter)}'{FORMULA_START}", r"\1", cell) if "'" in cell else cell


def as_csv(table: Cells, style: NumberStyle = NumberStyle.POINT) -> bytes:
    """Write CSV as a spreadsheet with this number style expects it."""
    text, formula = io.StringIO(), re.compile(cell_start(DELIMITERS[style]) + FORMULA_START)
    csv.writer(text, delimiter=DELIMITERS[style]).writerows(
        [formula.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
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
    sheet.title, sheet.freeze_panes = NOT_IN_A_TITLE.sub(" ", title)[:MAX_TITLE], "B2"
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
