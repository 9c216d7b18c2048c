"""The terms on which a racer has their play, laid over the usual rule."""

import time

from flask import url_for
from sqlalchemy import Connection

from app.play.access import Access, AccessRule, Link
from app.races.race import load
from app.store.queries import races
from app.store.queries.plays import PlayRow


def with_races(usual: AccessRule) -> AccessRule:
    def rule(connection: Connection, play: PlayRow) -> Access | None:
        access, now = usual(connection, play), time.time()
        if not (access and play.race_room_id) or access.watching:
            return access
        if not (race := load(connection, races.get(connection, play.race_room_id), now)):
            return access
        is_on = race.room.is_racing and race.room.number == play.number
        if is_on and race.is_counting_down(now):
            return None
        return Access(
            seat=access.seat,
            paused=is_on and race.is_due(now),
            hides_number=is_on,
            holds_answer=is_on,
            label="Race",
            back=Link("Back to the race", url_for("race.room", code=race.room.code)),
            race_code=race.room.code,
        )

    return rule
