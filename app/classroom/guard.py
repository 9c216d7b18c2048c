"""A teacher's pages need a teacher, and answer 404 for whatever is another's."""

from collections.abc import Iterable

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.activities import schedule
from app.classroom.sets import library
from app.engine.sets.questions import QuestionSet
from app.engine.sets.sample import SAMPLE_ID
from app.extensions import database
from app.store.queries import activities, classes, students, units
from app.store.queries.activities import Activity
from app.store.queries.classes import Class
from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from app.store.queries.units import Unit
from app.web.identity import current_teacher


def require_teacher() -> ResponseReturnValue | None:
    if current_teacher() is None:
        back = request.full_path.removesuffix("?") if request.method == "GET" else None
        return redirect(url_for("account.login", next=back), 303)
    schedule.catch_up(database())
    return None


def teacher() -> Teacher:
    return current_teacher() or abort(404)


def own_class(connection: Connection, class_id: str) -> Class:
    class_ = classes.get(connection, class_id)
    return class_ if class_ and class_.teacher_id == teacher().id else abort(404)


def require_active(class_: Class) -> Class:
    """Refuse to set or open anything for a class that is archived."""
    if class_.is_archived:
        abort(409, "This class is archived, so nothing can be opened for it. Bring it back first.")
    return class_


def active_classes(connection: Connection, class_ids: Iterable[str]) -> list[str]:
    """Check the classes that a form sets work for, and list each of their ids once."""
    return [require_active(own_class(connection, each)).id for each in dict.fromkeys(class_ids)]


def own_student(connection: Connection, student_id: str) -> tuple[Class, Student]:
    student = students.get(connection, student_id) or abort(404)
    return own_class(connection, student.class_id), student


def own_activity(connection: Connection, activity_id: str) -> tuple[Class, Activity]:
    activity = activities.get(connection, activity_id) or abort(404)
    return own_class(connection, activity.class_id), activity


def own_unit(connection: Connection, unit_id: str) -> tuple[Class, Unit, list[Activity]]:
    unit = units.get(connection, unit_id) or abort(404)
    return own_class(connection, unit.class_id), unit, activities.in_unit(connection, unit.id)


def own_set(connection: Connection, set_id: str, *, to_change: bool = False) -> QuestionSet:
    if to_change and set_id == SAMPLE_ID:
        abort(404)
    return library.get(connection, teacher().id, set_id) or abort(404)


def to_class(class_id: str, done: str | None = None) -> ResponseReturnValue:
    """Redirect to a class's page. `done` picks the sentence that says what has just happened."""
    return redirect(url_for("teacher.classes.page", class_id=class_id, done=done), 303)
