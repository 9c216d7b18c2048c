"""Rooms, their members and a live round's answers. What one answer needs is all found by key."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, case, func, null, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.prepared import Prepared
from app.store.tables import classes, players, plays, room_answers, room_members, rooms, students


class RoomRow(NamedTuple):
    id: str
    mode: str
    game: str
    settings: Mapping[str, Any]
    phase: str
    state: Mapping[str, Any]
    active_at: float
    code: str | None


class Member(NamedTuple):
    name: str
    room_id: str
    player_id: str
    joined_at: float
    seen_at: float
    team: int | None
    is_out: bool
    is_awaited: bool
    points: int
    play_id: str | None
    character: str | None
    """Their character's code: None until they choose, and empty if rewards are turned off."""


class Seat(NamedTuple):
    """What a member has in an arcade game. All of it is empty until they take their seat."""

    side: Any
    last_answer: Any
    drill: Any


class RoomAnswer(NamedTuple):
    room_id: str
    player_id: str
    position: int
    typed: str
    move: Mapping[str, Any]
    seconds: float
    made_at: float
    team: int | None = None
    worth: int = 0
    points: int = 0


IN_ROOM = room_members.c.room_id == bindparam("room")
NAME = func.coalesce(students.c.name, room_members.c.nickname)
CHARACTER = case((~classes.c.has_rewards, ""), else_=players.c.character)
NAMED = (
    select(NAME, *room_members.c[Member._fields[1:-1]], CHARACTER)
    .outerjoin_from(room_members, students, students.c.id == room_members.c.player_id)
    .outerjoin(classes, classes.c.id == students.c.class_id)
    .outerjoin(players, players.c.id == room_members.c.player_id)
)
MEMBER = Prepared(NAMED.where(IN_ROOM, room_members.c.player_id == bindparam("player")))
MEMBERS = Prepared(NAMED.where(IN_ROOM).order_by(*room_members.c["joined_at", "player_id"]))
SEATED = Prepared(NAMED.add_columns(room_members.c.side).where(IN_ROOM, ~room_members.c.is_out))
AWAITED = Prepared(select(room_members.c.team).where(IN_ROOM, room_members.c.is_awaited).limit(1))
PLAYS = Prepared(
    select(room_members.c.player_id, *plays.c["status", "move_count", "points", "updated_at"])
    .join_from(room_members, plays)
    .where(IN_ROOM, plays.c.room_id == room_members.c.room_id)
)


def announce(connection: Connection, room_id: str) -> None:
    changes.announce(connection, Topic.ROOM.of(room_id))


def count_with_codes(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(rooms.c.code.is_not(None))) or 0


def delete_idle(connection: Connection, since: float) -> None:
    connection.execute(rooms.delete().where(rooms.c.code.is_not(None), rooms.c.active_at < since))


def shift(connection: Connection, gap: float, now: float, active_since: float) -> Sequence[str]:
    """Move the times in every room that is in use by a gap, and return those rooms' ids."""
    in_use = select(rooms.c.id).where(rooms.c.active_at > active_since)
    found = connection.scalars(in_use).all()
    theirs = room_members.c.room_id.in_(in_use.where(rooms.c.phase != "podium"))
    running = plays.update().where(plays.c.id.in_(select(room_members.c.play_id).where(theirs)))
    moved_at = case((plays.c.updated_at + gap < now, plays.c.updated_at + gap), else_=now)
    connection.execute(running.values(updated_at=moved_at))
    seen = room_members.update().where(room_members.c.room_id.in_(in_use))
    connection.execute(seen.values(seen_at=room_members.c.seen_at + gap))
    active = rooms.update().where(rooms.c.active_at > active_since)
    connection.execute(active.values(active_at=rooms.c.active_at + gap))
    return found


def member(connection: Connection, room_id: str, player: str) -> Member | None:
    return next(iter(rows.fetch(connection, Member, MEMBER, room=room_id, player=player)), None)


def members(connection: Connection, room_id: str) -> list[Member]:
    """Fetch all who have joined, in that order, with any who are out."""
    return rows.fetch(connection, Member, MEMBERS, room=room_id)


def playing(connection: Connection, room_id: str) -> list[Member]:
    return [each for each in members(connection, room_id) if not each.is_out]


def seat(connection: Connection, one: Member) -> Seat:
    key = {"room_id": one.room_id, "player_id": one.player_id}
    return rows.find(connection, room_members, Seat, **key)[0]


def seated(connection: Connection, room_id: str) -> list[tuple[Member, Any]]:
    """Fetch all who are playing an arcade game, each with their side of it."""
    return [(Member(*member), side) for *member, side in SEATED(connection, room=room_id) if side]


def clear_seats(connection: Connection, room_id: str) -> None:
    cleared = dict.fromkeys((*Seat._fields, "play_id"), null())
    connection.execute(room_members.update().filter_by(room_id=room_id).values(points=0, **cleared))


def totals(connection: Connection, room_id: str) -> list[int]:
    """Fetch only the points of all who are playing, which is quicker."""
    return rows.values(connection, room_members.c.points, room_id=room_id, is_out=False)


def memberships(connection: Connection, player: str) -> list[Member]:
    """Fetch a player's place in each room that they have joined, the latest first."""
    query = NAMED.where(room_members.c.player_id == player)
    return rows.fetch(connection, Member, query.order_by(room_members.c.joined_at.desc()))


def is_anyone_awaited(connection: Connection, room_id: str) -> bool:
    return bool(AWAITED(connection, room=room_id))


def await_all_but(connection: Connection, room_id: str, spared: Collection[str]) -> None:
    """Wait for an answer from everyone who is playing, except these."""
    is_awaited = ~room_members.c.is_out & room_members.c.player_id.not_in(spared)
    connection.execute(
        room_members.update().filter_by(room_id=room_id).values(is_awaited=is_awaited)
    )


def add_member(connection: Connection, room_id: str, player: str, now: float, **more: Any) -> None:
    who = {"room_id": room_id, "player_id": player, "joined_at": now, "seen_at": now}
    rows.add(connection, room_members, **who, **more)


def change_member(connection: Connection, one: Member, **values: Any) -> None:
    rows.change(connection, room_members, one.room_id, one.player_id, **values)


def drop_member(connection: Connection, one: Member) -> None:
    """Delete a member, with their answers."""
    rows.delete(connection, room_members, room_id=one.room_id, player_id=one.player_id)


def announce_member(connection: Connection, room_id: str, player: str) -> None:
    """Tell only a round's host and that student, so that the cost does not grow with the class."""
    changes.announce(connection, Topic.ACTIVITY.of(room_id), Topic.PLAYER.of(player))


def answers(connection: Connection, room_id: str, **match: Any) -> list[RoomAnswer]:
    return rows.find(connection, room_answers, RoomAnswer, room_id=room_id, **match)


def who_answered(connection: Connection, room_id: str, position: int, **match: Any) -> set[str]:
    """Find who has an answer to one question. Once it has ended, a silence is an answer too."""
    match |= {"room_id": room_id, "position": position}
    return set(rows.values(connection, room_answers.c.player_id, **match))


def put_answer(connection: Connection, given: RoomAnswer) -> None:
    rows.put(connection, room_answers, **given._asdict())


def drop_answers(connection: Connection, one: Member, **match: Any) -> None:
    rows.delete(connection, room_answers, room_id=one.room_id, player_id=one.player_id, **match)


def add_up(connection: Connection, room_id: str) -> None:
    """Give each member the sum of their answers' points."""
    total = select(func.coalesce(func.sum(room_answers.c.points), 0)).where(
        room_answers.c.room_id == room_id, room_answers.c.player_id == room_members.c.player_id
    )
    everyone = room_members.update().where(room_members.c.room_id == room_id)
    connection.execute(everyone.values(points=total.scalar_subquery()))


def team_scores(connection: Connection, room_id: str) -> Sequence[Any]:
    """Fetch every answer's position, team and points."""
    query = select(*room_answers.c["position", "team", "points"]).filter_by(room_id=room_id)
    return connection.execute(query).all()
