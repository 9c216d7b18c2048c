"""The room of an activity that a teacher hosts. Each function accepts any activity."""

from collections.abc import Iterable

from sqlalchemy import Connection

from app.classroom.rounds import members
from app.classroom.rounds.ending import end_if_begun as end
from app.classroom.rounds.hosted import load, prepare
from app.classroom.rounds.members import reassign
from app.classroom.rounds.scoring import rule
from app.store.queries import live_rounds
from app.store.queries.activities import Activity
from app.store.queries.students import Student

__all__ = ["end", "prepare", "reassign", "rule"]


def has_started(connection: Connection, activity: Activity) -> bool:
    return bool((found := load(connection, activity)) and found.live.step)


def could_be_done(connection: Connection, activity: Activity) -> bool:
    found = load(connection, activity)
    return not found or bool(found.live.asked_at)


def is_over(connection: Connection, activity: Activity) -> bool:
    found = load(connection, activity)
    return bool(found and not members.is_joinable(found))


def playing(connection: Connection, activity: Activity) -> set[str]:
    everyone = [] if is_over(connection, activity) else live_rounds.members(connection, activity.id)
    return {each.student_id for each in everyone if not each.is_out}


def join(connection: Connection, activity: Activity, student: Student) -> bool:
    if found := load(connection, activity):
        members.join(connection, found, student)
    return bool(live_rounds.member(connection, activity.id, student.id))


def calling(
    connection: Connection, running: Iterable[Activity], student: Student
) -> Activity | None:
    latest = members.latest_round(running)
    is_calling = latest and members.is_calling(connection, load(connection, latest), student)
    return latest if is_calling else None
