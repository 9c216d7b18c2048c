"""Opening a room of friends, joining and leaving it, and starting and ending a race in it."""

import time
from dataclasses import replace
from random import SystemRandom
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.game import Game
from app.engine.messages import _
from app.engine.modes.mode import Phase
from app.engine.modes.race import MAX_RACERS, MIN_RACERS, Effort, Race, new_code
from app.engine.settings import Settings
from app.play import dealing
from app.play.flow import OverLimit
from app.play.nicknames import new_nickname
from app.store import tables
from app.store.queries import plays, rooms, rows
from app.store.queries.plays import PlayRow, Status
from app.store.queries.quotas import Quota
from app.store.queries.rooms import Member
from app.together.room import IDLE, Room, find_room

MAX_ROOMS = 2000
NEW_ROOMS = Quota("race rooms from a student or an address", 120, 60 * 60)
NOTED_EVERY = 10  # seconds, by an open page
HERE_FOR = 25
STILL_IN_FOR = 5 * 60
"""For how long after they were last seen a member is dealt into the next race."""


class Party(NamedTuple):
    """A room as it stands at one moment, with its members and their plays in its latest race."""

    room: Room[Race]
    members: list[Member]
    efforts: dict[str, Effort]
    now: float

    @property
    def ends_at(self) -> float | None:
        return self.room.state.ends_at(self.efforts.values()) if self.room.state.is_on else None

    @property
    def is_due(self) -> bool:
        """Whether its race has ended, and that has yet to be stored."""
        return self.ends_at is not None and self.ends_at <= self.now

    @property
    def places(self) -> dict[str, int]:
        return self.room.state.places(self.efforts, self.room.game.scoring, self.room.settings)

    @property
    def host(self) -> Member | None:
        """Who can start: the first to have joined, of those who are still here."""
        return next(iter(self.seen_within(HERE_FOR)), None)

    def member(self, player: str | None) -> Member | None:
        return next((m for m in self.members if m.player_id == player and not m.is_out), None)

    def seen_within(self, seconds: float) -> list[Member]:
        return [m for m in self.members if not m.is_out and self.now - m.seen_at < seconds]


def find(connection: Connection, **match: str) -> Party | None:
    if not (room := find_room(connection, Race, **match)):
        return None
    return Party(
        room, rooms.members(connection, room.id), efforts(connection, room.id), time.time()
    )


def efforts(connection: Connection, room_id: str) -> dict[str, Effort]:
    stopped = {Status.GAVE_UP, Status.TIMED_OUT}
    return {
        player: Effort(moves, points, None if status == Status.PLAYING else at, status in stopped)
        for player, status, moves, points, at in rooms.PLAYS(connection, room=room_id)
    }


def open_room(
    connection: Connection, mode: Race, game: Game[Any], settings: Settings, player: str, owner: str
) -> str:
    """Make a room with its first member, and return its code. It counts to `owner`'s limit."""
    rooms.delete_idle(connection, time.time() - IDLE)
    if rooms.count_with_codes(connection) >= MAX_ROOMS:
        raise OverLimit(
            _(
                "Recess can have {limit} race rooms at once, and they are all in use. "
                "Join one, or try again later.",
                limit=with_thousands(MAX_ROOMS),
            ),
            IDLE,
        )
    if not NEW_ROOMS.spend(connection, owner):
        raise OverLimit(
            _(
                "Up to {limit} race rooms can be made from here in an hour. "
                "Join one, or try again later.",
                limit=NEW_ROOMS.limit,
            ),
            NEW_ROOMS.seconds,
        )
    while rows.value(connection, tables.rooms.c.id, code=(code := new_code(SystemRandom()))):
        pass
    room = Room(rows.new_id(), game, settings, mode, code)
    room.add(connection)
    join(connection, Party(room, [], {}, time.time()), player)
    return code


def join(connection: Connection, party: Party, player: str) -> None:
    """Bring a player in, or raise `BadInput`. This is idempotent."""
    room, now = party.room, party.now
    if party.member(player):
        return
    if len(party.seen_within(STILL_IN_FOR)) >= MAX_RACERS or len(party.members) >= 5 * MAX_RACERS:
        raise BadInput(_("This room is full. A race can have {limit} players.", limit=MAX_RACERS))
    if returning := rooms.member(connection, room.id, player):
        rooms.change_member(connection, returning, is_out=False, joined_at=now, seen_at=now)
    else:
        nickname = new_nickname({each.name.lower() for each in party.members})
        plays.ensure_player(connection, player, now)
        rooms.add_member(connection, room.id, player, now, nickname=nickname)
    rooms.announce(connection, room.id)


def leave(connection: Connection, member: Member) -> None:
    stop(connection, member, Status.GAVE_UP)
    rooms.change_member(connection, member, is_out=True)
    rooms.announce(connection, member.room_id)


def note_seen(connection: Connection, member: Member, now: float) -> None:
    rooms.change_member(connection, member, seen_at=now)
    rows.change(connection, tables.rooms, member.room_id, active_at=now)
    if now - member.seen_at >= HERE_FOR:  # they may be the host again
        rooms.announce(connection, member.room_id)


def start(connection: Connection, party: Party, dealt: PlayRow) -> None:
    """Give everyone who is in a play of this deal, or raise `BadInput`."""
    room, starting = party.room, party.seen_within(STILL_IN_FOR)[:MAX_RACERS]
    if len(starting) < MIN_RACERS:
        raise BadInput(_("A race needs two players. Give a friend the code."))
    for each in party.members:
        if play_id := dealing.new_id() if each in starting else None:
            own = dealt._replace(id=play_id, player_id=each.player_id, room_id=room.id)
            plays.add_row(connection, own)
        rooms.change_member(connection, each, play_id=play_id)
    room.save(connection, room.state.started(dealt.number, party.now))


def settle(connection: Connection, party: Party) -> None:
    """End a race whose time has come: stop whoever is still playing, and count the win."""
    places = party.places
    for each in party.members:
        stop(connection, each, Status.TIMED_OUT)
        if places.get(each.player_id) == 1:
            rooms.change_member(connection, each, points=each.points + 1)
    party.room.save(connection, replace(party.room.state, phase=Phase.PODIUM))


def stop(connection: Connection, member: Member, status: Status) -> None:
    """End a member's play, unless it has ended."""
    row = plays.get_play(connection, member.play_id) if member.play_id else None
    if row and row.status is Status.PLAYING:
        plays.save_progress(connection, row._replace(status=status, updated_at=time.time()))
