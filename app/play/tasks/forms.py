"""The form that sends code, or what it printed."""

from flask_wtf.file import FileField

from app.engine.errors import BadInput
from app.files import text_files
from app.play.forms import MoveForm


class CodeForm(MoveForm):
    """A move in a programming task, which can be a file in place of pasted text."""

    file = FileField()

    def typed(self) -> str:
        if self.file.data:
            try:
                self.answer.data = text_files.decode(self.file.data.read())  # to be shown again
            except text_files.NotText as kind:
                raise BadInput(f"This file is {kind}. Choose your .py file.") from None
        return self.answer.data or ""
