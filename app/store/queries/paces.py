"""How plays went over time: the times of a player's moves, and runs of right answers."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from app.store.queries import rows
from app.store.queries.history import FAIRLY_ENDED, THEIRS
from app.store.queries.plays import Status
from app.store.tables import moves, plays, room_answers


class EndedPlay(NamedTuple):
    """What an ended play came to. Its fields are those of a `PlayRow`."""

    settings: Mapping[str, Any]
    status: Status
    id: str
    number: int | None
    activity_id: str | None
    room_id: str | None
    points: int
    move_count: int
    started_at: float
    updated_at: float


RESULTS = rows.select_fields(plays, EndedPlay._fields).where(
    THEIRS,
    FAIRLY_ENDED,
    plays.c.game == bindparam("game"),
    plays.c.parent_id.is_(None),
    plays.c.points >= bindparam("least"),
    plays.c.updated_at <= bindparam("before"),
    plays.c.id != bindparam("play"),
)
TIMES = (
    select(moves.c.made_at, moves.c.points)
    .where(moves.c.play_id == bindparam("play"))
    .order_by(moves.c.position)
)


def results(
    connection: Connection, player: str, game: str, *, besides: str, before: float, least: int
) -> list[EndedPlay]:
    """Fetch a player's earlier plays of a game that scored enough, on deals new to them."""

    def result(settings: str, status: str, *rest: Any) -> EndedPlay:
        return EndedPlay(json.loads(settings), Status(status), *rest)

    wanted = {"game": game, "play": besides, "before": before, "least": least}
    return rows.fetch(connection, result, RESULTS, player=player, **wanted)


def times(connection: Connection, play_id: str) -> list[tuple[float, int]]:
    """Fetch when each move of a play was made, and the points that it earned."""
    return [(at, points) for at, points in connection.execute(TIMES, {"play": play_id})]


def streaks(connection: Connection, room_id: str, position: int, **whose: str) -> dict[str, int]:
    """Count each member's right answers in a row in a live round, up to this question."""
    query = select(room_answers.c.player_id, room_answers.c.position).filter_by(
        room_id=room_id, **whose
    )
    scored = query.where(room_answers.c.points > 0).order_by(room_answers.c.position.desc())
    found = defaultdict[str, int](int)
    for player, at in connection.execute(scored):
        found[player] += at == position - found[player]
    return found
