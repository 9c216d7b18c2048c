"""Changing or excusing any one mark in the gradebook."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.results.gradebook import gradebook_rows
from app.classroom.logic.results.standings import Standing
from app.classroom.pages.marking.forms import MarkForm
from app.classroom.shared.guard import own_activity, student_in
from app.classroom.shared.responses import form_page
from app.extensions import database
from app.store.queries import assignments
from app.store.queries.activities import Activity

blueprint = Blueprint("marks", __name__, url_prefix="/activities/<activity_id>/marks/<student_id>")


def cell_of(connection: Connection, activity: Activity, student_id: str) -> Standing:
    student = student_in(connection, activity.class_id, student_id)
    [cell] = gradebook_rows(connection, [activity], [student])[0].standings
    return cell if cell.is_assigned and not activity.is_planned else abort(404)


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
def page(activity_id: str, student_id: str, form: MarkForm | None = None) -> ResponseReturnValue:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        cell = cell_of(connection, activity, student_id)
        saved = assignments.get(connection, activity_id, student_id)
    shown = {"activity": activity, "cell": cell, "saved": saved, "back": way_back(activity)}
    return form_page("classroom/mark.html", form or MarkForm.of(saved), class_=class_, **shown)


@blueprint.post("")
def save(activity_id: str, student_id: str) -> ResponseReturnValue:
    """Save a mark. Emptying it brings back the mark that was earned."""
    form = MarkForm()
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        cell_of(connection, activity, student_id)
        is_saved = not form.changed or form.save(connection, activity_id, student_id)
    return redirect(way_back(activity), 303) if is_saved else page(activity_id, student_id, form)
