"""The forms for a name, a class's settings, a student's extra time, and a roster."""

from flask_wtf import FlaskForm
from flask_wtf.file import FileField

from app.classroom.logic.people import names
from app.classroom.logic.people.members import MAX_STUDENTS
from app.classroom.shared.fields import EditForm, ReadField
from app.engine.errors import BadInput
from app.engine.settings import Choice, Option, Switch
from app.files.tables import COLOR_CODE
from app.play.forms import SettingField
from app.store.queries.classes import Naming
from app.store.queries.students import ExtraTime


class NameForm(FlaskForm):
    name = ReadField("Name", names.read_name)


class ClassForm(NameForm, EditForm):
    naming = SettingField(
        Choice(
            name="naming",
            label="New students",
            options=(
                Option(Naming.TYPED, "Type a name", "Whatever they type."),
                Option(Naming.NICKNAMES, "Get a nickname", "Such as Brave Otter."),
                Option(Naming.ROSTER, "Pick from the roster", "Only names that you added."),
            ),
        )
    )
    locked = SettingField(
        Switch(name="locked", label="Close to newcomers", hint="Everyone then needs their PIN.")
    )


class SupportsForm(FlaskForm):
    extra_time = SettingField(
        Choice(
            name="extra_time",
            label="Extra time",
            hint="It applies to every time limit. No classmate is told.",
            options=(
                Option(ExtraTime.NO_EXTRA.value, "None"),
                Option(ExtraTime.HALF_AGAIN.value, "Time and a half"),
                Option(ExtraTime.DOUBLE.value, "Double time"),
                Option(ExtraTime.NO_LIMIT.value, "No time limit"),
            ),
        )
    )


class RosterForm(FlaskForm):
    roster = FileField(
        "Choose a file", id="roster-file", description="CSV, xlsx, xls, ods or text."
    )
    pasted = ReadField("Or paste the names", kind="lines", description="One on each line.")


def read_lines(typed: str) -> list[str]:
    found: list[str] = []
    for number, line in enumerate(COLOR_CODE.sub("", typed).splitlines(), 1):
        if len(found) > MAX_STUDENTS:
            raise BadInput(f"A class can have up to {MAX_STUDENTS:,} students.")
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
