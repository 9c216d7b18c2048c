"""A program that reads a workbook, and prints its sheets, or the name of its fault, as JSON.

calamine reads the values. It knows nothing of number formats, raised text or hidden rows, so those
are looked up apart, in a way for each kind of file.

It runs in a process of its own. calamine makes a dense grid of a sheet, so one distant cell can
take gigabytes, and it aborts the whole process when memory runs out. Its start is most of its time,
so it imports what only some workbooks need on first use.
"""

from __future__ import annotations

import datetime
import json
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

import python_calamine as calamine

from app.files.number_formats import EPOCH, SHORT_DATE, Region, as_moment, as_number
from app.files.rows import COLOR_CODE, MAX_COLUMNS, Row, trimmed
from app.files.shifted import shifted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Place = tuple[int, int]
"""A cell's row, from 1, and its column, from 0."""

Sheet = tuple[str, list[Row] | None, list[int]]
"""A sheet's title, its rows as `trimmed` gives them, and the numbers of the hidden ones."""

OWN_FORMATS = {14: SHORT_DATE}  # which are the computer's, and not the file's
MAX_FORMAT = 255  # characters, as in Excel
# An xlsx file with none of these shows its values as they are. Formats 0 and 49 change nothing.
SIGNS_OF_LOOKS = (rb'hidden=(?!"0"|"false")', rb"vertAlign", rb'numFmtId=(?!"0"|"49")')


class Looks:
    """How a sheet shows its values: by a number format, as text of its own, or not at all."""

    def __init__(self) -> None:
        self.formats: dict[Place, str] = {}
        self.texts: dict[Place, str] = {}
        self.hidden_rows: set[int] = set()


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
    from xml.etree.ElementTree import iterparse

    with archive.open(member) as file:
        for _, element in iterparse(file):
            if (tag := element.tag.rpartition("}")[2]) in tags:
                yield tag, element
                element.clear()


def joined(runs: Iterable[tuple[str, str]]) -> str:
    """Join the pieces of a text. Each has "sup" if it is raised, "sub" if lowered, or else ""."""
    return "".join(shifted(text, shift) if shift else text for text, shift in runs)


def xlsx_text(text: Element) -> str:
    """Write a text, if any of it may be raised or lowered."""
    if not any(each.tag.endswith("vertAlign") for each in text.iter()):
        return ""
    shifts = {"superscript": "sup", "subscript": "sub"}
    runs = [
        (run.findtext("{*}t", ""), attributes(run.find(".//{*}vertAlign")).get("val", ""))
        for run in text.iterfind(".//{*}r")
    ]
    is_shifted = any(align in shifts for _, align in runs)
    return joined((piece, shifts.get(align, "")) for piece, align in runs) if is_shifted else ""


def xlsx_looks(path: str, titles: list[str]) -> dict[str, Looks]:
    found, archive = {title: Looks() for title in titles}, ZipFile(path)
    members = {PurePosixPath(n.replace("\\", "/")).name.lower(): n for n in archive.namelist()}
    parts = (archive.read(member) for name, member in members.items() if name.endswith(".xml"))
    if not any(re.search(sign, part) for part in parts for sign in SIGNS_OF_LOOKS):
        return found
    import xlrd

    def elements(name: str, tag: str) -> Iterator[Element]:
        pairs = streamed(archive, members[name], tag) if name in members else ()
        return (element for _, element in pairs)

    codes = xlrd.formatting.std_format_strings | OWN_FORMATS
    for formats in elements("styles.xml", "numFmts"):
        codes |= {int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in formats}
    styles = {
        str(n): codes.get(int(each.get("numFmtId", 0)), "")
        for formats in elements("styles.xml", "cellXfs")
        for n, each in enumerate(formats)
    }
    shared = {str(n): xlsx_text(e) for n, e in enumerate(elements("sharedstrings.xml", "si"))}
    files = {
        each.get("Id"): PurePosixPath(each.attrib["Target"]).name.lower()
        for each in elements("workbook.xml.rels", "Relationship")
    }
    columns = {xlrd.colname(n): n for n in range(MAX_COLUMNS)}

    def note_looks(rows: Iterator[Element], looks: Looks) -> None:
        number = 0
        for row in rows:
            number, column = int(row.get("r", number + 1)), -1
            if row.get("hidden") in {"1", "true"}:
                looks.hidden_rows.add(number)
            for cell in row:
                letters = cell.get("r", "").rstrip("0123456789").upper()
                column = columns.get(letters, MAX_COLUMNS) if letters else column + 1
                if cell.get("t") in {"s", "inlineStr"}:
                    if text := shared.get(cell.findtext("{*}v", "")) or xlsx_text(cell):
                        looks.texts[number, column] = text
                elif len(cell):
                    looks.formats[number, column] = styles.get(cell.get("s", "0"), "")

    for sheet in map(attributes, elements("workbook.xml", "sheet")):
        if sheet["name"] in found:
            note_looks(elements(files[sheet["id"]], "row"), found[sheet["name"]])
    return found


def xls_looks(path: str, titles: list[str]) -> dict[str, Looks]:
    import xlrd

    book = xlrd.open_workbook(path, sys.stderr, formatting_info=True, ragged_rows=True)
    codes = {key: each.format_str or "" for key, each in book.format_map.items()} | OWN_FORMATS
    shifts = [{1: "sup", 2: "sub"}.get(font.escapement, "") for font in book.font_list]
    found = {}
    for title in titles:
        sheet = book.sheet_by_name(title)
        looks = found[title] = Looks()
        looks.hidden_rows = {n + 1 for n, row in sheet.rowinfo_map.items() if row.hidden}
        for n, row in enumerate(sheet.get_rows()):
            for column, cell in enumerate(row):
                if cell.ctype in {xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE}:
                    style = book.xf_list[cell.xf_index or 0]
                    looks.formats[n + 1, column] = codes.get(style.format_key, "")
        for (n, column), fonts in sheet.rich_text_runlist_map.items():
            text = str(sheet.cell_value(n, column))
            edges = [(0, ""), *((start, shifts[font]) for start, font in fonts), (len(text), "")]
            runs = ((text[start:end], shift) for (start, shift), (end, _) in pairwise(edges))
            looks.texts[n + 1, column] = joined(runs)
    return found


def ods_runs(text: Element, shifts: dict[str, str], shift: str = "") -> list[tuple[str, str]]:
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
                    if lines := [joined(ods_runs(p, shifts)) for p in cell.iterfind("{*}p")]:
                        looks.texts |= dict.fromkeys(product(rows, columns), "\n".join(lines))
                        is_filled = True
                if is_filled and own.get("visibility") in {"collapse", "filter"}:
                    looks.hidden_rows.update(rows)
    return found


LOOKS = {".xlsx": xlsx_looks, ".xls": xls_looks, ".ods": ods_looks}


def shown(value: object, place: Place, looks: Looks, region: Region) -> str:
    """Write what a cell shows."""
    code = looks.formats.get(place, "")[:MAX_FORMAT]
    if place in looks.texts:
        value = looks.texts[place]
    if isinstance(value, str):
        return COLOR_CODE.sub("", value)
    if isinstance(value, bool):
        return region.true if value else region.false
    if isinstance(value, int | float):
        return as_number(value, "" if code == SHORT_DATE else code, region)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(EPOCH, value)
    if isinstance(value, datetime.date):
        value = datetime.datetime.fromisoformat(value.isoformat()) - EPOCH
    assert isinstance(value, datetime.timedelta)
    return as_moment(value / datetime.timedelta(days=1), code, region)


def rows_of(sheet: calamine.CalamineSheet, looks: Looks, region: Region) -> Iterator[Row]:
    """Go through a sheet's rows. What is past the last column is one cell, for the warning."""
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # calamine yields the empty rows above, but not these columns
    for number, row in enumerate(sheet.iter_rows(), 1):
        if row.count("") < len(row):
            values = [*margin, *row]
            kept = enumerate(values[:MAX_COLUMNS])
            cells = [shown(each, (number, n), looks, region) for n, each in kept]
            dates = [n for n, value in enumerate(values) if isinstance(value, datetime.date)]
            yield Row(number, [*cells, "".join(map(str, values[MAX_COLUMNS:]))], dates)


def read(
    path: str, region: Region, max_text: int, max_sheets: int
) -> tuple[list[Sheet], bool] | str:
    """Return the visible sheets that are not empty and whether any are unread, or else a fault."""
    book = calamine.CalamineWorkbook.from_path(path)
    wanted = calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible
    titles = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == wanted]
    looks, sheets = LOOKS[Path(path).suffix](path, titles[:max_sheets]), list[Sheet]()
    for title in titles[:max_sheets]:
        rows = trimmed(rows_of(book.get_sheet_by_name(title), looks[title], region))
        hidden = [row.number for row in rows or () if row.number in looks[title].hidden_rows]
        if rows != []:
            sheets.append((title, rows, hidden))
    if (
        sum(len(cell) for _, rows, _ in sheets for row in rows or () for cell in row.cells)
        > max_text
    ):
        return "too much text"
    return (sheets, len(titles) > max_sheets) if sheets else "empty"


def main(path: str, region: list[Any], max_memory: int, *limits: int) -> None:
    cap_memory(max_memory)
    try:
        print(json.dumps(read(path, Region(*region), *limits)))
    except calamine.PasswordError:
        print(json.dumps("password"))
    except MemoryError:
        print(json.dumps("too large"))
    except calamine.CalamineError as error:
        print(json.dumps("too large" if "Cell limit" in str(error) else "damaged"))


if __name__ == "__main__":
    main(sys.argv[1], *map(json.loads, sys.argv[2:]))
