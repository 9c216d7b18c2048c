"""A student's own page, and starting an activity from it."""

import time
from collections.abc import Iterable
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.access import calling_round
from app.classroom.activities import assigning, plans, schedule
from app.classroom.lesson import starting
from app.classroom.people.devices import NOTED_EVERY, note_device
from app.classroom.people.members import LESSON, is_recent
from app.classroom.reports.gradebook import gradebook, gradebook_of
from app.classroom.reports.standings import Standing
from app.classroom.rounds import members
from app.classroom.rounds.hosted import load
from app.classroom.rounds.members import is_joinable
from app.classroom.units.grouping import entries
from app.engine.catalog import CATALOG
from app.engine.live.settings import is_live
from app.extensions import database
from app.play import dealing
from app.play.views.start import RETRY_AFTER, TOO_MANY
from app.store.queries import (
    activities,
    assignments,
    classes,
    history,
    live_rounds,
    seats,
    students,
)
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.students import Student
from app.web import identity
from app.web.live import Live
from app.web.load import heavy

blueprint = Blueprint("lesson", __name__)

MAX_PAST = 10


@blueprint.get("/class")
def page() -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    schedule.catch_up(database())
    is_new = student.newcomer == identity.ensure_visitor()
    is_arriving, now = is_new or not is_recent(student.seen_at, NOTED_EVERY), time.time()
    with database().read() as connection:
        class_ = classes.get(connection, student.class_id) or abort(404)
        running = activities.open_to(connection, student)
        closed = activities.closed_to(connection, student, MAX_PAST + 1)
        [row] = gradebook_of(connection, running + closed[:MAX_PAST], [student]).rows
        work = as_due(row.work)
        to_do, news = entries(connection, running), assignments.unread(connection, student.id)
        called_to = calling_round(connection, running, student)
        rounds = (load(connection, each) for each in running)
        ended = [each.id for each in rounds if each and not is_joinable(each)]
        has_begun = any(each.attempts for _, each in work)
        may_see_pin = not (has_begun or history.has_begun_any(connection, student.id))
        seen = [(a, s._replace(trouble="", away=False, changes_at=None)) for a, s in work]
        moments = [
            activities.next_opening(connection, class_.id, now),
            *(moment for each in running for moment in (each.closes_at, each.due_at)),
            *(each.deadline for _, each in work),
        ]
        # An open page asks again before its student would stop counting as here.
        still_here = (now if is_arriving else student.seen_at or now) + LESSON - NOTED_EVERY
        who = student.id, student.name, student.extra_time
        live = Live.of(
            connection,
            (class_.name, who, seen, to_do, news, called_to, ended),
            [Topic.CLASS.of(class_.id), Topic.PLAYER.of(student.id)],
            [still_here, *moments],
        )
    note_device(class_)
    if is_arriving:
        with database().write() as connection:
            students.arrive(connection, student, now, pin_is_shown=is_new)
    render = partial(
        render_template,
        "classroom/lesson.html",
        class_=class_,
        work=work,
        to_do=to_do,
        standings={activity.id: each for activity, each in work},
        seconds_allowed=partial(assigning.seconds_allowed, student=student),
        now=now,
        news=news,
        called_to=called_to,
        ended=ended,
        has_more=len(closed) > MAX_PAST,
        pin=student.pin if is_new else None,
        may_see_pin=may_see_pin,
    )
    return live.respond(render)


def as_due(work: Iterable[tuple[Activity, Standing]]) -> list[tuple[Activity, Standing]]:
    """Take the marks that are still withheld out of a student's work."""
    return [
        (activity, each.without_verdict() if schedule.withholds(activity) else each)
        for activity, each in work
    ]


@blueprint.get("/class/work")
@heavy("GET")
def all_work() -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    schedule.catch_up(database())
    with database().read() as connection:
        [row] = gradebook(connection, student.class_id, [student]).rows
    work = [(activity, each) for activity, each in as_due(row.work) if each.has_record]
    return render_template("classroom/all-work.html", work=work[::-1])


@blueprint.post("/class/news")
def dismiss_news() -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    with database().write() as connection:
        assignments.mark_read(connection, student.id, request.form.get("up_to", 0.0, type=float))
    return redirect(url_for(".page"), 303)


@blueprint.get("/class/pin")
def own_pin() -> ResponseReturnValue:
    """Show a new student's PIN again. Later on, whoever finds their device must not learn it."""
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    with database().read() as connection:
        is_new = not history.has_begun_any(connection, student.id)
    return render_template("classroom/own-pin.html", pin=student.pin if is_new else None)


@blueprint.post("/class/activities/<activity_id>")
@heavy("POST")
def start(activity_id: str) -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for("join.page"), 303)
    schedule.catch_up(database())
    with database().read() as connection:
        activity = their_activity(connection, student, activity_id)
    if is_live(activity.settings):
        return join_round(student, activity_id)
    with database().read() as connection:
        play_id = starting.current_attempt(connection, activity, student.id)
        dealt = (
            starting.deal(connection, activity, student)
            if activity.is_open and not play_id
            else None
        )
        is_shared = plans.is_shared(CATALOG[activity.game], activity.settings)
        needs_seat = is_shared and not seats.is_taken(connection, str(play_id), student.id)
    if needs_seat and activity.is_open:
        with database().write() as connection:
            student = students.get(connection, student.id) or abort(404)
            starting.take_seat(connection, str(play_id), student.id)
    if dealt:
        try:
            with database().write() as connection:
                student = students.get(connection, student.id) or abort(404)
                as_dealt, activity = activity, their_activity(connection, student, activity_id)
                if activity != as_dealt:  # the teacher has just edited it
                    dealt = starting.deal(connection, activity, student)
                play_id = starting.start(connection, activity, student.id, dealt)
        except dealing.TooManyStarts:
            abort(429, TOO_MANY, retry_after=int(RETRY_AFTER["Retry-After"]))
    if play_id is None:
        return redirect(url_for(".page", closed=1), 303)
    return redirect(url_for(f"{activity.game}.play_page", play_id=play_id), 303)


def join_round(student: Student, activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        student = students.get(connection, student.id) or abort(404)
        if hosted := load(connection, their_activity(connection, student, activity_id)):
            members.join(connection, hosted, student)
        if not live_rounds.member(connection, activity_id, student.id):
            return redirect(url_for(".page", closed=1), 303)
    return redirect(url_for("round.page", activity_id=activity_id), 303)


def their_activity(connection: Connection, student: Student, activity_id: str) -> Activity:
    activity = activities.get(connection, activity_id)
    return (
        activity
        if activity and assigning.is_assigned(connection, activity, student)
        else abort(404)
    )


@blueprint.before_app_request
def keep_workbench_closed() -> ResponseReturnValue | None:
    at_workbench = (request.blueprint or "").endswith(".workbench")
    if at_workbench and (student := identity.current_student()):
        with database().read() as connection:
            running = activities.open_to(connection, student)
        if closing := [each for each in running if each.closes_workbench]:
            return render_template("classroom/workbench-closed.html", activity=closing[0]), 403
    return None
