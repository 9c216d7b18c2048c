"""Telling which layout an upload has, and reading it so."""

import re

from app.classroom.formats.sets import (
    aiken,
    anki,
    cells,
    columns,
    gift,
    moodle_xml,
    regions,
    table,
    terms,
)
from app.classroom.formats.sets.columns import Role
from app.classroom.formats.sets.items import Reading
from app.classroom.formats.sets.terms import first_lines
from app.engine.messages import Text, _
from app.files import delimited
from app.files.choices import Choices, Menu
from app.files.tables import Table
from app.files.uploads import Upload

DELIMITERS = tuple(delimited.DELIMITERS)
FROM_A_CHAT = re.compile(r"(?s)(\s*)```\w* *(\n.*\n)```\s*")
LAYOUTS: dict[str, Text] = {
    "table": _("A table"),
    "terms": _("A list of terms (Quizlet)"),
    "aiken": "Aiken",
    "gift": "GIFT (Moodle)",
}


def read(upload: Upload, choices: Choices) -> Reading:
    """Read the questions in an upload, or raise `BadInput`."""
    if upload.sheets:
        reading = table.read(sheet := choices.sheet(upload.sheets, merit), choices)
        if upload.sheets[1:]:
            reading.notes.insert(0, _("Only the sheet “{title}” was read.", title=sheet.title))
    else:
        reading = read_text(choices.text(upload), choices)
    asked = (each.question for each in reading.found)
    if not any(each.kind.has_choices and each.right_answers[1:] for each in asked):
        choices.menus.pop("several", None)
    return reading


def merit(sheet: Table) -> tuple[bool, bool, int]:
    """Rank a sheet by its headings, or else by its length."""
    if heading := columns.find_heading(sheet.rows):
        return Role.OPTION in map(columns.role_of, heading.cells), True, 0
    return False, False, len(sheet.rows)


def read_text(text: str, choices: Choices) -> Reading:
    text = delimited.with_plain_lines(text).replace("\xa0", " ")
    if fenced := FROM_A_CHAT.fullmatch(text):
        text = fenced[1] + fenced[2]
    if moodle_xml.is_xml(text):
        return Reading(choices, moodle_xml.read(text))
    if anki.is_anki(text):
        return anki.read(text, choices)
    headed = headed_table(text) if choices.chosen.get("layout", "table") == "table" else None
    text = text if headed else terms.with_pairs_joined(text)
    guess = "table" if headed else guess_layout(text)
    match choices.ask("layout", Menu(_("Read it as"), LAYOUTS, guess)):
        case "gift":
            return Reading(choices, gift.read(text))
        case "aiken":
            return Reading(choices, aiken.read(text, choices))
        case "terms":
            return as_terms(text, choices)
    found = headed or split_cells(text, delimiter_of(text))
    return table.read(found._replace(rows=list(map(cells.with_dates_found, found.rows))), choices)


def as_terms(text: str, choices: Choices) -> Reading:
    found = terms.read(terms.split(text, choices), choices)
    answers = [answer.text for each in found for answer in each.question.answers]
    style = regions.number_style(answers, choices, choices.value("within"))
    reading = Reading(choices, number_style=style)
    reading.take_cards(found)
    return reading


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
    is_bare = delimiter == "\t" and not is_quoted(text, delimiter)
    return (delimited.split_lines if is_bare else delimited.read_table)(text, delimiter)


def headed_table(text: str) -> Table | None:
    """Split text by the delimiter that gives it headings, if any does."""
    start = "\n".join(text[:50_000].split("\n")[:100])
    for delimiter in dict.fromkeys([delimited.guess_delimiter(text), *DELIMITERS]):
        # The added quotation mark closes a cell that the cut has left open.
        if columns.find_heading(split_cells(start + '"' * (start.count('"') % 2), delimiter).rows):
            return split_cells(text, delimiter)
    return None
