"""The forms for uploading a roster and confirming its names."""

from flask_wtf import FlaskForm
from flask_wtf.file import FileField

from app.classroom import names
from app.classroom.fields import ReadField
from app.classroom.people.members import CLASS_IS_FULL, MAX_STUDENTS
from app.engine.errors import BadInput
from app.engine.settings import Switch
from app.files.tables import COLOR_CODE
from app.play.forms import SettingField


class RosterForm(FlaskForm):
    roster = FileField(
        "Choose a file", id="roster-file", description="CSV, xlsx, xls, ods or text."
    )
    pasted = ReadField("Or paste the names", kind="lines", description="One on each line.")


def read_lines(typed: str) -> list[str]:
    found: list[str] = []
    for number, line in enumerate(COLOR_CODE.sub("", typed).splitlines(), 1):
        if len(found) > MAX_STUDENTS:
            raise BadInput(CLASS_IS_FULL)
        try:
            found += [names.read_name(line)] if line.strip() else []
        except BadInput as error:
            raise BadInput(f"Line {number}: {error}") from error
    if not found:
        raise BadInput(
            "There are no names in the box, so nothing was added. Type one on each line."
        )
    return names.told_apart(found)


class RosterConfirmForm(FlaskForm):
    names = ReadField(
        "Names", read_lines, "lines", description="You can change or delete any line."
    )
    only_these = SettingField(
        Switch(
            name="only_these", label="Roster only", hint="Students can't join under other names."
        )
    )
