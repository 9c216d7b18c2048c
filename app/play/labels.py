"""What a play is called on a page."""

from datetime import date
from typing import Any

from app.engine.game import Game
from app.engine.messages import Text, joined
from app.engine.settings import Settings, describe, title_in
from app.play.today import day_of
from app.store.queries.history import Summary
from app.store.queries.plays import PlayRow
from app.web.time_zones import day


def title_for(game: Game[Any], settings: Settings, *, in_full: bool = False) -> Text:
    """Name a game for the skills that its settings choose, or else by its own title."""
    return title_in(game.settings, settings, in_full=in_full) or game.title


def label(game: Game[Any], play: PlayRow | Summary) -> Text:
    """Describe a play's settings and, if it is one day's game, name the day."""
    settings = describe(game.settings, play.settings)
    if not play.occasion:
        return settings
    return joined([settings, day(day_of(play.occasion))], " · ")


def is_of_another_day(play: PlayRow | Summary) -> bool:
    """Whether a play is one day's game, and that day is not today."""
    return play.occasion is not None and day_of(play.occasion) != date.today()
