"""Requests to be let in under a name without its PIN. A browser has at most one."""

import secrets
import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.tables import join_requests, students

LIFETIME = 15 * 60
MAX_REQUESTS = 3
"""For one name, after which the oldest is dropped."""
NUMBERS = frozenset(range(10, 100))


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


def from_visitor(connection: Connection, visitor: str, **match: str) -> JoinRequest | None:
    """Fetch a browser's request. Given a `student_id`, it must be for that name."""
    return next(iter(find(connection, visitor=visitor, **match)), None)


def in_class(connection: Connection, class_id: str) -> list[JoinRequest]:
    asking = rows.select_fields(join_requests, JoinRequest._fields).join(students)
    query = asking.where(students.c.class_id == class_id)
    return current(rows.fetch(connection, JoinRequest, query))


def ask(connection: Connection, student_id: str, visitor: str) -> None:
    """Show the teacher that a browser wants a name. Asking again keeps its number."""
    if from_visitor(connection, visitor, student_id=student_id):
        return
    connection.execute(join_requests.delete().where(join_requests.c.expires_at <= time.time()))
    drop(connection, visitor=visitor)
    earlier = find(connection, student_id=student_id)
    if len(earlier) >= MAX_REQUESTS:
        drop(connection, id=earlier[0].id)
    number = secrets.choice(list(NUMBERS - {each.number for each in earlier}))
    request = JoinRequest(rows.new_id(), visitor, student_id, number, time.time() + LIFETIME)
    rows.add(connection, join_requests, **request._asdict())
    announce(connection, request)


def grant(connection: Connection, student_id: str, request_id: str) -> bool:
    """Grant one request for a name, and drop any others. Returns whether it still stood."""
    requests = {each.id: each for each in find(connection, student_id=student_id)}
    if granted := requests.pop(request_id, None):
        rows.change(connection, join_requests, request_id, is_granted=True)
        announce(connection, granted)
        for other in requests:
            drop(connection, id=other)
    return granted is not None


def drop(connection: Connection, **match: str) -> None:
    for request in find(connection, **match):
        rows.delete(connection, join_requests, id=request.id)
        announce(connection, request)


def announce(connection: Connection, request: JoinRequest) -> None:
    """Tell the teacher's page, and the browser that is waiting."""
    [class_id] = rows.values(connection, students.c.class_id, id=request.student_id)
    changes.announce(connection, Topic.ROSTER.of(class_id), Topic.PLAYER.of(request.visitor))
