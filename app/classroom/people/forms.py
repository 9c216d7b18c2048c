"""The forms for a name, a class's settings and joining."""

from flask_wtf import FlaskForm
from wtforms import Field

from app.classroom import names
from app.classroom.fields import EditForm, ReadField
from app.classroom.throttle import TooManyTries
from app.engine.errors import BadInput
from app.engine.settings import Choice, Option, Switch
from app.play.forms import SettingField
from app.store.queries.classes import Naming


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


class JoinForm(FlaskForm):
    """Which fields are needed depends on the class, so each is read only when it is."""

    code = ReadField("Class code", description="It is on the board.")
    name = ReadField("Your name")
    pin = ReadField("Your PIN", kind="pin")
    status = 200

    def refuse(self, field: Field, error: BadInput) -> None:
        field.errors = [str(error)]
        self.status = 429 if isinstance(error, TooManyTries) else 422
