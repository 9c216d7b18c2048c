"""Giving time and tries. It all runs in a write transaction."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection

from app.classroom.activities import assigning, plans, schedule
from app.classroom.grouping import grouped
from app.engine.catalog import CATALOG
from app.engine.errors import BadInput
from app.store import activities, assignments, changes, clocks, history, students
from app.store.activities import Activity
from app.store.changes import Topic
from app.store.clocks import Clock
from app.store.plays import Status
from app.store.students import Student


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
            f"No minutes were given, since {student.name} has finished or ran out of time "
            "too long ago. You can give them another try."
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
    is_together = plans.is_together(CATALOG[activity.game], activity.settings)
    if is_together or not ended or ended < min(len(made), assignment.attempts_allowed):
        return False
    assignments.change(connection, assignment, attempts_allowed=ended + 1)
    return True


def set_extra_time(connection: Connection, student: Student, extra_time: str) -> None:
    """Save a student's extra time. Plays that they are in gain by it at once, and never lose.

    What a play keeps when it is lowered is spare, and counts toward any later rise.
    """
    students.change(connection, student, extra_time=extra_time)
    factor = student._replace(extra_time=extra_time).time_factor
    if factor == student.time_factor:
        return
    for activity_id in clocks.activities_going(connection, student.id):
        activity = activities.get(connection, activity_id)
        if activity and (limit := assigning.time_limit(activity)):
            theirs = clocks_by_student(connection, activity).get(student.id, [])
            for attempt in (each for each in theirs if not each.parent_id):
                owed = limit * (factor - student.time_factor) - attempt.spare_seconds
                clocks.set_spare(connection, attempt, max(-owed, 0))
                if owed > 0:
                    add_time(connection, activity, theirs, owed)
