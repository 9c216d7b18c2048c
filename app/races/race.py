"""A room as it stands: who is in it, who may start, and how its latest race is going."""

from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.game import Game
from app.engine.live import race as rules
from app.engine.live.race import Run
from app.store.queries import races
from app.store.queries.plays import Status
from app.store.queries.races import Racer, Room

IDLE = 30 * 60
"""After this many seconds with nobody looking, a room has expired."""
NOTED_EVERY = 10  # seconds, by an open page
HERE_FOR = 25
STILL_IN_FOR = 5 * 60
"""For how long after they were last seen a racer is dealt into the next race."""


class Race(NamedTuple):
    room: Room
    racers: list[Racer]

    @property
    def game(self) -> Game[Any]:
        return CATALOG[self.room.game]

    @property
    def runs(self) -> dict[Racer, Run]:
        return {each: run_of(each) for each in self.racers if each.play_id}

    @property
    def ends_at(self) -> float | None:
        if not (self.room.is_racing and self.room.starts_at):
            return None
        return rules.ends_at(self.room.starts_at, list(self.runs.values()), self.room.held_until)

    @property
    def places(self) -> dict[Racer, int | None]:
        runs = self.runs
        places = rules.places(list(runs.values()), self.game.scoring, self.room.settings)
        return dict(zip(runs, places, strict=True))

    def is_due(self, now: float) -> bool:
        """Whether its race has ended, and that has yet to be stored."""
        return (self.ends_at or now + 1) <= now

    def is_counting_down(self, now: float) -> bool:
        return self.room.is_racing and now < (self.room.starts_at or 0)

    def racer(self, player: str | None) -> Racer | None:
        return next((r for r in self.racers if r.player_id == player and not r.has_left), None)

    def seen_within(self, seconds: float, now: float) -> list[Racer]:
        return [each for each in self.racers if not each.has_left and now - each.seen_at < seconds]

    def host(self, now: float) -> Racer | None:
        """Find who can start: the first to have joined, of those who are still here."""
        return next(iter(self.seen_within(HERE_FOR, now)), None)


def run_of(racer: Racer) -> Run:
    ended_at = None if racer.status == Status.PLAYING else racer.updated_at
    stopped = racer.status in {Status.GAVE_UP, Status.TIMED_OUT}
    return Run(racer.moves or 0, racer.points or 0, ended_at, stopped)


def load(connection: Connection, room: Room | None, now: float) -> Race | None:
    """Load a room's racers, unless it has expired."""
    if room is None or now - room.active_at > IDLE:
        return None
    return Race(room, races.racers_in(connection, room))
