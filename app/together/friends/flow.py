"""Opening a room of friends, and joining and leaving it."""

import time
from random import SystemRandom
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.game import Game
from app.engine.messages import _
from app.engine.modes.mode import Mode
from app.engine.settings import Settings
from app.play.flow import OverLimit
from app.play.nicknames import new_nickname
from app.store import tables
from app.store.queries import plays, rooms, rows
from app.store.queries.quotas import Quota
from app.store.queries.rooms import Member
from app.together.room import IDLE, Room, any_room

MAX_MEMBERS = 40
CODE_LENGTH = 4
# No vowels, and none of the letters from which rude words are made without them.
CODE_LETTERS = "BDGHJLMPQRVWXZ"
MAX_ROOMS = 2000
NEW_ROOMS = Quota("rooms from a student or an address", 120, 60 * 60)
NOTED_EVERY = 10  # seconds, by an open page
HERE_FOR = 25
STILL_IN_FOR = 5 * 60
"""For how long after they were last seen a member is dealt into the next game."""


class Party(NamedTuple):
    """A room as it stands at one moment, with its members."""

    room: Room[Any]
    members: list[Member]
    now: float

    @property
    def host(self) -> Member | None:
        """Who can start: the first to have joined, of those who are still here."""
        return next(iter(self.seen_within(HERE_FOR)), None)

    def member(self, player: str | None) -> Member | None:
        return next((m for m in self.members if m.player_id == player and not m.is_out), None)

    def seen_within(self, seconds: float) -> list[Member]:
        return [m for m in self.members if not m.is_out and self.now - m.seen_at < seconds]


def party_in(connection: Connection, room: Room[Any]) -> Party:
    return Party(room, rooms.members(connection, room.id), time.time())


def find(connection: Connection, code: str) -> Party | None:
    room = any_room(connection, code=code.upper())
    return party_in(connection, room) if room else None


def new_code() -> str:
    return "".join(SystemRandom().sample(CODE_LETTERS, CODE_LENGTH))


def open_for_friends(
    connection: Connection, mode: Mode, game: Game[Any], settings: Settings, player: str, owner: str
) -> str:
    """Make a room with its first member, and return its code. It counts to `owner`'s limit."""
    rooms.delete_idle(connection, time.time() - IDLE)
    if rooms.count_with_codes(connection) >= MAX_ROOMS:
        raise OverLimit(
            _(
                "Recess can have {limit} rooms at once, and they are all in use. "
                "Join one, or try again later.",
                limit=with_thousands(MAX_ROOMS),
            ),
            IDLE,
        )
    if not NEW_ROOMS.spend(connection, owner):
        raise OverLimit(
            _(
                "Up to {limit} rooms can be made from here in an hour. "
                "Join one, or try again later.",
                limit=NEW_ROOMS.limit,
            ),
            NEW_ROOMS.seconds,
        )
    while rows.value(connection, tables.rooms.c.id, code=(code := new_code())):
        pass
    room = Room(rows.new_id(), game, settings, mode, code)
    room.add(connection)
    join(connection, Party(room, [], time.time()), player)
    return code


def join(connection: Connection, party: Party, player: str) -> None:
    """Bring a player in, or raise `BadInput`. This is idempotent."""
    room, now = party.room, party.now
    if party.member(player):
        return
    if len(party.seen_within(STILL_IN_FOR)) >= MAX_MEMBERS or len(party.members) >= 5 * MAX_MEMBERS:
        raise BadInput(_("This room is full. It can have {limit} players.", limit=MAX_MEMBERS))
    if returning := rooms.member(connection, room.id, player):
        rooms.change_member(connection, returning, is_out=False, joined_at=now, seen_at=now)
    else:
        nickname = new_nickname({each.name.lower() for each in party.members})
        plays.ensure_player(connection, player, now)
        rooms.add_member(connection, room.id, player, now, nickname=nickname)
    rooms.announce(connection, room.id)


def note_seen(connection: Connection, member: Member, now: float) -> None:
    rooms.change_member(connection, member, seen_at=now)
    rows.change(connection, tables.rooms, member.room_id, active_at=now)
    if now - member.seen_at >= HERE_FOR:  # they may be the host again
        rooms.announce(connection, member.room_id)
