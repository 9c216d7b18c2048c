"""What a teacher's browser found when it ran the code behind a play's points."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, func

from app.store import tables
from app.store.queries import plays, rows
from app.store.tables import hand_ins, rechecks

AGREES = "AGREES"
# For a query that joins these tables. More points need a new recheck, and so does new code that
# may settle a doubt.
IS_CURRENT = (rechecks.c.points == tables.plays.c.points) & (
    (rechecks.c.agreement == AGREES)
    | (rechecks.c.code_at == func.coalesce(hand_ins.c.handed_at, 0))
)


class Recheck(NamedTuple):
    play_id: str
    points: int
    """The play's, when it was rechecked."""
    code_at: float
    """When its latest code had been handed in, or 0."""
    agreement: str
    found: Any


def get(connection: Connection, play_id: str) -> Recheck | None:
    return rows.get(connection, rechecks, Recheck, play_id=play_id)


def save(connection: Connection, play: plays.PlayRow, recheck: Recheck) -> None:
    rows.put(connection, rechecks, **recheck._asdict())
    plays.announce(connection, play)
