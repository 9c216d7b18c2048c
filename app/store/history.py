"""Questions about all of one player's plays. They read rows, and replay nothing."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, false, func, select

from app.store.plays import Status
from app.store.tables import plays


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    settings: Mapping[str, Any]
    occasion: str | None
    status: Status
    move_count: int


@dataclass(frozen=True)
class Record:
    """A player's best results in one game with one choice of settings."""

    game: str
    settings: Mapping[str, Any]
    most_points: int
    fewest_moves: int


SUMMARIES = select(
    plays.c.id, plays.c.game, plays.c.settings, plays.c.occasion, plays.c.status, plays.c.move_count
)
# Class work is reached and scored through the class, and another game's problem through that game.
BY_CHOICE = plays.c.activity_id.is_(None)
STANDS_ALONE = plays.c.parent_id.is_(None) & BY_CHOICE
# A deal that the player had seen before proves nothing.
FAIRLY_ENDED = (plays.c.status != Status.PLAYING) & ~plays.c.seen_before


def owned_by(player: str | None) -> ColumnElement[bool]:
    """A visitor who has not played owns nothing, least of all the plays that have no one owner."""
    return plays.c.player_id == player if player else false()


def summarize(row: Any) -> Summary:
    settings = json.loads(row.settings)
    return Summary(row.id, row.game, settings, row.occasion, Status(row.status), row.move_count)


def unfinished(
    connection: Connection, player: str | None, *, limit: int, game: str | None = None
) -> list[Summary]:
    """Newest first."""
    query = SUMMARIES.where(owned_by(player), plays.c.status == Status.PLAYING, STANDS_ALONE)
    if game:
        query = query.where(plays.c.game == game)
    newest = query.order_by(plays.c.updated_at.desc()).limit(limit)
    return list(map(summarize, connection.execute(newest)))


def ended(connection: Connection, player: str | None, game: str) -> list[Summary]:
    """Oldest first."""
    query = SUMMARIES.where(owned_by(player), plays.c.game == game, FAIRLY_ENDED, BY_CHOICE)
    return list(map(summarize, connection.execute(query.order_by(plays.c.updated_at))))


def latest(connection: Connection, player: str, *, limit: int) -> list[Summary]:
    """Ended or not, newest first."""
    query = SUMMARIES.where(owned_by(player), STANDS_ALONE).order_by(plays.c.started_at.desc())
    return list(map(summarize, connection.execute(query.limit(limit))))


def attempts(connection: Connection, player: str | None, activity_id: str) -> list[Summary]:
    """The player's plays of an activity, or the one that they share. The newest is first."""
    query = SUMMARIES.where(
        plays.c.activity_id == activity_id,
        plays.c.parent_id.is_(None),
        owned_by(player) | plays.c.player_id.is_(None),
    )
    return list(map(summarize, connection.execute(query.order_by(plays.c.started_at.desc()))))


def children(connection: Connection, player: str | None, parent_id: str) -> list[Summary]:
    query = SUMMARIES.where(owned_by(player), plays.c.parent_id == parent_id)
    return list(map(summarize, connection.execute(query.order_by(plays.c.started_at))))


def records(
    connection: Connection, player: str | None, *, before: float | None = None
) -> list[Record]:
    """Over ended plays that scored, on deals that were new to the player."""
    query = (
        select(
            plays.c.game, plays.c.settings, func.max(plays.c.points), func.min(plays.c.move_count)
        )
        .where(owned_by(player), FAIRLY_ENDED, STANDS_ALONE, plays.c.points > 0)
        .group_by(plays.c.game, plays.c.settings)
    )
    if before is not None:
        query = query.where(plays.c.updated_at < before)
    return [
        Record(game, json.loads(settings), points, count)
        for game, settings, points, count in connection.execute(query)
    ]


def count_started(connection: Connection, player: str | None, *, since: float, until: float) -> int:
    query = select(func.count()).where(
        owned_by(player), plays.c.started_at > since, plays.c.started_at <= until
    )
    return connection.execute(query).scalar_one()


def has_been_dealt(connection: Connection, player: str | None, game: str, number: int) -> bool:
    query = select(plays.c.id).where(
        owned_by(player), plays.c.game == game, plays.c.number == number
    )
    return connection.scalar(query.limit(1)) is not None


def play_for_occasion(connection: Connection, player: str, game: str, occasion: str) -> str | None:
    query = select(plays.c.id).where(
        plays.c.player_id == player, plays.c.game == game, plays.c.occasion == occasion
    )
    play_id: str | None = connection.scalar(query)
    return play_id
