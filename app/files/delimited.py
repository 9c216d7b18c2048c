"""Reading a table from CSV or pasted text, whatever separates its cells."""

import csv
import io
import re
from itertools import starmap

from app.engine.messages import _
from app.files.rows import COLOR_CODE, Row, trimmed
from app.files.tables import Table, make_table

# A comma comes last, since cells that are split by another often have commas in them.
DELIMITERS = "\t;|,"
DECLARED = re.compile(r'(?i)"?sep=(.)"?[,;]*(?=\n)')  # Excel's own way to say which it is
LINE_END = re.compile("\r\n?|[\v\x85\u2028\u2029]")


def with_plain_lines(text: str) -> str:
    """Unify the line ends, and drop color codes, whose semicolons would be taken for delimiters."""
    return LINE_END.sub("\n", COLOR_CODE.sub("", text.lstrip("\ufeff"))).replace("\0", "")


def guess_delimiter(text: str) -> str:
    """Return the delimiter that the text declares, or else the one that most of its lines have."""
    sample = with_plain_lines(text[:50_000])
    if declared := DECLARED.match(sample):
        return declared[1]
    lines = re.sub(r'"[^"]*"', "", sample).splitlines()
    spread = {each: sum(each in line for line in lines) for each in DELIMITERS}
    return next((each for each in spread if 2 * spread[each] > max(spread.values())), ",")


def looks_like_rows(cell: str, delimiter: str, width: int) -> bool:
    """Whether a cell has lines, and delimiters enough for a row, without being code."""
    has_rows = "\n" in cell.strip() and cell.count(delimiter) >= width - 1
    return has_rows and not re.search(r"(?m)^(?:```|  +\S)", cell)


def split_lines(text: str, delimiter: str) -> Table:
    """Split text in which quotation marks mean nothing."""
    lines = enumerate(text.split("\n"), 1)
    rows = trimmed(Row(number, line.split(delimiter)) for number, line in lines)
    return make_table("", rows)._replace(delimiter=delimiter)


def read_table(text: str, delimiter: str) -> Table:
    """Split text into rows and cells. With no delimiter, each line is one cell."""
    text = with_plain_lines(text)
    if declared := DECLARED.match(text):
        text = text[declared.end() :]
    if not delimiter:
        return split_lines(text, "\n")
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        rows = list(reader)
    except csv.Error:
        return Table(
            "", [], refusal=_("Row {number} is too long to be read.", number=reader.line_num)
        )
    # An open quotation mark swallows the rest of the text into the last cell.
    if rows and "\n" in "".join(rows[-1][-1:]) and text.count('"') % 2:
        return Table(
            "",
            [],
            refusal=_("Row {number} has a quotation mark that is never closed.", number=len(rows)),
        )
    warnings = [
        _(
            "A cell in row {number} has several lines. If they should be rows of their own, "
            "look for a stray quotation mark there.",
            number=number,
        )
        for number, cells in enumerate(rows, 1)
        if any(looks_like_rows(cell, delimiter, len(cells)) for cell in cells)
    ]
    table = make_table("", trimmed(starmap(Row, enumerate(rows, 1))), warnings[:3])
    return table._replace(delimiter=delimiter)
