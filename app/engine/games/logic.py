"""What the games of logic share: their levels, and a puzzle of the day at each."""

from random import Random

from app.engine.daily import DAILY_SEED, daily_mode, day_chosen
from app.engine.game import Context
from app.engine.messages import Text, _, pgettext
from app.engine.settings import Choice, Option, Settings

MODE = daily_mode(_("Puzzle"), free=_("Any puzzle"), daily=_("Puzzle of the day"))
"""It is left out of `class_settings`, since anyone can look up today's answer by giving up."""
LEVEL_NAMES = (
    pgettext("a puzzle's level", "Easy"),
    pgettext("a puzzle's level", "Medium"),
    pgettext("a puzzle's level", "Hard"),
    pgettext("a puzzle's level", "Expert"),
)


def level_setting(*needs: Text) -> Choice:
    """Make the setting `level`, whose values count from "1", from what each level needs."""
    options = (Option(str(n + 1), LEVEL_NAMES[n], hint) for n, hint in enumerate(needs))
    return Choice(name="level", label=_("Level"), options=tuple(options), is_main=True)


def occasion(settings: Settings, context: Context) -> str | None:
    """Name a puzzle of the day. Each level and size has its own.

    >>> from datetime import date
    >>> occasion({"mode": "daily", "size": "9", "level": "2"}, Context(date(2030, 1, 31)))
    '2030-01-31 2 9'
    """
    day = day_chosen(settings, context)
    others = (str(settings[name]) for name in sorted(settings) if name != MODE.name)
    return day and " ".join([day, *others])


def chance(number: int, settings: Settings, context: Context) -> Random:
    """Return the generator that deals a puzzle: today's, or else that of the game number."""
    today = occasion(settings, context)
    return Random(f"{DAILY_SEED} {today}" if today else number)


def hint_request(typed: str) -> str | None:
    """Return what follows the word that a hint's button sends, or None for any other text.

    >>> hint_request("hint 8 - 2; 3; 1"), hint_request("Hint"), hint_request("1234")
    ('8 - 2; 3; 1', '', None)
    """
    word, _space, rest = typed.strip().partition(" ")
    return rest if word.lower() == "hint" else None
