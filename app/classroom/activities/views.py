"""Choosing, setting, closing, repeating and deleting activities."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.activities import assigning, cards, plans, schedule
from app.classroom.activities.forms import ActivityForm, activity_form, as_fields, plan_from
from app.classroom.activities.plans import Plan, Terms
from app.classroom.activities.terms_form import terms_as_fields
from app.classroom.fields import refuse
from app.classroom.guard import (
    active_classes,
    own_activity,
    own_class,
    require_active,
    teacher,
    to_class,
)
from app.classroom.repeats import asking, repeating
from app.classroom.repeats.repeating import Repeat
from app.classroom.units.grouping import Entry
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.game import Game
from app.extensions import database
from app.store.queries import activities, classes, rows, students, units
from app.store.queries.classes import Class

blueprint = Blueprint("activities", __name__)


@blueprint.get("/classes/<class_id>/activities")
def browse(class_id: str) -> str:
    """Show a card for each game. Its link holds a token, so that Back leads to the same form."""
    with database().read() as connection:
        class_ = own_class(connection, class_id)
    return render_template(
        "classroom/activity-cards.html",
        class_=class_,
        subjects=cards.by_subject(),
        batch=rows.new_id(),
    )


@blueprint.get("/classes/<class_id>/activities/<slug>")
def new(class_id: str, slug: str) -> str:
    game = CATALOG.get(slug) or abort(404)
    fields = terms_as_fields()
    fields["batch"] = request.args.get("batch") or rows.new_id()
    fields.update({name: request.args.get(name, "") for name in ("set", "pace", "rounds")})
    return render_form(class_id, game, activity_form(game)(fields))


@blueprint.get("/activities/<activity_id>/copy")
def copy(activity_id: str) -> str:
    """Show the form for a new activity, filled in as a repeat of this one."""
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        repeats = replaced(connection, class_, activity.id)
    plan, [terms] = Plan.of(activity), repeats[0].terms
    fields = terms_as_fields(terms.times, terms.chosen.get(class_.id), terms.zone)
    fields.update(as_fields(plan))
    fields.update({"batch": rows.new_id(), "replaces": activity.id})
    form = activity_form(plan.game)(fields)
    also = asking.suggested([each for each in repeats if not each.twin])
    return render_form(class_.id, plan.game, form, also)


def replaced(connection: Connection, class_: Class, activity_id: str | None) -> list[Repeat]:
    """Find what a form that repeats an activity with changes would close, in each class."""
    if not activity_id:
        return []
    had_it, activity = own_activity(connection, activity_id)
    if had_it != class_:
        abort(404)
    return repeating.repeats_of(connection, class_, Entry(None, [activity]))


@blueprint.post("/classes/<class_id>/activities/<slug>")
def create(class_id: str, slug: str) -> ResponseReturnValue:
    game = CATALOG.get(slug) or abort(404)
    form, also = activity_form(game)(request.form), request.form.getlist("also")
    if form.validate():
        try:
            with database().read() as connection:
                own_class(connection, class_id)
                plan = plans.checked(connection, teacher().id, plan_from(game, form.data))
            with database().write() as connection:
                ids = active_classes(connection, [class_id, *also])
                terms = form.terms(class_id, students.in_class(connection, class_id))
                old = replaced(connection, own_class(connection, class_id), form.replaces.data)
                if not terms.is_planned:
                    close_replaced(connection, [each for each in old if each.class_.id in ids])
                return open_once(connection, plan, terms, ids, form.data["batch"])
        except BadSetting as error:
            refuse(form[error.name], error)
    return render_form(class_id, game, form, also), 422


def close_replaced(connection: Connection, repeats: Sequence[Repeat]) -> None:
    if asking.cuts_off_unseen(repeats):
        raise BadSetting("title", asking.STARTED_MEANWHILE)
    for each in repeats:
        schedule.close(connection, each.old.activities[0])


@blueprint.route("/activities/<activity_id>/repeat", methods=["GET", "POST"])
def repeat(activity_id: str) -> ResponseReturnValue:
    def load(connection: Connection) -> tuple[Class, Entry]:
        class_, activity = own_activity(connection, activity_id)
        return class_, Entry(None, [activity])

    return asking.respond(load)


def open_once(
    connection: Connection, plan: Plan, terms: Terms, class_ids: Sequence[str], token: str
) -> ResponseReturnValue:
    """Set a plan for some classes, idempotently. If it opens now, this leads to its board."""
    require_active(own_class(connection, class_ids[0]))
    asked = plan.game.slug, as_fields(plan), terms
    batch = rows.id_from(teacher().id, token, sorted(class_ids), *asked)
    earlier = activities.in_batch(connection, teacher().id, batch)
    found = {each.class_id: each for each in earlier}
    missing = [each for each in class_ids if each not in found]
    made = assigning.open_for(connection, plan, missing, batch, terms)
    if terms.is_planned:
        return to_class(class_ids[0], "planned" if made else "already")
    activity, done = (found[class_ids[0]], "already") if class_ids[0] in found else (made[0], None)
    return redirect(url_for("teacher.boards.board", activity_id=activity.id, done=done), 303)


@blueprint.post("/activities/<activity_id>/close")
def close(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        schedule.close(connection, own_activity(connection, activity_id)[1])
    return redirect(url_for("teacher.reports.activity", activity_id=activity_id), 303)


@blueprint.post("/activities/<activity_id>/open")
def reopen(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        class_, activity = own_activity(connection, activity_id)
        require_active(class_)
        schedule.reopen(connection, activity)
    return redirect(url_for("teacher.boards.board", activity_id=activity_id), 303)


@blueprint.get("/activities/<activity_id>/delete")
def ask_delete(activity_id: str) -> str:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
    return render_template("classroom/delete-activity.html", class_=class_, activity=activity)


@blueprint.post("/activities/<activity_id>/delete")
def delete(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        class_, activity = own_activity(connection, activity_id)
        activities.delete(connection, activity)
        unit = units.get(connection, activity.unit_id)
        if unit and not activities.in_unit(connection, unit.id):
            units.delete(connection, unit)
    database().checkpoint()
    return to_class(class_.id, "deleted")


def render_form(
    class_id: str, game: Game[Any], form: ActivityForm, also: Sequence[str] = ()
) -> str:
    with database().read() as connection:
        class_ = require_active(own_class(connection, class_id))
        repeats = replaced(connection, class_, form.replaces.data)
        others = [each for each in classes.taught_by(connection, teacher().id) if each != class_]
        running = [
            each for each in activities.open_in(connection, class_.id) if each.game == game.slug
        ]
        members = students.in_class(connection, class_.id)
    return render_template(
        "classroom/activity-new.html",
        game=game,
        class_=class_,
        form=form,
        members=members,
        others=others,
        also=also,
        repeats=repeats,
        running=[each for each in running if each.id != form.replaces.data],
    )
