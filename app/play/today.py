"""What a player has done today, and their streak of days."""

import time
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import PRACTICE
from app.engine.mastery.streaks import streak
from app.store.queries import learning
from app.store.queries.activities import DAY

LONGEST_STREAK = 1000  # days


class Today(NamedTuple):
    has_word: bool = False
    has_practice: bool = False
    streak: int = 0


def day_of(occasion: str) -> date:
    """Return an occasion's day. A word after it tells apart several of one day."""
    return date.fromisoformat(occasion.partition(" ")[0])


def today_of(connection: Connection, player: str | None) -> Today:
    if player is None:
        return Today()
    since, today = time.time() - LONGEST_STREAK * DAY, date.today()
    words, practices = set(), set()
    for occasion, ended_at in learning.daily_plays(connection, player, PRACTICE.slug, since):
        if occasion:
            words.add(day_of(occasion))
        else:
            practices.add(date.fromtimestamp(ended_at))
    return Today(today in words, today in practices, streak(words | practices, today))
