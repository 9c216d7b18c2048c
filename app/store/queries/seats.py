"""Who has come to a play that a class shares."""

from sqlalchemy import Connection

from app.store.queries import plays, rows
from app.store.queries.plays import PlayRow
from app.store.tables import seats


def is_taken(connection: Connection, play_id: str, player: str) -> bool:
    return bool(rows.value(connection, seats.c.play_id, play_id=play_id, player_id=player))


def take(connection: Connection, play: PlayRow, player: str, now: float) -> None:
    """Seat a player, unless they are seated."""
    if not is_taken(connection, play.id, player):
        rows.add(connection, seats, play_id=play.id, player_id=player, taken_at=now)
        plays.announce(connection, play._replace(player_id=player))
