"""The wrong answers that a teacher has accepted in an activity."""

from sqlalchemy import Connection, select

from app.store.queries import changes, rows
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.tables import rulings

IN_ACTIVITY = rows.prepare_lookup(select(rulings.c.answer_id), rulings.c.activity_id)


def accepted_in(connection: Connection, activity_id: str) -> frozenset[str]:
    return frozenset(answer_id for [answer_id] in IN_ACTIVITY(connection, key=activity_id))


def rule(connection: Connection, activity: Activity, answer_id: str, *, accept: bool) -> None:
    """Accept an answer, or undo that. This is idempotent."""
    key = {"activity_id": activity.id, "answer_id": answer_id}
    connection.execute(rulings.delete().filter_by(**key))
    if accept:
        connection.execute(rulings.insert(), key)
    changes.announce(connection, Topic.ACTIVITY.of(activity.id), Topic.CLASS.of(activity.class_id))
