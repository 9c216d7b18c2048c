"""Requests to be let in under a name without its PIN. A browser has at most one."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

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


def current(requests: Iterable[JoinRequest]) -> list[JoinRequest]:
    """Keep the requests that have not expired, oldest first."""
    standing = (each for each in requests if each.expires_at > time.time())
    return sorted(standing, key=lambda each: each.expires_at)


def find(connection: Connection, **match: str) -> list[JoinRequest]:
    return current(rows.find(connection, join_requests, JoinRequest, **match))


def from_visitor(connection: Connection, visitor: str) -> JoinRequest | None:
    return next(iter(find(connection, visitor=visitor)), None)


def in_class(connection: Connection, class_id: str) -> list[JoinRequest]:
    asking = rows.select_fields(join_requests, JoinRequest._fields).join(students)
    query = asking.where(students.c.class_id == class_id)
    return current(rows.fetch(connection, JoinRequest, query))


def add(connection: Connection, request: JoinRequest) -> None:
    """Store a request, and clear away those that have expired."""
    connection.execute(join_requests.delete().where(join_requests.c.expires_at <= time.time()))
    rows.add(connection, join_requests, **request._asdict())
    announce(connection, request)


def grant(connection: Connection, request: JoinRequest) -> None:
    rows.change(connection, join_requests, request.id, is_granted=True)
    announce(connection, request)


def delete(connection: Connection, *requests: JoinRequest) -> None:
    for request in requests:
        rows.delete(connection, join_requests, id=request.id)
        announce(connection, request)


def announce(connection: Connection, request: JoinRequest) -> None:
    """Tell the teacher's page, and the browser that is waiting."""
    [class_id] = rows.values(connection, students.c.class_id, id=request.student_id)
    changes.announce(connection, Topic.ROSTER.of(class_id), Topic.PLAYER.of(request.visitor))
