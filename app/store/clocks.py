"""Time limits. Only a play that is still going has a deadline."""

from sqlalchemy import Connection, bindparam, select

from app.store.plays import Status
from app.store.prepared import Prepared
from app.store.tables import plays

OVERDUE = Prepared(select(plays.c.id).where(plays.c.deadline <= bindparam("now")).limit(1))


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
