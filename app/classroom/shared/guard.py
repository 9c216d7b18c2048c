"""Checks for a teacher's pages: signing in, 404 for what is another's, and forms sent twice."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, request
from sqlalchemy import Connection
from werkzeug import Response
from werkzeug.exceptions import NotFound

from app.classroom.logic import library
from app.classroom.logic.activities import schedule
from app.classroom.logic.activities.classwork import Classwork, whole_unit
from app.classroom.shared.responses import go_to
from app.engine.messages import _
from app.engine.sets.questions import QuestionSet
from app.engine.sets.sample import SAMPLE_ID
from app.extensions import database
from app.store.queries import activities, classes, students, units
from app.store.queries.activities import DAY, Activity
from app.store.queries.classes import Class
from app.store.queries.quotas import Quota
from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from app.web.identity import current_teacher
from app.web.languages.current import use_number_style

SENDINGS = Quota("sendings of a form that must count once", 1, DAY)


def require_teacher() -> Response | None:
    if current_teacher() is None:
        back = request.full_path.removesuffix("?") if request.method == "GET" else None
        return go_to("account.login", next=back)
    schedule.catch_up(database())
    return None


def teacher() -> Teacher:
    return current_teacher() or abort(404)


def own_class(connection: Connection, class_id: str) -> Class:
    """Load one of this teacher's classes, whose number style the page then uses."""
    class_ = classes.get(connection, class_id)
    if not (class_ and class_.teacher_id == teacher().id):
        abort(404)
    use_number_style(class_.number_style)
    return class_


def require_active(class_: Class) -> Class:
    """Refuse to set or open anything for a class that is archived."""
    if class_.is_archived:
        abort(
            409, _("This class is archived, so nothing can be opened for it. Bring it back first.")
        )
    return class_


def own_student(connection: Connection, student_id: str) -> tuple[Class, Student]:
    student = students.get(connection, student_id) or abort(404)
    return own_class(connection, student.class_id), student


def student_in(connection: Connection, class_id: str, student_id: str | None) -> Student:
    student = students.get(connection, student_id)
    return student if student and student.class_id == class_id else abort(404)


def own_activity(connection: Connection, activity_id: str) -> tuple[Class, Activity]:
    activity = activities.get(connection, activity_id) or abort(404)
    return own_class(connection, activity.class_id), activity


def own_work(
    connection: Connection, activity_id: str = "", unit_id: str = ""
) -> tuple[Class, Classwork]:
    """Load the unit, or else the one activity, that a URL names."""
    if unit_id:
        unit = units.get(connection, unit_id) or abort(404)
        return own_class(connection, unit.class_id), whole_unit(connection, unit)
    class_, activity = own_activity(connection, activity_id)
    return class_, Classwork(None, [activity])


def own_set(connection: Connection, set_id: str, *, to_change: bool = False) -> QuestionSet:
    if to_change and set_id == SAMPLE_ID:
        abort(404)
    return library.get(connection, teacher().id, set_id) or abort(404)


def to_class(class_id: str, done: str | None = None) -> Response:
    return go_to("teacher.classes.page", class_id=class_id, done=done)


def this_form() -> str:
    """Describe the form that was sent, by which `SENDINGS` knows it when it comes again."""
    sent = [each for each in request.form.items(multi=True) if each[0] != "csrf_token"]
    return repr((teacher().id, request.path, sent))


@contextmanager
def deleting(landing: Response | None = None) -> Iterator[Connection]:
    """Open the write that deletes something.

    A form that is sent twice finds nothing the second time. It then goes to `landing` in place of
    a 404, or else to the page of the class that it names.
    """
    with database().write() as connection:
        try:
            yield connection
        except NotFound:
            if SENDINGS.used(connection, this_form()):
                abort(landing or to_class(request.form.get("class_id", ""), "deleted"))
            raise
        SENDINGS.spend(connection, this_form())
    database().checkpoint()  # or what was deleted would stay readable in the log
