"""How an upload is read: by a user's choices where they made some, and else by guesses."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from app.engine.formatting import clipped
from app.engine.messages import Text, _, joined, pgettext
from app.files.rows import Row
from app.files.tables import Table, column_letter
from app.files.text_files import DEFAULT_ENCODING
from app.files.uploads import Upload

OFFERED_ROWS = 60
# For a file that is not Unicode, by Python's name for each. No program can tell them apart.
ENCODINGS = {
    "cp1252": _("Western European, Windows"),
    "mac_roman": _("Western European, Mac"),
    "cp850": _("Western European, DOS"),
    "cp1250": _("Central European, Windows"),
    "mac_latin2": _("Central European, Mac"),
    "iso8859_2": _("Central European, ISO"),
    "cp852": _("Central European, DOS"),
    "cp1257": _("Baltic"),
    "cp1254": _("Turkish"),
    "cp1253": _("Greek"),
    "cp1251": _("Cyrillic, Windows"),
    "mac_cyrillic": _("Cyrillic, Mac"),
    "koi8_u": _("Cyrillic, KOI8"),
    "cp866": _("Cyrillic, DOS"),
    "cp1255": _("Hebrew"),
    "cp1256": _("Arabic"),
    "cp874": _("Thai"),
    "cp1258": _("Vietnamese"),
    "gb18030": _("Simplified Chinese, GBK"),
    "cp950": _("Traditional Chinese, Big5"),
    "cp932": _("Japanese, Shift JIS"),
    "euc_jp": _("Japanese, EUC"),
    "cp949": _("Korean"),
    "utf_8_sig": _("Unicode with some damage, UTF-8"),
}


class Menu(NamedTuple):
    label: Text
    options: Mapping[str, Text]
    """Each option's label, by its value. With none, the value is typed."""
    value: str = ""
    group: str = ""
    """Changing one menu of a group settles the others as they were shown."""
    hint: Text = ""


@dataclass
class Choices:
    """What a user has chosen, and the menus that a reader has offered so far. Both are by name.

    A reader asks for each choice when it needs it, so the menus are those that bear on the upload.
    """

    chosen: Mapping[str, str]
    menus: dict[str, Menu] = field(default_factory=dict)

    def ask(self, name: str, menu: Menu) -> str:
        """Offer a menu, and return what is chosen in it. Until something is, that is its value."""
        self.menus[name] = menu._replace(value=self.chosen.get(name, menu.value))
        return self.value(name)

    def value(self, name: str) -> str:
        """Return what a menu shows, or "" if it was not offered."""
        return self.menus[name].value if name in self.menus else ""

    def text(self, upload: Upload) -> str:
        """Decode an upload. Each encoding is offered with a few words that are not ASCII."""
        if upload.is_unicode:
            return upload.text
        data = upload.text.encode("latin-1")
        found = re.findall(rb"[\x40-\xff]+", data)
        words = b" ".join([word[:60] for word in found if not word.isascii()][:4])
        options = {
            name: joined([clipped(words.decode(name, "replace"), 24), " (", label, ")"], "")
            for name, label in ENCODINGS.items()
        }
        encoding = self.ask("encoding", Menu(_("Encoding"), options, DEFAULT_ENCODING))
        return data.decode(encoding, "replace").rstrip("\x1a")

    def sheet(self, sheets: Sequence[Table], merit: Callable[[Table], Any]) -> Table:
        """Pick a workbook's sheet. The guess is the first of those with the most merit."""
        if not sheets[1:]:
            return sheets[0]
        titles = {str(n): sheet.title for n, sheet in enumerate(sheets)}
        best = max(titles, key=lambda n: merit(sheets[int(n)]))
        return sheets[
            int(self.ask("sheet", Menu(pgettext("of a workbook", "Sheet"), titles, best)))
        ]

    def heading(self, rows: Sequence[Row], guess: Row | None) -> Row | None:
        """Pick a table's row of headings, or none."""
        value = self.chosen.get("heading", str(guess.number if guess else 0))
        options = {"0": _("No row has headings")} | {
            str(row.number): _(
                "Row {number}: {cells}", number=row.number, cells=clipped(", ".join(row.filled), 43)
            )
            for place, row in enumerate(rows)
            if place < OFFERED_ROWS or str(row.number) == value
        }
        self.menus["heading"] = Menu(_("Row of headings"), options, value)
        return next((row for row in rows if str(row.number) == value), None)


def column_label(rows: Sequence[Row], column: int, heading: Row | None) -> Text:
    """Name a column by its letter, its heading and its first cells."""
    cells = (row.cell(column) for row in rows if not heading or row.number >= heading.number)
    examples = ", ".join(islice(filter(None, cells), 3))
    letter = column_letter(column)
    return (
        clipped(f"{letter}: {examples}", 50) if examples else _("{column}: (empty)", column=letter)
    )
