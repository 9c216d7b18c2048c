"""The form that narrows a report to some days."""

from datetime import date, timedelta
from functools import cached_property

from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict
from wtforms import Field, Form

from app.classroom.shared.fields import ReadField, optional, refuse
from app.engine.errors import BadInput
from app.engine.messages import _, pgettext
from app.store.queries import activities

RECENT_DAYS = 28


def read_date(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError as error:
        raise BadInput(_("Write the date as year-month-day, like 2027-01-31.")) from error


class DatesForm(Form):
    first = ReadField(pgettext("first day", "From"), optional(read_date), "date")
    last = ReadField(pgettext("last day", "To"), optional(read_date), "date")

    @cached_property
    def days(self) -> tuple[date | None, date | None]:
        """The first and last day, or no bounds if either is refused."""
        return (self.data["first"], self.data["last"]) if self.validate() else (None, None)

    def validate_last(self, field: Field) -> None:
        first, last = self.first.data, field.data
        if isinstance(first, date) and isinstance(last, date) and last < first:
            refuse(field, _("The last day can't be before the first."))


def dates_asked_for(connection: Connection, class_id: str, query: MultiDict[str, str]) -> DatesForm:
    """Read the dates in a query. If it has neither field, take the class's latest four weeks."""
    latest = activities.latest_day(connection, class_id)
    if "first" in query or "last" in query or not latest:
        return DatesForm(query)
    return DatesForm(MultiDict({"first": str(latest - timedelta(RECENT_DAYS - 1))}))
