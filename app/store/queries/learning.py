"""What players have answered, in class or not, for their mastery and their map of facts."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from app.store.queries import rows
from app.store.queries.plays import Status
from app.store.tables import masteries, moves, plays

PLAYED_OUT = (Status.WON, Status.LOST, Status.FINISHED)
Rows = Sequence[Sequence[Any]]


class AnswerRow(NamedTuple):
    """What mastery needs of a move. These sort into the order in which they count."""

    made_at: float
    play_id: str
    position: int
    skill: str
    is_right: bool
    level: int | None
    mistake: str | None


class MasteryRow(NamedTuple):
    player_id: str
    skill: str
    turns: str
    due_on: str | None
    weak_on: str | None
    recent: str
    streak: int
    streak_began: str
    last_day: str
    level: int
    mistake: str | None
    answered_at: float


class Weakness(NamedTuple):
    skill: str
    player_id: str
    recent: str
    mistake: str | None

    @property
    def misses(self) -> int:
        return self.recent.count("-")


def answers(
    connection: Connection, player: str, games: Collection[str], skills: Collection[str] | None
) -> list[AnswerRow]:
    """Fetch a player's answers in some games, in no order. None stands for every skill."""
    was_answered = moves.c.typed != ""  # which silence in a live round was not
    query = rows.select_fields(moves, AnswerRow._fields).select_from(plays.join(moves))
    query = query.where(plays.c.player_id == player, plays.c.game.in_(games), was_answered)
    if skills is not None:
        query = query.where(moves.c.skill.in_(skills))
    return rows.fetch(connection, AnswerRow, query)


def answered_in(connection: Connection, activity_ids: Collection[str]) -> Rows:
    """Fetch each player and skill that has a move in these activities."""
    query = select(plays.c.player_id, moves.c.skill).select_from(plays.join(moves)).distinct()
    inside = plays.c.activity_id.in_(activity_ids)
    return connection.execute(query.where(inside, plays.c.player_id.is_not(None))).all()


def days_of(connection: Connection, players: Collection[str], skills: Collection[str]) -> Rows:
    """Fetch the player, skill, `turns`, `due_on` and `weak_on` of some masteries."""
    query = rows.select_fields(masteries, ("player_id", "skill", "turns", "due_on", "weak_on"))
    wanted = masteries.c.player_id.in_(players), masteries.c.skill.in_(skills)
    return connection.execute(query.where(*wanted)).all()


def weaknesses(
    connection: Connection, players: Collection[str], skills: Collection[str]
) -> list[Weakness]:
    """Fetch those of some masteries that are weak, in no order."""
    query = rows.select_fields(masteries, Weakness._fields).where(masteries.c.weak_on.is_not(None))
    wanted = masteries.c.player_id.in_(players), masteries.c.skill.in_(skills)
    return rows.fetch(connection, Weakness, query.where(*wanted))


def skills_tried(connection: Connection, players: Collection[str]) -> set[str]:
    query = select(masteries.c.skill).where(masteries.c.player_id.in_(players)).distinct()
    return set(connection.scalars(query).all())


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
    """Fetch the game, occasion and end of each daily game and practice that was played out."""
    is_daily = plays.c.occasion.is_not(None) | (plays.c.game == practice)
    query = select(plays.c.game, plays.c.occasion, plays.c.updated_at).where(
        plays.c.player_id == player,
        plays.c.started_at > since,
        is_daily,
        plays.c.status.in_(PLAYED_OUT),
    )
    return connection.execute(query).all()
