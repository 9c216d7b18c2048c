"""Classes."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.collation import sort_key
from app.store.tables import classes, failures, players, students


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


ALL = rows.select_fields(classes, Class._fields)
BY_CODE = rows.prepare_lookup(ALL, classes.c.code)
BY_ID = rows.prepare_lookup(ALL, classes.c.id)


def add(connection: Connection, room: Class) -> None:
    connection.execute(classes.insert(), room._asdict())


def get(connection: Connection, class_id: str) -> Class | None:
    return rows.fetch_first(connection, Class, BY_ID, key=class_id)


def with_code(connection: Connection, code: str) -> Class | None:
    return rows.fetch_first(connection, Class, BY_CODE, key=code)


def taught_by(connection: Connection, teacher_id: str, *, archived: bool = False) -> list[Class]:
    query = ALL.where(classes.c.teacher_id == teacher_id, classes.c.is_archived == archived)
    return sorted(rows.fetch_all(connection, Class, query), key=lambda each: sort_key(each.name))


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
    connection.execute(failures.delete().where(failures.c.account.in_(members)))
    connection.execute(players.delete().where(players.c.id.in_(members)))
    connection.execute(classes.delete().where(classes.c.id == class_id))
    changes.announce(connection, Topic.CLASS.of(class_id), Topic.SIGN_OUT.of(class_id))
