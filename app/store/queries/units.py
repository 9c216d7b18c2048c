"""Units: ordered lists of activities that are set together."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from app.store.queries import changes, rows
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.tables import classes, units


class Unit(NamedTuple):
    title: str
    """What the teacher typed, if anything. Show `title_of` it."""
    worksheet: str = ""
    """The ready-made unit that it began as, which names it if the teacher did not."""
    id: str = ""
    class_id: str = ""
    batch: str = ""


ALL = rows.select_fields(units, Unit._fields)


def get(connection: Connection, unit_id: str) -> Unit | None:
    return rows.get(connection, units, Unit, id=unit_id)


def holding(connection: Connection, some: Iterable[Activity]) -> dict[str, Unit]:
    """Fetch the units that these activities are in, by id."""
    ids = {each.unit_id for each in some if each.unit_id}
    found = rows.fetch(connection, Unit, ALL.where(units.c.id.in_(ids))) if ids else []
    return {each.id: each for each in found}


def in_batch(connection: Connection, teacher_id: str, batch: str) -> list[Unit]:
    """Fetch the units that one form set, except in classes that have been archived."""
    query = ALL.join(classes).where(
        classes.c.teacher_id == teacher_id, ~classes.c.is_archived, units.c.batch == batch
    )
    return rows.fetch(connection, Unit, query)


def change(connection: Connection, unit: Unit, **values: str) -> None:
    rows.change(connection, units, unit.id, **values)
    changes.announce(connection, Topic.CLASS.of(unit.class_id))
