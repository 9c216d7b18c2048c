"""Changing or excusing any one mark in the gradebook."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.guard import own_activity, own_student
from app.classroom.marking.forms import MarkForm
from app.classroom.reports.gradebook import gradebook_of
from app.classroom.reports.standings import Standing
from app.extensions import database
from app.store.queries import assignments
from app.store.queries.activities import Activity

blueprint = Blueprint("marks", __name__, url_prefix="/activities/<activity_id>/marks/<student_id>")


def cell_of(connection: Connection, activity: Activity, student_id: str) -> Standing:
    _, student = own_student(connection, student_id)
    if student.class_id != activity.class_id or activity.is_planned:
        abort(404)
    [cell] = gradebook_of(connection, [activity], [student]).rows[0].standings
    return cell if cell.is_assigned else abort(404)


def way_back(activity: Activity) -> str:
    """Return the URL of the page whose mark was clicked, with the dates that it showed."""
    match request.args.get("back"):
        case "report":
            return url_for("teacher.reports.activity", activity_id=activity.id)
        case "unit" if activity.unit_id:
            return url_for("teacher.units.page", unit_id=activity.unit_id)
    first, last = request.args.get("first"), request.args.get("last")
    return url_for("teacher.reports.marks", class_id=activity.class_id, first=first, last=last)


@blueprint.get("")
def page(activity_id: str, student_id: str, form: MarkForm | None = None) -> str:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        cell = cell_of(connection, activity, student_id)
        saved = assignments.get(connection, activity_id, student_id)
    return render_template(
        "classroom/mark.html",
        class_=class_,
        activity=activity,
        cell=cell,
        saved=saved,
        back=way_back(activity),
        form=form or MarkForm.of(saved),
    )


@blueprint.post("")
def save(activity_id: str, student_id: str) -> ResponseReturnValue:
    """Save a mark. Emptying it brings back the mark that was earned."""
    form = MarkForm()
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        cell_of(connection, activity, student_id)
        is_saved = not form.changed or form.save(connection, activity_id, student_id)
    if not is_saved:
        return page(activity_id, student_id, form), 422
    return redirect(way_back(activity), 303)
