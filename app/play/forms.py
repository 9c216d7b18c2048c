"""The start and workbench forms, which are built from a game's data, and the form for a move."""

from functools import cache
from math import isqrt
from typing import Any, cast

from flask_wtf import FlaskForm
from wtforms import Field, Form, IntegerField, StringField

from app.engine import answers
from app.engine.game import Game
from app.engine.messages import Text, _
from app.engine.settings import Setting, Settings
from app.engine.workbench import Box
from app.web.languages.current import spelling


class LabeledField(Field):
    """A field whose label may be a message. WTForms passes it on, for the template to translate."""

    def __init__(self, label: Text | None = None, description: Text = "", **options: Any) -> None:
        super().__init__(cast(str, label), description=cast(str, description), **options)


class GameNumberField(LabeledField):
    data: int | None

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist and valuelist[0].strip():
            self.data = answers.whole_number(valuelist[0], spelling())


class SettingField(LabeledField):
    """Any kind of setting. The setting itself reads the text, and raises `BadInput` if it can't."""

    def __init__(self, setting: Setting, **options: Any) -> None:
        super().__init__(setting.label, description=setting.hint, **options)
        self.setting = setting
        self.texts: list[str] = []

    def process_formdata(self, valuelist: list[str]) -> None:
        self.texts = [text for text in valuelist if text.strip()]  # shown again if refused
        setting: Any = self.setting
        self.data = setting.read(self.texts, spelling())
        self.texts = setting.write(self.data)


class StartForm(FlaskForm):
    number = GameNumberField(
        _("Game number"),
        description=_("Optional. The same number deals the same game, so you can race a friend."),
    )

    @property
    def setting_fields(self) -> list[SettingField]:
        return [field for field in self if isinstance(field, SettingField)]

    @property
    def chosen(self) -> Settings:
        return {field.name: field.data for field in self.setting_fields}


@cache
def start_form(game: Game[Any]) -> type[StartForm]:
    fields = {setting.name: SettingField(setting) for setting in game.settings}
    return type("StartForm", (StartForm,), fields)


class BoxField(LabeledField):
    """A workbench's box. What was typed is shown again just as it was."""

    def __init__(self, box: Box, **options: Any) -> None:
        super().__init__(box.label, description=box.hint, **options)
        self.setting = box
        self.texts: list[str] = []

    def process_formdata(self, valuelist: list[str]) -> None:
        self.texts = valuelist
        self.data = self.setting.read(valuelist, spelling())


@cache
def workbench_form(game: Game[Any]) -> type[Form]:
    """Build a workbench's form. It comes by GET too, so it is no FlaskForm."""
    assert game.workbench, "only a puzzle offers this"
    fields = {
        box.name: BoxField(box) if isinstance(box, Box) else SettingField(box)
        for box in game.workbench.boxes
    }
    return type("WorkbenchForm", (Form,), fields)


class TextsField(LabeledField):
    """Inputs that share one name: a grid's boxes, row by row."""

    data: list[str]

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = valuelist


class AnswerField(StringField):
    """A typed answer, or the choices that are ticked, with one on each line."""

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = "\n".join(filter(None, valuelist))


class MoveForm(FlaskForm):
    """An answer, and the turn that it is for. The game validates the answer as it reads it."""

    class Meta:
        csrf = False  # CSRFProtect has checked the token already

    turn = IntegerField()
    board_number = IntegerField()
    answer = AnswerField(default="")
    choice = StringField(default="")  # the button that was pressed, where an answer has one
    cell = TextsField(default=list)
    square = TextsField(default=list)  # each of a board's, on a page with no script

    def typed(self) -> str:
        """Return the one text that the game reads, however the answer was entered."""
        answer, choice, cells = self.answer.data or "", self.choice.data, self.cell.data
        if self.square.data and (choice or not answer.strip()):
            entries = (f"{at}={''.join(text.split())}" for at, text in enumerate(self.square.data))
            return " ".join([*entries, choice or ""])
        if choice or not "".join(cells).strip():
            return choice or answer
        side = isqrt(len(cells))
        rows = [", ".join(cells[start : start + side]) for start in range(0, len(cells), side)]
        return "; ".join(filter(str.strip, [*rows, answer]))
