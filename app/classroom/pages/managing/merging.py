"""Merging two students, releasing a name and removing students, and what becomes of their work."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.activities.giving import set_extra_time
from app.classroom.logic.people import members
from app.engine.errors import BadInput
from app.engine.messages import _
from app.play import mastery
from app.play.rewards import paying
from app.store.queries import (
    activities,
    assignments,
    grades,
    history,
    join_requests,
    rows,
    students,
)
from app.store.queries.activities import Activity
from app.store.queries.assignments import Assignment
from app.store.queries.students import Student
from app.together import leaving
from app.web.aids import aids_in


class Transfer(NamedTuple):
    """In one activity, the assignment that a student gives away, and that of whoever takes it."""

    activity: Activity
    given: Assignment
    kept: Assignment

    @property
    def is_conflict(self) -> bool:
        """Whether each has a mark or an excusal from the teacher, and the two differ."""
        both = self.given.overrides and self.kept.overrides
        return both and self.given.verdict != self.kept.verdict

    @property
    def field(self) -> str:
        """The name of the form's field that settles a conflict. It changes with either mark."""
        return "keep-" + rows.id_from(self.activity.id, self.given.verdict, self.kept.verdict)


def transfers(
    connection: Connection, student: Student, other: Student | None, activity_ids: Iterable[str]
) -> list[Transfer]:
    """Pair two students' assignments in some activities, in the order in which those were set."""
    found = filter(None, (activities.get(connection, each) for each in activity_ids))
    both = student.id, other.id if other else ""
    return [
        Transfer(activity, *(assignments.get(connection, activity.id, each) for each in both))
        for activity in sorted(found, key=lambda each: (each.created_at, each.position))
    ]


def everything(connection: Connection, student: Student, into: Student) -> list[Transfer]:
    """List the assignments that a merge moves: any that are stored, or have work."""
    ids = {each.activity_id for each in assignments.of_student(connection, student.id)}
    return transfers(connection, student, into, ids.union(history.begun_at(connection, student.id)))


def on_work(connection: Connection, student: Student, other: Student | None) -> list[Transfer]:
    """List the assignments that go with a released name's work.

    A mark or comment from before that work began, such as an excusal for being away, was meant for
    the name's real owner, and is left out.
    """
    begun, moving = history.begun_at(connection, student.id), []
    for activity, given, kept in transfers(connection, student, other, begun):
        is_on_work = (given.marked_at or 0) >= begun[activity.id]
        moving.append(Transfer(activity, given if is_on_work else given.unmarked(), kept))
    return moving


def merge(
    connection: Connection, student: Student, into: Student, choices: Mapping[str, str]
) -> None:
    """Give all that one student has to another, and delete the first."""
    hand_over(connection, student, into, everything(connection, student, into), choices)
    if student.time_factor > into.time_factor:
        set_extra_time(connection, into, student.extra_time)
    students.change(
        connection,
        into,
        claimed=into.claimed or student.claimed,
        has_card=into.has_card or student.has_card,
        joined_at=min(into.joined_at, student.joined_at),
        language=into.language or student.language,
        aids=" ".join(aids_in(f"{into.aids} {student.aids}")),
    )
    grades.merge(connection, student.id, into=into.id)
    remove(connection, [student])


def release(
    connection: Connection, student: Student, work_to: Student | None, choices: Mapping[str, str]
) -> None:
    """Take a name from whoever has it, and perhaps give them its work."""
    if work_to:
        hand_over(connection, student, work_to, on_work(connection, student, work_to), choices)
    members.renew_pin(connection, student)
    students.change(connection, student, claimed=False, seen_at=None)


def remove(connection: Connection, some: Sequence[Student]) -> None:
    """Delete students with all their work. Any round or race that they are in goes on without."""
    leaving.withdraw(connection, some)
    for student in some:
        join_requests.drop(connection, student_id=student.id)
        students.delete(connection, student)


def hand_over(
    connection: Connection,
    student: Student,
    other: Student,
    moving: Sequence[Transfer],
    choices: Mapping[str, str],
) -> None:
    """Move a student's work and assignments, or raise `BadInput` if `choices` lacks a conflict."""
    if any(each.is_conflict and each.field not in choices for each in moving):
        raise BadInput(_("Nothing has moved yet. Choose which mark stands, below."))
    for each in moving:
        is_chosen, allowed = each.given.is_chosen or each.kept.is_chosen, tries(connection, each)
        assignments.change(connection, each.kept, is_chosen=is_chosen, attempts_allowed=allowed)
        assignments.change(connection, each.given, attempts_allowed=1)
        if each.given.is_marked:
            replace = choices.get(each.field) == student.id or not each.kept.overrides
            assignments.move_mark(connection, each.given, each.kept, replace=replace)
    leaving.hand_over(connection, student, other)
    students.move_work(connection, student, other)
    mastery.recount(connection, student.id)
    mastery.recount(connection, other.id)
    paying.hand_over(connection, student.id, other.id)


def tries(connection: Connection, transfer: Transfer) -> int:
    """Count the attempts to allow, so that another try which either was given still holds."""
    activity, *both = transfer
    return max(
        own.attempts_allowed + len(history.attempts(connection, other.student_id, activity.id))
        if own.attempts_allowed > 1
        else 1
        for own, other in (both, both[::-1])
    )
