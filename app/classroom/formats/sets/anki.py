"""Reading the notes or cards that Anki exports as plain text, which are a table under headers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from app.classroom.formats.sets import html_text, kinds, table
from app.classroom.formats.sets.columns import Role
from app.classroom.formats.sets.items import NO_SOUND, Item, Notes, Reading
from app.engine.errors import BadInput
from app.engine.messages import joined
from app.files import delimited
from app.files.choices import Choices
from app.files.rows import Row

HEADER = re.compile(
    r'(?im)^"?#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)$'
)
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
# The back of a card repeats its front, above this line.
ABOVE_ANSWER = re.compile(r'(?is).*<hr id="{0,2}answer"{0,2} ?/?>')
TEX = re.compile(r"\[\$\$?\]([^$]+)\[/\$\$?\]|<anki-mathjax[^<>]*>([^<>]*)</anki-mathjax>")
CLOZE = re.compile(r"\{\{c(\d{1,2})::(.{1,1000}?)(?:::(.{0,200}?))?\}\}")


def is_anki(text: str) -> bool:
    start = text.lstrip()[:5000]
    return bool(HEADER.match(start) or ("\t" in start and ABOVE_ANSWER.match(start)))


def read(text: str, choices: Choices) -> Reading:
    """Read a deck as a table, with its HTML converted and a row for each cloze deletion."""
    headers = {name.lower(): value for name, value in HEADER.findall(text[:5000])}
    named = headers.get("separator", "")
    separator = SEPARATORS.get(named.strip('\t ,;"').lower(), named[:1])
    body = HEADER.sub("", text[:5000]) + text[5000:]
    if separator not in SEPARATORS.values() or separator not in body:
        separator = delimited.guess_delimiter(body)
    deck = delimited.read_table(body, separator)
    special = re.findall(r"\d{1,3}", " ".join(headers[h] for h in headers if h.endswith(" column")))
    front, back = [n for n in range(len(special) + 2) if str(n + 1) not in special][:2]
    is_html = "true" in headers.get("html", "true").lower()
    notes: defaultdict[int, Notes] = defaultdict(list)
    rows: list[Row] = []
    for row in deck.rows:
        own = notes[row.number]
        cells = [as_text(row.cell(n), own, is_html) for n in range(deck.width + 1)]
        rows += clozes(Row(row.number, cells), front, back)
    roles = {front: Role.QUESTION, back: Role.KEY}
    reading = table.read(deck._replace(rows=rows, warnings=(), delimiter=""), choices, roles)
    reading.items = [with_notes(each, notes[each.place.number]) for each in reading.items]
    return reading


def with_notes(item: Item, notes: Notes) -> Item:
    if item.reason:
        return item._replace(reason=joined(dict.fromkeys([item.reason, *notes])))
    return item._replace(notes=list(dict.fromkeys([*item.notes, *notes])))


def as_text(field: str, notes: Notes, is_html: bool) -> str:
    if above := ABOVE_ANSWER.match(field):
        field = field[above.end() :]
    field, sounds = re.subn(r"\[sound:[^\[\]]*\]|\[anki:play:[^\[\]]*\]", "", field)
    notes += [NO_SOUND] if sounds else []
    field = TEX.sub(lambda found: rf"\({found[1] or found[2]}\)", field)
    field = re.sub(r"\[\[type:[^\[\]]*\]\]", "", field)
    try:
        return html_text.as_text(field, notes) if is_html and field else field.strip()
    except BadInput as fault:
        notes.append(fault.message)
        return field


def clozes(row: Row, front: int, back: int) -> Iterator[Row]:
    """Make a card of each numbered deletion, as Anki does. Any other note is one card."""
    deletions = CLOZE.findall(row.cell(front)[:10_000])
    if not deletions:
        yield row
    for number in dict.fromkeys(number for number, _, _ in deletions):
        cells = [*row.cells, *[""] * (back + 1 - len(row.cells))]
        cells[front] = with_blanks(row.cell(front)[:10_000], number)
        cells[back] = ", ".join(dict.fromkeys(text for n, text, _ in deletions if n == number))
        yield Row(row.number, cells)


def with_blanks(text: str, number: str) -> str:
    def shown(deletion: re.Match[str]) -> str:
        hint = f" ({deletion[3]})" if deletion[3] else ""
        return kinds.BLANK + hint if deletion[1] == number else deletion[2]

    return CLOZE.sub(shown, text)
