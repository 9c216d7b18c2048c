"""What a teacher does to one student: rename, a new PIN, release, merge and delete."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.fields import refuse
from app.classroom.guard import own_student, to_class
from app.classroom.people import letting_in, members, merging, removing
from app.classroom.people.forms import NameForm
from app.classroom.supports.forms import SupportsForm
from app.engine.errors import BadInput
from app.extensions import database
from app.store.queries import rows, students
from app.store.queries.students import Student

blueprint = Blueprint("students", __name__, url_prefix="/students/<student_id>")

UNSETTLED = "Nothing has moved yet. Choose which mark stands, below."


@blueprint.route("/edit", methods=["GET", "POST"])
def edit(student_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        room, student = own_student(connection, student_id)
        others = [each for each in students.in_class(connection, room.id) if each != student]
    form = NameForm(name=student.name)
    if form.validate_on_submit():
        try:
            with database().write() as connection:
                members.rename(
                    connection, own_student(connection, student_id)[1], form.data["name"]
                )
            return to_class(room.id, "saved")
        except BadInput as error:
            refuse(form.name, error)
    page = render_template(
        "classroom/student-edit.html",
        room=room,
        student=student,
        others=others,
        form=form,
        supports=SupportsForm(MultiDict({"extra_time": student.extra_time})),
    )
    return page, 422 if form.errors else 200


@blueprint.get("/pin")
def ask_renew_pin(student_id: str) -> str:
    with database().read() as connection:
        room, student = own_student(connection, student_id)
    return render_template("classroom/new-pin.html", room=room, student=student)


@blueprint.post("/pin")
def renew_pin(student_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        members.renew_pin(connection, own_student(connection, student_id)[1])
    return redirect(url_for(".edit", student_id=student_id, done="pin"), 303)


def classmate(connection: Connection, student: Student, other_id: str) -> Student:
    other = students.get(connection, other_id)
    return (
        other if other and other.class_id == student.class_id and other != student else abort(404)
    )


@blueprint.post("/let-in")
def let_in(student_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        room, student = own_student(connection, student_id)
        was_asking = letting_in.let_in(connection, student, request.form.get("request", ""))
    return to_class(room.id, None if was_asking else "not-asking")


def work_goes_to(connection: Connection, student: Student) -> Student | None:
    other_id = request.form.get("work_to")
    return classmate(connection, student, other_id) if other_id else None


def holder_of(student: Student) -> str:
    """Make a token that changes when a name is released, so that an old form can't do it again."""
    return rows.id_from(student.stamp)


@blueprint.get("/release")
def ask_release(student_id: str, error: str | None = None) -> str:
    with database().read() as connection:
        room, student = own_student(connection, student_id)
        other, moving = work_goes_to(connection, student), merging.on_work(connection, student)
        return render_template(
            "classroom/release.html",
            room=room,
            student=student,
            holder=holder_of(student),
            others=[each for each in students.in_class(connection, room.id) if each != student],
            other=other,
            moving=moving,
            transfers=merging.transfers(connection, moving, other) if other else [],
            error=error,
        )


@blueprint.post("/release")
def release(student_id: str) -> ResponseReturnValue:
    """Free a name that the wrong child took, and give that child the work that they did."""
    try:
        with database().write() as connection:
            room, student = own_student(connection, student_id)
            if request.form.get("holder") != holder_of(student):
                return redirect(url_for(".edit", student_id=student.id, done="not-released"), 303)
            merging.release(connection, student, work_goes_to(connection, student), request.form)
    except merging.Unsettled:
        return ask_release(student_id, UNSETTLED), 422
    return to_class(room.id, "released")


@blueprint.get("/merge")
def ask_merge(student_id: str, error: str | None = None) -> str:
    with database().read() as connection:
        room, student = own_student(connection, student_id)
        other = classmate(connection, student, request.values.get("into", ""))
        moving = merging.everything(connection, student)
        return render_template(
            "classroom/merge.html",
            room=room,
            student=student,
            other=other,
            moving=moving,
            transfers=merging.transfers(connection, moving, other),
            error=error,
        )


@blueprint.post("/merge")
def merge(student_id: str) -> ResponseReturnValue:
    try:
        with database().write() as connection:
            room, student = own_student(connection, student_id)
            other = classmate(connection, student, request.form.get("into", ""))
            merging.merge(connection, student, other, request.form)
    except merging.Unsettled:
        return ask_merge(student_id, UNSETTLED), 422
    database().checkpoint()  # or the name would stay readable in the log
    return to_class(room.id, "merged")


@blueprint.get("/delete")
def ask_delete(student_id: str) -> str:
    with database().read() as connection:
        room, student = own_student(connection, student_id)
    return render_template("classroom/delete-student.html", room=room, student=student)


@blueprint.post("/delete")
def delete(student_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        room, student = own_student(connection, student_id)
        removing.remove(connection, [student])
    database().checkpoint()  # or the name would stay readable in the log
    return to_class(room.id, "deleted")
