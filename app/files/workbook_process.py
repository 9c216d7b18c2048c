"""A program that reads a workbook, and prints its visible sheets as JSON, with their looks.

calamine reads the values. It knows nothing of number formats, raised text or hidden rows, so those
are looked up apart, in a way for each kind of file.

It runs in a process of its own. calamine makes a dense grid of a sheet, so one distant cell can
take gigabytes, and it aborts the whole process when memory runs out. Nothing is imported from
`app`, which would make this slow to start.
"""

import datetime
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

import xlrd
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

Place = tuple[int, int]
"""A cell's row, from 1, and its column, from 0."""
Runs = list[tuple[str, str]]
"""The pieces of a cell's text, each with "sup" if it is raised, "sub" if lowered, or else ""."""
Cell = str | Runs | tuple[str, float, str]
"""Text, text in pieces, or else "number" or "moment" with its value and its format code."""
Rows = list[tuple[int, list[Cell], list[int]]]
"""Each row's number, its cells, and the columns in which it has a date."""

# Format 14 is the computer's own short date, which has the whole year.
BUILT_IN = {**xlrd.formatting.std_format_strings, 14: "m/d/yyyy"}
MAX_FORMAT = 255  # characters, as in Excel
EPOCH = datetime.datetime(1899, 12, 30)


@dataclass
class Looks:
    """How a sheet shows its values."""

    formats: dict[Place, str] = field(default_factory=dict)
    texts: dict[Place, Runs] = field(default_factory=dict)
    """What a cell shows, where the file says that itself."""
    hidden: set[int] = field(default_factory=set)
    """The numbers of the rows that are hidden or filtered out."""


def cap_memory(size: int) -> None:
    """Cap this process's memory on Linux. Windows has no such limit, and macOS refuses one."""
    if sys.platform == "linux":
        import resource

        inherited, _ = resource.getrlimit(resource.RLIMIT_AS)
        cap = size if inherited == resource.RLIM_INFINITY else min(size, inherited)
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def attributes(element: Element | None) -> dict[str, str]:
    """Return an element's attributes without their namespaces, which differ between programs."""
    pairs = element.items() if element is not None else []
    return {name.rpartition("}")[2]: value for name, value in pairs}


def streamed(archive: ZipFile, member: str, *tags: str) -> Iterator[tuple[str, Element]]:
    """Go through a member's elements that have these tags. Each is emptied after its turn."""
    with archive.open(member) as file:
        for _, element in ElementTree.iterparse(file):
            if (tag := element.tag.rpartition("}")[2]) in tags:
                yield tag, element
                element.clear()


def xlsx_runs(text: Element) -> Runs:
    """Return the pieces of a text, if any is raised or lowered."""
    shifts = {"superscript": "sup", "subscript": "sub"}
    runs = [
        (run.findtext("{*}t", ""), attributes(run.find(".//{*}vertAlign")).get("val", ""))
        for run in text.iterfind(".//{*}r")
    ]
    is_shifted = any(align in shifts for _, align in runs)
    return [(piece, shifts.get(align, "")) for piece, align in runs] if is_shifted else []


def xlsx_looks(path: str, titles: list[str]) -> dict[str, Looks]:
    with ZipFile(path) as archive:
        members = {PurePosixPath(n.replace("\\", "/")).name.lower(): n for n in archive.namelist()}

        def elements(name: str, tag: str) -> Iterator[Element]:
            found = streamed(archive, members[name], tag) if name in members else ()
            return (element for _, element in found)

        codes = BUILT_IN | {
            int(each.attrib["numFmtId"]): each.attrib["formatCode"]
            for formats in elements("styles.xml", "numFmts")
            for each in formats
        }
        styles = {
            str(n): codes.get(int(each.get("numFmtId", 0)), "")
            for formats in elements("styles.xml", "cellXfs")
            for n, each in enumerate(formats)
        }
        strings = enumerate(map(xlsx_runs, elements("sharedstrings.xml", "si")))
        shared = {str(n): runs for n, runs in strings if runs}
        files = {
            each.get("Id"): PurePosixPath(each.attrib["Target"]).name.lower()
            for each in elements("workbook.xml.rels", "Relationship")
        }
        return {
            sheet["name"]: xlsx_sheet_looks(elements(files[sheet["id"]], "row"), styles, shared)
            for sheet in map(attributes, elements("workbook.xml", "sheet"))
            if sheet["name"] in titles
        }


def xlsx_sheet_looks(
    rows: Iterator[Element], styles: dict[str, str], shared: dict[str, Runs]
) -> Looks:
    looks, number = Looks(), 0
    for row in rows:
        number, column = int(row.get("r", number + 1)), -1
        if row.get("hidden") in {"1", "true"}:
            looks.hidden.add(number)
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789").upper()
            digits = (26**n * (ord(each) - ord("@")) for n, each in enumerate(reversed(letters)))
            column = sum(digits) - 1 if letters else column + 1
            if cell.get("t") in {"s", "inlineStr"}:
                if runs := shared.get(cell.findtext("{*}v", "")) or xlsx_runs(cell):
                    looks.texts[number, column] = runs
            elif len(cell):
                looks.formats[number, column] = styles.get(cell.get("s", "0"), "")
    return looks


def xls_looks(path: str, titles: list[str]) -> dict[str, Looks]:
    book = xlrd.open_workbook(path, sys.stderr, formatting_info=True, ragged_rows=True)
    codes = {key: each.format_str or "" for key, each in book.format_map.items()}
    codes[14] = BUILT_IN[14]
    shifts = [{1: "sup", 2: "sub"}.get(font.escapement, "") for font in book.font_list]
    found = {}
    for title in titles:
        sheet = book.sheet_by_name(title)
        looks = found[title] = Looks()
        looks.hidden = {n + 1 for n, row in sheet.rowinfo_map.items() if row.hidden}
        for n, row in enumerate(sheet.get_rows()):
            for column, cell in enumerate(row):
                if cell.ctype in {xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE}:
                    style = book.xf_list[cell.xf_index or 0]
                    looks.formats[n + 1, column] = codes.get(style.format_key, "")
        for (n, column), fonts in sheet.rich_text_runlist_map.items():
            text = str(sheet.cell_value(n, column))
            edges = [(0, ""), *((start, shifts[font]) for start, font in fonts), (len(text), "")]
            looks.texts[n + 1, column] = [(text[a:b], by) for (a, by), (b, _) in pairwise(edges)]
    return found


def ods_runs(text: Element, shifts: dict[str, str], shift: str = "") -> Runs:
    shift = shifts.get(attributes(text).get("style-name", ""), shift)
    spaces = {"s": " " * int(attributes(text).get("c", 1)), "tab": "\t", "line-break": "\n"}
    runs = [(text.text or spaces.get(text.tag.rpartition("}")[2], ""), shift)]
    for part in text:
        runs += [*ods_runs(part, shifts, shift), (part.tail or "", shift)]
    return runs


def ods_looks(path: str, titles: list[str]) -> dict[str, Looks]:
    """An ods file holds the text that each cell shows. Like rows, or cells, are written once."""
    found, looks, shifts, number = {}, Looks(), {}, 1
    with ZipFile(path) as archive:
        for tag, element in streamed(archive, "content.xml", "style", "table-row", "table"):
            own = attributes(element)
            if tag == "style":
                position = attributes(element.find("{*}text-properties")).get("text-position", "")
                if shift := re.match(r"(super|[1-9])|sub|-", position):
                    shifts[own["name"]] = "sup" if shift[1] else "sub"
            elif tag == "table":
                found[own.get("name", "")], looks, number = looks, Looks(), 1
            else:
                rows = range(number, number := number + int(own.get("number-rows-repeated", 1)))
                is_filled, column = False, 0
                for cell in element:
                    count = int(attributes(cell).get("number-columns-repeated", 1))
                    columns = range(column, column := column + count)
                    lines = [[("\n", ""), *ods_runs(p, shifts)] for p in cell.iterfind("{*}p")]
                    if runs := [run for line in lines for run in line][1:]:
                        looks.texts |= dict.fromkeys(product(rows, columns), runs)
                        is_filled = True
                if is_filled and own.get("visibility") in {"collapse", "filter"}:
                    looks.hidden.update(rows)
    return found


LOOKS = {".xlsx": xlsx_looks, ".xls": xls_looks, ".ods": ods_looks}


def as_cell(value: object, number_format: str) -> Cell:
    """Write a cell for JSON. A date or a time becomes its count of days, as in a spreadsheet."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return "number", value, number_format[:MAX_FORMAT]
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(EPOCH, value)
    if isinstance(value, datetime.date):
        value = datetime.datetime.fromisoformat(value.isoformat()) - EPOCH
    if isinstance(value, datetime.timedelta):
        return "moment", value / datetime.timedelta(days=1), number_format[:MAX_FORMAT]
    return str(value)


def length(cell: Cell) -> int:
    if isinstance(cell, list):
        return sum(len(text) for text, _ in cell)
    return len(cell if isinstance(cell, str) else str(cell[1]))


def filled_rows(sheet: CalamineSheet, looks: Looks, max_rows: int, max_columns: int) -> Rows:
    """Return the numbered rows that have something in them, and one more than fits if there is."""
    if sheet.start is None:
        return []
    margin = [""] * sheet.start[1]  # calamine yields the empty rows above, but not these columns
    found: Rows = []
    for number, row in enumerate(sheet.iter_rows(), 1):
        if row.count("") == len(row) or not "".join(map(str, row)).strip():
            continue
        values = [*margin, *row]
        cells = [
            looks.texts.get((number, n)) or as_cell(value, looks.formats.get((number, n), ""))
            for n, value in enumerate(values[:max_columns])
        ]
        dates = [n for n, value in enumerate(values) if isinstance(value, datetime.date)]
        found.append((number, [*cells, "".join(map(str, values[max_columns:]))], dates))
        if len(found) > max_rows:
            break
    return found


def read(path: str, max_sheets: int, *limits: int) -> list[tuple[str, Rows, list[int]]]:
    """Return each visible sheet's title, its rows, and the numbers of those that are hidden."""
    book = CalamineWorkbook.from_path(path)
    titles = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ][: max_sheets + 1]
    looks, sheets = LOOKS[Path(path).suffix](path, titles), []
    for title in titles:
        rows = filled_rows(book.get_sheet_by_name(title), looks[title], *limits)
        sheets.append((title, rows, [n for n, _, _ in rows if n in looks[title].hidden]))
    return sheets


def main(path: str, max_memory: int, max_text: int, *limits: int) -> None:
    cap_memory(max_memory)
    try:
        sheets = read(path, *limits)
        size = sum(length(cell) for _, rows, _ in sheets for _, cells, _ in rows for cell in cells)
        print(json.dumps({"sheets": sheets} if size <= max_text else {"fault": "too much text"}))
    except PasswordError:
        print(json.dumps({"fault": "password"}))
    except MemoryError:
        print(json.dumps({"fault": "too large"}))
    except CalamineError as error:
        print(json.dumps({"fault": "too large" if "Cell limit" in str(error) else "damaged"}))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
