"""What a player has done today, and their streak of days."""

import time
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import PRACTICE
from app.engine.mastery.streaks import streak
from app.store.queries import learning
from app.store.queries.activities import DAY

LONGEST_STREAK = 1000  # days


class Today(NamedTuple):
    done: Collection[str] = ()
    """The slugs of the daily games that they have played, and of Practice."""
    streak: int = 0


def day_of(occasion: str) -> date:
    """Return an occasion's day. A word after it tells apart several of one day."""
    return date.fromisoformat(occasion.partition(" ")[0])


def today_of(connection: Connection, player: str | None) -> Today:
    if player is None:
        return Today()
    since, today = time.time() - LONGEST_STREAK * DAY, date.today()
    played = [
        (slug, day_of(occasion) if occasion else date.fromtimestamp(ended_at))
        for slug, occasion, ended_at in learning.daily_plays(
            connection, player, PRACTICE.slug, since
        )
    ]
    done = {slug for slug, day in played if day == today}
    return Today(done, streak({day for _slug, day in played}, today))
