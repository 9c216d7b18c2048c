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
from app.store.tables import activities, assignments, classes, units

DAY = 24 * 60 * 60


class Activity(NamedTuple):
    title: str
    """What the teacher typed, if anything. Show `title_of` it."""
    game: str
    settings: Mapping[str, Any]
    id: str = ""
    class_id: str = ""
    batch: str = ""
    """It is the same in all that one form set, in any class."""
    number: int | None = None
    """The game number, if all students get the same deal."""
    number_drawn: bool = True
    many_attempts: bool = False
    minutes: int | None = None
    closes_workbench: bool = False
    created_at: float = 0
    opened_at: float = 0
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


NEWEST_FIRST = rows.select_fields(activities, Activity._fields).order_by(
    activities.c.created_at.desc(), activities.c.position.desc(), activities.c.id
)
OF_CLASS = activities.c.class_id == bindparam("class_id")
BEGUN = NEWEST_FIRST.where(OF_CLASS, ~activities.c.is_planned)
OPEN = NEWEST_FIRST.where(OF_CLASS, activities.c.is_open)
CLOSED = BEGUN.where(~activities.c.is_open).limit(bindparam("most"))
WAITING = NEWEST_FIRST.where(OF_CLASS, activities.c.is_planned | activities.c.opens_at.is_not(None))
IS_THEIRS = ~activities.c.is_for_chosen | exists().where(
    assignments.c.activity_id == activities.c.id,
    assignments.c.student_id == bindparam("student"),
    assignments.c.is_chosen,
)
NOW = bindparam("now", type_=Double)
# A student's class page runs these, and a live round's host the first.
OPEN_IN = Prepared(OPEN)
OPEN_TO = Prepared(OPEN.where(IS_THEIRS))
CLOSED_TO = Prepared(CLOSED.where(IS_THEIRS))
NEXT_OPENING = Prepared(
    select(func.min(activities.c.opens_at)).where(OF_CLASS, activities.c.opens_at > NOW)
)
DUE_TO_CHANGE = Prepared(
    rows.select_fields(activities, Activity._fields).where(
        (activities.c.opens_at <= NOW) | (activities.c.closes_at <= NOW)
    )
)


def add(connection: Connection, activity: Activity) -> None:
    rows.add(connection, activities, **activity._asdict())
    changes.announce(connection, Topic.CLASS.of(activity.class_id))


def get(connection: Connection, activity_id: str) -> Activity | None:
    return rows.get(connection, activities, Activity, id=activity_id)


def open_in(connection: Connection, class_id: str) -> list[Activity]:
    return rows.fetch(connection, Activity, OPEN_IN, class_id=class_id)


def closed_in(connection: Connection, class_id: str, most: int) -> list[Activity]:
    """Fetch a class's latest closed activities."""
    return rows.fetch(connection, Activity, CLOSED, class_id=class_id, most=most)


def open_to(connection: Connection, student: Student) -> list[Activity]:
    """Fetch the open activities that are for everyone, or that this student is chosen for."""
    return rows.fetch(connection, Activity, OPEN_TO, class_id=student.class_id, student=student.id)


def closed_to(connection: Connection, student: Student, most: int) -> list[Activity]:
    """Fetch a student's latest closed activities."""
    whose = {"class_id": student.class_id, "student": student.id}
    return rows.fetch(connection, Activity, CLOSED_TO, most=most, **whose)


def waiting_in(connection: Connection, class_id: str) -> list[Activity]:
    """Fetch a class's planned activities, and the closed ones that are set to open again."""
    return rows.fetch(connection, Activity, WAITING, class_id=class_id)


def in_unit(connection: Connection, unit_id: str) -> list[Activity]:
    found = rows.find(connection, activities, Activity, unit_id=unit_id)
    return sorted(found, key=lambda each: each.position)


def due_to_change(connection: Connection, now: float) -> list[Activity]:
    """Fetch the activities, of any class, whose time to open or to close has come."""
    return rows.fetch(connection, Activity, DUE_TO_CHANGE, now=now)


def next_opening(connection: Connection, class_id: str, now: float) -> float | None:
    opens_at: float | None = NEXT_OPENING(connection, class_id=class_id, now=now)[0][0]
    return opens_at


def latest_day(connection: Connection, class_id: str) -> date | None:
    """Find the day on which a class last had a new activity."""
    latest = rows.fetch(connection, Activity, BEGUN.limit(1), class_id=class_id)
    return latest[0].day if latest else None


def on_days(
    connection: Connection, class_id: str, first: date | None = None, last: date | None = None
) -> list[Activity]:
    """Fetch a class's activities between two days, oldest first."""
    # The query allows for any time zone, since not every date has a timestamp.
    start = ((first or date.min) - date(1970, 1, 1)).days - 1
    end = ((last or date.max) - date(1970, 1, 1)).days + 2
    query = BEGUN.where(activities.c.created_at.between(start * DAY, end * DAY))
    found = rows.fetch(connection, Activity, query, class_id=class_id)
    return [each for each in found[::-1] if (first or date.min) <= each.day <= (last or date.max)]


def in_batch(connection: Connection, teacher_id: str, batch: str) -> list[Activity]:
    """Fetch the activities that one form opened, except in classes that have been archived."""
    query = NEWEST_FIRST.join(classes).where(
        classes.c.teacher_id == teacher_id, ~classes.c.is_archived, activities.c.batch == batch
    )
    return rows.fetch(connection, Activity, query)


def change(connection: Connection, activity: Activity, **values: Any) -> None:
    rows.change(connection, activities, activity.id, **values)
    changes.announce(connection, Topic.CLASS.of(activity.class_id))


def count_missing_in(connection: Connection, class_id: str) -> None:
    """Have missing work count in all of a class's activities, however old."""
    in_class = activities.update().where(activities.c.class_id == class_id)
    connection.execute(in_class.values(counts_missing=True))
    changes.announce(connection, Topic.CLASS.of(class_id))


def delete(connection: Connection, some: Sequence[Activity]) -> None:
    """Delete one activity, or some of one unit, with every play. An empty unit goes too."""
    for each in some:
        rows.delete(connection, activities, id=each.id)
    if (unit_id := some[0].unit_id) and not in_unit(connection, unit_id):
        rows.delete(connection, units, id=unit_id)
    changes.announce(connection, Topic.CLASS.of(some[0].class_id))
