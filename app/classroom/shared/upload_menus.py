"""The field for an upload, and the form in which a teacher has it read another way.

Nothing is stored before a preview is confirmed, so the upload travels in this form, compressed and
signed. Any server can then read it again.
"""

from collections.abc import Mapping
from itertools import starmap
from typing import Any, NamedTuple

from flask import current_app
from flask_wtf.file import FileField
from itsdangerous import BadData, URLSafeSerializer
from werkzeug.datastructures import MultiDict
from wtforms import Form

from app.classroom.shared.fields import ReadField
from app.engine.errors import BadInput
from app.engine.messages import Text
from app.engine.settings import Choice, Option
from app.files.choices import Choices
from app.files.tables import Table
from app.files.uploads import Upload
from app.play.forms import LabeledField, SettingField


class UploadField(LabeledField, FileField):
    kind = "file"


class Carrier(NamedTuple):
    """Takes one kind of upload through its preview's form."""

    salt: str
    out_of_date: Text
    """The sentence for a form that the preview did not make."""

    @property
    def serializer(self) -> URLSafeSerializer:
        return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=self.salt)

    def packed(self, upload: Upload, *more: object) -> str:
        sheets = [each.as_json() for each in upload.sheets]
        return self.serializer.dumps([upload._replace(sheets=sheets), *more])

    def unpacked(self, text: str) -> list[Any]:
        try:
            (sheets, *rest), *more = self.serializer.loads(text)
        except BadData as error:
            raise BadInput(self.out_of_date) from error
        return [Upload(list(map(Table.from_json, sheets)), *rest), *more]

    def chosen(self, shown: Choices, sent: Mapping[str, str]) -> dict[str, str]:
        """Add what the teacher changed to their choices. What they left alone is guessed afresh."""
        menus, chosen = shown.menus, dict(shown.chosen)
        now = {name: sent.get(name, menu.value) for name, menu in menus.items()}
        changed = {name: now[name] for name in now if now[name] != menus[name].value}
        if any(menus[name].options and now[name] not in menus[name].options for name in changed):
            raise BadInput(self.out_of_date)
        # These make another table, whose rows and columns are not those that were shown.
        if basis := changed.keys() & {"sheet", "layout", "delimiter"}:
            return {name: now[name] for name in now if name in {*basis, "encoding"}}
        if "heading" in changed:  # which gives each column its role anew
            chosen = {name: chosen[name] for name in chosen if not name.startswith("column_")}
        groups = {menus[name].group for name in changed} - {""}
        return chosen | changed | {name: now[name] for name in now if menus[name].group in groups}


def menu_form(choices: Choices) -> Any:
    """Make a field of each menu, to be drawn."""
    fields = {
        name: SettingField(Choice(name=name, label=label, options=options))
        if (options := tuple(starmap(Option, labels.items())))
        else ReadField(label, description=hint)
        for name, (label, labels, _, _, hint) in choices.menus.items()
    }
    values = MultiDict({name: menu.value for name, menu in choices.menus.items()})
    return type("MenuForm", (Form,), fields)(values)
