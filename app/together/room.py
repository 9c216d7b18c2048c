"""A room: a place where people play a game together, under the rules of one mode.

A teacher's room has its activity's id. A room that friends make has a code.
"""

import time
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.game import Game
from app.engine.modes import MODES
from app.engine.modes.mode import Mode, Phase
from app.engine.quiz.quiz import Quiz
from app.engine.settings import Settings
from app.store import tables
from app.store.queries import rooms, rows
from app.store.queries.rooms import RoomRow

Rules = TypeVar("Rules", bound=Mode)

IDLE = 30 * 60
"""After this many seconds in which nobody has used it, a room has no clock to keep, and no code."""


@dataclass
class Room(Generic[Rules]):
    id: str
    game: Game[Any]
    settings: Settings
    state: Rules
    code: str | None = None

    @property
    def activity_id(self) -> str | None:
        return None if self.code else self.id

    @property
    def quiz(self) -> Quiz:
        assert self.game.quiz, "only a race can be of another game"
        return self.game.quiz

    def add(self, connection: Connection) -> None:
        own = {"id": self.id, "activity_id": self.activity_id, "code": self.code}
        played = {"mode": self.state.name, "game": self.game.slug, "settings": self.settings}
        rows.add(connection, tables.rooms, **own, **played, **columns(self.state))

    def save(self, connection: Connection, state: Rules) -> None:
        """Change the state, and tell everyone in the room."""
        if state != self.state:
            self.store(connection, state)
            rooms.announce(connection, self.id)

    def store(self, connection: Connection, state: Rules) -> None:
        self.state = state
        rows.change(connection, tables.rooms, self.id, **columns(state))


def columns(state: Mode) -> dict[str, Any]:
    rest = {name: value for name, value in vars(state).items() if name != "phase"}
    return {"phase": state.phase.value, "state": rest, "active_at": time.time()}


def find_room(connection: Connection, kind: type[Rules], **match: str) -> Room[Rules] | None:
    """Load a room by its id or its code, if it is of this kind of mode and has not expired."""
    row = rows.get(connection, tables.rooms, RoomRow, **match)
    if row is None or (row.code and time.time() - row.active_at > IDLE):
        return None
    state = MODES[row.mode](Phase(row.phase), **row.state)
    if not isinstance(state, kind):
        return None
    return Room(row.id, CATALOG[row.game], row.settings, state, row.code)


def any_room(connection: Connection, room_id: str = "", code: str = "") -> Room[Any] | None:
    return find_room(connection, Mode, **{"code": code} if code else {"id": room_id})


def shift_clocks(connection: Connection, gap: float, now: float, held_until: float) -> None:
    """Move every room's clock by a gap, and let none run out before `held_until`."""
    for room_id in rooms.shift(connection, gap, now, active_since=now - gap - IDLE):
        if room := any_room(connection, room_id):
            room.save(connection, room.state.shifted(gap, now, held_until))
