"""Classes."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.collation import sort_key
from app.store.tables import classes, players, students


class Naming(StrEnum):
    TYPED = "typed"
    NICKNAMES = "nicknames"
    ROSTER = "roster"


class Class(NamedTuple):
    id: str
    teacher_id: str
    name: str
    code: str
    naming: str = Naming.TYPED
    locked: bool = False
    reached_at: float | None = None
    is_archived: bool = False
    language: str | None = None
    number_style: str = "point"
    grade: int | None = None
    has_rewards: bool = True


def get(connection: Connection, class_id: str) -> Class | None:
    return rows.get(connection, classes, Class, id=class_id)


def with_code(connection: Connection, code: str) -> Class | None:
    return rows.get(connection, classes, Class, code=code)


def taught_by(connection: Connection, teacher_id: str, *, archived: bool = False) -> list[Class]:
    found = rows.find(connection, classes, Class, teacher_id=teacher_id, is_archived=archived)
    return sorted(found, key=lambda each: sort_key(each.name))


def change(connection: Connection, class_id: str, **values: Any) -> None:
    rows.change(connection, classes, class_id, **values)
    changes.announce(connection, Topic.CLASS.of(class_id))


def note_reached(connection: Connection, class_id: str, now: float) -> None:
    """Record that a device other than the server has got through to the class."""
    rows.change(connection, classes, class_id, reached_at=now)
    changes.announce(connection, Topic.ROSTER.of(class_id))


def delete(connection: Connection, class_id: str) -> None:
    """Delete a class with its students and activities, and every play of theirs."""
    members = select(students.c.id).where(students.c.class_id == class_id)
    connection.execute(players.delete().where(players.c.id.in_(members)))
    rows.delete(connection, classes, id=class_id)
    changes.announce(connection, Topic.CLASS.of(class_id), Topic.SIGN_OUT.of(class_id))
