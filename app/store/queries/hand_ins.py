"""Source that was handed in with a play."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.store.queries import plays, rows
from app.store.tables import earlier_sources, hand_ins


class HandIn(NamedTuple):
    """A play's latest source."""

    play_id: str
    handed_at: float | None = None
    notes: Sequence[Any] = ()
    """What stood out in it, each a message as data."""
    source: str = ""


class Source(NamedTuple):
    handed_at: float
    notes: Sequence[Any]
    source: str


def get(connection: Connection, play_id: str) -> HandIn:
    """Fetch a play's hand-in, which is empty if there is nothing yet."""
    return rows.get(connection, hand_ins, HandIn, play_id=play_id) or HandIn(play_id)


def count_earlier(connection: Connection, play_id: str) -> int:
    return len(rows.values(connection, earlier_sources.c.position, play_id=play_id))


def add_source(connection: Connection, play_id: str, new: Source) -> None:
    """Make this a play's latest source, and keep the one before it."""
    if (old := get(connection, play_id)).handed_at:
        position = count_earlier(connection, play_id) + 1
        rows.add(connection, earlier_sources, position=position, **old._asdict())
    rows.put(connection, hand_ins, play_id=play_id, **new._asdict())
    if play := plays.get_play(connection, play_id):
        plays.announce(connection, play)


def sources(connection: Connection, play_id: str) -> list[Source]:
    """Fetch every version of a play's source, oldest first."""
    query = rows.select_fields(earlier_sources, Source._fields)
    query = query.where(earlier_sources.c.play_id == play_id).order_by(earlier_sources.c.position)
    earlier, last = rows.fetch(connection, Source, query), get(connection, play_id)
    return [*earlier, Source(last.handed_at, last.notes, last.source)] if last.handed_at else []
