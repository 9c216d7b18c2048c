"""What a teacher has decided for one student in one activity: a place in it, attempts, a mark."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.prepared import Prepared
from app.store.tables import activities, assignments, plays

NO_MARK: dict[str, Any] = {
    "mark": None,
    "is_excused": False,
    "comment": "",
    "marked_at": None,
    "unread": False,
}


class Assignment(NamedTuple):
    activity_id: str = ""
    student_id: str = ""
    is_chosen: bool = False
    """It matters only in an activity that is for chosen students."""
    attempts_allowed: int = 1
    mark: int | None = None
    is_excused: bool = False
    comment: str = ""
    marked_at: float | None = None
    unread: bool = False
    set_at: float | None = None
    """When it was set for them, if it had closed by then."""

    @property
    def verdict(self) -> tuple[int | None, bool]:
        return self.mark, self.is_excused

    @property
    def overrides(self) -> bool:
        """Whether the teacher's mark or excusal stands in place of what was earned."""
        return self.mark is not None or self.is_excused

    @property
    def is_marked(self) -> bool:
        return self.overrides or bool(self.comment)

    def unmarked(self) -> "Assignment":
        return self._replace(**NO_MARK)


class News(NamedTuple):
    """A mark or a comment that a student has not yet seen."""

    title: str
    game: str
    settings: Mapping[str, Any]
    play_id: str | None
    mark: int | None
    is_excused: bool
    comment: str
    marked_at: float


USUAL = Assignment()
IN_SOME = rows.select_fields(assignments, Assignment._fields).where(
    assignments.c.activity_id.in_(bindparam("activities"))
)
LAST_PLAY = (
    select(plays.c.id)
    .where(
        plays.c.activity_id == assignments.c.activity_id,
        plays.c.player_id == assignments.c.student_id,
        plays.c.parent_id.is_(None),
    )
    .order_by(plays.c.started_at.desc())
    .limit(1)
)
UNREAD = Prepared(
    select(activities.c.title, activities.c.game, activities.c.settings)
    .add_columns(LAST_PLAY.scalar_subquery())
    .add_columns(*(assignments.c[name] for name in News._fields[4:]))
    .select_from(assignments.join(activities))
    .where(assignments.c.student_id == bindparam("student"), assignments.c.unread)
    .order_by(assignments.c.marked_at.desc())
)


def get(connection: Connection, activity_id: str, student_id: str) -> Assignment:
    """Fetch an assignment, which has the usual values if nothing has been decided."""
    found = rows.get(
        connection, assignments, Assignment, activity_id=activity_id, student_id=student_id
    )
    return found or Assignment(activity_id, student_id)


def in_activity(connection: Connection, activity_id: str) -> dict[str, Assignment]:
    """Fetch an activity's stored assignments, by student."""
    found = rows.find(connection, assignments, Assignment, activity_id=activity_id)
    return {each.student_id: each for each in found}


def of_student(connection: Connection, student_id: str) -> list[Assignment]:
    return rows.find(connection, assignments, Assignment, student_id=student_id)


def of(connection: Connection, activity_ids: Collection[str]) -> list[Assignment]:
    return rows.fetch(connection, Assignment, IN_SOME, activities=activity_ids)


def change(connection: Connection, assignment: Assignment, **values: Any) -> None:
    """Change the stored assignment, or store this one if there is none."""
    activity_id, student_id = assignment.activity_id, assignment.student_id
    if not rows.change(connection, assignments, activity_id, student_id, **values):
        rows.add(connection, assignments, **assignment._replace(**values)._asdict())
    changes.announce(connection, Topic.ACTIVITY.of(activity_id), Topic.PLAYER.of(student_id))


def chosen_for(connection: Connection, activity_id: str) -> frozenset[str]:
    stored = in_activity(connection, activity_id).values()
    return frozenset(each.student_id for each in stored if each.is_chosen)


def choose(connection: Connection, activity_id: str, student_ids: Collection[str]) -> None:
    """Make these, and no others, the students who are chosen for an activity."""
    for each in chosen_for(connection, activity_id) ^ set(student_ids):
        change(connection, Assignment(activity_id, each), is_chosen=each in student_ids)


def give_mark(connection: Connection, old: Assignment, now: float, **decided: Any) -> None:
    """Save a `mark`, `is_excused` and a `comment`. Only a change is news to the student."""
    new = old._replace(**decided)
    unread = new.is_marked and (old.unread or new != old)
    change(connection, old, **decided, marked_at=now, unread=unread)


def unread(connection: Connection, student_id: str) -> list[News]:
    return rows.fetch(connection, News, UNREAD, student=student_id)


def mark_read(connection: Connection, student_id: str, up_to: float) -> None:
    """Record that a student has read what their teacher had said by a given time."""
    read = assignments.update().where(
        assignments.c.student_id == student_id, assignments.c.marked_at <= up_to
    )
    connection.execute(read.values(unread=False))
    changes.announce(connection, Topic.PLAYER.of(student_id))


def move_mark(connection: Connection, given: Assignment, own: Assignment, *, replace: bool) -> None:
    """Move a mark and its comment from one student's assignment to another's.

    Both comments are kept. The mark or excusal takes the place of their own only if `replace`.
    """
    stands = given if replace else own
    comments = dict.fromkeys(filter(None, (own.comment, given.comment)))
    change(
        connection,
        own,
        mark=stands.mark,
        is_excused=stands.is_excused,
        comment="\n\n".join(comments),
        marked_at=max(own.marked_at or 0, given.marked_at or 0),
        unread=own.unread or given.unread,
    )
    change(connection, given, **NO_MARK)
