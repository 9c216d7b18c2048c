"""The forms that the editor's scripts post."""

from flask import abort, request
from flask_wtf import FlaskForm
from wtforms import IntegerField, StringField
from wtforms.validators import NumberRange, Regexp

from app.play.editor.saving import Save

MAX_KEPT = 5


def storable(text: str | None) -> str:
    """Give code Unix line ends, and replace the null character, which PostgreSQL refuses."""
    return (text or "").replace("\r\n", "\n").replace("\0", "\ufffd")


class SaveForm(FlaskForm):
    source = StringField(filters=[storable])
    writer = StringField(validators=[Regexp(r"\A[0-9a-z]{1,32}\Z")])
    sequence = IntegerField(validators=[NumberRange(1, 10**9)])
    base = StringField(default="")

    def as_save(self) -> Save:
        if not self.validate():
            abort(400, "That is not what the editor sends.")
        keep = list(map(storable, request.form.getlist("keep")[-MAX_KEPT:]))
        sent = self.data
        return Save(sent["source"], sent["writer"], sent["sequence"], sent["base"], keep)


class CheckForm(FlaskForm):
    source = StringField(filters=[storable])
    report = StringField(default="")
