"""The school grades that players were given, and the levels that were found for them."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from app.store.queries import plays as play_queries
from app.store.queries import rows
from app.store.queries.plays import Status
from app.store.tables import classes, moves, players, plays, students


class Given(NamedTuple):
    """A player's own grade, with the time at which it was given, and their class's."""

    own: int | None = None
    given_at: float | None = None
    of_class: int | None = None


class LastMove(NamedTuple):
    made_at: float
    data: Any


def given_to(connection: Connection, player_ids: Collection[str]) -> dict[str, Given]:
    """Fetch the grades of those of some players who are stored."""
    query = (
        select(players.c.id, players.c.grade, players.c.grade_given_at, classes.c.grade)
        .select_from(players.outerjoin(students).outerjoin(classes))
        .where(players.c.id.in_(player_ids))
    )
    return {player: Given(*rest) for player, *rest in connection.execute(query)}


def give(connection: Connection, player: str, grade: int | None, now: float) -> None:
    """Give a player a grade of their own, or with None take it away."""
    play_queries.ensure_player(connection, player, now)
    rows.change(connection, players, player, grade=grade, grade_given_at=now if grade else None)


def merge(connection: Connection, source: str, *, into: str) -> None:
    """Give one player another's grade, if that was given later than their own."""
    found = given_to(connection, [source, into])
    grade, given_at, _of_class = found[source]
    if given_at and given_at > (found[into].given_at or 0):
        give(connection, into, grade, given_at)


def last_moves(
    connection: Connection, player_ids: Collection[str], game: str
) -> dict[str, LastMove]:
    """Fetch the move that ended each player's latest finished play of a game."""
    is_last = (moves.c.play_id == plays.c.id) & (moves.c.position == plays.c.move_count)
    query = (
        select(plays.c.player_id, moves.c.made_at, moves.c.data)
        .select_from(plays.join(moves, is_last))
        .where(plays.c.player_id.in_(player_ids), plays.c.game == game)
        .where(plays.c.status == Status.FINISHED.value)
        .order_by(moves.c.made_at)
    )
    return {player: LastMove(*rest) for player, *rest in connection.execute(query)}
