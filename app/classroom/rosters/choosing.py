"""The form in which a teacher chooses how a roster is read.

Nothing is stored before the names are confirmed, so the upload travels in this form, compressed
and signed. Any server can then read it again.
"""

from dataclasses import asdict, replace
from typing import Any

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer
from werkzeug.datastructures import MultiDict
from wtforms import Form

from app.classroom.fields import with_settings
from app.classroom.rosters.reading import (
    EVERY_CELL,
    NO_DELIMITER,
    Choices,
    Roster,
    read,
)
from app.classroom.upload_menus import column_label, heading_menu, source_menus
from app.config import MAX_REQUEST
from app.engine.errors import BadInput
from app.engine.settings import Choice, Option
from app.files.uploads import Upload

MAX_CARRIED = MAX_REQUEST - 32 * 1024  # which leaves room for the form's other fields
PARTS = ("first", "middle", "last")
DELIMITERS = {
    "comma": (",", "Commas"),
    "semicolon": (";", "Semicolons"),
    "tab": ("\t", "Tabs"),
    "bar": ("|", "Upright bars"),
    "space": (" ", "Spaces"),
    "none": (NO_DELIMITER, "Nothing: each line is one cell"),
}
OUT_OF_DATE = "That page was out of date. Choose the file or paste the names again."


def serializer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="roster")


def carried(roster: Roster) -> str | None:
    """Pack the upload and the choices so far for a hidden field, or return None if too large."""
    packed = serializer().dumps([roster.upload.as_json(), asdict(roster.chosen)])
    return packed if len(packed) <= MAX_CARRIED else None


def read_again(sent: MultiDict[str, str]) -> Roster:
    """Read the upload that a form carries, with the choices in that form. Raises `BadInput`."""
    try:
        upload, chosen = serializer().loads(sent["upload"])
    except BadData as error:
        raise BadInput(OUT_OF_DATE) from error
    chosen = {name: tuple(it) if isinstance(it, list) else it for name, it in chosen.items()}
    shown = read(Upload.from_json(upload), Choices(**chosen))
    form = form_class(shown)(sent)
    if not form.validate():
        raise BadInput(OUT_OF_DATE)
    ticked = set(sent.getlist("keep", type=int))
    kept = tuple(row.number for row in shown.table.rows if row.number in ticked)
    return read(shown.upload, changed_choices(shown, form.data, kept))


def changed_choices(shown: Roster, sent: dict[str, str], kept: tuple[int, ...]) -> Choices:
    """Add what the teacher changed to their choices. What they left alone is guessed afresh."""
    before = selected(shown)
    changed = {name for name in sent if sent[name] != before[name]}
    encoding = sent.get("encoding")
    # Another sheet or delimiter makes another table, whose rows and columns are not those shown.
    if "sheet" in changed:
        return Choices(sheet=int(sent["sheet"]))
    if "delimiter" in changed:
        return Choices(encoding=encoding, delimiter=DELIMITERS[sent["delimiter"]][0])
    choices = replace(shown.chosen, encoding=encoding, kept=kept)
    if "heading" in changed:
        choices = replace(choices, heading=int(sent["heading"]))
    if changed.intersection(PARTS):
        columns = tuple(dict.fromkeys(int(sent[part]) for part in PARTS if sent.get(part)))
        choices = replace(choices, columns=EVERY_CELL if columns[:1] == EVERY_CELL else columns)
    return choices


def selected(roster: Roster) -> dict[str, str]:
    """Return the value of each menu, for the way in which a roster was read."""
    used = roster.used
    first, *others = [str(column) for column in used.columns or ()] or [""]
    delimiters = [name for name, (mark, _) in DELIMITERS.items() if mark == used.delimiter]
    return {
        "sheet": str(used.sheet),
        "encoding": str(used.encoding),
        "delimiter": delimiters[0] if delimiters else "comma",
        "heading": str(used.heading),
        "first": first,
        "middle": others[0] if len(others) > 1 else "",
        "last": others[-1] if others else "",
    }


def choices_form(roster: Roster) -> Any:
    return form_class(roster)(MultiDict(selected(roster)))


def form_class(roster: Roster) -> type[Any]:
    menus = [*source_menus(roster.upload), *delimiter_menus(roster.upload), *layout_menus(roster)]
    return with_settings(Form, menus)


def delimiter_menus(upload: Upload) -> list[Choice]:
    options = tuple(Option(name, label) for name, (_, label) in DELIMITERS.items())
    menu = Choice(name="delimiter", label="Between the cells are", options=options)
    return [] if upload.sheets else [menu]


def layout_menus(roster: Roster) -> list[Choice]:
    table, heading = roster.table, roster.used.heading or 0
    if not table.rows:
        return []
    columns = [Option(str(n), column_label(table, n, heading)) for n in range(table.width)]
    every_cell = Option(str(EVERY_CELL[0]), "Every cell is a whole name")
    firsts, others = (Option("", "Choose a column"), *columns), (Option("", "None"), *columns)
    return [
        heading_menu(table, heading),
        Choice(name="first", label="First name, or whole name", options=(*firsts, every_cell)),
        Choice(name="middle", label="Middle name, or a word like “van”", options=others),
        Choice(name="last", label="Last name", options=others),
    ]
