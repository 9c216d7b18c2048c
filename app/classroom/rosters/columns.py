"""From rows of cells to students' names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from app.classroom.names import MAX_NAME, name_key, told_apart
from app.classroom.people.members import MAX_STUDENTS
from app.classroom.rosters.cells import TOO_LONG, Line
from app.classroom.rosters.headers import Header, find_header
from app.engine.errors import BadInput
from app.engine.formatting import clipped

TITLE = re.compile(
    r"(?i)\b(?:class|classlist|roster|register|period|grade|year|room|section|term|semester|list"
    r"|students|teacher|school|exported|generated|printed|report)\b|^#|:"
)
NOT_A_STUDENT = re.compile(
    r"(?i)(?:grand |class )?(?:total|count|average)\b|(?:page|exported|generated|printed)[ :].*\d"
    r"|[a-z ]+: ?\d|(?:source|notes?):|end of |\d+ (?:students|pupils|rows|records)"
    r"|(?:date|points|points possible)$|#\D|-{3}|```"
)
STAFF = {"teacher", "aide", "administrator"}
NUMBERING = re.compile(r"^(?:\d+[.)]\s*|\d+\s+|[•*·–-]\s+)(?=[^\W\d])")
SUFFIX = re.compile(r"(?i)(?:jr|sr|ii|iii|iv)\.?")
ADD_HEADER = "Put “Name”, or “First name” and “Last name”, above the names."


@dataclass(frozen=True)
class Roster:
    names: list[str]
    notes: list[str]
    """What the teacher should check."""
    has_header: bool


def like_a_name(cell: str, *, numbered: bool = False) -> bool:
    """Whether text looks like a name. `numbered` admits "Student 12", which could be an id."""
    return (
        any(map(str.isalpha, cell))
        and len(cell.split()) <= 7
        and not re.search(r"[@{}\[\]=!?:_\\]", cell)
        and (numbered or not re.search(r"\d\d|\d$", NUMBERING.sub("", cell)))
    )


def mostly_names(cells: Sequence[str], *, numbered: bool = False) -> bool:
    return 3 * sum(like_a_name(each, numbered=numbered) for each in cells) >= 2 * len(cells) > 0


def cell(line: Line, column: int) -> str:
    return line.cells[column] if column < len(line.cells) else ""


def in_order(name: str) -> str:
    """Last, First becomes First Last."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    rest = [part for part in parts if part not in suffixes]
    return " ".join([*reversed(rest), *suffixes]) if len(rest) == 2 else name.strip(", ")


def name_in(line: Line, columns: Sequence[int]) -> str:
    name = NUMBERING.sub("", " ".join(filter(None, (cell(line, each) for each in columns))))
    return in_order(name) if len(columns) == 1 else name


def without_titles(lines: Sequence[Line]) -> Sequence[Line]:
    """Drop the titles above a table that has no header. They are known by words, or narrowness."""
    usual = sorted(len(line.filled) for line in lines)[len(lines) // 2]
    for place, line in enumerate(lines):
        text = " ".join(line.filled)
        narrow = len(line.filled) < usual and not like_a_name(line.filled[0])
        if not (narrow or (len(line.filled) == 1 and TITLE.search(text))):
            return lines[place:]
    return []


def guess_columns(lines: Sequence[Line], notes: list[str]) -> tuple[int, ...]:
    columns = [[cell(line, n) for line in lines] for n in range(max(len(x.cells) for x in lines))]
    # A column such as the gender has letters too, but says the same again and again.
    varied = [
        place
        for place, cells in enumerate(columns)
        if 3 * len(set(cells)) > len(cells) and max(map(len, cells)) > 1
    ]
    named = [place for place in varied if mostly_names(columns[place])]
    named = named or [place for place in varied if mostly_names(columns[place], numbered=True)][:1]
    prose = [line for line in lines if any(len(each.split()) > 7 for each in line.cells)]
    if not named or 2 * len(prose) >= len(lines):
        raise BadInput(f"No names were found in that. If it is a class list: {ADD_HEADER}")
    if len(lines) > 1 and any(
        like_a_name(top) and not any(map(like_a_name, rest)) and all(rest) for top, *rest in columns
    ):
        raise BadInput(f"None of the headings in row {lines[0].number} is for names. {ADD_HEADER}")
    first = columns[named[0]]
    if named[1:2] != [named[0] + 1] or 2 * sum(" " in each for each in first) > len(first):
        return (named[0],)
    notes.append(
        "There was no header, so two columns were read as first name and last name. "
        "If they are the other way around, add a header and try again."
    )
    return named[0], named[1]


def body(lines: Sequence[Line], header: Header | None) -> Sequence[Line]:
    if header:
        return [x for x in lines if x.number > header.line.number and x.cells != header.line.cells]
    if len(lines) == 1 and len(lines[0].filled) > 2 and mostly_names(lines[0].filled):
        return [Line(lines[0].number, [each]) for each in lines[0].filled]  # all on one line
    return without_titles(lines)


def is_student(line: Line, header: Header | None) -> bool:
    titles = header.line.cells if header else []
    roles = {cell(line, n).lower() for n, title in enumerate(titles) if title.lower() == "role"}
    return not (NOT_A_STUDENT.match(line.filled[0]) or roles & STAFF)


def read_rows(lines: Sequence[Line]) -> Roster:
    if not lines:
        raise BadInput("That list is empty.")
    header, notes = find_header(lines), list[str]()
    rows = [line for line in body(lines, header) if is_student(line, header)]
    if not rows:
        raise BadInput("There are no names under that list's heading.")
    columns = header.columns if header else guess_columns(rows, notes)
    found = [(line, name) for line in rows if name_key(name := name_in(line, columns))]
    if not any(any(map(str.isalpha, name)) for _, name in found):
        raise BadInput(f"The column for names has none in it. {ADD_HEADER}")
    for line, name in found:
        if len(name) > MAX_NAME:
            raise BadInput(f"Row {line.number} is not a name: it has over {MAX_NAME} characters.")
    if len(found) > MAX_STUDENTS:
        raise BadInput(TOO_LONG)

    used = {line.number for line, _ in found} | {header.line.number if header else 0}
    if left := [line for line in lines if line.number not in used]:
        shown = [f"row {x.number} (“{clipped(' '.join(x.filled), 30)}”)" for x in left[:5]]
        notes.append(f"Left out: {', '.join(shown)}{', and more' * (len(left) > 5)}.")
    if len(columns) == 1 and any("," in cell(line, columns[0]) for line, _ in found):
        notes.append("Names with a comma were read as “Last, First”, and turned around.")
    names = told_apart(name for _, name in found)
    if names != [name for _, name in found]:
        notes.append("Students with the same name got a number. You could give an initial instead.")
    if any(re.search("[?\ufffd]|Ã[^\\x00-\\x7f]", name) for name in names):
        notes.append("Some letters look damaged. Mend them here, or save the file as xlsx.")
    return Roster(names, notes, header is not None)
