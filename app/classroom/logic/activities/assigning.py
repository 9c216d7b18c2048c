"""Setting and changing activities. Whatever writes runs in a write transaction."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from app.classroom.logic import library
from app.classroom.logic.activities.classwork import Classwork, whole_unit
from app.classroom.logic.activities.ways import way_of
from app.engine.catalog import CATALOG
from app.engine.picks import sets_in
from app.engine.settings import secrets_in
from app.play import dealing
from app.store import tables
from app.store.queries import activities, assignments, classes, question_sets, results, rows, units
from app.store.queries.activities import Activity
from app.store.queries.students import Student
from app.store.queries.units import Unit

Audience = frozenset[str] | None
"""The ids of the chosen students, or None for everyone."""


def add(
    connection: Connection, plan: Activity, class_id: str, batch: str, audience: Audience = None
) -> Activity:
    """Set a plan for one class."""
    now = plan.created_at or time.time()
    activity = plan._replace(
        id=rows.new_id(),
        class_id=class_id,
        batch=batch,
        number=number_for(plan),
        created_at=now,
        opened_at=now,
        is_open=not plan.is_planned,
        is_for_chosen=audience is not None,
    )
    activities.add(connection, activity)
    assignments.choose(connection, activity.id, audience or ())
    prepare(connection, activity)
    return activity


def add_work(
    connection: Connection,
    items: Sequence[tuple[Activity, Audience]],
    class_id: str,
    batch: str,
    as_unit: Unit | None,
) -> Classwork:
    """Set one plan for a class, or else set some as a unit, unless that is stored."""
    if as_unit is None:
        [(plan, audience)] = items
        return Classwork(None, [add(connection, plan, class_id, batch, audience)])
    unit = as_unit._replace(id=rows.id_from(batch, class_id), class_id=class_id, batch=batch)
    if not units.get(connection, unit.id):
        rows.add(connection, tables.units, **unit._asdict())
        now = time.time()  # one moment for all, which keeps them in order
        for position, (plan, audience) in enumerate(items):
            item = plan._replace(unit_id=unit.id, position=position, created_at=now)
            add(connection, item, class_id, rows.id_from(unit.id, position), audience)
    return whole_unit(connection, unit)


def number_for(plan: Activity) -> int | None:
    """Return a plan's game number. Each class draws its own, since closing an activity shows it."""
    return dealing.draw_number() if plan.number is not None and plan.number_drawn else plan.number


def prepare(connection: Connection, activity: Activity) -> None:
    """Give an activity its copies of sets, its shared play or its lobby. Raises `BadSetting`."""
    game = CATALOG[activity.game]
    named = sets_in(game.activity_settings, activity.settings)
    if named and (class_ := classes.get(connection, activity.class_id)):
        for set_id, each in library.playable(connection, class_.teacher_id, named).items():
            question_sets.add_copy(connection, activity.id, set_id, each.as_data(), each.pictures)
    way_of(activity).prepare(connection)


def who_started(connection: Connection, activity: Activity) -> set[str]:
    return {each.student_id for each in results.counts(connection, [activity.id])}


def has_started(connection: Connection, activity: Activity) -> bool:
    """Whether it is too late to change an activity's settings."""
    return way_of(activity).has_set_off(connection) or bool(who_started(connection, activity))


def change_plan(connection: Connection, activity: Activity, plan: Activity) -> None:
    """Change how an activity that nobody has started is played."""
    secrets = secrets_in(CATALOG[plan.game].activity_settings, activity.settings)
    keeps_secrets = all(plan.settings[e.name] == activity.settings[e.name] for e in secrets)
    values: dict[str, Any] = {
        "settings": plan.settings,
        "number": number_for(plan),
        "number_drawn": plan.number_drawn,
        "many_attempts": plan.many_attempts,
        "minutes": plan.minutes,
        "is_revealed": activity.is_revealed and keeps_secrets,
    }
    activities.change(connection, activity, **values)
    # The play that a class would have shared refers to the copies, so it goes first.
    for table in (tables.plays, tables.set_copies, tables.rooms):
        rows.delete(connection, table, activity_id=activity.id)
    prepare(connection, activity._replace(**values))


def audience_of(connection: Connection, activity: Activity) -> Audience:
    return assignments.chosen_for(connection, activity.id) if activity.is_for_chosen else None


def is_assigned(connection: Connection, activity: Activity, student: Student) -> bool:
    """Whether a student has been given an activity, be it open or closed."""
    if activity.class_id != student.class_id or activity.is_planned:
        return False
    return (
        not activity.is_for_chosen or assignments.get(connection, activity.id, student.id).is_chosen
    )
