"""The classroom's small forms. Their readers raise `BadInput`, as the games' do."""

from collections.abc import Callable
from datetime import date
from typing import Any

from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from wtforms import Field, Form, StringField, ValidationError

from app.classroom import accounts, names
from app.classroom.members import MAX_STUDENTS
from app.engine.errors import BadInput
from app.engine.settings import Choice, Count, Option, Switch
from app.play.forms import SettingField
from app.store.classes import Naming


class ReadField(StringField):
    """Its data is what its reader made of the text. `kind` tells the field macro how to draw it."""

    def __init__(
        self, label: str, reader: Callable[[str], Any] = str, kind: str = "text", **options: Any
    ) -> None:
        super().__init__(label, **options)
        self.reader, self.kind = reader, kind

    def pre_validate(self, form: Any) -> None:
        try:
            self.data = self.reader(self.data or "")
        except BadInput as error:
            raise ValidationError(str(error)) from error


def refuse(field: Field, error: object) -> None:
    field.errors = [str(error)]


def optional(reader: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda typed: reader(typed) if typed.strip() else None


def read_date(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError as error:
        raise BadInput("Write the date as year-month-day, like 2027-01-31.") from error


AT_LEAST = f"At least {accounts.SHORTEST_PASSWORD} characters."


class SetupForm(FlaskForm):
    name = ReadField("Your name", names.read_name, "username", description="You sign in with it.")
    password = ReadField(
        "Choose a password", accounts.read_password, "new-password", description=AT_LEAST
    )


class LoginForm(FlaskForm):
    name = ReadField("Your name", names.read_name, "username")
    password = ReadField("Password", kind="current-password")


class PasswordForm(FlaskForm):
    current = ReadField("Current password", kind="current-password")
    password = ReadField(
        "New password", accounts.read_password, "new-password", description=AT_LEAST
    )


class NameForm(FlaskForm):
    name = ReadField("Name", names.read_name)


class ClassForm(NameForm):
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
    """Whether a name or a PIN is needed depends on the class, so `members` reads those."""

    code = ReadField("Class code", names.read_code, description="It is on the board.")
    name = ReadField("Your name")
    pin = ReadField("Your PIN", kind="pin")


class RosterForm(FlaskForm):
    roster = FileField("Choose a file", id="roster-file", description="CSV, xlsx or text.")
    pasted = ReadField("Or paste the names", kind="lines", description="One on each line.")


def read_lines(typed: str) -> list[str]:
    found: list[str] = []
    for number, line in enumerate(typed.splitlines(), 1):
        if len(found) > MAX_STUDENTS:
            raise BadInput(f"A class can have up to {MAX_STUDENTS:,} students.")
        try:
            found += [names.read_name(line)] if line.strip() else []
        except BadInput as error:
            raise BadInput(f"Line {number}: {error}") from error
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


class DatesForm(Form):
    first = ReadField("From", optional(read_date), "date")
    last = ReadField("To", optional(read_date), "date")

    def days(self) -> tuple[date | None, date | None]:
        """With no bounds if either is refused."""
        return (self.data["first"], self.data["last"]) if self.validate() else (None, None)

    def validate_last(self, field: Field) -> None:
        first, last = self.first.data, field.data
        if isinstance(first, date) and isinstance(last, date) and last < first:
            raise ValidationError("The last day can't be before the first.")


MAX_COMMENT = 1000
A_MARK = Count(name="mark", label="Mark", low=0, high=100, default=0)


def read_comment(typed: str) -> str:
    lines = ["".join(filter(str.isprintable, line)) for line in typed.expandtabs().splitlines()]
    if len(comment := "\n".join(lines).strip()) > MAX_COMMENT:
        raise BadInput(f"A comment can have up to {MAX_COMMENT:,} characters.")
    return comment


class MarkForm(FlaskForm):
    mark = ReadField(
        "Your mark, from 0 to 100",
        optional(lambda typed: A_MARK.read([typed.strip().removesuffix("%")])),
        description="Leave it empty to keep the points that were earned.",
    )
    comment = ReadField(
        "Comment", read_comment, "lines", description="Optional. The student sees it."
    )
