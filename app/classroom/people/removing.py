"""Removing students from a class."""

from collections.abc import Sequence

from sqlalchemy import Connection

from app.classroom.people import letting_in
from app.classroom.rounds import leaving
from app.store.queries import students
from app.store.queries.students import Student


def remove(connection: Connection, some: Sequence[Student]) -> None:
    """Delete students with all their work. Any round or race that they are in goes on without."""
    leaving.withdraw(connection, some)
    for student in some:
        letting_in.turn_away(connection, student)
        students.delete(connection, student)
