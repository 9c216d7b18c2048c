"""Starting and ending a race in a room of friends."""

import time
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.messages import _
from app.engine.modes.mode import Phase
from app.engine.modes.race import MIN_RACERS, Effort, Race
from app.play import dealing
from app.store.queries import plays, rooms
from app.store.queries.plays import STOPPED, PlayRow, Status
from app.store.queries.rooms import Member
from app.together.friends.flow import MAX_MEMBERS, STILL_IN_FOR, Party, party_in
from app.together.room import Room, find_room


class Racing(NamedTuple):
    """A room of friends at one moment, with their plays in its latest race."""

    party: Party
    efforts: dict[str, Effort]

    @property
    def room(self) -> Room[Race]:
        return self.party.room

    @property
    def ends_at(self) -> float | None:
        return self.room.state.ends_at(self.efforts.values()) if self.room.state.is_on else None

    @property
    def is_due(self) -> bool:
        """Whether its race has ended, and that has yet to be stored."""
        return self.ends_at is not None and self.ends_at <= self.party.now

    @property
    def places(self) -> dict[str, int]:
        return self.room.state.places(self.efforts, self.room.game.scoring, self.room.settings)


def find(connection: Connection, **match: str) -> Racing | None:
    if not (room := find_room(connection, Race, **match)):
        return None
    return Racing(party_in(connection, room), efforts(connection, room.id))


def efforts(connection: Connection, room_id: str) -> dict[str, Effort]:
    return {
        player: Effort(moves, points, None if status == Status.PLAYING else at, status in STOPPED)
        for player, status, moves, points, at in rooms.PLAYS(connection, room=room_id)
    }


def start(connection: Connection, party: Party, dealt: PlayRow) -> None:
    """Give everyone who is in a play of this deal, or raise `BadInput`."""
    room, starting = party.room, party.seen_within(STILL_IN_FOR)[:MAX_MEMBERS]
    if len(starting) < MIN_RACERS:
        raise BadInput(_("A race needs two players. Give a friend the code."))
    for each in party.members:
        if play_id := dealing.new_id() if each in starting else None:
            own = dealt._replace(id=play_id, player_id=each.player_id, room_id=room.id)
            plays.add_row(connection, own)
        rooms.change_member(connection, each, play_id=play_id)
    room.save(connection, room.state.started(dealt.number, party.now))


def settle(connection: Connection, racing: Racing) -> None:
    """End a race whose time has come: stop whoever is still playing, and count the win."""
    party, places = racing.party, racing.places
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
