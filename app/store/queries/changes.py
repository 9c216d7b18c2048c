"""The log of changes, which tells every server process which open pages are out of date.

A write announces the topics that it touched, in its own transaction, and a pushed page listens to
the topics that it shows. There is one writer at a time, so ids rise in the order of the commits.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from app.store.queries import rows
from app.store.queries.prepared import Prepared
from app.store.tables import changes

LOG_SIZE = 1000


class Topic(StrEnum):
    """A kind of change. Each is about one row, whose id completes the topic."""

    CLASS = auto()
    """A class's settings, or its list of activities. Every member's page shows these."""
    ROSTER = auto()
    """Who is in a class, and who is here. Only its teacher's pages show that."""
    ACTIVITY = auto()
    """Any work in an activity."""
    PLAYER = auto()
    """One player's name, plays or marks."""
    SHARED_PLAY = auto()
    """What everyone sees of a play that a class shares."""
    ROOM = auto()
    """What everyone in a room sees: who is in it, its phase, and how they are doing."""
    GOAL = auto()
    """A class has passed another quarter of its goal for the week."""
    SIGN_OUT = auto()
    """A sign-in has ended: a student's, a teacher's, or those of a whole class."""

    def of(self, row_id: str) -> str:
        """Name the topic by a hash, so that the log holds nothing about a deleted student."""
        return rows.id_from(self.value, row_id)


class Change(NamedTuple):
    id: int
    topics: frozenset[str]


LATEST = Prepared(select(func.coalesce(func.max(changes.c.id), 0)))
SINCE = Prepared(select(changes).where(changes.c.id >= bindparam("first")).order_by(changes.c.id))


def latest(connection: Connection) -> int:
    """Return the id of the last change that this transaction can see."""
    return int(LATEST(connection)[0][0])


def announce(connection: Connection, *topics: str) -> None:
    """Log a change, and now and then drop the oldest."""
    change_id = latest(connection) + 1
    rows.add(connection, changes, id=change_id, topics=" ".join(topics))
    if change_id % LOG_SIZE == 0:
        connection.execute(changes.delete().where(changes.c.id <= change_id - LOG_SIZE))


def starting_at(connection: Connection, first: int) -> list[Change]:
    return [Change(n, frozenset(topics.split())) for n, topics in SINCE(connection, first=first)]
