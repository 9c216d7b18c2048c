"""Telling which layout an upload has, and reading it so."""

import re
from collections.abc import Sequence

from app.classroom.sets.formats import (
    aiken,
    anki,
    cells,
    columns,
    gift,
    moodle_xml,
    table_reading,
    terms,
)
from app.classroom.sets.formats.columns import Role
from app.classroom.sets.formats.items import first_lines
from app.classroom.sets.formats.results import Choices, Reading
from app.files import delimited
from app.files.tables import Table, make_table
from app.files.uploads import Upload

DELIMITERS = tuple(delimited.DELIMITERS)
FROM_A_CHAT = re.compile(r"(?s)(\s*)```\w* *(\n.*\n)```\s*")


def read(upload: Upload, chosen: Choices) -> Reading:
    """Read the questions in an upload, or raise `BadInput`."""
    if upload.sheets:
        return read_workbook(upload.sheets, chosen)
    text = delimited.with_plain_lines(upload.text(chosen.encoding)).replace("\xa0", " ")
    if fenced := FROM_A_CHAT.fullmatch(text):
        text = fenced[1] + fenced[2]
    if moodle_xml.is_xml(text):
        return Reading(moodle_xml.read(text), Choices(chosen.encoding))
    if anki.is_anki(text):
        deck = anki.read(text)
        return table_reading.read(deck.table, chosen._replace(layout=None), deck.roles, deck.notes)
    if chosen.layout in {None, "table"} and (table := headed_table(text)):
        return read_text_table(table, chosen)
    text = terms.with_pairs_joined(text)
    layout = chosen.layout or guess_layout(text)
    if layout == "gift":
        return Reading(gift.read(text), Choices(chosen.encoding, layout=layout))
    if layout == "aiken":
        return read_aiken(text, chosen)
    if layout == "table":
        return read_text_table(split_cells(text, delimiter_of(text)), chosen)
    between = chosen.between or terms.guess_between(text)
    within = chosen.within or terms.guess_within(text, between)
    cards = terms.split(text, within, between)
    items = terms.read(cards, asks_second=chosen.asks_second, is_picked=chosen.is_picked)
    used = chosen._replace(layout=layout, within=within, between=between)
    return Reading(items, used, is_terms=True)


def read_aiken(text: str, chosen: Choices) -> Reading:
    needs_all = chosen.needs_all is not False
    used = Choices(chosen.encoding, layout="aiken", needs_all=needs_all)
    reading = Reading(aiken.read(text, needs_all=needs_all), used)
    return (
        reading
        if reading.has_several_right
        else reading._replace(used=used._replace(needs_all=None))
    )


def read_text_table(table: Table, chosen: Choices) -> Reading:
    table = table._replace(rows=list(map(cells.with_dates_found, table.rows)))
    return table_reading.read(table, chosen._replace(layout="table", within=None, between=None))


def read_workbook(sheets: Sequence[Table], chosen: Choices) -> Reading:
    """Read one sheet: unless it is chosen, the first that has headings, or else the longest."""

    def merit(place: int) -> tuple[bool, bool, int]:
        if heading := columns.find_heading(sheets[place].rows):
            return Role.OPTION in map(columns.role_of, heading.cells), True, 0
        return False, False, len(sheets[place].rows)

    sheet = max(range(len(sheets)), key=merit) if chosen.sheet is None else chosen.sheet
    reading = table_reading.read(sheets[sheet], chosen._replace(sheet=sheet))
    only = [f"Only the sheet “{sheets[sheet].title}” was read."] if sheets[1:] else []
    return reading._replace(notes=[*only, *reading.notes])


def guess_layout(text: str) -> str:
    lines = first_lines(text)
    if aiken.is_aiken(lines):
        return "aiken"
    if gift.is_gift(lines):
        return "gift"
    if delimited.DECLARED.match(text):
        return "table"
    between = terms.guess_between(text)
    within = terms.guess_within(text, between)
    if between != "\n" or within not in DELIMITERS:
        return "terms"
    counts = [len(re.findall(terms.separator(within, line), line.strip())) for line in lines]
    # Tabs and semicolons come from a spreadsheet, but a definition may hold a 1,000.
    is_wide = 3 * sum(count > 1 for count in counts) >= (len(counts) if within == "," else 1)
    return "table" if is_wide or is_quoted(text, delimiter_of(text)) else "terms"


def delimiter_of(text: str) -> str:
    within = terms.guess_within(text, "\n")
    is_sure = within in DELIMITERS[1:] and not delimited.DECLARED.match(text) and '"' not in text
    return within if is_sure else delimited.guess_delimiter(text)


def is_quoted(text: str, delimiter: str) -> bool:
    """Whether quotation marks are CSV's own, and not part of what the cells say."""
    edge, sample = re.escape(delimiter), text[:50_000]
    cells = re.findall(rf'(?m)(?:^|(?<={edge}))"((?:[^"]|"")*+)"(?={edge}|$)', sample)
    is_needed = any(mark in cell for cell in cells for mark in (delimiter, "\n", '"'))
    return is_needed or (len(cells) > 1 and len(cells) >= len(first_lines(sample)))


def split_cells(text: str, delimiter: str) -> Table:
    """Split text into a table. What is copied from a spreadsheet has its quotation marks bare."""
    if delimiter != "\t" or is_quoted(text, delimiter):
        return delimited.read_table(text, delimiter)
    return make_table("", enumerate((line.split("\t") for line in text.split("\n")), 1))


def headed_table(text: str) -> Table | None:
    """Split text by the delimiter that gives it headings, if any does."""
    start = "\n".join(text[:50_000].split("\n")[:100])
    for delimiter in dict.fromkeys([delimited.guess_delimiter(text), *DELIMITERS]):
        # The added quotation mark closes a cell that the cut has left open.
        if columns.find_heading(split_cells(start + '"' * (start.count('"') % 2), delimiter).rows):
            return split_cells(text, delimiter)
    return None
