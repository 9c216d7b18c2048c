"""Teachers' accounts."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.tables import invitations, teachers


class Teacher(NamedTuple):
    id: str
    name: str
    name_key: str
    password_hash: str
    stamp: str
    is_owner: bool
    language: str | None = None
    aids: str = ""


def get(connection: Connection, teacher_id: str) -> Teacher | None:
    return rows.get(connection, teachers, Teacher, id=teacher_id)


def named(connection: Connection, name_key: str) -> Teacher | None:
    return rows.get(connection, teachers, Teacher, name_key=name_key)


def names(connection: Connection) -> list[str]:
    return list(connection.scalars(select(teachers.c.name).order_by(teachers.c.name_key)))


def change(connection: Connection, teacher_id: str, **values: Any) -> None:
    rows.change(connection, teachers, teacher_id, **values)


def make_owner(connection: Connection, teacher_id: str) -> None:
    """Make this teacher the only owner, and cancel the invitations that any other made."""
    connection.execute(invitations.delete().where(invitations.c.teacher_id != teacher_id))
    connection.execute(teachers.update().values(is_owner=teachers.c.id == teacher_id))


def save_password(connection: Connection, teacher: Teacher) -> None:
    values = {"password_hash": teacher.password_hash, "stamp": teacher.stamp}
    change(connection, teacher.id, **values)
    changes.announce(connection, Topic.SIGN_OUT.of(teacher.id))
