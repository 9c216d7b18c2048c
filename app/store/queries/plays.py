"""Saving and loading one play and its moves."""

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, cast, select

from app.store.queries import changes, deals, rows
from app.store.queries.changes import Topic
from app.store.queries.prepared import Prepared
from app.store.tables import Text, moves, players, plays


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    FINISHED = "finished"
    GAVE_UP = "gave-up"
    TIMED_OUT = "timed-out"


STOPPED = frozenset({Status.GAVE_UP, Status.TIMED_OUT})
"""The statuses of a play that was cut short."""


class PlayRow(NamedTuple):
    id: str
    player_id: str | None
    game: str
    version: int
    number: int | None
    number_drawn: bool
    occasion: str | None
    seen_before: bool
    settings: Mapping[str, Any]
    deal: Mapping[str, Any]
    started_at: float
    updated_at: float
    parent_id: str | None = None
    status: Status = Status.PLAYING
    points: int = 0
    maximum: int | None = None
    move_count: int = 0
    activity_id: str | None = None
    deadline: float | None = None
    seconds_left: float | None = None
    rewrites: int = 0
    room_id: str | None = None


class MoveRow(NamedTuple):
    position: int
    player_id: str | None
    turn: int
    question: str
    typed: str
    data: Mapping[str, Any]
    is_right: bool
    points: int
    skill: str
    level: int | None
    mistake: str | None
    made_at: float


AS_TEXT = {"deal": cast(plays.c.deal, Text)}  # for `deals.parsed`
PLAY = Prepared(
    select(*(AS_TEXT.get(name, plays.c[name]) for name in PlayRow._fields)).where(
        plays.c.id == bindparam("play")
    )
)
MOVES = Prepared(
    rows.select_fields(moves, MoveRow._fields)
    .where(moves.c.play_id == bindparam("play"), moves.c.position >= bindparam("first"))
    .order_by(moves.c.position)
)
PROGRESS = ("points", "maximum", "move_count", "updated_at", "seen_before")


def announce(connection: Connection, play: PlayRow, *topics: str) -> None:
    """Tell the pages of the play's owner and of its activity that it has changed."""
    about = {Topic.PLAYER: play.player_id, Topic.ACTIVITY: play.activity_id}
    about[Topic.ROOM] = play.room_id
    changes.announce(connection, *topics, *(kind.of(key) for kind, key in about.items() if key))


def ensure_player(connection: Connection, player: str, now: float) -> None:
    """Store a player, unless they are stored. A visitor is not, until they have work to keep."""
    if not rows.value(connection, players.c.id, id=player):
        rows.add(connection, players, id=player, created_at=now)


def add_play(connection: Connection, play: PlayRow) -> None:
    """Save a new play, and its player if this is their first."""
    if play.player_id:
        ensure_player(connection, play.player_id, play.started_at)
    add_row(connection, play)
    announce(connection, play)


def add_row(connection: Connection, play: PlayRow) -> None:
    """Save a new play whose player is stored, and announce nothing."""
    settings = json.dumps(play.settings, sort_keys=True)
    deal = deals.packed(connection, play.activity_id, play.settings, play.deal)
    stored = {"settings": settings, "deal": deal, "status": play.status.value}
    rows.add(connection, plays, **play._asdict() | stored)


def get_play(connection: Connection, play_id: str) -> PlayRow | None:
    if not (found := PLAY(connection, play=play_id)):
        return None
    row = PlayRow(*found[0])
    settings = json.loads(str(row.settings))  # which is stored as text
    deal = deals.unpacked(connection, row.activity_id, settings, str(row.deal))
    return row._replace(settings=settings, deal=deal, status=Status(row.status))


def get_parent(connection: Connection, play: PlayRow) -> PlayRow | None:
    return get_play(connection, play.parent_id) if play.parent_id else None


def get_moves(connection: Connection, play_id: str, first: int = 1) -> tuple[MoveRow, ...]:
    return tuple(rows.fetch(connection, MoveRow, MOVES, play=play_id, first=first))


def add_move(connection: Connection, play_id: str, move: MoveRow) -> None:
    rows.add(connection, moves, play_id=play_id, **move._asdict())


def add_moves(connection: Connection, by_play: Mapping[str, Iterable[MoveRow]]) -> None:
    """Save the moves of many plays in one statement."""
    made = [move._asdict() | {"play_id": key} for key, some in by_play.items() for move in some]
    if made:
        connection.execute(moves.insert(), made)


def save_with_deal(connection: Connection, play: PlayRow) -> None:
    """Save the progress of a play whose deal has grown."""
    deal = deals.packed(connection, play.activity_id, play.settings, play.deal)
    rows.change(connection, plays, play.id, deal=deal)
    save_progress(connection, play)


def save_progress(connection: Connection, play: PlayRow, *topics: str) -> None:
    """Save a play's status and score, and announce that, with any further topics."""
    progress = {name: getattr(play, name) for name in PROGRESS}
    if play.deadline and play.status is not Status.PLAYING:  # only then, to spare its index a write
        progress["deadline"] = None
    rows.change(connection, plays, play.id, status=play.status.value, **progress)
    announce(connection, play, *topics)
