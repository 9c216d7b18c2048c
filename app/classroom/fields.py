"""The field that the classroom's forms share. Its readers raise `BadInput`, as the games' do."""

from collections.abc import Callable, Sequence
from typing import Any

from wtforms import Field, StringField, ValidationError

from app.engine.errors import BadInput
from app.engine.settings import Setting
from app.play.forms import SettingField


class ReadField(StringField):
    """Its data is what its reader made of the text. `kind` tells the field macro how to draw it."""

    def __init__(
        self, label: str, reader: Callable[[str], Any] = str, kind: str = "text", **options: Any
    ) -> None:
        super().__init__(label, **options)
        self.reader, self.kind = reader, kind

    def pre_validate(self, form: Any) -> None:
        try:
            self.data = self.reader(self.data or "")
        except BadInput as error:
            raise ValidationError(str(error)) from error


def refuse(field: Field, error: object) -> None:
    field.errors = [str(error)]


def optional(reader: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda typed: reader(typed) if typed.strip() else None


def with_settings(base: type[Any], settings: Sequence[Setting]) -> type[Any]:
    assert not any(hasattr(base, each.name) for each in settings), "a setting hides an option"
    return type(base.__name__, (base,), {each.name: SettingField(each) for each in settings})
