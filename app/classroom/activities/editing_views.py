"""Editing an activity: its title, times and students always, and its settings until it is begun."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.activities import assigning, editing, unit_terms
from app.classroom.activities.forms import activity_form, as_fields
from app.classroom.activities.plans import Plan
from app.classroom.activities.terms_form import TermsForm
from app.classroom.fields import refuse
from app.classroom.guard import own_activity, require_active, teacher, to_class
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.extensions import database
from app.store.queries import activities, students

blueprint = Blueprint("editing", __name__, url_prefix="/activities/<activity_id>")


@blueprint.get("/edit")
def page(activity_id: str, form: TermsForm | None = None) -> str:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        is_started = assigning.has_started(connection, activity)
        saved = unit_terms.shared_by(connection, [activity]).as_fields()
        members = students.in_class(connection, class_.id)
    game = CATALOG[activity.game]
    saved.update(as_fields(Plan.of(activity)))
    return render_template(
        "classroom/activity-edit.html",
        game=game,
        class_=class_,
        activity=activity,
        members=members,
        is_started=is_started,
        form=form or (TermsForm if is_started else activity_form(game)).showing(saved),
    )


@blueprint.post("/edit")
def save(activity_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        game = CATALOG[own_activity(connection, activity_id)[1].game]
    has_settings = "attempts" in request.form  # as it has until somebody starts
    form = activity_form(game)(request.form) if has_settings else TermsForm(request.form)
    if not form.validate():
        return page(activity_id, form), 422
    try:
        with database().write() as connection:
            class_, activity = own_activity(connection, activity_id)
            if form.opens_at.data:
                require_active(class_)
            editing.save_plan(connection, teacher().id, form, activity)
            editing.save_activity_terms(connection, form, own_activity(connection, activity_id)[1])
            done = editing.notice(form, [own_activity(connection, activity_id)[1]])
    except BadSetting as error:
        refuse(form[error.name], error)
        return page(activity_id, form), 422
    if activity.unit_id:
        return redirect(url_for("teacher.units.page", unit_id=activity.unit_id, done=done), 303)
    return to_class(class_.id, done)


@blueprint.post("/counted")
def count(activity_id: str) -> ResponseReturnValue:
    """Count an activity toward the average, or leave it out."""
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        activities.change(connection, activity, is_counted=request.form.get("counted") == "on")
    return redirect(url_for("teacher.reports.activity", activity_id=activity_id, done="saved"), 303)
