"""The wrong answers that a teacher has accepted in an activity."""

from sqlalchemy import Connection

from app.store.queries import changes, rows
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.tables import rulings


def accepted_in(connection: Connection, activity_id: str) -> frozenset[str]:
    return frozenset(rows.values(connection, rulings.c.answer_id, activity_id=activity_id))


def rule(connection: Connection, activity: Activity, answer_id: str, *, accept: bool) -> None:
    """Accept an answer, or undo that. This is idempotent."""
    key = {"activity_id": activity.id, "answer_id": answer_id}
    rows.delete(connection, rulings, **key)
    if accept:
        rows.add(connection, rulings, **key)
    changes.announce(connection, Topic.ACTIVITY.of(activity.id), Topic.CLASS.of(activity.class_id))
