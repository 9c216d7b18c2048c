"""Listing activities with each unit's together, and in the unit's order."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.store.queries import units
from app.store.queries.activities import Activity
from app.store.queries.units import Unit


class Entry(NamedTuple):
    """A unit with some of its activities, or one activity by itself."""

    unit: Unit | None
    activities: Sequence[Activity]

    @property
    def class_id(self) -> str:
        return self.activities[0].class_id

    @property
    def is_planned(self) -> bool:
        """Whether none of it has ever been open."""
        return all(each.is_planned for each in self.activities)

    @property
    def batch(self) -> str:
        return (self.unit or self.activities[0]).batch


def by_unit(some: Iterable[Activity]) -> list[list[Activity]]:
    """Group activities by unit. The groups come in the order in which they first appear."""
    groups = grouped(some, lambda each: each.unit_id or each.id)
    return [sorted(each, key=attrgetter("position")) for each in groups.values()]


def in_order(some: Iterable[Activity]) -> list[Activity]:
    return [each for group in by_unit(some) for each in group]


def entries(connection: Connection, some: Sequence[Activity]) -> list[Entry]:
    holding = units.holding(connection, some)
    return [Entry(holding.get(group[0].unit_id or ""), group) for group in by_unit(some)]
