"""The activities and units that a class's page lists for its teacher."""

import math
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.units.forms import MAX_ITEMS
from app.classroom.units.grouping import Entry, entries
from app.store.queries import activities

MAX_CLOSED = 8


class Listing(NamedTuple):
    open: list[Entry]
    planned: list[Entry]
    """The next to open comes first."""
    closed: list[Entry]
    has_older: bool

    @property
    def moments(self) -> list[float | None]:
        """When the listing changes with nothing written."""
        some = [each for entry in (*self.open, *self.planned) for each in entry.activities]
        return [moment for each in some for moment in (each.opens_at, each.closes_at)]


def class_listing(connection: Connection, class_id: str) -> Listing:
    closed = activities.closed_in(connection, class_id, most := MAX_CLOSED + MAX_ITEMS)
    waiting = activities.waiting_in(connection, class_id)
    waiting.sort(key=lambda each: each.opens_at or math.inf)
    found = {
        each.id: each for each in (*activities.open_in(connection, class_id), *waiting, *closed)
    }
    running, planned, past = [], [], []
    for entry in entries(connection, list(found.values())):
        if any(each.is_open for each in entry.activities):
            running.append(entry)
        elif any(each.opens_at for each in entry.activities) or entry.is_planned:
            planned.append(entry)
        else:
            past.append(entry)
    has_older = len(past) > MAX_CLOSED or len(closed) == most
    return Listing(running, planned, past[:MAX_CLOSED], has_older)
