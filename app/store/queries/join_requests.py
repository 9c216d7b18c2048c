"""Requests to be let in under a name without its PIN. A browser has at most one."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.tables import join_requests, students

LIFETIME = 15 * 60


class JoinRequest(NamedTuple):
    id: str
    visitor: str
    student_id: str
    number: int
    """Shown on the device and to the teacher, who can then tell two that ask for one name apart."""
    expires_at: float
    is_granted: bool = False


ALL = rows.select_fields(join_requests, JoinRequest._fields).order_by(join_requests.c.expires_at)


def current(connection: Connection, condition: ColumnElement[bool]) -> list[JoinRequest]:
    """Fetch the requests that meet a condition and have not expired, oldest first."""
    query = ALL.where(condition, join_requests.c.expires_at > time.time())
    return rows.fetch_all(connection, JoinRequest, query)


def from_visitor(connection: Connection, visitor: str) -> JoinRequest | None:
    return next(iter(current(connection, join_requests.c.visitor == visitor)), None)


def for_name(connection: Connection, student_id: str) -> list[JoinRequest]:
    return current(connection, join_requests.c.student_id == student_id)


def in_class(connection: Connection, class_id: str) -> list[JoinRequest]:
    members = select(students.c.id).where(students.c.class_id == class_id)
    return current(connection, join_requests.c.student_id.in_(members))


def add(connection: Connection, request: JoinRequest) -> None:
    """Store a request, and clear away those that have expired."""
    connection.execute(join_requests.delete().where(join_requests.c.expires_at <= time.time()))
    connection.execute(join_requests.insert(), request._asdict())
    announce(connection, request)


def grant(connection: Connection, request: JoinRequest) -> None:
    rows.change(connection, join_requests, request.id, is_granted=True)
    announce(connection, request)


def delete(connection: Connection, *requests: JoinRequest) -> None:
    for request in requests:
        connection.execute(join_requests.delete().where(join_requests.c.id == request.id))
        announce(connection, request)


def announce(connection: Connection, request: JoinRequest) -> None:
    """Tell the teacher's page, and the browser that is waiting."""
    its_class = select(students.c.class_id).where(students.c.id == request.student_id)
    class_id = connection.execute(its_class).scalar_one()
    changes.announce(connection, Topic.ROSTER.of(class_id), Topic.PLAYER.of(request.visitor))
