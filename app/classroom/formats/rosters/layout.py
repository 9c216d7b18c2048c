"""Finding a table's names: where the teacher says, by its headings, or else by its cells."""

from collections.abc import Sequence
from itertools import dropwhile, zip_longest

from app.classroom.formats.rosters.cells import like_a_name, mostly_names
from app.classroom.formats.rosters.entries import Layout, body, is_remark
from app.classroom.formats.rosters.headings import find_heading, name_columns
from app.engine.messages import _, pgettext
from app.files.choices import Choices, Menu, column_label
from app.files.rows import Row
from app.files.tables import Table

EVERY_CELL = -1  # in place of a column
PARTS = {
    "first": _("First name, or whole name"),
    # Translators: Where people have two surnames, this is the first of them.
    "middle": _("Middle name, or a word like “van”"),
    "last": _("Last name"),
}


def find_layout(table: Table, choices: Choices) -> Layout:
    rows, chosen = table.rows, choices.chosen
    known = find_heading(rows)
    heading = choices.heading(rows, known or unknown_heading(candidates(rows, None)))
    picked = tuple(dict.fromkeys(int(chosen[part]) for part in PARTS if chosen.get(part)))
    # Under headings that are not known, which is for names is for the teacher to say.
    is_unknown = heading and not known and "heading" not in chosen
    columns = picked if picked or is_unknown else guess_columns(rows, heading)
    offer_columns(table, heading, columns, choices)
    every_cell = EVERY_CELL in columns
    return Layout(heading, () if every_cell else columns, every_cell, is_chosen=bool(picked))


def offer_columns(table: Table, heading: Row | None, used: Sequence[int], choices: Choices) -> None:
    labels = {str(n): column_label(table.rows, n, heading) for n in range(table.width)}
    firsts = {"": _("Choose a column"), **labels, str(EVERY_CELL): _("Every cell is a whole name")}
    first, *others = list(map(str, [EVERY_CELL] if EVERY_CELL in used else used)) or [""]
    values = [first, *["", "", *others][-2:]]  # of two columns, the second is the last name
    for (part, label), value in zip(PARTS.items(), values, strict=True):
        options = firsts if part == "first" else {"": pgettext("no column", "None"), **labels}
        choices.menus[part] = Menu(label, options, value, group="name")


def candidates(rows: Sequence[Row], heading: Row | None) -> list[Row]:
    return [row for row in body(rows, heading) if not is_remark(row, row.filled[:2])]


def by_column(rows: Sequence[Row]) -> list[tuple[str, ...]]:
    return list(zip_longest(*(row.cells for row in rows), fillvalue=""))


def unknown_heading(rows: Sequence[Row]) -> Row | None:
    """Return the table's first row if it looks like headings: a word above numbers or addresses."""

    def has_digit(cell: str) -> bool:
        return any(map(str.isdigit, cell))

    def is_headed(top: str, *rest: str) -> bool:
        if not (like_a_name(top) and rest and all(rest)):
            return False
        are_codes = len(rest) > 1 and all(map(has_digit, rest)) and not has_digit(top)  # as in 7B
        return are_codes or not any(map(like_a_name, rest))

    table = list(dropwhile(lambda row: len(row.filled) == 1, rows))  # below any titles
    return table[0] if any(is_headed(*column) for column in by_column(table)) else None


def is_running_list(rows: Sequence[Row], *, is_alone: bool) -> bool:
    """Whether names run along the rows: three or more on one line, or full ones on uneven lines.

    `is_alone` says that the list has no other row. Below a title, one line may be one student.
    """
    cells = [cell for row in rows for cell in row.filled]
    if not mostly_names(cells) or any("@" in cell for cell in cells):
        return False
    full_names = {cell for cell in cells if " " in cell and like_a_name(cell)}
    are_full_names = 4 * len(full_names) >= 3 * len(cells)
    if len(rows) == 1:
        return len(cells) >= 3 and (is_alone or are_full_names)
    # A table has empty cells within its rows, or rows that are all as long.
    has_gaps = any(row.cells != row.filled for row in rows)
    lengths = [len(row.filled) for row in rows]
    is_wrapped = not has_gaps and min(lengths[:-1]) >= 3 and len(set(lengths)) > 1
    return is_wrapped and are_full_names


def guess_columns(all_rows: Sequence[Row], heading: Row | None) -> tuple[int, ...]:
    """Return the columns headed as names, or the first that looks so, with any last names after."""
    if heading and (headed := name_columns(heading)):
        return headed
    rows = candidates(all_rows, heading)
    if is_running_list(rows, is_alone=len(all_rows) == 1):
        return (EVERY_CELL,)
    columns = by_column(rows)
    # A column such as the gender has letters too, but says the same again and again.
    varied = [
        place
        for place, cells in enumerate(columns)
        if 3 * len(set(cells)) > len(cells) and max(map(len, cells)) > 1
    ]
    named = [place for place in varied if mostly_names(columns[place])]
    named = named or [place for place in varied if mostly_names(columns[place], numbered=True)][:1]
    prose = [row for row in rows if any(len(cell.split()) > 7 for cell in row.cells)]
    if not named or 2 * len(prose) >= len(rows):
        return ()
    first = columns[named[0]]
    if named[1:2] != [named[0] + 1] or 2 * sum(" " in cell for cell in first) > len(first):
        return (named[0],)
    return named[0], named[1]
