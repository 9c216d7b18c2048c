"""Starting or resuming a student's attempt at an activity."""

from sqlalchemy import Connection

from app.classroom.logic.activities.ways import way_of
from app.classroom.logic.results.attempts import attempts_in, graded
from app.store.queries import assignments, history, results
from app.store.queries.activities import Activity
from app.store.queries.plays import PlayRow, Status


def current_attempt(connection: Connection, activity: Activity, student: str) -> str | None:
    """Find the play that Start leads a student to, unless they need a new one or can have none."""
    attempts = history.attempts(connection, student, activity.id)
    if len(attempts) > 1:
        theirs = attempts_in(results.counts(connection, [activity.id], student))
        best_first = [each.first.play_id for each in graded(activity, theirs)]
        attempts.sort(key=lambda each: best_first.index(each.id))
    ended = [each.id for each in attempts if each.status is not Status.PLAYING]
    allowed = assignments.get(connection, activity.id, student).attempts_allowed if ended else 1
    # Even if a merge has brought in an unfinished one.
    if len(ended) >= allowed and not activity.many_attempts:
        return ended[0]
    if unfinished := [each.id for each in attempts if each.id not in ended]:
        return unfinished[0]
    return ended[0] if ended and not activity.is_open else None


def page_of(connection: Connection, activity: Activity, student: str) -> str | None:
    """Find the URL that Start leads to, if a student is in an activity already."""
    attempt = current_attempt(connection, activity, student)
    return way_of(activity).page_of(connection, student, attempt)


def start(
    connection: Connection, activity: Activity, student: str, dealt: PlayRow | None
) -> str | None:
    """Let a student in, unless they are in or it is too late, and return their URL."""
    if (found := page_of(connection, activity, student)) or not activity.is_open:
        return found
    return way_of(activity).admit(connection, student, dealt)
