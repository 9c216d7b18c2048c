"""The heartbeat, by which rounds, races and time limits count only the time that Recess serves.

Each process renews one row every second. After a start, a sleep or a failed write, it gives the
time since the last beat back to every timer. When the clock is set back, the timers go with it.
"""

import threading
import time
from typing import NamedTuple

from flask import Flask, Response, request
from sqlalchemy import Connection

from app.classroom.logic.activities import schedule
from app.store.database.base import Database
from app.store.errors import Unavailable
from app.store.queries import clocks, quotas
from app.together.room import shift_clocks

# All in seconds.
EVERY = 1
MISSED = 3
"""A process that has not beaten for this long was asleep, or unable to write."""
TO_RECONNECT = 10
"""The least that any timer has left after an outage. A page sends its answer again within 8."""
SET_BACK = 0.5
"""The least change of the clock that is acted on."""


class Instant(NamedTuple):
    """One moment, by the clock that can be set and by the one that can't."""

    wall: float
    steady: float

    @classmethod
    def now(cls) -> "Instant":
        return cls(time.time(), time.monotonic())

    def jump_since(self, earlier: "Instant") -> float:
        """Measure by how much the clock was set forward between two moments."""
        return (self.wall - earlier.wall) - (self.steady - earlier.steady)


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.last: Instant | None = None
        """This process's last beat. There is none at its start, or after a write has failed."""
        self.thread: threading.Thread | None = None
        self.starting = threading.Lock()

    def beat(self) -> None:
        """Renew the heartbeat, make up for any gap, and act on any set times."""
        try:
            with self.database.write() as connection:
                own, now = self.last, Instant.now()
                last = clocks.beat(connection, now.wall) or now.wall
                is_outage = own is None or now.wall - own.wall > MISSED
                if is_outage:
                    move_timers(connection, now.wall - last, now.wall, now.wall + TO_RECONNECT)
                # If the last beat is not in the future, another process has seen to it.
                elif own and now.jump_since(own) < -SET_BACK and last > now.wall:
                    move_timers(connection, now.jump_since(own), now.wall)
                schedule.act_on_times(connection, now.wall, after_outage=is_outage)
                self.last = now
        except Unavailable:
            self.last = None

    def keep_beating(self) -> None:
        while True:
            time.sleep(EVERY)
            self.beat()

    def before_request(self) -> None:
        """Beat at once after a gap, since a request may wake before the thread does."""
        own, now = self.last, Instant.now()
        if own is None or now.wall - own.wall > MISSED or now.jump_since(own) < -SET_BACK:
            self.beat()
        with self.starting:  # not at start-up, as a server may fork its workers after that
            if not (self.thread and self.thread.is_alive()):
                self.thread = threading.Thread(target=self.keep_beating, daemon=True)
                self.thread.start()

    def after_request(self, response: Response) -> Response:
        """Count a form that could not be saved as an outage. A beat needs less room on a disk."""
        if response.status_code == 503 and request.method == "POST":
            self.last = None
        return response


def move_timers(
    connection: Connection, gap: float, now: float, held_until: float | None = None
) -> None:
    """Move every timer by a gap, and let none run out before `held_until`."""
    clocks.move_deadlines(connection, gap, now, held_until)
    shift_clocks(connection, gap, now, held_until or 0)
    if gap < 0:  # or lockouts and limits would stretch. They do run down in an outage
        quotas.shift(connection, gap)


def init_app(app: Flask) -> None:
    """Have an app that is about to be served keep the heartbeat."""
    heartbeat = Heartbeat(app.extensions["database"])
    app.before_request(heartbeat.before_request)
    app.after_request(heartbeat.after_request)
