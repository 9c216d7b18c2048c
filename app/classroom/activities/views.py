"""Opening, closing, repeating and deleting activities."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.activities import assigning
from app.classroom.activities.assigning import Plan
from app.classroom.activities.forms import ActivityForm, BatchForm, activity_form, as_fields
from app.classroom.fields import refuse
from app.classroom.guard import own_activity, own_class, teacher, to_class
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.game import Game
from app.extensions import database
from app.store import activities, classes, rows
from app.store.activities import Activity

blueprint = Blueprint("activities", __name__)


@blueprint.post("/classes/<class_id>/activities")
def choose(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        own_class(connection, class_id)
    game = CATALOG.get(request.form.get("game", "")) or abort(404)
    return redirect(url_for(".new", class_id=class_id, slug=game.slug), 303)


@blueprint.get("/classes/<class_id>/activities/<slug>")
def new(class_id: str, slug: str) -> str:
    game = CATALOG.get(slug) or abort(404)
    return render_form(class_id, game, activity_form(game)(MultiDict({"batch": rows.new_id()})))


@blueprint.get("/activities/<activity_id>/copy")
def copy(activity_id: str) -> str:
    with database().read() as connection:
        room, activity = own_activity(connection, activity_id)
        batch = activities.in_batch(connection, teacher().id, activity.batch)
    plan = Plan.of(activity)
    fields = as_fields(plan)
    fields.update({"batch": rows.new_id(), "replaces": activity.id})
    also = [each.class_id for each in batch]
    return render_form(room.id, plan.game, activity_form(plan.game)(fields), also)


@blueprint.post("/classes/<class_id>/activities/<slug>")
def create(class_id: str, slug: str) -> ResponseReturnValue:
    game = CATALOG.get(slug) or abort(404)
    form, also = activity_form(game)(request.form), request.form.getlist("also")
    if form.validate():
        try:
            with database().read() as connection:
                own_class(connection, class_id)
                assigning.check(connection, form.plan(game))
            with database().write() as connection:
                ids = [own_class(connection, each).id for each in dict.fromkeys([class_id, *also])]
                opened = open_once(connection, form.plan(game), ids, form.data["batch"])
                if form.replaces.data:
                    _, old = own_activity(connection, form.replaces.data)
                    assigning.close_for_repeat(connection, teacher().id, old, ids)
            return to_board(opened, class_id)
        except BadSetting as error:
            refuse(form[error.name], error)
    return render_form(class_id, game, form, also), 422


@blueprint.post("/activities/<activity_id>/repeat")
def repeat(activity_id: str) -> ResponseReturnValue:
    """Open a new activity like this one, for every class that had it."""
    with database().write() as connection:
        room, activity = own_activity(connection, activity_id)
        form = BatchForm()
        if not form.validate():
            abort(400)
        earlier = activities.in_batch(connection, teacher().id, activity.batch)
        ids = [each.class_id for each in earlier]
        assigning.close_for_repeat(connection, teacher().id, activity, ids)
        opened = open_once(connection, Plan.of(activity), ids, form.data["batch"])
    return to_board(opened, room.id)


def open_once(
    connection: Connection, plan: Plan, class_ids: Sequence[str], token: str
) -> list[Activity]:
    """Open a plan idempotently: the same form sent again finds what it opened the first time."""
    batch = rows.id_from(teacher().id, token, sorted(class_ids), plan.game.slug, as_fields(plan))
    earlier = activities.in_batch(connection, teacher().id, batch)
    missing = [each for each in class_ids if each not in {found.class_id for found in earlier}]
    return earlier + assigning.open_for(connection, plan, missing, batch)


def to_board(opened: Sequence[Activity], class_id: str) -> ResponseReturnValue:
    [activity] = [each for each in opened if each.class_id == class_id]
    return redirect(url_for("teacher.boards.board", activity_id=activity.id), 303)


@blueprint.post("/activities/<activity_id>/close")
def close(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        assigning.close(connection, own_activity(connection, activity_id)[1])
    return redirect(url_for("teacher.reports.activity", activity_id=activity_id), 303)


@blueprint.post("/activities/<activity_id>/open")
def reopen(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        assigning.reopen(connection, own_activity(connection, activity_id)[1])
    return redirect(url_for("teacher.boards.board", activity_id=activity_id), 303)


@blueprint.get("/activities/<activity_id>/delete")
def ask_delete(activity_id: str) -> str:
    with database().read() as connection:
        room, activity = own_activity(connection, activity_id)
    return render_template("classroom/delete-activity.html", room=room, activity=activity)


@blueprint.post("/activities/<activity_id>/delete")
def delete(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        room, activity = own_activity(connection, activity_id)
        activities.delete(connection, activity)
    database().checkpoint()
    return to_class(room.id, "deleted")


def render_form(
    class_id: str, game: Game[Any], form: ActivityForm, also: Sequence[str] = ()
) -> str:
    with database().read() as connection:
        room = own_class(connection, class_id)
        others = [each for each in classes.taught_by(connection, teacher().id) if each != room]
    return render_template(
        "classroom/activity-new.html", game=game, room=room, form=form, others=others, also=also
    )
