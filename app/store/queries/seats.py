"""Who has come to a play that a class shares."""

import time

from sqlalchemy import Connection

from app.store.queries import plays, rows
from app.store.tables import seats


def is_taken(connection: Connection, play_id: str, player: str) -> bool:
    return bool(rows.value(connection, seats.c.play_id, play_id=play_id, player_id=player))


def take(connection: Connection, play_id: str, player: str) -> None:
    """Seat a player, unless they are seated or the play is gone."""
    if (play := plays.get_play(connection, play_id)) and not is_taken(connection, play_id, player):
        rows.add(connection, seats, play_id=play_id, player_id=player, taken_at=time.time())
        plays.announce(connection, play._replace(player_id=player))
