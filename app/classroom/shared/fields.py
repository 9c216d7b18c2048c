"""The fields and base forms that pages share. A field's reader refuses by raising `BadInput`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self, cast
from urllib.parse import parse_qs, urlencode

from flask import request
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import Field, Form, HiddenField, StringField, ValidationError
from wtforms.validators import Regexp

from app.engine.errors import BadInput, BadSetting
from app.engine.messages import Text, _
from app.engine.settings import Setting
from app.play.forms import LabeledField, SettingField


class ReadField(LabeledField, StringField):
    """A text field whose data is what its reader made of the text. `kind` says how it is drawn."""

    def __init__(
        self, label: Text, reader: Callable[[str], Any] = str, kind: str = "text", **options: Any
    ) -> None:
        super().__init__(label, **options)
        self.reader, self.kind = reader, kind

    def pre_validate(self, form: Any) -> None:
        try:
            self.data = self.reader(self.data or "")
        except BadInput as error:
            raise ValidationError(cast(str, error.message)) from error


class BatchForm(FlaskForm):
    """A form with a token of its own, by which sending it twice makes nothing twice."""

    batch = HiddenField(
        validators=[
            Regexp("[0-9a-f]{16}$", message=cast(str, _("Reload this page, and try again.")))
        ]
    )


class EditForm(FlaskForm):
    """A form that knows which of its fields were changed on the page.

    Saving only those leaves alone whatever else has changed since the page was opened.
    Its template must hold `{{ form.shown() }}`.
    """

    shown = HiddenField()
    """What the other fields held when the page was opened, as a query string."""

    @classmethod
    def showing(cls, saved: MultiDict[str, str]) -> Self:
        """Make the form for a page that is being opened, filled in with what is saved."""
        form = cls(saved)
        form.shown.data = urlencode({each.name: texts_of(each) for each in form}, doseq=True)
        return form

    @property
    def shown_texts(self) -> dict[str, list[str]]:
        return parse_qs(self.shown.data or "")

    @property
    def changed(self) -> set[str]:
        """The names of the fields that were changed. A text box that the page lacks is not."""
        shown = self.shown_texts
        sent = (each for each in self if each.raw_data or not isinstance(each, StringField))
        differ = {each.name for each in sent if texts_of(each) != shown.get(each.name, [])}
        return differ - {"shown", "csrf_token"}


def texts_of(field: Field) -> list[str]:
    """List what a field holds, less the differences that a browser makes in sending it back."""
    texts = field.texts if isinstance(field, SettingField) else field.raw_data or []
    return sorted("\n".join(each.strip().splitlines()) for each in texts if each.strip())


def take_linked_skills(form: Form) -> None:
    """Fill a form's list of skills with those that the page's link names, if it names any."""
    if "skills" in form and "skills" in request.args:
        form["skills"].process(request.args)
        form["skills"].validate(form)  # a damaged link says so at once


def refuse(field: Field, error: Text | BadInput) -> None:
    field.errors = [cast(str, error.message if isinstance(error, BadInput) else error)]


@contextmanager
def refusing(form: Form, field: str = "title") -> Iterator[None]:
    """Catch `BadInput`, and show it on the form's field that it names, or else on this one."""
    try:
        yield
    except BadInput as error:
        refuse(form[error.name if isinstance(error, BadSetting) else field], error)


def optional(reader: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda typed: reader(typed) if typed.strip() else None


def with_settings(base: type[Any], settings: Sequence[Setting], **more: object) -> type[Any]:
    """Subclass a form, with a field for each setting and any more attributes."""
    assert not any(hasattr(base, each.name) for each in settings), "a setting hides an option"
    return type(base.__name__, (base,), {each.name: SettingField(each) for each in settings} | more)
