"""Changing an activity or a unit that has been set: editing, closing, reopening and deleting it."""

from typing import Any

from flask import request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.activities import assigning, schedule
from app.classroom.pages.planning import blueprint, editing
from app.classroom.pages.planning.forms import activity_form, as_fields
from app.classroom.pages.planning.terms_form import TermsForm, terms_as_fields
from app.classroom.pages.planning.unit_terms import shared_by
from app.classroom.shared.fields import refusing, take_linked_skills
from app.classroom.shared.guard import (
    deleting,
    own_activity,
    own_work,
    require_active,
    teacher,
    to_class,
)
from app.classroom.shared.responses import form_page, go_to
from app.engine.catalog import CATALOG
from app.extensions import database
from app.play import mastery
from app.play.rewards import paying
from app.store.queries import activities, students, units
from app.web.confirming import asks_first


def about_work(connection: Connection, **ids: str) -> dict[str, Any]:
    class_, work = own_work(connection, **ids)
    return {"class_": class_, "work": work}


@blueprint.get("/activities/<activity_id>/edit")
@blueprint.get("/units/<unit_id>/edit")
def edit(form: TermsForm | None = None, **ids: str) -> ResponseReturnValue:
    """Show the title and the terms, and one activity's settings until somebody has started it."""
    with database().read() as connection:
        class_, work = own_work(connection, **ids)
        first, shared = work.activities[0], shared_by(connection, work.activities)
        has_settings = not (work.unit or assigning.has_started(connection, first))
        members = students.in_class(connection, class_.id)
    saved, game = terms_as_fields(shared.terms, first.zone), CATALOG[first.game]
    saved.update(as_fields(first) if has_settings else {"title": work.head.title})
    if not form:
        form = (activity_form(game) if has_settings else TermsForm).showing(saved)
        take_linked_skills(form)
    return form_page(
        "classroom/unit-edit.html" if work.unit else "classroom/activity-edit.html",
        form,
        class_=class_,
        work=work,
        game=None if work.unit else game,
        shared=shared,
        members=members,
        has_settings=has_settings,
    )


@blueprint.post("/activities/<activity_id>/edit")
@blueprint.post("/units/<unit_id>/edit")
def save(**ids: str) -> ResponseReturnValue:
    with database().read() as connection:
        _, (unit, [first, *_]) = own_work(connection, **ids)
    has_settings = not unit and "attempts" in request.form  # as it has until somebody starts
    game, sent = CATALOG[first.game], request.form
    form = activity_form(game)(sent) if has_settings else TermsForm(sent)
    if form.validate():
        with refusing(form), database().write() as connection:
            class_, (unit, items) = own_work(connection, **ids)
            if form.opens_at.data:
                require_active(class_)
            if unit:
                if "title" in form.changed:
                    units.change(connection, unit, title=form.title.data or "")
                editing.save_unit_terms(connection, form, items)
            else:
                editing.save_plan(connection, teacher().id, form, items[0])
                editing.save_activity_terms(connection, form, own_activity(connection, first.id)[1])
            done = editing.notice(form, own_work(connection, **ids)[1].activities)
            if first.unit_id:
                return go_to("teacher.units.page", unit_id=first.unit_id, done=done)
            return to_class(class_.id, done)
    return edit(form, **ids)


@blueprint.post("/activities/<activity_id>/counted")
def count(activity_id: str) -> ResponseReturnValue:
    """Count an activity toward the average, or leave it out."""
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        activities.change(connection, activity, is_counted=request.form.get("counted") == "on")
    return go_to("teacher.reports.activity", activity_id=activity_id, done="saved")


@blueprint.post("/activities/<activity_id>/close")
def close(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        schedule.close(connection, own_activity(connection, activity_id)[1])
    return go_to("teacher.reports.activity", activity_id=activity_id)


@blueprint.post("/activities/<activity_id>/open")
def reopen(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        class_, activity = own_activity(connection, activity_id)
        require_active(class_)
        schedule.reopen(connection, activity)
    return go_to("teacher.boards.board", activity_id=activity_id)


@blueprint.post("/units/<unit_id>")
def control_unit(unit_id: str) -> ResponseReturnValue:
    """Open or close all of a unit."""
    done = None
    with database().write() as connection:
        class_, (_, items) = own_work(connection, unit_id=unit_id)
        if request.form.get("do") == "open":
            require_active(class_)
            done = "partly-reopened" if schedule.staying_closed(items) else None
            schedule.reopen_all(connection, items)
        else:
            schedule.close_all(connection, items)
    return go_to("teacher.units.page", unit_id=unit_id, done=done)


@blueprint.route("/activities/<activity_id>/delete", methods=["GET", "POST"])
@blueprint.route("/units/<unit_id>/delete", methods=["GET", "POST"])
@asks_first("classroom/delete-work.html", about_work)
def delete(**ids: str) -> ResponseReturnValue:
    with deleting() as connection:
        class_, work = own_work(connection, **ids)
        for each in work.activities:
            paying.pay_withheld(connection, each)
        with mastery.recounting(connection, [each.id for each in work.activities]):
            activities.delete(connection, work.activities)
    return to_class(class_.id, "deleted")
