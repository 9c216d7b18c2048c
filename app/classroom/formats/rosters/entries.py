"""What each row of a table gives: its names, or the reason why it is left out."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from app.classroom.formats.rosters.cells import like_a_name, name_from
from app.classroom.formats.rosters.headings import bare
from app.classroom.formats.vocabulary import Vocabulary
from app.classroom.logic.people.names import MAX_NAME, name_key
from app.engine.messages import Text, _, pgettext
from app.files.rows import Row
from app.files.tables import HIDDEN_ROW, Table

TITLE = re.compile(
    r"(?i)\b(?:class|classlist|roster|register|period|grade|year|room|section|term|semester|list"
    r"|students|teacher|school|exported|generated|printed|report)\b|^#|:"
)
REMARK = re.compile(
    r"(?i)(?:page|exported|generated|printed)[ :].*\d|[a-z ]+: ?\d|(?:source|notes?):|end of "
    r"|\d+ (?:students|pupils|rows|records)|#[^\d]*$|#\s|-{3}|```"
)
LABEL = re.compile(
    r"(?i)(?:grand |class )?(?:totals?|count|average)\b|(?:date|points|points possible)$"
)
# Count, Date and Points are surnames too, but not when one of these follows.
COUNTED = re.compile(
    r"(?i)\b(?:number|count|of|class|students?|pupils?|enrolled|present|absent|rows|records"
    r"|scores?|marks?|grades?|boys|girls|males?|females?)\b|[\d:]"
)
ROLE_HEADING = re.compile(r"(?:user|member|course|enrollment)?roles?(?:name)?|(?:user|member)?type")
OTHER_ROLE = re.compile(
    r"(?i)(?<![a-z])(?:(?:co|editing)?teacher|aide|admin|administrator|staff|faculty|guardian"
    r"|parent|relative|proctor|coach|(?:co)?organi[sz]er|(?:co)?host|owner|instructor|professor"
    r"|tutor|ta|assistant|observer|designer|principal|counsell?or|substitute|manager)"
    r"(?:s|enrollment)?(?![a-z])"
)
REMARK_WORDS = Vocabulary(
    pgettext("in a file: title of a class list", "class|roster|list|school"),
    pgettext("in a file: count of people", "students|pupils"),
    pgettext("in a file: footer", "page"),
    pgettext("in a file: footer", "printed|exported|generated"),
    pgettext("in a file: row that is no student", "total"),
    pgettext("in a file: row that is no student", "class average|average"),
    pgettext("in a file: row that is no student", "date"),
    pgettext("in a file: row that is no student", "points possible"),
    pgettext("in a file: row that is no student", "points"),
)
TEST_STUDENT = Vocabulary(pgettext("in a file: row that is no student", "test student"))
ROLES = Vocabulary(
    pgettext("in a file: role of a student", "student|learner|attendee"),
    pgettext("in a file: role of an adult", "teacher|staff|parent|organizer"),
)


class Layout(NamedTuple):
    """Where a table's names are."""

    heading: Row | None = None
    columns: tuple[int, ...] = ()
    """Those that make up a name, in the order in which it is written."""
    every_cell: bool = False
    """Whether each cell is a whole name instead, as in a list with commas between the names."""
    is_chosen: bool = False
    """Whether the teacher said which columns."""

    @property
    def has_names(self) -> bool:
        return self.every_cell or bool(self.columns)

    def name_cells(self, row: Row) -> list[str]:
        return row.filled if self.every_cell else [row.cell(column) for column in self.columns]


class RosterRow(NamedTuple):
    row: Row
    names: list[str]
    """What the row would give if it were used."""
    reason: Text = ""
    """The sentence that says why it is left out, unless the teacher keeps it."""
    is_kept: bool = False

    @property
    def is_used(self) -> bool:
        return self.is_kept or not self.reason


def has_title_words(row: Row) -> bool:
    return len(row.filled) == 1 and bool(TITLE.search(REMARK_WORDS.replaced(row.filled[0])))


def body(rows: Sequence[Row], heading: Row | None) -> Sequence[Row]:
    """Return the rows below the heading, or with no heading those below any titles.

    A title is known by its words, or by being narrower than the table.
    """
    if heading:
        return [row for row in rows if row.number > heading.number]
    usual = sorted(len(row.filled) for row in rows)[len(rows) // 2]
    for place, row in enumerate(rows):
        narrow = len(row.filled) < usual and not like_a_name(row.filled[0])
        if not (narrow or has_title_words(row)):
            return rows[place:]
    return []


def is_remark(row: Row, name_cells: Sequence[str]) -> bool:
    """Whether a row is a total, a footer or a note."""
    first = REMARK_WORDS.replaced(row.filled[0])
    name = REMARK_WORDS.replaced(" ".join(filter(None, name_cells)))
    # Canvas has its "Points Possible" in whichever column the names are.
    if REMARK.match(first) or name.casefold() == "points possible":
        return True
    if not (label := LABEL.match(first)):
        return False
    rest = name.replace(label[0], "", 1)
    # "Total, Jo" and "Count Basil" are written as names are, and "Total lunches" is not.
    as_a_name = first == label[0] or rest.startswith(",") or label[0] == "Count"
    is_person = as_a_name and " " not in label[0] and like_a_name(rest) and not COUNTED.search(rest)
    return not is_person


def is_an_adult(role: str) -> bool:
    return bool(OTHER_ROLE.search(ROLES.replaced(role)))


def role_columns(heading: Row | None) -> list[int]:
    titles = heading.cells if heading else []
    return [column for column, title in enumerate(titles) if ROLE_HEADING.fullmatch(bare(title))]


def repeats_heading(row: Row, layout: Layout) -> bool:
    """Whether a row has the heading's own words above the names, as on a new page or table."""
    heading = layout.heading
    if heading is None or not any(map(heading.cell, layout.columns)):
        return False
    return all(bare(row.cell(each)) == bare(heading.cell(each)) for each in layout.columns)


def with_reasons(rows: Sequence[Row], layout: Layout) -> Iterator[tuple[Row, Text]]:
    """Go through the rows below the heading, and say why each is no student, if it is none.

    A sheet may hold several tables, one below the other. A meeting's attendance report lists the
    same people in each, under other headings.
    """
    heading, roles = layout.heading, role_columns(layout.heading)
    seen: set[str] = set()
    in_earlier_tables: set[str] = set()
    is_heading = [repeats_heading(row, layout) for row in rows]
    for place, row in enumerate(rows):
        cells = layout.name_cells(row)
        key = name_key(name_from(cells))
        above_heading = any(is_heading[place + 1 : place + 2]) and len(row.filled) == 1
        after_gap = place > 0 and row.number > rows[place - 1].number + 1
        if is_heading[place]:
            if heading and row.cells != heading.cells:
                heading, roles, in_earlier_tables = row, role_columns(row), set(seen)
            yield row, _("It repeats the headings.")
        elif above_heading and (after_gap or has_title_words(row)):
            yield row, _("It looks like a title.")
        elif is_remark(row, cells):
            yield row, _("It looks like a total or a note.")
        elif role := next(filter(is_an_adult, map(row.cell, roles)), None):
            yield row, _("The role is “{role}”.", role=role)
        elif TEST_STUDENT.in_english(key) == "test student":
            yield row, _("It looks like the test student that Canvas adds to a course.")
        elif key in in_earlier_tables:
            yield row, _("An earlier table has this name too.")
        else:
            seen.add(key)
            yield row, ""


def read_entries(table: Table, layout: Layout, kept: Collection[int]) -> list[RosterRow]:
    """Make an entry for every row but the heading. `kept` numbers those to use in any case."""
    rows, hidden = table.rows, dict.fromkeys(table.hidden, HIDDEN_ROW)
    reasons = {
        row.number: why or hidden.get(row.number, "")
        for row, why in with_reasons(body(rows, layout.heading), layout)
    }
    above = _("It is above the headings.") if layout.heading else _("It looks like a title.")
    return [
        make_entry(row, layout, reasons.get(row.number, above), row.number in kept)
        for row in rows
        if row != layout.heading
    ]


def make_entry(row: Row, layout: Layout, reason: Text, is_kept: bool) -> RosterRow:
    cells = layout.name_cells(row)
    built = [name_from([cell]) for cell in cells] if layout.every_cell else [name_from(cells)]
    if not (names := list(filter(name_key, built))):
        return RosterRow(row, [], reason or _("The place for its name is empty."))
    if max(map(len, names)) > MAX_NAME:
        return RosterRow(
            row, [], reason or _("A name can have up to {most} characters.", most=MAX_NAME)
        )
    return RosterRow(row, names, reason, is_kept)
