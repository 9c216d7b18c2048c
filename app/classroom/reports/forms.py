"""The form that narrows a report to some days."""

from datetime import date

from wtforms import Field, Form, ValidationError

from app.classroom.fields import ReadField, optional
from app.engine.errors import BadInput


def read_date(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError as error:
        raise BadInput("Write the date as year-month-day, like 2027-01-31.") from error


class DatesForm(Form):
    first = ReadField("From", optional(read_date), "date")
    last = ReadField("To", optional(read_date), "date")

    def days(self) -> tuple[date | None, date | None]:
        """Return the first and last day, or no bounds if either is refused."""
        return (self.data["first"], self.data["last"]) if self.validate() else (None, None)

    def validate_last(self, field: Field) -> None:
        first, last = self.first.data, field.data
        if isinstance(first, date) and isinstance(last, date) and last < first:
            raise ValidationError("The last day can't be before the first.")
