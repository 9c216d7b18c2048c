"""A student's own page, and starting an activity from it."""

import time
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.access import waiting
from app.classroom.activities import assigning
from app.classroom.grouping import grouped
from app.classroom.people.devices import NOTED_EVERY, note_device
from app.classroom.people.members import LESSON, is_recent
from app.classroom.reports.standings import standing
from app.extensions import database
from app.play import dealing, flow
from app.play.access import Link
from app.play.views.start import RETRY_AFTER, TOO_MANY
from app.store import activities, classes, results, students
from app.store.activities import Activity
from app.store.changes import Topic
from app.store.students import Student
from app.web import identity
from app.web.live import Live
from app.web.load import heavy

blueprint = Blueprint("lesson", __name__)

MAX_PAST = 10


@blueprint.get("/class")
def page() -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    flow.expire_overdue(database())
    is_new = student.newcomer == identity.ensure_visitor()
    is_arriving, now = is_new or not is_recent(student.seen_at, NOTED_EVERY), time.time()
    with database().read() as connection:
        room = classes.get(connection, student.class_id) or abort(404)
        shown = activities.open_in(connection, room.id)
        shown += activities.closed_in(connection, room.id, MAX_PAST)
        counts = results.counts(connection, [each.id for each in shown], student.id)
        theirs = grouped(counts, lambda each: each.activity_id)
        work = [(each, standing(each, student, theirs[each.id], now)) for each in shown]
        seen = [
            (a.id, a.is_open, s.stage, s.mark, s.place, s.attempts, s.by_teacher) for a, s in work
        ]
        # An open page asks again before its student would stop counting as here.
        still_here = (now if is_arriving else student.seen_at or now) + LESSON - NOTED_EVERY
        live = Live.of(
            connection,
            (room.name, student.id, student.name, seen),
            [Topic.CLASS.of(room.id), Topic.PLAYER.of(student.id)],
            [still_here, *(each.deadline for each in counts)],
        )
    note_device(room)
    if is_arriving:
        with database().write() as connection:
            students.arrive(connection, student, now, pin_is_shown=is_new)
    pin = student.pin if is_new else None
    return live.respond(
        partial(render_template, "classroom/lesson.html", room=room, work=work, pin=pin)
    )


@blueprint.post("/class/activities/<activity_id>")
@heavy("POST")
def start(activity_id: str) -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    flow.expire_overdue(database())
    with database().read() as connection:
        activity = their_activity(connection, student, activity_id)
        play_id = assigning.current_attempt(connection, activity, student.id)
        dealt = assigning.deal(connection, activity) if activity.is_open and not play_id else None
    if dealt:
        try:
            with database().write() as connection:
                student = students.get(connection, student.id) or abort(404)
                activity = their_activity(connection, student, activity_id)
                play_id = assigning.start(connection, activity, student.id, dealt)
        except dealing.TooManyStarts:
            abort(429, TOO_MANY, retry_after=int(RETRY_AFTER["Retry-After"]))
    if play_id is None:
        return redirect(url_for(".page", closed=1), 303)
    return redirect(url_for(f"{activity.game}.play_page", play_id=play_id), 303)


def their_activity(connection: Connection, student: Student, activity_id: str) -> Activity:
    activity = activities.get(connection, activity_id)
    return activity if activity and activity.class_id == student.class_id else abort(404)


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
