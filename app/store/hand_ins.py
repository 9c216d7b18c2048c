"""Source that was handed in with a play, and what the teacher made of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.store import plays, rows
from app.store.tables import hand_ins


class HandIn(NamedTuple):
    play_id: str
    mark: int | None = None
    comment: str = ""
    marked_at: float | None = None
    handed_at: float | None = None
    notes: Sequence[str] = ()
    source: str = ""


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
