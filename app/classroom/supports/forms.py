"""The forms for a student's extra time, and for more minutes in an activity."""

from flask_wtf import FlaskForm
from wtforms import Field, StringField, ValidationError

from app.classroom.activities.forms import MINUTES
from app.classroom.activities.terms_form import BatchForm
from app.classroom.fields import ReadField
from app.engine.settings import Choice, Option
from app.play.forms import SettingField
from app.store.queries.students import ExtraTime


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


class MinutesForm(BatchForm):
    minutes = ReadField("Minutes to add", lambda typed: MINUTES.read([typed]))
    student = StringField()
    """The button that was pressed: a student's id, or nothing for everyone. Enter sends none."""

    def validate_minutes(self, field: Field) -> None:
        if not self.student.raw_data:
            raise ValidationError("Now press the button for whoever should get these minutes.")
