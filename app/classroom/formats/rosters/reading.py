"""Reading a roster from an upload. The teacher's choices come first, and the rest is guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.classroom.formats.rosters import cells, headings
from app.classroom.formats.rosters.entries import Layout, RosterRow, read_entries
from app.classroom.formats.rosters.layout import find_layout
from app.classroom.logic.people.members import MAX_STUDENTS
from app.classroom.logic.people.names import told_apart
from app.engine.formatting import with_thousands
from app.engine.messages import Text, _, pgettext
from app.files import delimited
from app.files.choices import Choices, Menu
from app.files.tables import Table
from app.files.uploads import Upload

DELIMITERS = {
    "comma": (",", _("Commas")),
    "semicolon": (";", _("Semicolons")),
    "tab": ("\t", pgettext("between cells", "Tabs")),
    "bar": ("|", _("Upright bars")),
    "space": (" ", pgettext("between cells", "Spaces")),
    "none": ("", _("Nothing: each line is one cell")),
}


@dataclass(frozen=True)
class Roster:
    upload: Upload
    choices: Choices
    table: Table
    layout: Layout
    entries: Sequence[RosterRow]

    @property
    def used_entries(self) -> list[RosterRow]:
        return [entry for entry in self.entries if entry.is_used]

    @cached_property
    def names_as_read(self) -> list[str]:
        return [name for entry in self.used_entries for name in entry.names]

    @cached_property
    def names(self) -> list[str]:
        return told_apart(self.names_as_read)

    @property
    def has_known_heading(self) -> bool:
        return bool(self.layout.heading and headings.name_columns(self.layout.heading))

    @cached_property
    def refusal(self) -> Text:
        """The sentence that says why there are no names to add, if there are none."""
        heading, table = self.layout.heading, self.table
        if not table.rows:
            return table.refusal or _("That list is empty.")
        if heading and heading == table.rows[-1]:
            return _("There are no names under that list's heading.")
        if not self.layout.has_names and not (self.upload.is_unicode or self.choices.chosen):
            return _("No names were found yet. Check the encoding, and then the columns.")
        if not self.layout.has_names and heading:
            return _(
                "None of the headings in row {number} was recognized as one for names. Choose "
                "the columns that hold the names, or say that no row has headings.",
                number=heading.number,
            )
        if not self.layout.has_names:
            return _(
                "No names were found in that. If it has some, choose the columns that hold them."
            )
        if not self.names_as_read:
            return _("Every row was left out. Check the reasons, or choose other columns.")
        if not any(map(str.isalpha, "".join(self.names_as_read))):
            return _("The column for names has none in it. Choose another.")
        if len(self.names_as_read) > MAX_STUDENTS:
            return _(
                "That list is too long. A class can have {most} students.",
                most=with_thousands(MAX_STUDENTS),
            )
        return ""


def read(upload: Upload, chosen: Mapping[str, str] | None = None) -> Roster:
    """Read an upload as a roster. If that gives no names, its `refusal` says why.

    The choice "keep" numbers the rows to use although they would be left out.
    """
    choices = Choices(chosen or {})
    table = choices.sheet(upload.sheets, merit) if upload.sheets else split(upload, choices)
    table = table._replace(rows=cells.tidy_rows(table.rows))
    layout = find_layout(table, choices) if table.rows else Layout()
    kept = set(map(int, choices.chosen.get("keep", "").split()))
    entries = read_entries(table, layout, kept) if layout.has_names else []
    return Roster(upload, choices, table, layout, entries)


def merit(sheet: Table) -> tuple[bool, bool]:
    """Rank a sheet by whether it has names, and then by whether they are under a heading."""
    roster = read(Upload([sheet._replace(rows=sheet.rows[: 2 * headings.SEARCHED])]))
    return not roster.refusal, roster.has_known_heading


def split(upload: Upload, choices: Choices) -> Table:
    text = choices.text(upload)
    guess = cells.guess_delimiter(text)
    labels = {name: label for name, (_mark, label) in DELIMITERS.items()}
    guessed = next((name for name, (mark, _label) in DELIMITERS.items() if mark == guess), "comma")
    name = choices.ask("delimiter", Menu(_("Between the cells are"), labels, guessed))
    return delimited.read_table(text, guess if name == guessed else DELIMITERS[name][0])
