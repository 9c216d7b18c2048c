"""Classes."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from app.store import rows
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


ALL = rows.select_fields(classes, Class._fields)
BY_ID = rows.prepare_lookup(ALL, classes.c.id)


def add(connection: Connection, room: Class) -> None:
    connection.execute(classes.insert(), room._asdict())


def get(connection: Connection, class_id: str) -> Class | None:
    return rows.fetch_first(connection, Class, BY_ID, key=class_id)


def with_code(connection: Connection, code: str) -> Class | None:
    return rows.fetch_first(connection, Class, ALL.where(classes.c.code == code))


def taught_by(connection: Connection, teacher_id: str) -> list[Class]:
    query = ALL.where(classes.c.teacher_id == teacher_id).order_by(classes.c.name)
    return rows.fetch_all(connection, Class, query)


def change(connection: Connection, class_id: str, **values: Any) -> None:
    rows.change(connection, classes, class_id, **values)


def delete(connection: Connection, class_id: str) -> None:
    """With its students and activities, and every play of theirs."""
    members = select(students.c.id).where(students.c.class_id == class_id)
    connection.execute(failures.delete().where(failures.c.account.in_(members)))
    connection.execute(players.delete().where(players.c.id.in_(members)))
    connection.execute(classes.delete().where(classes.c.id == class_id))
