"""Activities: a game with its settings, opened for a class."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from app.store import changes, rows
from app.store.changes import Topic
from app.store.prepared import Prepared
from app.store.tables import activities, classes

DAY = 24 * 60 * 60


class Activity(NamedTuple):
    id: str
    class_id: str
    batch: str
    title: str
    game: str
    settings: Mapping[str, Any]
    number: int | None
    number_drawn: bool
    many_attempts: bool
    minutes: int | None
    closes_workbench: bool
    created_at: float
    opened_at: float
    shows_names: bool = False
    is_open: bool = True

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.created_at)


ALL = rows.select_fields(activities, Activity._fields)
NEWEST_FIRST = ALL.order_by(activities.c.created_at.desc(), activities.c.id)
BY_ID = rows.prepare_lookup(ALL, activities.c.id)
IN_CLASS = NEWEST_FIRST.where(activities.c.class_id == bindparam("room"))
OPEN = Prepared(IN_CLASS.where(activities.c.is_open))
CLOSED = Prepared(IN_CLASS.where(~activities.c.is_open).limit(bindparam("most")))
BETWEEN = IN_CLASS.where(
    activities.c.created_at >= bindparam("start"), activities.c.created_at < bindparam("end")
)


def add(connection: Connection, activity: Activity) -> None:
    connection.execute(activities.insert(), activity._asdict())
    changes.announce(connection, Topic.CLASS.of(activity.class_id))


def get(connection: Connection, activity_id: str) -> Activity | None:
    return rows.fetch_first(connection, Activity, BY_ID, key=activity_id)


def open_in(connection: Connection, class_id: str) -> list[Activity]:
    return rows.fetch_all(connection, Activity, OPEN, room=class_id)


def closed_in(connection: Connection, class_id: str, most: int) -> list[Activity]:
    """Fetch a class's latest closed activities."""
    return rows.fetch_all(connection, Activity, CLOSED, room=class_id, most=most)


def on_days(
    connection: Connection, class_id: str, first: date | None, last: date | None
) -> list[Activity]:
    """Fetch a class's activities between two days, oldest first."""
    # The query allows for any time zone, since not every date has a timestamp.
    start = ((first or date.min) - date(1970, 1, 1)).days - 1
    end = ((last or date.max) - date(1970, 1, 1)).days + 2
    found = rows.fetch_all(
        connection, Activity, BETWEEN, room=class_id, start=start * DAY, end=end * DAY
    )
    return [each for each in found[::-1] if (first or date.min) <= each.day <= (last or date.max)]


def in_batch(connection: Connection, teacher_id: str, batch: str) -> list[Activity]:
    query = NEWEST_FIRST.join(classes).where(
        classes.c.teacher_id == teacher_id, activities.c.batch == batch
    )
    return rows.fetch_all(connection, Activity, query)


def batch_sizes(connection: Connection, some: Iterable[Activity]) -> dict[str, int]:
    query = select(activities.c.batch, func.count()).group_by(activities.c.batch)
    found = connection.execute(query.where(activities.c.batch.in_({each.batch for each in some})))
    return dict(found.all())


def change(connection: Connection, activity: Activity, **values: Any) -> None:
    rows.change(connection, activities, activity.id, **values)
    changes.announce(connection, Topic.CLASS.of(activity.class_id))


def delete(connection: Connection, activity: Activity) -> None:
    connection.execute(activities.delete().where(activities.c.id == activity.id))
    changes.announce(connection, Topic.CLASS.of(activity.class_id))
