"""The form for printing a quiz, built from its settings."""

from wtforms import Form

from app.engine.settings import Count
from app.play.forms import GameNumberField, SettingField

MAX_VERSIONS = 100


class PrintForm(Form):
    """Not a FlaskForm: it changes nothing, and its URL prints the same sheets again."""

    versions = SettingField(
        Count(
            name="versions",
            label="Versions",
            hint=f"Up to {MAX_VERSIONS} at a time.",
            low=1,
            high=MAX_VERSIONS,
            default=1,
        )
    )
    number = GameNumberField(
        "Set number",
        description="Optional. To get a sheet's key back, copy all that its heading says.",
    )
