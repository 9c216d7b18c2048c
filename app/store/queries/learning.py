"""What players have answered, in class or not, for their mastery and their map of facts."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, func, select

from app.store.queries.plays import Status
from app.store.tables import moves, plays

PLAYED_OUT = (Status.WON, Status.LOST, Status.FINISHED)
Rows = Sequence[Sequence[Any]]


def answers(connection: Connection, players: Collection[str], games: Collection[str]) -> Rows:
    """Fetch each answer's time, player, skill, verdict and level, in no order."""
    query = select(
        moves.c.made_at,
        plays.c.player_id,
        moves.c.skill,
        moves.c.is_right,
        moves.c.level,
    ).select_from(plays.join(moves))
    was_answered = moves.c.typed != ""  # which silence in a live round was not
    query = query.where(plays.c.player_id.in_(players), plays.c.game.in_(games), was_answered)
    return connection.execute(query).all()


def latest_answers(connection: Connection, players: Collection[str], game: str, count: int) -> Rows:
    """Fetch the player, data and verdict of everyone's latest answers to each question of a game.

    Its moves must have keys for their questions, as number facts do. They come oldest first.
    """
    age = func.row_number().over(
        partition_by=(plays.c.player_id, moves.c.question),
        order_by=(moves.c.made_at.desc(), moves.c.position.desc()),
    )
    theirs = (
        select(plays.c.player_id, moves.c.play_id, moves.c.position, age.label("age"))
        .select_from(plays.join(moves))
        .where(plays.c.player_id.in_(players), plays.c.game == game)
        .subquery()
    )
    same_move = (moves.c.play_id == theirs.c.play_id) & (moves.c.position == theirs.c.position)
    query = (
        select(theirs.c.player_id, moves.c.data, moves.c.is_right)
        .select_from(theirs.join(moves, same_move))
        .where(theirs.c.age <= count)
    )
    return connection.execute(query.order_by(moves.c.made_at, moves.c.position)).all()


def daily_plays(connection: Connection, player: str, practice: str, since: float) -> Rows:
    """Fetch the occasion and the end of each word of the day and practice that was played out."""
    is_daily = plays.c.occasion.is_not(None) | (plays.c.game == practice)
    query = select(plays.c.occasion, plays.c.updated_at).where(
        plays.c.player_id == player,
        plays.c.started_at > since,
        is_daily,
        plays.c.status.in_(PLAYED_OUT),
    )
    return connection.execute(query).all()
