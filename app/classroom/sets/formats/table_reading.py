"""Reading a whole table: its headings, its columns, and what becomes of each of its rows."""

import re
from collections.abc import Iterator, Mapping, Sequence

from app.classroom.sets.formats import cells, columns, shape, tabular, terms
from app.classroom.sets.formats.columns import Columns, Role
from app.classroom.sets.formats.items import Found, Item, LeftOut, Notes, left_out
from app.classroom.sets.formats.keys import Way
from app.classroom.sets.formats.results import Choices, Reading
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.files.spreadsheets import unguarded
from app.files.tables import HIDDEN_ROW, NO_HEADING, Row, Table, column_letter

TEMPLATE_TITLE = re.compile(r"(Blooket|Gimkit)\s.*Template")
INSTRUCTIONS = re.compile(r"(?i)text\sof\sthe\squestion\s*(\(|$)")  # in Wayground's template
NO_CONTENT = {Role.NUMBER, Role.SECONDS, Role.KIND, Role.ACCENTS}


def read(
    table: Table,
    chosen: Choices,
    stated: Mapping[int, Role] | None = None,
    notes_by_row: Mapping[int, Notes] | None = None,
) -> Reading:
    """Read a table. `stated` has the columns' roles, if the file gives them outside the table."""
    if table.refusal:
        raise BadInput(table.refusal)
    if table.rows and table.width < 2:
        raise BadInput("Each row needs a question and its answer, in columns of their own.")
    heading = heading_of(
        table.rows, NO_HEADING if stated and not chosen.heading else chosen.heading
    )
    found, is_by_shape = columns_of(table.rows, heading, chosen.roles, stated)
    reading = Reading([], chosen, table.warnings, table=table, is_by_shape=is_by_shape)
    if refusal := what_is_missing(found, table.rows):
        return reading._replace(used=with_columns(chosen, found, table), refusal=refusal)

    skipped = list(no_questions(table.rows, found))
    numbers = {row.number for row, _ in skipped}
    rows = once_each([row for row in table.rows if row.number not in numbers], found)
    if found.is_exported and not found.having(Role.PICTURE_ID):  # so it was written as CSV
        rows = [row._replace(cells=list(map(unguarded, row.cells))) for row in rows]
    reasons = dict(doubtful(rows, found, table.hidden))
    reading = read_rows(rows, reasons, found, reading)
    items = [
        left_out(each, reasons[row.number])
        if row.number in reasons
        else with_notes(each, (notes_by_row or {}).get(row.number, []))
        for row, each in zip(rows, reading.items, strict=True)
    ]
    if heading and found.is_pairs and not columns.by_headings(heading, []) and not chosen.heading:
        card = tabular.rough(heading, found)
        items.insert(0, LeftOut(cells.place_of(heading), card, "It looks like a heading."))
        skipped = [each for each in skipped if each[0] != heading]
    accents = {found.text(row, Role.ACCENTS).casefold() for row in rows}
    return reading._replace(
        items=items,
        notes=[*reading.notes, *([] if stated else notes_on(rows, found))],
        skipped=skipped,
        ignores_accents="no" in accents and "yes" not in accents,
    )


def with_notes(each: Item, notes: Notes) -> Item:
    if isinstance(each, LeftOut):
        return each._replace(reason=" ".join(dict.fromkeys([each.reason, *notes])))
    return Found(each.place, each.question, list(dict.fromkeys([*each.notes, *notes])))


def heading_of(rows: Sequence[Row], chosen: int | None) -> Row | None:
    """Find the row of headings: the chosen one, a known one, or a first one with a known word."""
    if chosen is not None:
        return next((row for row in rows if row.number == chosen), None)
    if known := columns.find_heading(rows):
        return known
    first = next((row for row in rows if len(row.filled) > 1), None)
    roles = set(map(columns.role_of, first.cells)) if first else set()
    is_heading = roles & {Role.QUESTION, Role.NUMBER} or {Role.OPTION, Role.KEY} <= roles
    is_a_question = first and any(cell.endswith("?") and " " in cell for cell in first.cells)
    return first if is_heading and not is_a_question else None


def columns_of(
    rows: Sequence[Row],
    heading: Row | None,
    chosen: Sequence[str] | None,
    stated: Mapping[int, Role] | None,
) -> tuple[Columns, bool]:
    """Return the columns' roles, and whether they were proposed by the table's shape."""
    if chosen is not None:
        return Columns({n: Role(role) for n, role in enumerate(chosen) if role}, heading), False
    if stated:
        return Columns(stated, heading), False
    below = [row for row in rows if not heading or row.number > heading.number]
    if heading and (found := columns.by_headings(heading, below)):
        return found, False
    proposed = shape.by_cells(below)
    if heading and Role.WRONG in proposed.values():  # nothing says that Option A is the right one
        options = [n for n in proposed if columns.role_of(heading.cell(n)) is Role.OPTION]
        proposed |= dict.fromkeys(options, Role.OPTION)
    return Columns(proposed, heading), True


def what_is_missing(found: Columns, rows: Sequence[Row]) -> str:
    if not found.having(Role.QUESTION):
        return "Choose the column that holds the question."
    options = [found.cells(row, Role.OPTION) for row in rows]
    may_be_typed = found.having(Role.KIND) and found.having(Role.OPTION)
    if not (found.having(Role.KEY) or may_be_typed or any(map(cells.is_starred, options))):
        return "Choose the column that holds the right answer."
    return ""


def with_columns(chosen: Choices, found: Columns, table: Table) -> Choices:
    return chosen._replace(
        heading=found.heading.number if found.heading else NO_HEADING,
        roles=[found.roles.get(n, "") for n in range(table.width)],
    )


def no_questions(rows: Sequence[Row], found: Columns) -> Iterator[tuple[Row, str]]:
    """Find the rows that hold no question at all, and say what each is."""
    heading, question = found.heading, found.having(Role.QUESTION)[0]
    for row in rows:
        content = [
            cell
            for n, cell in enumerate(row.cells)
            if cell and found.roles.get(n) not in NO_CONTENT
            if n >= question or not cell.isdigit()
        ]
        is_above = heading and row.number < heading.number
        if row == heading:
            yield row, "It has the headings."
        elif (is_above and len(row.filled) == 1) or TEMPLATE_TITLE.match(row.cell(0)):
            yield row, "It is a title or a remark."
        elif not content:
            yield row, "It is a template's row that was not filled in."
        elif INSTRUCTIONS.match(row.cell(question)):
            yield row, "It has a template's instructions."


def once_each(rows: Sequence[Row], found: Columns) -> list[Row]:
    """Take each question once from a game's report, which has it for every player."""
    if not found.having(Role.PLAYER):
        return list(rows)
    asked: dict[tuple[str, ...], Row] = {}
    for row in rows:
        asked.setdefault(tuple(found.cells(row, Role.QUESTION, Role.OPTION, Role.KEY)), row)
    return list(asked.values())


def doubtful(
    rows: Sequence[Row], found: Columns, hidden: Sequence[int]
) -> Iterator[tuple[int, str]]:
    """Find the rows that are left out although they may be questions, and say why."""
    for row in rows:
        if found.heading and row.number < found.heading.number:
            yield row.number, "It is above the headings."
        elif found.heading and row.cells == found.heading.cells:
            yield row.number, "It repeats the headings."
        elif row.number in hidden:
            yield row.number, HIDDEN_ROW


def read_rows(
    rows: Sequence[Row], unwanted: Mapping[int, str], found: Columns, reading: Reading
) -> Reading:
    """Fill in a reading with one item for each row. The `unwanted` ones settle nothing."""
    chosen, table = reading.used, reading.table
    assert table
    if found.is_pairs:
        [asked], [answer] = found.having(Role.QUESTION), found.having(Role.KEY)
        cards = [
            card._replace(fault=unwanted.get(row.number, card.fault))
            for row, card in zip(rows, terms.in_rows(rows, asked, answer), strict=True)
        ]
        items = terms.read(cards, asks_second=chosen.asks_second, is_picked=chosen.is_picked)
        used = with_columns(chosen, found, table)._replace(way=None, needs_all=None)
        return reading._replace(items=items, used=used, is_terms=True)

    wanted = [row for row in rows if row.number not in unwanted]
    ways, doubt = tabular.weigh_keys(wanted, found, is_by_shape=reading.is_by_shape)
    way = Way(chosen.way) if doubt and chosen.way in doubt.readings else None
    ways = [way] if way else ways
    if ways[0] in {Way.OWN, Way.FIRST} and (way or not doubt):
        found, ways = tabular.without_key(found, ways[0]), [Way.TEXT]
    needs_all = not tabular.takes_any_one(found) if chosen.needs_all is None else chosen.needs_all
    reading = reading._replace(items=tabular.read(rows, tabular.Rules(found, ways, needs_all)))
    is_unsaid = reading.has_several_right and not all(tabular.type_of(r, found) for r in wanted)
    used = with_columns(chosen, found, table)
    used = used._replace(way=way, needs_all=needs_all if is_unsaid else None)
    return reading._replace(used=used, doubt=doubt)


def notes_on(rows: Sequence[Row], found: Columns) -> Notes:
    """Say what of a table's rows was not read."""
    if found.having(Role.PLAYER):
        return ["This report has each question once for every player. Each was read once."]
    heading, question = found.heading or Row(0, []), found.having(Role.QUESTION)[0]
    filled = {n for row in rows for n, cell in enumerate(row.cells) if cell}
    names = [
        f"{column_letter(n)} ({clipped(heading.cell(n), 30)})".removesuffix(" ()")
        for n in sorted(filled - found.roles.keys())
        if n > question or heading.cell(n)
    ]
    return [f"These columns were not used: {', '.join(names[:10])}."] if names else []
