"""Time limits, and the heartbeat. Only a play that is still going has a deadline."""

import math
import time
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.plays import Status
from app.store.queries.prepared import Prepared
from app.store.tables import heartbeat, plays

LESSON = 60 * 60
"""How long a student or a device counts as here after it was last seen."""
RESUMABLE = 10 * 60
"""For how many seconds a play that ran out of time can be given more."""


class Clock(NamedTuple):
    """A play that has a time limit, or has lately run out of time."""

    id: str
    player_id: str
    parent_id: str | None
    status: str
    updated_at: float
    deadline: float | None
    seconds_left: float | None
    spare_seconds: float
    """The time that it kept when its player's extra time was lowered."""
    used_seconds: float
    """How much of its limit it had used when that was lifted."""

    def left(self, now: float) -> float:
        return self.deadline - now if self.deadline else self.seconds_left or 0


OVERDUE = Prepared(select(plays.c.id).where(plays.c.deadline <= bindparam("now")).limit(1))


def is_recent(moment: float | None, seconds: float = LESSON) -> bool:
    return moment is not None and abs(time.time() - moment) < seconds


def any_overdue(connection: Connection, now: float) -> bool:
    return bool(OVERDUE(connection, now=now))


def time_out(connection: Connection, now: float) -> None:
    overdue = plays.update().where(plays.c.deadline <= now)
    connection.execute(
        overdue.values(status=Status.TIMED_OUT, updated_at=plays.c.deadline, deadline=None)
    )


def stop(connection: Connection, activity_id: str, now: float) -> None:
    time_out(connection, now)
    running = plays.update().where(plays.c.activity_id == activity_id, plays.c.deadline > now)
    connection.execute(running.values(seconds_left=plays.c.deadline - now, deadline=None))


def resume(connection: Connection, activity_id: str, now: float) -> None:
    stopped = plays.update().where(plays.c.activity_id == activity_id, plays.c.seconds_left > 0)
    connection.execute(stopped.values(deadline=plays.c.seconds_left + now, seconds_left=None))


def in_activity(connection: Connection, activity_id: str, now: float) -> list[Clock]:
    """Fetch the clocks of an activity that can be given more time, oldest first."""
    just_ran_out = (plays.c.status == Status.TIMED_OUT) & (plays.c.updated_at > now - RESUMABLE)
    is_timed = plays.c.deadline.is_not(None) | plays.c.seconds_left.is_not(None) | just_ran_out
    query = rows.select_fields(plays, Clock._fields).filter_by(activity_id=activity_id)
    return rows.fetch(connection, Clock, query.where(is_timed).order_by(plays.c.started_at))


def going(connection: Connection, player: str) -> dict[str, list[Clock]]:
    """Fetch the clocks, with or without a limit, of a player's unfinished plays, by activity."""
    query = rows.select_fields(plays, ("activity_id", *Clock._fields)).where(
        plays.c.player_id == player,
        plays.c.status == Status.PLAYING,
        plays.c.activity_id.is_not(None),
    )
    found: dict[str, list[Clock]] = {}
    for activity_id, *values in connection.execute(query):
        found.setdefault(activity_id, []).append(Clock(*values))
    return found


def change(connection: Connection, clock: Clock, **seconds: float) -> None:
    rows.change(connection, plays, clock.id, **seconds)


def add_time(
    connection: Connection, clock: Clock, seconds: float, now: float, *, is_running: bool
) -> None:
    """Give a play more time, and let it go on if it had run out. Infinity lifts its limit."""
    left = seconds + clock.left(now)
    is_limited = left < math.inf
    rows.change(
        connection,
        plays,
        clock.id,
        status=Status.PLAYING.value,
        deadline=now + left if is_limited and is_running else None,
        seconds_left=left if is_limited and not is_running else None,
    )
    changes.announce(connection, Topic.PLAYER.of(clock.player_id))


def beat(connection: Connection, now: float) -> float | None:
    """Renew the heartbeat, and return when any process last did."""
    last: float | None = rows.value(connection, heartbeat.c.beat_at)
    rows.put(connection, heartbeat, id=1, beat_at=now)
    return last


def move_deadlines(
    connection: Connection, gap: float, now: float, held_until: float | None
) -> None:
    """Move every running time limit by a gap, and let none end before `held_until`."""
    deadline, soonest = plays.c.deadline + gap, held_until or now
    was_running = plays.c.deadline > now - gap
    if players := set(connection.scalars(select(plays.c.player_id).where(was_running))):
        moved = {
            "deadline": case((deadline > soonest, deadline), else_=soonest),
            "updated_at": plays.c.updated_at + gap,  # from which a sprint times its next answer
        }
        connection.execute(plays.update().where(was_running).values(moved))
        changes.announce(connection, *map(Topic.PLAYER.of, players))
