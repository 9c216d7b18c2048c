"""The form for a teacher's mark and comment, and the one that Recheck posts."""

import time
from urllib.parse import urlencode

from flask_wtf import FlaskForm
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, IntegerField, StringField
from wtforms.validators import NumberRange

from app.classroom.shared.fields import EditForm, ReadField, optional, refuse, texts_of
from app.engine.formatting import clipped, with_thousands
from app.engine.messages import _, pgettext
from app.engine.settings import Count, Switch
from app.play.forms import SettingField
from app.store.queries import assignments
from app.store.queries.assignments import Assignment
from app.web.languages.current import spelling

MAX_COMMENT = 1000
MAX_ERROR = 400
SAVED_MEANWHILE = _(
    "Since you opened this page, this was saved as “{text}”. Save again to replace that."
)
A_MARK = Count(name="mark", label=pgettext("grade", "Mark"), low=0, high=100, default=0)


def read_comment(typed: str) -> str:
    lines = ["".join(filter(str.isprintable, line)) for line in typed.expandtabs().splitlines()]
    return "\n".join(lines).strip()


class MarkForm(EditForm):
    mark = ReadField(
        _("Your mark, from 0 to 100"),
        optional(lambda typed: A_MARK.read([typed.strip().removesuffix("%")], spelling())),
        description=_("Leave it empty to keep the mark that was earned."),
    )
    is_excused = SettingField(
        Switch(
            name="is_excused",
            label=_("Excuse this work"),
            hint=_("It then has no mark, and no average counts it."),
        )
    )
    comment = ReadField(
        _("Comment"), read_comment, "lines", description=_("Optional. The student sees it.")
    )

    @classmethod
    def of(cls, saved: Assignment) -> "MarkForm":
        mark, excused = "" if saved.mark is None else str(saved.mark), "on" * saved.is_excused
        return cls.showing(
            MultiDict({"mark": mark, "is_excused": excused, "comment": saved.comment})
        )

    def validate_comment(self, field: Field) -> None:
        # Two comments that a merge has joined may be longer, and can stay as they are.
        if "comment" in self.changed and len(field.data) > MAX_COMMENT:
            most = with_thousands(MAX_COMMENT)
            refuse(field, _("A comment can have up to {most} characters.", most=most))

    def save(self, connection: Connection, activity_id: str, student_id: str) -> bool:
        """Validate the form and save the fields that were changed. Returns whether it could."""
        saved = assignments.get(connection, activity_id, student_id)
        if self.validate():
            self.refuse_to_overwrite(saved)
        if not self.errors:
            decided = {name: self.data[name] for name in self.changed}
            assignments.give_mark(connection, saved, time.time(), **decided)
        return not self.errors

    def refuse_to_overwrite(self, saved: Assignment) -> None:
        """Show once what another page has saved in a field that this one changes too."""
        shown, latest = self.shown_texts, MarkForm.of(saved)
        for name in self.changed:
            stored = texts_of(latest[name])
            if stored and stored not in (shown.get(name), texts_of(self[name])):
                refuse(self[name], SAVED_MEANWHILE.format(text=stored[0]))
                shown[name] = stored
        self.shown.data = urlencode(shown, doseq=True)


class RecheckForm(FlaskForm):
    """The reports on a student's own deal and on a fresh one, or else why the code didn't start."""

    number = IntegerField(validators=[NumberRange(0, 10**9)])
    stamp = StringField()
    """Names the points and the code that were sent to be rechecked."""
    is_last = BooleanField()
    """No other version of the code is left to try."""
    own = StringField()
    fresh = StringField()
    error = StringField(filters=[lambda text: clipped(text or "", MAX_ERROR)])
