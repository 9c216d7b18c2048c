"""A student's extra time, and the page from which a teacher gives more minutes or another try."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.fields import refuse
from app.classroom.guard import own_activity, own_student, to_class
from app.classroom.reports.standings import results_of
from app.classroom.supports import giving
from app.classroom.supports.forms import MinutesForm, SupportsForm
from app.engine.errors import BadInput
from app.extensions import database
from app.store.queries import rows, students
from app.store.queries.activities import DAY, Activity
from app.store.queries.quotas import Quota
from app.store.queries.students import Student

blueprint = Blueprint("supports", __name__)

ONCE = Quota("one press of a button that gives minutes", 1, DAY)
USUAL_MINUTES = "5"


@blueprint.post("/students/<student_id>/supports")
def save(student_id: str) -> ResponseReturnValue:
    form = SupportsForm()
    with database().write() as connection:
        class_, student = own_student(connection, student_id)
        if not form.validate():
            abort(400, "That is not one of the choices.")
        giving.set_extra_time(connection, student, form.data["extra_time"])
    return to_class(class_.id, "saved")


@blueprint.get("/activities/<activity_id>/help")
def page(activity_id: str, form: MinutesForm | None = None) -> str:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        standings = results_of(connection, activity).standings
        extendable = giving.clocks_by_student(connection, activity)
    return render_template(
        "classroom/help.html",
        class_=class_,
        activity=activity,
        standings=[each for each in standings if each.attempts],
        extendable=extendable,
        form=form or MinutesForm(MultiDict({"batch": rows.new_id(), "minutes": USUAL_MINUTES})),
    )


def member(connection: Connection, activity: Activity, student_id: str | None) -> Student:
    student = students.get(connection, student_id)
    return student if student and student.class_id == activity.class_id else abort(404)


@blueprint.post("/activities/<activity_id>/minutes")
def give_minutes(activity_id: str) -> ResponseReturnValue:
    form = MinutesForm()
    if not form.validate():
        return page(activity_id, form), 422
    batch, minutes, student_id = (form.data[name] for name in ("batch", "minutes", "student"))
    try:
        with database().write() as connection:
            _, activity = own_activity(connection, activity_id)
            student = member(connection, activity, student_id) if student_id else None
            if not activity.minutes:
                abort(409, "This activity has no time limit now, so no minutes were given.")
            if not ONCE.spend(connection, f"{batch} {student_id} {minutes}"):
                return to_page(activity_id, "minutes-again")
            if student:
                giving.more_for_one(connection, activity, student, minutes)
            else:
                giving.more_for_all(connection, activity, minutes)
    except BadInput as error:
        refuse(form.minutes, error)
        return page(activity_id, form), 422
    return to_page(activity_id, "minutes")


@blueprint.post("/activities/<activity_id>/retry")
def give_another_try(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        student = member(connection, activity, request.form.get("student"))
        is_given = giving.another_try(connection, activity, student)
    return to_page(activity_id, "retry" if is_given else "no-retry")


def to_page(activity_id: str, done: str) -> ResponseReturnValue:
    return redirect(url_for(".page", activity_id=activity_id, done=done), 303)
