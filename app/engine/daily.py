"""A game of the day, which is the same for everybody and is played once."""

from app.engine.game import Context
from app.engine.messages import Text, _
from app.engine.settings import Choice, Option, Settings

DAILY_SEED = 10**19  # longer than any game number, so that none deals tomorrow's game on purpose


def daily_mode(label: Text, *, free: Text, daily: Text) -> Choice:
    """Make the setting that chooses between any deal and today's, in a game's own words."""
    return Choice(
        name="mode",
        label=label,
        options=(
            Option("free", free, _("Play as many as you like.")),
            Option("daily", daily, _("One a day, the same for everybody.")),
        ),
    )


def day_chosen(settings: Settings, context: Context) -> str | None:
    """Return today's ISO date, if the settings ask for the game of the day."""
    return context.today.isoformat() if settings.get("mode") == "daily" else None
