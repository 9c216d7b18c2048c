"""What a teacher does to one student: rename, a new PIN, let in, release, merge and remove."""

import time
from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.logic.activities import giving
from app.classroom.logic.people import members
from app.classroom.pages.managing import merging
from app.classroom.pages.managing.forms import NameForm, supports_form
from app.classroom.shared.fields import refusing
from app.classroom.shared.guard import deleting, own_student, student_in, to_class
from app.classroom.shared.responses import form_page, go_to
from app.engine.curriculum.start import chosen_grade
from app.engine.messages import _
from app.extensions import database
from app.store.queries import grades, join_requests, rows, students
from app.store.queries.students import Student
from app.web.confirming import asks_first

blueprint = Blueprint("students", __name__, url_prefix="/students/<student_id>")


def about_student(connection: Connection, student_id: str) -> dict[str, Any]:
    class_, student = own_student(connection, student_id)
    others = [each for each in students.in_class(connection, class_.id) if each != student]
    return {"class_": class_, "student": student, "others": others}


def classmate(connection: Connection, student: Student, other_id: str) -> Student:
    other = student_in(connection, student.class_id, other_id)
    return other if other != student else abort(404)


@blueprint.route("/edit", methods=["GET", "POST"])
def edit(student_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        shown = about_student(connection, student_id)
        grade = grades.given_to(connection, [student_id])[student_id].own
    form = NameForm(name=shown["student"].name)
    if form.validate_on_submit():
        with refusing(form, "name"), database().write() as connection:
            class_, student = own_student(connection, student_id)
            members.rename(connection, student, form.data["name"])
            return to_class(class_.id, "saved")
    supports = supports_form().showing(supports_of(shown["student"], grade))
    return form_page("classroom/student-edit.html", form, supports=supports, **shown)


def supports_of(student: Student, grade: int | None) -> MultiDict[str, str]:
    saved = {"extra_time": [student.extra_time], "language": [student.language or ""]}
    return MultiDict(saved | {"grade": [str(grade or "")], "aids": student.aids.split()})


@blueprint.post("/supports")
def save_supports(student_id: str) -> ResponseReturnValue:
    form = supports_form()()
    with database().write() as connection:
        class_, student = own_student(connection, student_id)
        if not form.validate():
            abort(400, _("That is not one of the choices."))
        if "grade" in form.changed and "grade" in request.form:
            grades.give(connection, student.id, chosen_grade(form.data["grade"]), time.time())
        if "extra_time" in form.changed:
            giving.set_extra_time(connection, student, form.data["extra_time"])
        if "language" in form.changed:
            students.change(connection, student, language=form.data["language"] or None)
        if "aids" in form.changed:
            students.change(connection, student, aids=form.aids_after(student.aids))
    return to_class(class_.id, "saved")


@blueprint.route("/pin", methods=["GET", "POST"])
@asks_first("classroom/new-pin.html", about_student)
def renew_pin(student_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        members.renew_pin(connection, own_student(connection, student_id)[1])
    return go_to(".edit", student_id=student_id, done="pin")


@blueprint.post("/let-in")
def let_in(student_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        class_, student = own_student(connection, student_id)
        was_asking = join_requests.grant(connection, student.id, request.form.get("request", ""))
    return to_class(class_.id, None if was_asking else "not-asking")


def work_goes_to(connection: Connection, student: Student) -> Student | None:
    other_id = request.form.get("work_to")
    return classmate(connection, student, other_id) if other_id else None


def holder_of(student: Student) -> str:
    """Make a token that changes when a name is released, so that an old form can't do it again."""
    return rows.id_from(student.stamp)


def about_release(connection: Connection, student_id: str) -> dict[str, Any]:
    shown = about_student(connection, student_id)
    other = work_goes_to(connection, student := shown["student"])
    moving = merging.on_work(connection, student, other)
    return dict(shown, holder=holder_of(student), other=other, moving=moving)


@blueprint.route("/release", methods=["GET", "POST"])
@asks_first("classroom/release.html", about_release)
def release(student_id: str) -> ResponseReturnValue:
    """Free a name that the wrong child took, and give that child the work that they did."""
    with database().write() as connection:
        class_, student = own_student(connection, student_id)
        if request.form.get("holder") != holder_of(student):
            return go_to(".edit", student_id=student.id, done="not-released")
        merging.release(connection, student, work_goes_to(connection, student), request.form)
    return to_class(class_.id, "released")


def about_merge(connection: Connection, student_id: str) -> dict[str, Any]:
    shown = about_student(connection, student_id)
    other = classmate(connection, shown["student"], request.values.get("into", ""))
    return dict(shown, other=other, moving=merging.everything(connection, shown["student"], other))


@blueprint.route("/merge", methods=["GET", "POST"])
@asks_first("classroom/merge.html", about_merge)
def merge(student_id: str) -> ResponseReturnValue:
    with deleting(to_class(request.form.get("class_id", ""), "merged")) as connection:
        class_, student = own_student(connection, student_id)
        into = classmate(connection, student, request.form.get("into", ""))
        merging.merge(connection, student, into, request.form)
    return to_class(class_.id, "merged")


@blueprint.route("/delete", methods=["GET", "POST"])
@asks_first("classroom/delete-student.html", about_student)
def delete(student_id: str) -> ResponseReturnValue:
    with deleting() as connection:
        class_, student = own_student(connection, student_id)
        merging.remove(connection, [student])
    return to_class(class_.id, "deleted")
