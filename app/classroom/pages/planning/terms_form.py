"""The fields for the terms of an activity or a unit: when it is open, and to whom."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any
from zoneinfo import ZoneInfo

from werkzeug.datastructures import MultiDict
from wtforms import HiddenField, SelectMultipleField, StringField

from app.classroom.logic.people.names import read_name
from app.classroom.pages.planning import times
from app.classroom.pages.planning.times import TIMES, OddDueTime
from app.classroom.shared.fields import BatchForm, EditForm, ReadField, optional
from app.engine.errors import BadSetting
from app.engine.messages import Text, _
from app.engine.settings import Choice, Option, Switch
from app.play.forms import SettingField
from app.store.queries import rows
from app.store.queries.activities import Activity
from app.store.queries.students import Student
from app.web.time_zones import browser_zone, local, short_name, zone_named


class MomentField(ReadField):
    """A date and a time of day in its form's time zone. Its data is a timestamp."""

    def __init__(self, label: Text, description: Text, **options: Any) -> None:
        super().__init__(label, kind="moment", description=description, **options)

    def pre_validate(self, form: Any) -> None:
        self.reader = optional(lambda typed: times.read_moment(typed, form.zone))
        super().pre_validate(form)


class TermsForm(BatchForm, EditForm):
    title = ReadField(_("Title"), optional(read_name), description=_("Optional. Students see it."))
    time_zone = HiddenField()
    """The zone that the page named for its times, or nothing for this computer's."""
    opens_at = MomentField(_("Opens at"), _("Optional. It then waits, and opens by itself."))
    closes_at = MomentField(_("Closes at"), _("Optional. No work is taken after this."))
    due_at = MomentField(_("Due at"), _("Optional. Work after this is taken, and marked late."))
    keeps_due = SettingField(Switch(name="keeps_due", label=_("Keep this due time anyway")))
    audience = SettingField(
        Choice(
            name="audience",
            label=_("Who does it"),
            options=(
                Option("everyone", _("Everyone"), _("Also whoever joins later.")),
                Option("chosen", _("Chosen students"), _("The others don't see it.")),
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

    def with_times(self, activity: Activity, names: Collection[str]) -> Activity:
        """Give an activity some of a valid form's times.

        Raises `BadSetting` for a time that can't be, or that is odd and was not confirmed.
        """
        asked = {name: self[name].data for name in names}
        timed = activity._replace(**asked, time_zone=self.zone.key if self.zone else None)
        if "opens_at" in names:
            timed = timed._replace(held_opens_at=None)
        try:
            times.check(timed, names, time.time())
        except OddDueTime:
            self.questions_due = True
            if not self.keeps_due.data:
                raise
        return timed

    def scheduled(self, plan: Activity) -> Activity:
        """Give a new plan a valid form's times, and say whether it is to wait."""
        is_planned = self.when.data == "later" or self.opens_at.data is not None
        return self.with_times(plan, TIMES)._replace(is_planned=is_planned)


def chosen_among(members: Sequence[Student], ticked: Collection[str]) -> frozenset[str]:
    """Keep the ticked ids that are a class's members, or raise `BadSetting` if none is."""
    if not (chosen := frozenset(each.id for each in members).intersection(ticked)):
        raise BadSetting("audience", _("Choose at least one student, or everyone."))
    return chosen


def terms_as_fields(terms: Mapping[str, Any], set_in: ZoneInfo | None) -> MultiDict[str, str]:
    """Return what the form would send. Its zone is the browser's, or else the one of `set_in`."""
    zone, audience = browser_zone() or set_in, terms.get("audience")
    fields = MultiDict({name: times.write_moment(terms.get(name), zone) for name in TIMES})
    fields["time_zone"] = zone.key if zone else ""
    fields["audience"] = "everyone" if audience is None else "chosen"
    fields["batch"] = rows.new_id()
    fields.setlist("chosen", sorted(audience or ()))
    return fields
