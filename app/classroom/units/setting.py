"""Setting a unit for a class. It runs in a write transaction."""

import time
from collections.abc import Iterable

from sqlalchemy import Connection

from app.classroom.activities import assigning
from app.classroom.activities.plans import Plan, Terms
from app.store.queries import rows, units
from app.store.queries.units import Unit


def add(connection: Connection, unit: Unit, items: Iterable[tuple[Plan, Terms]]) -> None:
    """Store a unit and its activities, unless the same form has stored them already."""
    if units.get(connection, unit.id):
        return
    units.add(connection, unit)
    now = time.time()
    for position, (plan, terms) in enumerate(items):
        place = {"unit_id": unit.id, "position": position, "is_bonus": plan.is_bonus}
        batch = rows.id_from(unit.id, position)
        assigning.add(connection, plan, terms, now, class_id=unit.class_id, batch=batch, **place)


def new_unit(class_id: str, batch: str, title: str) -> Unit:
    return Unit(rows.id_from(batch, class_id), class_id, batch, title)
