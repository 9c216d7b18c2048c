"""The text of a roster's cells: tidying it, telling names from other text, and building a name."""

import re
from collections.abc import Sequence

from app.classroom.formats.rosters.headings import name_columns
from app.classroom.formats.vocabulary import Vocabulary
from app.classroom.logic.people.names import tidy_name
from app.engine.messages import pgettext
from app.files import delimited
from app.files.rows import Row

MAX_CELL_LENGTH = 200
ADDRESS = re.compile(r" ?<[^<>@\s]{1,64}@[^<>\s]{1,200}>")  # as in an email's list of people
NUMBERING = re.compile(r"^(?:\d+[.)]\s*|\d+\s+|[•*·–-]\s+)(?=[^\W\d])")
SUFFIX = r"(?:jr|sr|ii|iii|iv)\.?"
LAST_FIRST = re.compile(rf"(?i)[^,]+(?:, {SUFFIX})?, [^,\d@]+(?:, {SUFFIX})?")
TWO_HEADINGS = re.compile(r"(?i)name\b|\bfirst\b")
PARTICLES = Vocabulary(pgettext("in a file: small words within a surname", "van|von|der"))


def guess_delimiter(text: str) -> str:
    """Guess what separates the cells. Nothing does if the only commas are those of "Lee, Sam"."""
    delimiter = delimited.guess_delimiter(text)
    lines = [line for line in ADDRESS.sub("", text[:50_000]).splitlines() if "," in line]
    if delimiter != "," or '"' in text or not lines or TWO_HEADINGS.search(lines[0]):
        return delimiter
    are_headings = len(name_columns(Row(1, lines[0].split(",")[:3]))) > 1
    return "" if all(map(LAST_FIRST.fullmatch, lines)) and not are_headings else delimiter


def tidy_rows(rows: Sequence[Row]) -> list[Row]:
    """Tidy every cell as a name is tidied, and drop the rows that are then empty."""
    tidied = (Row(row.number, [tidy_cell(cell) for cell in row.cells]) for row in rows)
    return [row for row in tidied if row.filled]


def tidy_cell(cell: str) -> str:
    if cell.isascii() and cell.isalnum():  # most of a large table, and there is nothing to tidy
        return cell[:MAX_CELL_LENGTH]
    return cell and tidy_name(ADDRESS.sub("", cell[:MAX_CELL_LENGTH]))


def is_longer(name: str, words: int) -> bool:
    """Whether a name has more than so many words, not counting those such as "de la"."""
    if len(parts := name.split()) <= words:
        return False
    return sum(not re.fullmatch(PARTICLES.pattern, part) for part in parts) > words


def like_a_name(cell: str, *, numbered: bool = False) -> bool:
    """Whether text looks like a name. `numbered` admits "Student 12", which could be an id."""
    return (
        any(map(str.isalpha, cell))
        and not is_longer(cell, 7)
        and not re.search(r"[@{}\[\]=!?:_\\]", cell)
        and (numbered or not re.search(r"\d\d|\d$", NUMBERING.sub("", cell)))
    )


def mostly_names(cells: Sequence[str], *, numbered: bool = False) -> bool:
    return 3 * sum(like_a_name(each, numbered=numbered) for each in cells) >= 2 * len(cells) > 0


def name_from(cells: Sequence[str]) -> str:
    """Build a name from the cells of its parts, or from one cell, where it may be "Last, First"."""
    name = NUMBERING.sub("", " ".join(filter(None, cells)))
    if len(cells) != 1:
        return name
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if re.fullmatch(SUFFIX, part, re.IGNORECASE)]
    rest = [part for part in parts if part not in suffixes]
    return " ".join([*reversed(rest), *suffixes]) if len(rest) == 2 else name.strip(", ")
