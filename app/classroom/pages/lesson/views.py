"""A student's own page, and starting an activity from it."""

import time
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.activities import assigning, deals, schedule
from app.classroom.logic.activities.classwork import with_units
from app.classroom.logic.activities.ways import way_of
from app.classroom.logic.results.gradebook import gradebook_rows
from app.classroom.logic.results.standings import Standing
from app.classroom.pages.lesson import starting
from app.classroom.shared.devices import NOTED_EVERY, note_device
from app.classroom.shared.responses import go_to, pushed_page
from app.extensions import database
from app.play.rewards import goals
from app.play.rewards.showing import holdings
from app.store.queries import activities, assignments, classes, history, students
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.clocks import LESSON, is_recent
from app.store.queries.students import Student
from app.together import hosted
from app.web import identity
from app.web.fragments import current_reader, wants_fragment
from app.web.load import heavy
from app.web.pushed import Pushed

blueprint = Blueprint("lesson", __name__)

MAX_PAST = 10


def signed_in() -> Student:
    """Return the student who is asking, or send the browser to join a class."""
    return identity.current_student() or abort(go_to("join.page"))


def work_of(
    connection: Connection, student: Student, some: list[Activity]
) -> list[tuple[Activity, Standing]]:
    """Pair some activities with a student's standing in each, less any verdict that is withheld."""
    [row] = gradebook_rows(connection, some, [student])
    return [(a, s.without_verdict() if schedule.withholds(a) else s) for a, s in row.work]


@blueprint.get("/class")
def page() -> ResponseReturnValue:
    student, now = signed_in(), time.time()
    is_new = student.newcomer == identity.ensure_visitor()
    is_arriving = is_new or not is_recent(student.seen_at, NOTED_EVERY)
    with schedule.read_caught_up(database()) as connection:
        class_ = classes.get(connection, student.class_id) or abort(404)
        running = activities.open_to(connection, student)
        closed = activities.closed_to(connection, student, MAX_PAST + 1)
        work = work_of(connection, student, running + closed[:MAX_PAST])
        shown = {
            "to_do": with_units(connection, running),
            "news": assignments.unread(connection, student.id),
            "called_to": hosted.calling(connection, running, student),
            "ended": [each.id for each in running if way_of(each).is_over(connection)],
            "own": holdings(connection, student.id) if class_.has_rewards else None,
        }
        goal = goals.of_class(connection, class_)
        may_see_pin = not history.has_begun_any(connection, student.id)
        seen = [(a, s._replace(trouble="", away=False, changes_at=None)) for a, s in work]
        moments = [
            # An open page asks again before its student would stop counting as here.
            (now if is_arriving else student.seen_at or now) + LESSON - NOTED_EVERY,
            activities.next_opening(connection, class_.id, now),
            *(moment for each in running for moment in (each.closes_at, each.due_at)),
            *(each.deadline for _, each in work),
        ]
        state = class_.name, student.id, student.name, student.extra_time, seen, shown
        topics = [Topic.CLASS.of(class_.id), Topic.GOAL.of(class_.id), Topic.PLAYER.of(student.id)]
        pushed = Pushed.of(connection, (state, goal and goal.step), topics, moments)
    note_device(class_)
    if is_arriving:
        with database().write() as connection:
            students.arrive(connection, student, now, pin_is_shown=is_new)
    return pushed_page(
        "classroom/lesson.html",
        pushed,
        class_=class_,
        goal=goal,
        work=work,
        standings={activity.id: each for activity, each in work},
        seconds_allowed=partial(deals.seconds_allowed, student=student),
        now=now,
        has_more=len(closed) > MAX_PAST,
        pin=student.pin if shows_pin(is_new, may_see_pin) else None,
        may_see_pin=may_see_pin,
        **shown,
    )


def shows_pin(is_new: bool, may_see_pin: bool) -> bool:
    """Show a new PIN once, and again if its reader then changes language or aids to read it."""
    if wants_fragment() or not (is_new or "pin_shown_to" in session):
        return is_new
    shown_to, reader = session.pop("pin_shown_to", None), current_reader().key
    if is_shown := is_new or (may_see_pin and shown_to != reader):
        session["pin_shown_to"] = reader
    return is_shown


@blueprint.get("/class/work")
@heavy("GET")
def all_work() -> str:
    student = signed_in()
    with schedule.read_caught_up(database()) as connection:
        work = work_of(connection, student, activities.on_days(connection, student.class_id))
    recorded = [(activity, each) for activity, each in work[::-1] if each.has_record]
    return render_template("classroom/all-work.html", work=recorded)


@blueprint.post("/class/news")
def dismiss_news() -> ResponseReturnValue:
    student, up_to = signed_in(), request.form.get("up_to", 0.0, type=float)
    with database().write() as connection:
        assignments.mark_read(connection, student.id, up_to)
    return go_to(".page")


@blueprint.get("/class/pin")
def own_pin() -> str:
    """Show a new student's PIN again. Later on, whoever finds their device must not learn it."""
    student = signed_in()
    with database().read() as connection:
        is_new = not history.has_begun_any(connection, student.id)
    return render_template("classroom/own-pin.html", pin=student.pin if is_new else None)


@blueprint.post("/class/activities/<activity_id>")
@heavy("POST")
def start(activity_id: str) -> ResponseReturnValue:
    """Lead a student to their attempt. A new one is dealt first, and the write only stores it."""
    student = signed_in()
    with schedule.read_caught_up(database()) as connection:
        activity = their_activity(connection, student, activity_id)
        url = starting.page_of(connection, activity, student.id)
        is_due = activity.is_open and not url
        dealt = way_of(activity).deal(connection, student) if is_due else None
    if is_due:
        with database().write() as connection:
            student = students.get(connection, student.id) or abort(404)
            as_dealt, activity = activity, their_activity(connection, student, activity_id)
            if activity != as_dealt:  # the teacher has just edited it
                dealt = way_of(activity).deal(connection, student)
            url = starting.start(connection, activity, student.id, dealt)
    return redirect(url, 303) if url else go_to(".page", closed=1)


def their_activity(connection: Connection, student: Student, activity_id: str) -> Activity:
    activity = activities.get(connection, activity_id) or abort(404)
    return activity if assigning.is_assigned(connection, activity, student) else abort(404)
