"""The forms for a name, a class's settings and a student's extra time."""

from flask_wtf import FlaskForm

from app.classroom import names
from app.classroom.fields import EditForm, ReadField
from app.engine.settings import Choice, Option, Switch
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
