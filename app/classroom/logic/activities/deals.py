"""Dealing an activity's plays, each with its time limit."""

import math

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.settings import secrets_in
from app.play import dealing
from app.play.context import copied_sets
from app.store.queries.activities import Activity
from app.store.queries.plays import PlayRow
from app.store.queries.students import Student


def has_secrets(activity: Activity) -> bool:
    """Whether its teacher typed the answers, so that a game number does not decide them."""
    return bool(secrets_in(CATALOG[activity.game].activity_settings, activity.settings))


def seconds_allowed(activity: Activity, student: Student) -> float | None:
    """Work out a student's time limit in an activity, with any extra time."""
    limit = time_limit(activity)
    return limit * student.time_factor if limit and student.time_factor < math.inf else None


def time_limit(activity: Activity) -> int | None:
    """Return the seconds that an activity allows: a sprint's own, or those that were set."""
    own = CATALOG[activity.game].time_limit
    usual = own(activity.settings) if own else 60 * (activity.minutes or 0)
    return usual + 60 * activity.extra_minutes if usual else None


def deal(
    connection: Connection,
    activity: Activity,
    student: Student | None = None,
    *,
    afresh: bool = False,
) -> PlayRow:
    """Deal a student's play of an activity, or the one that a class shares. This writes nothing.

    `afresh` is for another try, which must not meet the answers of a set that all were dealt.
    """
    game, settings = CATALOG[activity.game], activity.settings
    number = dealing.draw_number() if afresh or activity.number is None else activity.number
    own = student if activity.number is None else None  # or it is the same deal for all
    sets = copied_sets(connection, activity.id, game, settings)
    row = dealing.deal(connection, game, number, settings, sets, own.id if own else None)
    seconds = student and seconds_allowed(activity, student)
    return row._replace(
        activity_id=activity.id,
        number=None if has_secrets(activity) else row.number,
        deadline=row.started_at + seconds if seconds else None,
    )
