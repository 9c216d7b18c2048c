"""The forms for setting up, signing in and changing a password."""

from flask_wtf import FlaskForm

from app.classroom import names
from app.classroom.fields import ReadField
from app.classroom.teachers import accounts

AT_LEAST = f"At least {accounts.MIN_PASSWORD_LENGTH} characters."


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
