"""Reading a whole table: its columns' roles, what its keys mean, and what becomes of each row."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from app.classroom.formats.sets import cells, items, keys, regions, shape, terms
from app.classroom.formats.sets.columns import (
    YES_OR_NO,
    Columns,
    Role,
    bare,
    by_headings,
    guess_heading,
    role_of,
)
from app.classroom.formats.sets.items import Doubt, Item, Notes, Reading
from app.classroom.formats.sets.keys import KeyMeaning
from app.classroom.formats.sets.places import Place
from app.classroom.formats.sets.records import RoleRow
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import Text, _
from app.engine.number_style import NumberStyle
from app.engine.sets.questions import Kind
from app.files.choices import Choices, Menu, column_label
from app.files.rows import Row
from app.files.spreadsheets import unguarded
from app.files.tables import HIDDEN_ROW, Table, column_letter, filled_columns
from app.web.languages.current import translator

TEMPLATE_TITLE = re.compile(r"(Blooket|Gimkit)\s.*Template")
INSTRUCTIONS = re.compile(r"(?i)text\sof\sthe\squestion\s*(\(|$)")  # in Wayground's template
SAY_WHICH = _("{number} could mean two things. Choose which under “How it is read”.")
NO_CONTENT = {Role.NUMBER, Role.SECONDS, Role.KIND, Role.ACCENTS, Role.NUMBER_STYLE}
BY_NUMBER = re.compile(r"#|number|choose at least one")  # in the heading of a column of keys
MAX_MENUS = 40  # for columns that are not used
ROLES = {
    "": _("Not used"),
    Role.QUESTION: _("Question"),
    Role.OPTION: _("A choice"),
    Role.KEY: _("Right answer"),
    Role.WRONG: _("A wrong answer"),
    Role.SECONDS: _("Time limit"),
    Role.EXPLANATION: _("Explanation"),
    Role.KIND: _("Type of question"),
    Role.TOLERANCE: _("Tolerance"),
}
# These are offered only for a column that has them already.
RARE_ROLES = {
    Role.NUMBER: _("Numbering"),
    Role.WHY: _("Why an answer is wrong"),
    Role.PICTURE: _("Picture"),
    Role.PICTURE_ID: _("Picture's id"),
    Role.ACCENTS: _("Whether accents count"),
    Role.NUMBER_STYLE: _("Number style"),
    Role.PLAYER: _("Player"),
}


def read(table: Table, choices: Choices, stated: Mapping[int, Role] | None = None) -> Reading:
    """Read a table. `stated` has the columns' roles, if the file gives them outside the table."""
    if table.refusal:
        raise BadInput(table.refusal)
    if table.rows and table.width < 2:
        raise BadInput(_("Each row needs a question and its answer, in columns of their own."))
    reading = Reading(choices, notes=list(table.warnings), rows=table.rows)
    heading = choices.heading(table.rows, None if stated else guess_heading(table.rows))
    columns = Columns(find_roles(reading, heading, stated), heading)
    reading.refusal = what_is_missing(table.rows, columns)
    if not reading.refusal:
        records = question_rows(reading, columns, table.delimiter)
        faults = {each.place: why for each in records if (why := doubtful(each, table.hidden))}
        reading.number_style = number_style(table, records, columns, choices)
        if columns.is_pairs:
            read_pairs(reading, records, columns, faults)
        else:
            columns = read_records(reading, records, columns, faults)
        reading.notes += [] if stated else notes_on(records, columns)
        accents = {YES_OR_NO.in_english(each.text(Role.ACCENTS)).casefold() for each in records}
        reading.ignores_accents = "no" in accents and "yes" not in accents
    offer_roles(table.rows, columns, choices)
    return reading


def number_style(
    table: Table, records: Sequence[RoleRow], columns: Columns, choices: Choices
) -> NumberStyle:
    """Tell how a table writes numbers. A workbook's number cells are in the teacher's style."""
    known = translator().number_style if table.title else None
    if columns.having[Role.WHY]:  # Recess wrote it, and says so if it has decimal commas
        known = next(filter(None, (each.number_style for each in records)), NumberStyle.POINT)
    unclear = (each for each in records if not (each.has_choices or each.number_style))
    answers = [cell for each in unclear for cell in each.answer_cells]
    return regions.number_style(answers, choices, table.delimiter, known)


def find_roles(
    reading: Reading, heading: Row | None, stated: Mapping[int, Role] | None
) -> Mapping[int, Role]:
    """Take the roles from the teacher, the file or the headings, or else propose some by shape."""
    chosen = [pair for pair in reading.choices.chosen.items() if pair[0].startswith("column_")]
    if chosen:
        return {int(name.removeprefix("column_")): Role(role) for name, role in chosen if role}
    below = [row for row in reading.rows if not heading or row.number > heading.number]
    if roles := stated or (by_headings(heading, below) if heading else None):
        return roles
    reading.is_by_shape, proposed = True, shape.by_cells(below)
    if heading and Role.WRONG in proposed.values():  # nothing says that Option A is the right one
        proposed |= {n: Role.OPTION for n in proposed if role_of(heading.cell(n)) is Role.OPTION}
    return proposed


def offer_roles(rows: Sequence[Row], columns: Columns, choices: Choices) -> None:
    for n in sorted({*columns.roles, *(n for n in filled_columns(rows) if n < MAX_MENUS)}):
        role, label = columns.roles.get(n, ""), column_label(rows, n, columns.heading)
        options = ROLES | {each: name for each, name in RARE_ROLES.items() if each == role}
        choices.menus[f"column_{n}"] = Menu(label, options, role, group="columns")


def what_is_missing(rows: Sequence[Row], columns: Columns) -> Text:
    having = columns.having
    if not having[Role.QUESTION]:
        return _("Choose the column that holds the question.")
    starred = (cells.is_starred(list(map(row.cell, having[Role.OPTION]))) for row in rows)
    if not (having[Role.KEY] or (having[Role.KIND] and having[Role.OPTION]) or any(starred)):
        return _("Choose the column that holds the right answer.")
    return ""


def question_rows(reading: Reading, columns: Columns, delimiter: str) -> list[RoleRow]:
    """List the rows that may be questions, and note the others as skipped."""
    is_guarded = columns.is_exported and not columns.having[Role.PICTURE_ID]  # written as CSV
    records = []
    for row in reading.rows:
        if what := what_else(row, columns):
            reading.skipped.append((row, what))
        else:
            plain = [unguarded(cell, delimiter) for cell in row.cells] if is_guarded else row.cells
            records.append(RoleRow(row._replace(cells=plain), columns))
    if not columns.having[Role.PLAYER]:
        return records
    asked: dict[tuple[str, ...], RoleRow] = {}  # a game's report has a question for every player
    for each in records:
        said = (*each.cells[Role.QUESTION], *each.cells[Role.OPTION], *each.cells[Role.KEY])
        asked.setdefault(said, each)
    return list(asked.values())


def what_else(row: Row, columns: Columns) -> Text:
    """Say what a row is, if it holds no question at all."""
    heading, question = columns.heading, columns.having[Role.QUESTION][0]
    is_above = heading and row.number < heading.number
    if row == heading:
        return _("It has the headings.")
    if (is_above and len(row.filled) == 1) or TEMPLATE_TITLE.match(row.cell(0)):
        return _("It is a title or a remark.")
    said = (n for n, cell in enumerate(row.cells) if cell and (n >= question or not cell.isdigit()))
    if all(columns.roles.get(n) in NO_CONTENT for n in said):
        return _("It is a template's row that was not filled in.")
    return _("It has a template's instructions.") if INSTRUCTIONS.match(row.cell(question)) else ""


def doubtful(record: RoleRow, hidden: Sequence[int]) -> Text:
    """Say why a row is left out although it may be a question, if it is."""
    row, heading = record.row, record.columns.heading
    if heading and row.number < heading.number:
        return _("It is above the headings.")
    if heading and row.cells == heading.cells:
        return _("It repeats the headings.")
    return HIDDEN_ROW if row.number in hidden else ""


def read_pairs(
    reading: Reading, records: Sequence[RoleRow], columns: Columns, faults: Mapping[Place, Text]
) -> None:
    """Read a table as a list of terms. A first row that was only guessed to head it is a card."""
    cards = []
    for each in records:
        asked, answer = each.text(Role.QUESTION), each.keyed.key
        asked = asked if asked or answer else ", ".join(each.row.filled)
        fault = faults.get(each.place) or each.date_fault()
        cards.append(terms.Card(each.place, asked, answer, fault))
    reading.take_cards(terms.read(cards, reading.choices))
    heading = columns.heading
    if heading and not by_headings(heading, []) and "heading" not in reading.choices.chosen:
        first = RoleRow(heading, columns)
        reading.items.insert(0, Item(first.place, first.rough(), reason=terms.A_HEADING))
        reading.skipped = [each for each in reading.skipped if each[0] != heading]


def read_records(
    reading: Reading, records: Sequence[RoleRow], columns: Columns, faults: Mapping[Place, Text]
) -> Columns:
    """Read each row as a question. Return the columns, whose roles the keys' meaning can change."""
    wanted = [each for each in records if each.place not in faults]
    ways = weigh_keys(reading, [each for each in wanted if each.has_choices], columns)
    if ways[0] in {KeyMeaning.OWN, KeyMeaning.FIRST} and not (reading.doubt and ways[1:]):
        columns, ways = without_key(columns, ways[0]), [KeyMeaning.TEXT]
        records = [RoleRow(each.row, columns) for each in records]
    needs_all = not takes_any_one(columns)
    if not all(each.type_name for each in wanted):
        needs_all = items.needs_all(reading.choices, guess=needs_all)
    question = partial(RoleRow.question, way=ways[0], needs_all=needs_all, reading=reading)
    found = items.read_each(((each.place, each) for each in records), question, RoleRow.rough)
    for each, item in zip(records, found, strict=True):
        if each.is_in_doubt(ways):
            reason = _(
                "Its right answer, “{answer}”, can be read in two ways.",
                answer=clipped(each.keyed.key, 40),
            )
            item = Item(each.place, each.rough(), reason=reason, is_waiting=True)
        elif each.kind is Kind.NUMBER and (
            number := regions.awaited(each.answer_cells, reading.number_style, reading.choices)
        ):
            item = item._replace(reason=SAY_WHICH.format(number=number), is_waiting=True)
        fault = faults.get(each.place)
        reading.items.append(Item(each.place, item.question, reason=fault) if fault else item)
    return columns


def weigh_keys(reading: Reading, records: Sequence[RoleRow], columns: Columns) -> list[KeyMeaning]:
    """List the ways in which a table's keys may be meant. If they differ, the teacher is asked."""
    ways, stated, keyed = list(keys.USUAL), stated_way(columns), [each.keyed for each in records]
    if not (records and columns.having[Role.KEY]):
        return ways
    question, key = columns.having[Role.QUESTION][0], columns.having[Role.KEY][0]
    options = [n for n, role in columns.roles.items() if role is Role.OPTION]
    has_zero = any(re.fullmatch(r"0([.,]0+)?", each.key) for each in keyed)
    if not stated and (has_zero or "index" in columns.title(Role.KEY)):
        ways.append(KeyMeaning.FROM_ZERO)
    if question < key < min(options) and keys.may_be_own(keyed):
        ways.append(KeyMeaning.OWN)
    if reading.is_by_shape and key == max(options) + 1:
        ways.append(KeyMeaning.FIRST)
    ways = keys.likely_ways(keyed, ways, stated)
    if not (in_doubt := [each for each in records if each.is_in_doubt(ways)]):
        return ways
    example = max(in_doubt, key=lambda each: len(each.keyed.readings(ways)))
    readings = example.keyed.readings(ways)
    reading.doubt = Doubt(example.row, example.rough(), example.keyed.key, readings)
    way = reading.choices.ask("way", Menu("", {each: each for each in readings}))
    return [KeyMeaning(way)] if way in readings else ways


def stated_way(columns: Columns) -> KeyMeaning | None:
    """Return the way of writing keys that a table's headings state, or that its product has."""
    if columns.having[Role.PLAYER]:
        return KeyMeaning.TEXT
    titles = [columns.title(role) for role in (Role.QUESTION, Role.KIND, Role.KEY)]
    is_waygrounds = titles == ["question text", "question type", "correct answer"]
    options = RoleRow(columns.heading, columns).cells[Role.OPTION] if columns.heading else []
    is_kahoots = columns.ends_as_kahoots and "answer 2" in map(bare, options)
    if columns.is_exported or is_waygrounds or is_kahoots or BY_NUMBER.search(titles[-1]):
        return KeyMeaning.NUMBER
    return KeyMeaning.LETTER if "letter" in titles[-1] else None


def takes_any_one(columns: Columns) -> bool:
    """Whether a table is Kahoot's, Blooket's or Gimkit's, where a student taps only one choice."""
    says_so = re.search(r"at least one|answer #", columns.title(Role.KEY))
    has_their_columns = columns.having[Role.PLAYER] or columns.having[Role.WRONG]
    return bool(says_so or columns.ends_as_kahoots or has_their_columns)


def without_key(columns: Columns, way: KeyMeaning) -> Columns:
    """Give the columns the roles that they have if what looked like a key holds answers."""
    options = [n for n, role in sorted(columns.roles.items()) if role is Role.OPTION]
    changes = dict.fromkeys(options, Role.WRONG)
    if way is KeyMeaning.FIRST:
        changes |= dict.fromkeys(columns.having[Role.KEY], Role.WRONG) | {options[0]: Role.KEY}
    return Columns({**columns.roles, **changes}, columns.heading)


def notes_on(records: Sequence[RoleRow], columns: Columns) -> Notes:
    """Say what of a table's rows was not read."""
    if columns.having[Role.PLAYER]:
        return [_("This report has each question once for every player. Each was read once.")]
    heading, question = columns.heading or Row(0, []), columns.having[Role.QUESTION][0]
    names = [
        f"{column_letter(n)} ({clipped(heading.cell(n), 30)})".removesuffix(" ()")
        for n in filled_columns(each.row for each in records)
        if n not in columns.roles and (n > question or heading.cell(n))
    ]
    listed = ", ".join(names[:10])
    return [_("These columns were not used: {columns}.", columns=listed)] if names else []
