"""What the preview page shows of a roster: the table, the notes and the menus."""

from dataclasses import dataclass, replace
from typing import Any

from app.classroom.rosters import choosing
from app.classroom.rosters.entries import Entry
from app.classroom.rosters.notes import notes_on
from app.classroom.rosters.reading import Choices, Roster
from app.files.tables import Row, column_letter

# A longer or wider table is cut short. All its names and left-out rows are still listed.
SHOWN_ROWS = 60
SHOWN_COLUMNS = 40


@dataclass(frozen=True)
class Preview:
    rows: list[Row]
    columns: dict[int, str]
    """The letter of each column that is shown."""
    uses: dict[int, str]
    """What is said of each column that holds names."""
    names: dict[int, str]
    """What each row that is used gave, by its number."""
    doubtful: list[Entry]
    """The rows that are left out, and those that would be if the teacher had not kept them."""
    notes: list[str]
    menus: Any
    is_unfolded: bool
    """Whether the menus are in sight from the start."""
    carried: str | None


def make_preview(roster: Roster) -> Preview:
    notes, layout = notes_on(roster), roster.layout
    has_chosen = replace(roster.chosen, encoding=None, kept=()) != Choices()
    return Preview(
        rows=roster.table.rows[:SHOWN_ROWS],
        columns={
            column: column_letter(column)
            for column in range(roster.table.width)
            if column < SHOWN_COLUMNS or column in layout.columns
        },
        uses=dict.fromkeys(range(SHOWN_COLUMNS) if layout.every_cell else layout.columns, "used"),
        names={entry.row.number: ", ".join(entry.names) for entry in roster.used_entries},
        doubtful=[entry for entry in roster.entries if entry.reason],
        notes=[note.sentence for note in notes],
        menus=choosing.choices_form(roster),
        is_unfolded=has_chosen or bool(roster.refusal) or any(note.needs_choices for note in notes),
        carried=choosing.carried(roster),
    )
