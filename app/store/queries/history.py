"""Questions about all of one player's plays. They read rows, and replay nothing."""

import json
import sys
import time
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select, union_all

from app.store.queries import rows
from app.store.queries.plays import PlayRow, Status
from app.store.queries.prepared import Prepared
from app.store.tables import Text, drafts, plays, room_members, rooms, seats


class Summary(NamedTuple):
    settings: Mapping[str, Any]
    status: Status
    id: str
    game: str
    occasion: str | None
    move_count: int


class BestResults(NamedTuple):
    """A player's best results in one game with one choice of settings."""

    game: str
    settings: Mapping[str, Any]
    most_points: int
    fewest_moves: int


PLAYER = bindparam("player", type_=Text)
THEIRS = plays.c.player_id == PLAYER
# Class work is reached and scored through the class, and another game's problem through that game.
THEIR_OWN = THEIRS & plays.c.parent_id.is_(None) & plays.c.activity_id.is_(None)
# A play's time can be up before that is stored.
HAS_ENDED = (plays.c.status != Status.PLAYING) | (
    func.coalesce(plays.c.deadline, sys.float_info.max) <= bindparam("now", callable_=time.time)
)
# A deal that the player had seen before proves nothing.
FAIRLY_ENDED = HAS_ENDED & ~plays.c.seen_before
CHILD = plays.alias("child")
# A play that was only opened has shown nothing of its answers.
TOUCHED = (
    (plays.c.move_count > 0)
    | (plays.c.status != Status.PLAYING.value)
    | exists().where(CHILD.c.parent_id == plays.c.id)
)

SUMMARIES = rows.select_fields(plays, Summary._fields)
UNFINISHED = (
    SUMMARIES.where(THEIR_OWN, ~HAS_ENDED, TOUCHED | plays.c.game.in_(bindparam("even_untouched")))
    .where(plays.c.game == func.coalesce(bindparam("game", type_=Text), plays.c.game))
    .order_by(plays.c.updated_at.desc())
    .limit(bindparam("limit"))
)
BEST_RESULTS = (
    select(plays.c.game, plays.c.settings, func.max(plays.c.points), func.min(plays.c.move_count))
    .where(THEIR_OWN, FAIRLY_ENDED, plays.c.points > 0, plays.c.updated_at < bindparam("before"))
    .group_by(plays.c.game, plays.c.settings)
)
BEGINNINGS = union_all(
    select(plays.c.activity_id, plays.c.started_at).where(THEIRS, plays.c.activity_id.is_not(None)),
    select(plays.c.activity_id, seats.c.taken_at)
    .join_from(seats, plays)
    .where(seats.c.player_id == PLAYER),
    select(rooms.c.activity_id, room_members.c.joined_at)
    .join_from(room_members, rooms)
    .where(room_members.c.player_id == PLAYER, rooms.c.activity_id.is_not(None)),
).subquery()
ANY_BEGINNING = Prepared(BEGINNINGS.select().limit(1))
CHILDREN = SUMMARIES.where(THEIRS, plays.c.parent_id == bindparam("parent")).order_by(
    plays.c.started_at
)
# Every start of a play runs these.
ATTEMPTS = Prepared(
    SUMMARIES.where(
        plays.c.activity_id == bindparam("activity"),
        plays.c.parent_id.is_(None),
        THEIRS | plays.c.player_id.is_(None),
    ).order_by(plays.c.started_at.desc())
)
SAME_DEAL = Prepared(
    select(plays.c.id).where(
        THEIRS,
        plays.c.id != bindparam("play"),
        plays.c.game == bindparam("game"),
        func.abs(plays.c.number) == bindparam("number"),
        TOUCHED,
    )
)


def summary(settings: str, status: str, *rest: Any) -> Summary:
    return Summary(json.loads(settings), Status(status), *rest)


def unfinished(
    connection: Connection,
    player: str | None,
    *,
    limit: int,
    even_untouched: Collection[str],
    game: str | None = None,
) -> list[Summary]:
    """Fetch a player's unfinished games, newest first.

    Those that were only opened are left out, except in the games named by `even_untouched`.
    """
    wanted = {"game": game, "even_untouched": list(even_untouched), "limit": limit}
    return rows.fetch(connection, summary, UNFINISHED, player=player, **wanted) if player else []


def ended(connection: Connection, player: str | None, game: str) -> list[Summary]:
    """Fetch a player's ended plays of one game, oldest first."""
    query = SUMMARIES.where(THEIR_OWN, plays.c.game == game, FAIRLY_ENDED)
    return rows.fetch(connection, summary, query.order_by(plays.c.updated_at), player=player)


def latest(connection: Connection, player: str, *, limit: int) -> list[Summary]:
    """Fetch a player's latest games, ended or not, newest first."""
    query = SUMMARIES.where(THEIR_OWN).order_by(plays.c.started_at.desc()).limit(limit)
    return rows.fetch(connection, summary, query, player=player)


def attempts(connection: Connection, player: str | None, activity_id: str) -> list[Summary]:
    """Fetch a player's plays of an activity, newest first, or the one that they share."""
    return rows.fetch(connection, summary, ATTEMPTS, player=player, activity=activity_id)


def has_begun(connection: Connection, player: str, activity_id: str) -> bool:
    """Whether the player has a play in the activity, or a problem in one that they share."""
    return bool(rows.value(connection, plays.c.id, player_id=player, activity_id=activity_id))


def begun_at(connection: Connection, player: str) -> dict[str, float]:
    """Find when the player began each activity that they have: alone, shared or live."""
    activity, began = BEGINNINGS.c
    query = select(activity, func.min(began)).group_by(activity)
    return dict(connection.execute(query, {"player": player}).all())


def has_begun_any(connection: Connection, player: str) -> bool:
    return bool(ANY_BEGINNING(connection, player=player))


def has_work(connection: Connection, player: str) -> bool:
    """Whether the player has any play or code, in class or of their own."""
    kept = (rows.value(connection, table.c.id, player_id=player) for table in (plays, drafts))
    return any(kept) or has_begun_any(connection, player)


def children(connection: Connection, player: str | None, parent_id: str) -> list[Summary]:
    return rows.fetch(connection, summary, CHILDREN, player=player, parent=parent_id)


def best_results(connection: Connection, player: str | None, before: float) -> list[BestResults]:
    """Find a player's best results, among ended plays that scored on deals new to them."""
    found = connection.execute(BEST_RESULTS, {"player": player, "before": before}) if player else ()
    return [BestResults(game, json.loads(settings), *best) for game, settings, *best in found]


def is_replay(connection: Connection, play: PlayRow) -> bool:
    """Whether a play's owner has moved in another play of its game number, or has ended one."""
    if play.number is None:
        return play.seen_before
    number = abs(play.number)  # Python's generator ignores a seed's sign
    return bool(
        SAME_DEAL(connection, player=play.player_id, play=play.id, game=play.game, number=number)
    )


def play_for_occasion(
    connection: Connection, player: str | None, game: str, occasion: str
) -> str | None:
    return rows.value(connection, plays.c.id, player_id=player, game=game, occasion=occasion)
