"""A class's activities as they are listed: each unit's together, and in the unit's order."""

import math
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from app.engine.grouping import grouped
from app.store.queries import activities, units
from app.store.queries.activities import Activity
from app.store.queries.units import Unit

MAX_ITEMS = 15
MAX_CLOSED = 8


class Classwork(NamedTuple):
    """A unit with its activities, or one activity by itself."""

    unit: Unit | None
    activities: list[Activity]

    @property
    def head(self) -> Unit | Activity:
        """The row that has its title, class and batch."""
        return self.unit or self.activities[0]

    @property
    def ids(self) -> dict[str, str]:
        """The values that name it in a URL."""
        return {"unit_id" if self.unit else "activity_id": self.head.id}

    @property
    def is_planned(self) -> bool:
        """Whether none of it has ever been open."""
        return all(each.is_planned for each in self.activities)


def whole_unit(connection: Connection, unit: Unit) -> Classwork:
    return Classwork(unit, activities.in_unit(connection, unit.id))


def by_unit(some: Iterable[Activity]) -> list[list[Activity]]:
    """Group activities by unit. The groups come in the order in which they first appear."""
    groups = grouped(some, lambda each: each.unit_id or each.id)
    return [sorted(each, key=attrgetter("position")) for each in groups.values()]


def in_order(some: Iterable[Activity]) -> list[Activity]:
    return [each for group in by_unit(some) for each in group]


def with_units(connection: Connection, some: Sequence[Activity]) -> list[Classwork]:
    holding = units.holding(connection, some)
    return [Classwork(holding.get(group[0].unit_id or ""), group) for group in by_unit(some)]


def in_batch(connection: Connection, teacher_id: str, batch: str) -> dict[str, Classwork]:
    """Fetch what one form set, by class. Classes that have been archived are left out."""
    found = [Classwork(None, [each]) for each in activities.in_batch(connection, teacher_id, batch)]
    found += [whole_unit(connection, e) for e in units.in_batch(connection, teacher_id, batch)]
    return {each.head.class_id: each for each in found}


class Listing(NamedTuple):
    """What a class's page lists for its teacher."""

    open: list[Classwork]
    planned: list[Classwork]
    """The next to open comes first."""
    closed: list[Classwork]
    has_older: bool

    @property
    def moments(self) -> list[float | None]:
        """When the listing changes with nothing written."""
        return set_times(each for work in (*self.open, *self.planned) for each in work.activities)


def set_times(some: Iterable[Activity]) -> list[float | None]:
    """List when some activities are to open and close."""
    return [moment for each in some for moment in (each.opens_at, each.closes_at)]


def class_listing(connection: Connection, class_id: str) -> Listing:
    closed = activities.closed_in(connection, class_id, most := MAX_CLOSED + MAX_ITEMS)
    waiting = activities.waiting_in(connection, class_id)
    waiting.sort(key=lambda each: each.opens_at or math.inf)
    found = {e.id: e for e in (*activities.open_in(connection, class_id), *waiting, *closed)}
    running, planned, past = [], [], []
    for work in with_units(connection, list(found.values())):
        if any(each.is_open for each in work.activities):
            running.append(work)
        elif any(each.opens_at for each in work.activities) or work.is_planned:
            planned.append(work)
        else:
            past.append(work)
    has_older = len(past) > MAX_CLOSED or len(closed) == most
    return Listing(running, planned, past[:MAX_CLOSED], has_older)
