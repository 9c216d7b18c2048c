"""Opening and closing activities, by hand or when their time has come.

Nothing has to be running at a set time. Whoever next looks acts on it, as of that time.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection

from app.classroom.logic.activities.ways import way_of
from app.engine.quiz import rules as quiz_rules
from app.play import flow
from app.store.database.base import Database
from app.store.queries import activities, clocks, students
from app.store.queries.activities import Activity


def open_at(connection: Connection, activity: Activity, moment: float, clock_time: float) -> None:
    """Open an activity as of a moment. A shared board whose answer was shown moves on."""
    if activity.is_open:
        return
    activities.change(
        connection,
        activity,
        is_open=True,
        is_planned=False,
        is_revealed=False,
        opens_at=None,
        held_opens_at=None,
        opened_at=moment,
        closed_spans=spans_closed(connection, activity, moment),
        created_at=moment if activity.is_planned else activity.created_at,
    )
    clocks.resume(connection, activity.id, clock_time)
    if activity.is_revealed and (shared := way_of(activity).shared_play(connection)):
        flow.skip_shared(connection, shared)


def spans_closed(connection: Connection, activity: Activity, until: float) -> list[Sequence[float]]:
    """List when an activity has been closed to its class. Before anybody joined does not count."""
    spans, closed_at = [*(activity.closed_spans or ())], activity.closed_at
    members = students.in_class(connection, activity.class_id)
    if closed_at and any(each.joined_at <= closed_at for each in members):
        spans.append([closed_at, until])
    return spans


def reopen(connection: Connection, activity: Activity) -> None:
    """Open a planned or closed activity now."""
    open_at(connection, activity, now := time.time(), now)


def staying_closed(some: Sequence[Activity]) -> list[Activity]:
    """Pick the items whose closing time has passed, unless the whole unit's has."""
    ended = [each for each in some if each.has_run_out]
    return ended if len(ended) < len(some) else []


def reopen_all(connection: Connection, some: Sequence[Activity]) -> None:
    """Open a unit's items now, but not those that stay closed or are to open after the rest."""
    now = time.time()  # one moment for all, which keeps them in order
    first = max(now, min(each.planned_opening or now for each in some))
    ended = staying_closed(some)
    for each in (each for each in some if each not in ended):
        if each.has_run_out:  # so it takes the unit's next closing time
            own = [name for name in each.own_terms.split() if name != "closes_at"]
            activities.change(connection, each, own_terms=" ".join(own))
        if (opens_at := each.planned_opening) and opens_at > first:
            activities.change(connection, each, opens_at=opens_at, held_opens_at=None)
        else:
            open_at(connection, each, now, now)


def close(connection: Connection, activity: Activity) -> None:
    if activity.is_open:
        now, way = time.time(), way_of(activity)
        closed_at = now if way.could_be_done(connection) else None
        activities.change(connection, activity, is_open=False, closed_at=closed_at, ran_out_at=None)
        clocks.stop(connection, activity.id, now)
        way.close(connection, now)


def close_all(connection: Connection, some: Iterable[Activity]) -> None:
    """Close some activities, and let none open by itself until they are reopened."""
    for each in some:
        close(connection, each)
        if each.opens_at:
            activities.change(connection, each, opens_at=None, held_opens_at=each.opens_at)


def is_open_now(activity: Activity) -> bool:
    """Whether an activity is open, allowing for a closing time that has not yet been acted on."""
    return activity.is_open and not (activity.closes_at and activity.closes_at <= time.time())


def withholds(activity: Activity) -> bool:
    """Whether students must not yet learn which of their answers were right."""
    return quiz_rules.withholds(activity.settings) and is_open_now(activity)


def act_on_times(connection: Connection, now: float, *, after_outage: bool = False) -> None:
    """Open, close and time out all that is due. In an outage, no play's clock was running."""
    due = activities.due_to_change(connection, now)
    for activity in due:
        if activity.opens_at and activity.opens_at <= now:
            opens_at = activity.opens_at
            open_at(connection, activity, opens_at, now if after_outage else opens_at)
    for activity in sorted(due, key=lambda each: each.closes_at or now):
        if activity.closes_at and activity.closes_at <= now:
            # Nobody has missed what both opened and closed while Recess was off.
            was_open = activity.is_open or (activity.opens_at and not after_outage)
            if was_open and way_of(activity).could_be_done(connection):
                activities.change(connection, activity, closed_at=activity.closes_at)
            activities.change(
                connection, activity, is_open=False, closes_at=None, ran_out_at=activity.closes_at
            )
            clocks.stop(connection, activity.id, now if after_outage else activity.closes_at)
            way_of(activity).close(connection, now)
    clocks.time_out(connection, now)


def is_behind(connection: Connection) -> bool:
    """Whether a set time or a time limit has passed, and has not been acted on."""
    now = time.time()
    return clocks.any_overdue(connection, now) or bool(activities.due_to_change(connection, now))


@contextmanager
def read_caught_up(database: Database) -> Iterator[Connection]:
    """Open a read of activities and plays that are up to date. That seldom takes a write."""
    with database.read() as connection:
        if not is_behind(connection):
            yield connection
            return
    with database.write() as connection:
        act_on_times(connection, time.time())
    with database.read() as connection:
        yield connection


def catch_up(database: Database) -> None:
    """Bring activities and plays up to date, for whatever is about to read their rows."""
    with read_caught_up(database):
        pass
