"""What the teacher should check in a roster: every guess that was made, and whatever looks odd."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.classroom.formats.rosters.cells import SUFFIX, is_longer, like_a_name, mostly_names
from app.classroom.formats.rosters.entries import ROLES, role_columns
from app.classroom.formats.rosters.headings import bare
from app.classroom.formats.rosters.reading import Roster
from app.engine.formatting import clipped
from app.engine.messages import Text, _, joined
from app.files.tables import column_letter

DAMAGED = re.compile("[?\ufffd]|Ã[^\\x00-\\x7f]|Å[‚›¼„™¡¾]|[ÐÑ][^\\x00-\\x7f][ÐÑ]|â€")
STUDENT_ROLE = re.compile(r"(?i)student|learner|pupil|attendee")


class Note(NamedTuple):
    sentence: Text
    needs_choices: bool = False
    """Whether it points to the choices of sheet, heading and columns, which are then unfolded."""


def notes_on(roster: Roster) -> list[Note]:
    found = [Note(warning) for warning in roster.table.warnings]
    if len(roster.upload.sheets) > 1:
        sentence = _(
            "Only the sheet “{title}” was read. You can choose another.", title=roster.table.title
        )
        found.append(Note(sentence, needs_choices=True))
    if roster.refusal:
        return found
    checks = (on_layout, on_name_cells, on_other_cells, on_names)
    return found + [note for check in checks for note in check(roster)]


def some_of(texts: Sequence[str]) -> Text:
    quoted = (_("“{text}”", text=clipped(text, 30)) for text in texts[:3])
    return joined([*quoted, "…" if texts[3:] else ""], ", ")


def on_layout(roster: Roster) -> Iterator[Note]:
    layout, is_wide = roster.layout, roster.table.width > 1
    if not layout.heading and "heading" not in roster.choices.chosen:
        name = roster.names[0]
        sentence = _(
            "No heading was recognized, so “{name}” was read as the first student.", name=name
        )
        yield Note(sentence, needs_choices=is_wide)
    if not layout.is_chosen and (guess := on_guessed_columns(roster)):
        yield Note(guess, needs_choices=True)


def on_guessed_columns(roster: Roster) -> Text:
    layout, is_wide = roster.layout, roster.table.width > 1
    if layout.every_cell:
        return _("Every cell was read as a whole name.")
    first, *last = map(column_letter, layout.columns)
    if layout.heading and roster.has_known_heading:
        titles = list(map(bare, layout.heading.cells))
        if titles.count(titles[layout.columns[0]]) > 1:
            return _(
                "Several columns have the same heading. Only column {column} was read.",
                column=first,
            )
        if is_wide and not last and not any(" " in name for name in roster.names):
            return _(
                "Only column {column} was read. If it lacks part of each name, add that.",
                column=first,
            )
    elif last:
        return _(
            "Columns {column} and {other} were read as first name and last name. If that is "
            "wrong, choose others.",
            column=first,
            other=last[0],
        )
    elif is_wide:
        return _(
            "Only column {column} was read. If other cells hold names too, choose them.",
            column=first,
        )
    return ""


def on_name_cells(roster: Roster) -> Iterator[Note]:
    layout = roster.layout
    turned, partial = [], []
    for entry in roster.used_entries:
        cells = layout.name_cells(entry.row)
        if len(layout.columns) < 2:
            turned += [each for each in cells if "," in each.strip(",") and each not in entry.names]
        elif not (cells[0] and (cells[-1] if layout.is_chosen else any(cells[1:]))):
            partial += entry.names
    if turned:
        yield Note(
            _(
                "Names with a comma were read as “Last, First”, and turned around. Check that "
                "each is one student: {names}",
                names=some_of(turned),
            ),
            needs_choices=roster.choices.value("delimiter") == "none",
        )
    if partial:
        yield Note(_("These lack a first or a last name: {names}", names=some_of(partial)))


def on_other_cells(roster: Roster) -> Iterator[Note]:
    heading, rows = roster.layout.heading, [entry.row for entry in roster.used_entries]
    if heading is None:
        return
    beyond = [cell for row in rows for cell in row.cells[len(heading.cells) :] if cell]
    if beyond and not (roster.layout.is_chosen or roster.layout.every_cell):
        sentence = _(
            "These cells have no heading, and were not read: {cells}", cells=some_of(beyond)
        )
        yield Note(sentence, needs_choices=True)
    for column in role_columns(heading):
        roles = dict.fromkeys(filter(None, (row.cell(column) for row in rows)))
        others = [role for role in roles if not STUDENT_ROLE.search(ROLES.replaced(role))]
        if 0 < len(others) < len(roles):
            yield Note(
                _(
                    "People with these roles were read as students too: {roles}",
                    roles=some_of(others),
                )
            )


def on_names(roster: Roster) -> Iterator[Note]:
    names = roster.names_as_read
    if damaged := list(filter(DAMAGED.search, names)):
        yield Note(
            _("Some letters look damaged, so check these names: {names}", names=some_of(damaged))
        )
    numbered = not mostly_names(names)  # as in Student 1, Student 2 and so on
    odd = [
        name
        for name in names
        if not like_a_name(name, numbered=numbered)
        or re.search(rf"(?i)[;|<>*]|,(?! ?{SUFFIX}$)", name)
        or is_longer(name, 5)
    ]
    if odd := [name for name in odd if name not in damaged]:
        yield Note(_("These may not be one student's name each: {names}", names=some_of(odd)))
    if roster.names != names:
        yield Note(
            _("Students with the same name got a number. You could give an initial instead.")
        )
