"""Letting a student in without their PIN. Whatever writes runs in a write transaction."""

import secrets
import time

from sqlalchemy import Connection

from app.store.queries import join_requests, rows
from app.store.queries.join_requests import JoinRequest
from app.store.queries.students import Student

MAX_REQUESTS = 3
"""For one name, after which the oldest is dropped."""
NUMBERS = frozenset(range(10, 100))


def request_for(connection: Connection, student: Student, visitor: str) -> JoinRequest | None:
    """Fetch a browser's request, if it is for this name."""
    return next(iter(join_requests.find(connection, visitor=visitor, student_id=student.id)), None)


def is_let_in(connection: Connection, student: Student, visitor: str) -> bool:
    request = request_for(connection, student, visitor)
    return request is not None and request.is_granted


def ask(connection: Connection, student: Student, visitor: str) -> None:
    """Show the teacher that a browser wants a name. Asking again keeps its number."""
    if request_for(connection, student, visitor):
        return
    withdraw(connection, visitor)
    earlier = join_requests.find(connection, student_id=student.id)
    if len(earlier) >= MAX_REQUESTS:
        join_requests.delete(connection, earlier[0])
    number = secrets.choice(list(NUMBERS - {each.number for each in earlier}))
    expires_at = time.time() + join_requests.LIFETIME
    join_requests.add(
        connection, JoinRequest(rows.new_id(), visitor, student.id, number, expires_at)
    )


def withdraw(connection: Connection, visitor: str) -> None:
    join_requests.delete(connection, *join_requests.find(connection, visitor=visitor))


def turn_away(connection: Connection, student: Student) -> None:
    """Drop every request for a name."""
    join_requests.delete(connection, *join_requests.find(connection, student_id=student.id))


def let_in(connection: Connection, student: Student, request_id: str) -> bool:
    """Grant one request for a name, and drop any others. Returns whether it still stood."""
    requests = {each.id: each for each in join_requests.find(connection, student_id=student.id)}
    if granted := requests.pop(request_id, None):
        join_requests.grant(connection, granted)
        join_requests.delete(connection, *requests.values())
    return granted is not None
