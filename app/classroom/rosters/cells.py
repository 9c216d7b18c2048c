"""From a file or pasted text to rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from typing import NamedTuple

from app.classroom.names import tidy_name
from app.classroom.people.members import MAX_STUDENTS
from app.engine.errors import BadInput
from app.files import text_files

MAX_UNPACKED = 20 * 2**20
MAX_ROWS = 2 * MAX_STUDENTS  # with room for titles and repeated headers
MAX_COLUMNS = 200
MAX_SHEETS = 20
MAX_CELL_LENGTH = 200
LAST_FIRST = re.compile(
    r"(?i)[^,]+(?:, (?:jr|sr|ii|iii|iv)\.?)?, [^,\d@]+(?:, (?:jr|sr|ii|iii|iv)\.?)?"
)
TWO_HEADINGS = r"(?i)name\b|\bfirst\b"
TOO_LONG = f"That list is too long. A class can have {MAX_STUDENTS:,} students."
SAVE_AS = "Save it as CSV or xlsx, or paste the names."


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def lines(rows: Iterable[Iterable[object]]) -> list[Line]:
    """Tidy and number the rows. Empty ones are left out, but still count in the numbering."""
    found: list[Line] = []
    for number, row in enumerate(rows, 1):
        if any(values := list(row)[:MAX_COLUMNS]):
            cells = [
                "" if each is None else tidy_name(str(each)[:MAX_CELL_LENGTH]) for each in values
            ]
            found += [Line(number, cells)] * any(cells)
        if len(found) > MAX_ROWS:
            raise BadInput(TOO_LONG)
    return found


def decoded(data: bytes) -> str:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"That is an older Office file, or one with a password. {SAVE_AS}")
    try:
        return text_files.decode(data)
    except text_files.NotText as kind:
        raise BadInput(f"That file is {kind}. {SAVE_AS}") from kind


def separator(text: str) -> str:
    """Pick the separator that most lines have. A comma comes last, as in the name Lee, Sam."""
    sample = re.sub(r'"[^"]*"', "", text[:50_000]).splitlines()
    spread = {each: sum(each in line for line in sample) for each in "\t;|,"}
    if not (widest := max(spread.values())):
        return ","
    chosen = next(each for each, count in spread.items() if 2 * count > widest)
    # With a space after every comma and no other cells, the lines are "Last, First".
    with_commas = [line for line in sample if "," in line]
    if chosen == "," and all(LAST_FIRST.fullmatch(line) for line in with_commas):
        return "," if '"' in text or re.search(TWO_HEADINGS, with_commas[0]) else "\t"
    return chosen


def of_text(text: str) -> list[Line]:
    text = re.sub("\r\n?|[\v\x85\u2028\u2029]", "\n", text.lstrip("\ufeff")).replace("\0", "")
    text = re.sub(r" ?<[^<>@\s]{1,64}@[^<>\s]{1,200}>", "", text)  # as in an email's list of people
    told = re.match(r'(?i)"?sep=(.)"?\n', text)  # Excel's own way to say which it is
    delimiter, text = (told[1], text[told.end() - 1 :]) if told else (separator(text), text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        rows = list(reader)
    except csv.Error as error:
        raise BadInput(f"Row {reader.line_num} is too long to be a student.") from error
    # An open quotation mark swallows the rest of the text into the last cell.
    if rows and "\n" in "".join(rows[-1][-1:]) and text.count('"') % 2:
        raise BadInput(f"Row {len(rows)} has a quotation mark that is never closed.")
    return lines(rows)


def of_workbook(data: bytes) -> dict[str, list[Line]]:
    """The visible sheets that have something in them, by title."""
    import openpyxl  # here, since it would slow every start; it uses defusedxml by itself

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED:
                raise BadInput(f"An xlsx file can be up to {MAX_UNPACKED // 2**20} MiB unpacked.")
            if "xl/workbook.xml" not in archive.namelist():
                raise BadInput(f"That file is not an xlsx workbook. {SAVE_AS}")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are of no interest
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            found = {}
            for sheet in book.worksheets[:MAX_SHEETS]:
                if sheet.sheet_state == "visible":
                    # The size that a sheet claims for itself is often wrong, so it is overridden.
                    rows = sheet.iter_rows(1, 10 * MAX_ROWS, 1, MAX_COLUMNS, values_only=True)
                    found[tidy_name(sheet.title)] = lines(rows)
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets every kind through from a damaged file
        raise BadInput(f"That workbook is damaged. {SAVE_AS}") from error
    return {title: rows for title, rows in found.items() if rows}
