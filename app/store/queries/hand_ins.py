"""Source that was handed in with a play."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from app.store.queries import plays, rows
from app.store.tables import earlier_sources, hand_ins


class HandIn(NamedTuple):
    """A play's latest source."""

    play_id: str
    handed_at: float | None = None
    notes: Sequence[str] = ()
    source: str = ""


class Source(NamedTuple):
    handed_at: float
    notes: Sequence[str]
    source: str


ALL = rows.select_fields(hand_ins, HandIn._fields)
BY_PLAY = rows.prepare_lookup(ALL, hand_ins.c.play_id)


def get(connection: Connection, play_id: str) -> HandIn:
    """Fetch a play's hand-in, which is empty if there is nothing yet."""
    return rows.fetch_first(connection, HandIn, BY_PLAY, key=play_id) or HandIn(play_id=play_id)


def change(connection: Connection, play_id: str, **values: Any) -> None:
    update = hand_ins.update().where(hand_ins.c.play_id == play_id).values(values)
    if not connection.execute(update).rowcount:
        connection.execute(hand_ins.insert(), HandIn(play_id, **values)._asdict())
    if play := plays.get_play(connection, play_id):
        plays.announce(connection, play)


def count_earlier(connection: Connection, play_id: str) -> int:
    query = select(func.count()).where(earlier_sources.c.play_id == play_id)
    return connection.scalar(query) or 0


def add_source(connection: Connection, play_id: str, new: Source) -> None:
    """Make this a play's latest source, and keep the one before it."""
    if (old := get(connection, play_id)).handed_at:
        position = count_earlier(connection, play_id) + 1
        kept = Source(old.handed_at, old.notes, old.source)._asdict()
        connection.execute(
            earlier_sources.insert(), {"play_id": play_id, "position": position, **kept}
        )
    change(connection, play_id, **new._asdict())


def sources(connection: Connection, play_id: str) -> list[Source]:
    """Fetch every version of a play's source, oldest first."""
    query = rows.select_fields(earlier_sources, Source._fields)
    query = query.where(earlier_sources.c.play_id == play_id).order_by(earlier_sources.c.position)
    earlier, last = rows.fetch_all(connection, Source, query), get(connection, play_id)
    return [*earlier, Source(last.handed_at, last.notes, last.source)] if last.handed_at else []
