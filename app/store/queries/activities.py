"""Activities: a game with its settings, opened for a class."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Double, bindparam, exists, func, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.prepared import Prepared
from app.store.queries.students import Student
from app.store.tables import activities, assignments, classes, plays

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
    is_planned: bool = False
    """It has never been open, so students know nothing of it."""
    opens_at: float | None = None
    closes_at: float | None = None
    due_at: float | None = None
    is_for_chosen: bool = False
    is_counted: bool = True
    extra_minutes: int = 0
    unit_id: str | None = None
    position: int = 0
    is_bonus: bool = False
    closed_at: float | None = None
    """When it last closed, if students could do it until then."""
    ran_out_at: float | None = None
    """Its closing time, once that has passed. Closing it by hand forgets this."""
    closed_spans: Sequence[Sequence[float]] | None = None
    """Each earlier closing, with the reopening that ended it."""
    own_terms: str = ""
    """The times, or "audience", that it was given apart from its unit, with spaces between."""
    counts_missing: bool = True
    """False in one that was set before missing work counted, until its teacher says so."""
    held_opens_at: float | None = None
    """Its opening time, set aside while its unit is closed or its class is archived."""
    time_zone: str | None = None
    is_revealed: bool = False
    """The answer on its shared board has been shown."""

    @property
    def zone(self) -> ZoneInfo | None:
        """The time zone in which it was set. None is this computer's."""
        return ZoneInfo(self.time_zone) if self.time_zone else None

    @property
    def day(self) -> date:
        return datetime.fromtimestamp(self.created_at, self.zone).date()

    @property
    def planned_opening(self) -> float | None:
        return self.opens_at or self.held_opens_at

    @property
    def has_run_out(self) -> bool:
        """Whether it is closed since its closing time has passed, and has been given no new one."""
        if self.is_open or self.closes_at or not self.ran_out_at:
            return False
        return (self.planned_opening or 0) < self.ran_out_at

    @property
    def is_required(self) -> bool:
        """Whether a student who does not do it has missed it."""
        return self.is_counted and not self.is_bonus


ALL = rows.select_fields(activities, Activity._fields)
NEWEST_FIRST = ALL.order_by(
    activities.c.created_at.desc(), activities.c.position.desc(), activities.c.id
)
BY_ID = rows.prepare_lookup(ALL, activities.c.id)
IN_CLASS = NEWEST_FIRST.where(activities.c.class_id == bindparam("room"))
IS_THEIRS = ~activities.c.is_for_chosen | exists().where(
    assignments.c.activity_id == activities.c.id,
    assignments.c.student_id == bindparam("student"),
    assignments.c.is_chosen,
)
BEGUN = IN_CLASS.where(~activities.c.is_planned)
ALL_OPEN = IN_CLASS.where(activities.c.is_open)
LAST_CLOSED = BEGUN.where(~activities.c.is_open).limit(bindparam("most"))
OPEN, OPEN_TO = Prepared(ALL_OPEN), Prepared(ALL_OPEN.where(IS_THEIRS))
CLOSED, CLOSED_TO = Prepared(LAST_CLOSED), Prepared(LAST_CLOSED.where(IS_THEIRS))
WAITING = IN_CLASS.where(activities.c.is_planned | activities.c.opens_at.is_not(None))
IN_UNIT = rows.prepare_lookup(ALL.order_by(activities.c.position), activities.c.unit_id)
NOW = bindparam("now", type_=Double)
DUE_TO_CHANGE = Prepared(
    ALL.where((activities.c.opens_at <= NOW) | (activities.c.closes_at <= NOW))
)
NEXT_OPENING = Prepared(
    select(func.min(activities.c.opens_at)).where(
        activities.c.opens_at > NOW, activities.c.class_id == bindparam("room")
    )
)
LATEST = BEGUN.limit(1)
BETWEEN = BEGUN.where(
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


def open_to(connection: Connection, student: Student) -> list[Activity]:
    """Fetch the open activities that are for everyone, or that this student is chosen for."""
    return rows.fetch_all(connection, Activity, OPEN_TO, room=student.class_id, student=student.id)


def closed_to(connection: Connection, student: Student, most: int) -> list[Activity]:
    """Fetch a student's latest closed activities."""
    whose = {"room": student.class_id, "student": student.id}
    return rows.fetch_all(connection, Activity, CLOSED_TO, most=most, **whose)


def waiting_in(connection: Connection, class_id: str) -> list[Activity]:
    """Fetch a class's planned activities, and the closed ones that are set to open again."""
    return rows.fetch_all(connection, Activity, WAITING, room=class_id)


def in_unit(connection: Connection, unit_id: str) -> list[Activity]:
    return rows.fetch_all(connection, Activity, IN_UNIT, key=unit_id)


def due_to_change(connection: Connection, now: float) -> list[Activity]:
    """Fetch the activities, of any class, whose time to open or to close has come."""
    return rows.fetch_all(connection, Activity, DUE_TO_CHANGE, now=now)


def next_opening(connection: Connection, class_id: str, now: float) -> float | None:
    opens_at: float | None = NEXT_OPENING(connection, room=class_id, now=now)[0][0]
    return opens_at


def latest_day(connection: Connection, class_id: str) -> date | None:
    """Find the day on which a class last had a new activity."""
    latest = rows.fetch_first(connection, Activity, LATEST, room=class_id)
    return latest.day if latest else None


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
    """Fetch the activities that one form opened, except in classes that have been archived."""
    query = NEWEST_FIRST.join(classes).where(
        classes.c.teacher_id == teacher_id, ~classes.c.is_archived, activities.c.batch == batch
    )
    return rows.fetch_all(connection, Activity, query)


def change(connection: Connection, activity: Activity, **values: Any) -> None:
    rows.change(connection, activities, activity.id, **values)
    changes.announce(connection, Topic.CLASS.of(activity.class_id))


def count_missing_in(connection: Connection, class_id: str) -> None:
    """Have missing work count in all of a class's activities, however old."""
    in_class = activities.update().where(activities.c.class_id == class_id)
    connection.execute(in_class.values(counts_missing=True))
    changes.announce(connection, Topic.CLASS.of(class_id))


def delete_plays(connection: Connection, activity: Activity) -> None:
    connection.execute(plays.delete().where(plays.c.activity_id == activity.id))


def delete(connection: Connection, activity: Activity) -> None:
    connection.execute(activities.delete().where(activities.c.id == activity.id))
    changes.announce(connection, Topic.CLASS.of(activity.class_id))
