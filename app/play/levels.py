"""Loading where players begin.

The latest word about the player themselves wins, be it Find my level's, their own or their
teacher's. Their class's grade stands in for all of those.
"""

from collections.abc import Collection

from sqlalchemy import Connection

from app.engine import placement
from app.engine.curriculum.start import Start
from app.store.queries import grades


def starts(connection: Connection, players: Collection[str]) -> dict[str, Start]:
    given = grades.given_to(connection, players)
    placed = grades.last_moves(connection, players, placement.SLUG)

    def start(player: str) -> Start:
        own, given_at, of_class = given.get(player, grades.Given())
        last = placed.get(player)
        levels = last.data["levels"] if last and last.made_at >= (given_at or 0) else {}
        return Start(own or of_class, levels)

    return {player: start(player) for player in players}


def start_of(connection: Connection, player: str) -> Start:
    return starts(connection, [player])[player]


def grade_of(connection: Connection, player: str | None) -> int | None:
    """Find a player's own grade, or else their class's."""
    given = grades.given_to(connection, [player]).get(player) if player else None
    return (given.own or given.of_class) if given else None
