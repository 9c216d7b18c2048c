"""A student's own page, and starting an activity from it."""

import time
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.access import waiting
from app.classroom.activities import assigning
from app.classroom.grouping import grouped
from app.classroom.people.devices import NOTED_EVERY, note_device
from app.classroom.people.members import is_recent
from app.classroom.reports.standings import standing
from app.extensions import database
from app.play import flow
from app.play.access import Link
from app.play.context import context
from app.play.views.games import RETRY_AFTER, TOO_MANY
from app.store import activities, classes, results, students
from app.store.students import Student
from app.web import identity
from app.web.live import live_page

blueprint = Blueprint("lesson", __name__)

MAX_PAST = 10


@blueprint.get("/class")
def page() -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    flow.expire_overdue(database())
    with database().read() as connection:
        room = classes.get(connection, student.class_id) or abort(404)
        shown = activities.open_in(connection, room.id)
        shown += activities.closed_in(connection, room.id, MAX_PAST)
        counts = results.counts(connection, [each.id for each in shown], student.id)
    theirs, now = grouped(counts, lambda each: each.activity_id), time.time()
    work = [(each, standing(each, student, theirs[each.id], now)) for each in shown]
    note_device(room)
    pin = arrive(student)
    render = partial(render_template, "classroom/lesson.html", room=room, work=work, pin=pin)
    seen = [(a.id, a.is_open, s.stage, s.mark, s.place, s.attempts, s.by_teacher) for a, s in work]
    return live_page((room.name, student.id, student.name, seen), render)


def arrive(student: Student) -> str | None:
    """Count the student as here. Returns their PIN, the first time that it can be shown."""
    is_new = student.newcomer == identity.ensure_visitor()
    if is_new or not is_recent(student.seen_at, NOTED_EVERY):
        shown = {"newcomer": None} if is_new else {}
        with database().write() as connection:
            students.change(connection, student.id, seen_at=time.time(), **shown)
    return student.pin if is_new else None


@blueprint.post("/class/activities/<activity_id>")
def start(activity_id: str) -> ResponseReturnValue:
    if not (signed_in := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    flow.expire_overdue(database())
    try:
        with database().write() as connection:
            student = students.get(connection, signed_in.id) or abort(404)
            activity = activities.get(connection, activity_id)
            if activity is None or activity.class_id != student.class_id:
                abort(404)
            play_id = assigning.start(connection, activity, student.id, context(connection))
    except flow.TooManyStarts:
        abort(429, TOO_MANY, retry_after=int(RETRY_AFTER["Retry-After"]))
    if play_id is None:
        return redirect(url_for(".page", closed=1), 303)
    return redirect(url_for(f"{activity.game}.play_page", play_id=play_id), 303)


@blueprint.app_template_global()
def class_work() -> Link | None:
    if not (student := identity.current_student()):
        return None
    with database().read() as connection:
        return waiting(connection, student)


@blueprint.before_app_request
def keep_workbench_closed() -> ResponseReturnValue | None:
    at_workbench = (request.blueprint or "").endswith(".workbench")
    if at_workbench and (student := identity.current_student()):
        with database().read() as connection:
            running = activities.open_in(connection, student.class_id)
        if closing := [each for each in running if each.closes_workbench]:
            return render_template("classroom/workbench-closed.html", activity=closing[0]), 403
    return None
