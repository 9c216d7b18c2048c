"""Race rooms, and the racers in them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, case, func, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.plays import Status, get_play, save_progress
from app.store.tables import plays, race_rooms, racers, students


class Room(NamedTuple):
    id: str
    code: str
    game: str
    settings: Mapping[str, Any]
    active_at: float
    races: int = 0
    """How many have been started."""
    number: int | None = None
    starts_at: float | None = None
    is_racing: bool = False
    held_until: float | None = None
    """After an outage, the race does not end before this unless everyone has ended."""


class Racer(NamedTuple):
    """A racer, with their play in the room's latest race if they have one."""

    player_id: str
    name: str
    seen_at: float
    has_left: bool
    wins: int
    play_id: str | None
    status: str | None
    moves: int | None
    points: int | None
    updated_at: float | None


ROOMS = rows.select_fields(race_rooms, Room._fields)
RACERS = (
    select(
        racers.c.player_id,
        func.coalesce(students.c.name, racers.c.nickname),
        *racers.c["seen_at", "has_left", "wins"],
        *plays.c["id", "status", "move_count", "points", "updated_at"],
    )
    .outerjoin_from(racers, students, students.c.id == racers.c.player_id)
    .outerjoin(plays, plays.c.id == racers.c.play_id)
    .where(racers.c.room_id == bindparam("room"))
    .order_by(racers.c.joined_at, racers.c.player_id)
)


def get(connection: Connection, room_id: str) -> Room | None:
    return rows.get(connection, race_rooms, Room, id=room_id)


def with_code(connection: Connection, code: str) -> Room | None:
    return rows.get(connection, race_rooms, Room, code=code)


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(race_rooms)) or 0


def add(connection: Connection, room: Room) -> None:
    rows.add(connection, race_rooms, **room._asdict())


def change(connection: Connection, room: Room, **values: Any) -> None:
    rows.change(connection, race_rooms, room.id, **values)
    announce(connection, room)


def delete_idle(connection: Connection, since: float) -> None:
    connection.execute(race_rooms.delete().where(race_rooms.c.active_at < since))


def racers_in(connection: Connection, room: Room) -> list[Racer]:
    """Fetch a room's racers in the order in which they joined, with any who have left."""
    return rows.fetch(connection, Racer, RACERS, room=room.id)


def add_racer(connection: Connection, room: Room, player: str, nickname: str, now: float) -> None:
    who = {"room_id": room.id, "player_id": player, "nickname": nickname}
    rows.add(connection, racers, **who, joined_at=now, seen_at=now, has_left=False, wins=0)
    announce(connection, room)


def change_racer(connection: Connection, room: Room, player: str, **values: Any) -> None:
    rows.change(connection, racers, room.id, player, **values)


def note_seen(connection: Connection, room: Room, player: str, now: float) -> None:
    change_racer(connection, room, player, seen_at=now)
    rows.change(connection, race_rooms, room.id, active_at=now)


def rooms_of(connection: Connection, player: str) -> list[Room]:
    query = ROOMS.select_from(race_rooms.join(racers)).where(racers.c.player_id == player)
    return rows.fetch(connection, Room, query)


def withdraw(connection: Connection, player: str) -> None:
    """Take a player out of every room."""
    for room in rooms_of(connection, player):
        announce(connection, room)
    rows.delete(connection, racers, player_id=player)


def hand_over(connection: Connection, source: str, target: str, now: float) -> None:
    """Give one player's lanes and wins to another. Of two plays, the further one races on."""
    for room in rooms_of(connection, source):
        both = [each for each in racers_in(connection, room) if each.player_id in {source, target}]
        kept, *others = sorted(both, key=lambda r: (r.has_left, not r.play_id, -(r.moves or 0)))
        for other in others:
            rows.delete(connection, racers, room_id=room.id, player_id=other.player_id)
            stop(connection, other, Status.GAVE_UP, now)
        wins = sum(each.wins for each in both)
        change_racer(connection, room, kept.player_id, player_id=target, wins=wins)
        announce(connection, room)


def stop(connection: Connection, racer: Racer, status: Status, now: float) -> None:
    """End a racer's play, unless it has ended."""
    row = get_play(connection, racer.play_id) if racer.play_id else None
    if row and row.status is Status.PLAYING:
        save_progress(connection, row._replace(status=status, updated_at=now))


def move_clocks(connection: Connection, gap: float, now: float, held_until: float | None) -> None:
    """Move every time in every room by a gap, and let no race end before `held_until`."""
    connection.execute(race_rooms.update().values(active_at=race_rooms.c.active_at + gap))
    connection.execute(racers.update().values(seen_at=racers.c.seen_at + gap))
    running = select(racers.c.play_id).join(race_rooms).where(race_rooms.c.is_racing)
    moved_at = case((plays.c.updated_at + gap < now, plays.c.updated_at + gap), else_=now)
    connection.execute(plays.update().where(plays.c.id.in_(running)).values(updated_at=moved_at))
    for room in rows.fetch(connection, Room, ROOMS.where(race_rooms.c.is_racing)):
        held = held_until or (room.held_until and room.held_until + gap)
        change(connection, room, starts_at=room.starts_at and room.starts_at + gap, held_until=held)


def announce(connection: Connection, room: Room) -> None:
    changes.announce(connection, Topic.RACE.of(room.id))
