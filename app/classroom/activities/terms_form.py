"""The fields that say when and for whom an activity or a unit is set."""

import time
from collections.abc import Collection, Sequence
from typing import Any
from zoneinfo import ZoneInfo

from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import HiddenField, SelectMultipleField, StringField
from wtforms.validators import Regexp

from app.classroom.activities import times
from app.classroom.activities.plans import Terms
from app.classroom.activities.times import OddDueTime, Times
from app.classroom.fields import EditForm, ReadField, optional
from app.classroom.names import read_name
from app.engine.errors import BadSetting
from app.engine.settings import Choice, Option, Switch
from app.play.forms import SettingField
from app.store.queries.students import Student
from app.web.time_zones import browser_zone, local, short_name, zone_named

NO_TIMES = Times()
NOBODY = "Choose at least one student, or everyone."


class MomentField(ReadField):
    """A date and a time of day in its form's time zone. Its data is a timestamp."""

    def __init__(self, label: str, description: str, **options: Any) -> None:
        super().__init__(label, kind="moment", description=description, **options)

    def pre_validate(self, form: Any) -> None:
        self.reader = optional(lambda typed: times.read_moment(typed, form.zone))
        super().pre_validate(form)


class BatchForm(FlaskForm):
    batch = HiddenField(
        validators=[Regexp("[0-9a-f]{16}$", message="Reload this page, and try again.")]
    )


class TermsForm(BatchForm, EditForm):
    title = ReadField("Title", optional(read_name), description="Optional. Students see it.")
    time_zone = HiddenField()
    """The zone that the page named for its times, or nothing for this computer's."""
    opens_at = MomentField("Opens at", "Optional. It then waits, and opens by itself.")
    closes_at = MomentField("Closes at", "Optional. No work is taken after this.")
    due_at = MomentField("Due at", "Optional. Work after this is taken, and marked late.")
    keeps_due = SettingField(Switch(name="keeps_due", label="Keep this due time anyway"))
    audience = SettingField(
        Choice(
            name="audience",
            label="Who does it",
            options=(
                Option("everyone", "Everyone", "Also whoever joins later."),
                Option("chosen", "Chosen students", "The others don't see it."),
            ),
        )
    )
    chosen = SelectMultipleField(validate_choice=False)
    when = StringField()
    """The button that was pressed, which is "later" to save it unopened."""

    questions_due = False
    """Whether the page asks if the due time is meant."""

    @property
    def zone(self) -> ZoneInfo | None:
        return zone_named(self.time_zone.data)

    @property
    def zone_short_name(self) -> str:
        return short_name(local(time.time(), self.zone))

    def check_times(self, asked: Times, new: Collection[str]) -> None:
        """Raise `BadSetting` for a time that can't be, or that is odd and was not confirmed."""
        try:
            times.check(asked, new, time.time())
        except OddDueTime:
            self.questions_due = True
            if not self.keeps_due.data:
                raise

    def terms(self, class_id: str, members: Sequence[Student]) -> Terms:
        """Return what a valid form asks of something new, or raise `BadSetting`."""
        data, chosen = self.data, {}
        asked = Times(*(data[name] for name in Times._fields))
        self.check_times(asked, Times._fields)
        if data["audience"] == "chosen":
            chosen[class_id] = sorted({each.id for each in members} & {*(data["chosen"] or ())})
            if not chosen[class_id]:
                raise BadSetting("audience", NOBODY)
        is_planned = data["when"] == "later" or asked.opens_at is not None
        return Terms(is_planned=is_planned, times=asked, zone=self.zone, chosen=chosen)


def terms_as_fields(
    shown: Times = NO_TIMES,
    chosen: Collection[str] | None = None,
    set_in: ZoneInfo | None = None,
) -> MultiDict[str, str]:
    """Return what the form would send. Its zone is the browser's, or else the one of `set_in`."""
    zone = browser_zone() or set_in
    fields = MultiDict({name: times.write_moment(at, zone) for name, at in shown._asdict().items()})
    fields["time_zone"] = zone.key if zone else ""
    fields["audience"] = "everyone" if chosen is None else "chosen"
    fields.setlist("chosen", sorted(chosen or ()))
    return fields
