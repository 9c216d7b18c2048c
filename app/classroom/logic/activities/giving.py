"""Giving time and tries. It all runs in a write transaction."""

import math
import time
from collections.abc import Sequence

from sqlalchemy import Connection

from app.classroom.logic.activities import deals, schedule
from app.classroom.logic.activities.ways import way_of
from app.engine.errors import BadInput
from app.engine.grouping import grouped
from app.engine.messages import _
from app.store.queries import activities, assignments, changes, clocks, history, students
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.clocks import Clock
from app.store.queries.plays import Status
from app.store.queries.students import Student

LEAST_SECONDS = 60
"""What a play gets at least, when a limit that was lifted comes back."""


def clocks_by_student(connection: Connection, activity: Activity) -> dict[str, list[Clock]]:
    """Find the clocks that more time would go to: an attempt's, and those of its problems.

    That is the attempt which is going on, or else the last, if it has just run out of time.
    """
    found, extendable = clocks.in_activity(connection, activity.id, time.time()), {}
    for student_id, theirs in grouped(found, lambda each: each.player_id).items():
        if attempts := [each for each in theirs[::-1] if not each.parent_id]:
            attempt = max(attempts, key=lambda each: each.status == Status.PLAYING)
            extendable[student_id] = [
                each for each in theirs if attempt.id in (each.id, each.parent_id)
            ]
    return extendable


def add_time(
    connection: Connection, activity: Activity, theirs: Sequence[Clock], seconds: float
) -> None:
    now = time.time()
    for clock in theirs:
        clocks.add_time(connection, clock, seconds, now, is_running=activity.is_open)
    changes.announce(connection, Topic.ACTIVITY.of(activity.id))


def more_for_one(
    connection: Connection, activity: Activity, student: Student, minutes: int
) -> None:
    """Lengthen one student's play, or raise `BadInput` if they have none that can go on."""
    schedule.act_on_times(connection, time.time())
    if not (theirs := clocks_by_student(connection, activity).get(student.id)):
        raise BadInput(
            _(
                "No minutes were given, since {name} has finished or ran out of time "
                "too long ago. You can give them another try.",
                name=student.name,
            )
        )
    add_time(connection, activity, theirs, 60 * minutes)


def more_for_all(connection: Connection, activity: Activity, minutes: int) -> None:
    """Lengthen an activity's time limit, also for those who are yet to start."""
    schedule.act_on_times(connection, time.time())
    activities.change(connection, activity, extra_minutes=activity.extra_minutes + minutes)
    extendable = clocks_by_student(connection, activity)
    for student in students.in_class(connection, activity.class_id):
        if theirs := extendable.get(student.id):
            add_time(connection, activity, theirs, 60 * minutes * student.time_factor)


def another_try(connection: Connection, activity: Activity, student: Student) -> bool:
    """Allow a student one more attempt, unless they are still in one. This is idempotent."""
    made = history.attempts(connection, student.id, activity.id)
    ended = sum(each.status is not Status.PLAYING for each in made)
    assignment = assignments.get(connection, activity.id, student.id)
    is_due = ended and ended >= min(len(made), assignment.attempts_allowed)
    if way_of(activity).why_no_retry or not is_due:
        return False
    assignments.change(connection, assignment, attempts_allowed=ended + 1)
    return True


def set_extra_time(connection: Connection, student: Student, extra_time: str) -> None:
    """Save a student's extra time, and apply it to the plays that they are in."""
    students.change(connection, student, extra_time=extra_time)
    old, new = student.time_factor, student._replace(extra_time=extra_time).time_factor
    if new == old:
        return
    schedule.act_on_times(connection, time.time())
    for activity_id, going in clocks.going(connection, student.id).items():
        activity = activities.get(connection, activity_id)
        if activity and deals.time_limit(activity):
            for attempt in (each for each in going if not each.parent_id):
                if seconds := retime(connection, activity, attempt, old, new):
                    theirs = [each for each in going if attempt.id in (each.id, each.parent_id)]
                    add_time(connection, activity, theirs, seconds)


def retime(
    connection: Connection, activity: Activity, clock: Clock, old: float, new: float
) -> float:
    """Record a play's change from one time factor to another, and return the seconds it gains.

    What a play keeps when the factor is lowered is spare, and counts toward any later rise.
    No limit stops its clock, which goes on from there if a limit comes back.
    """
    limit, left = deals.time_limit(activity) or 0, clock.left(time.time())
    if old == math.inf:
        allowed = max(limit * new, limit + clock.spare_seconds)
        clocks.change(connection, clock, spare_seconds=allowed - limit * new)
        return max(allowed - clock.used_seconds, LEAST_SECONDS)
    if not left:
        return 0
    allowed = limit * old + clock.spare_seconds
    if new == math.inf:
        clocks.change(connection, clock, spare_seconds=allowed - limit, used_seconds=allowed - left)
    else:
        clocks.change(connection, clock, spare_seconds=max(allowed - limit * new, 0))
    return max(limit * new - allowed, 0)
