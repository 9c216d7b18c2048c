"""A teacher's classes, and what is done to a whole class."""

from functools import partial

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.classroom import throttle
from app.classroom.activities import schedule
from app.classroom.activities.listing import class_listing
from app.classroom.guard import own_class, teacher, to_class
from app.classroom.people import members
from app.classroom.people.forms import ClassForm, NameForm
from app.classroom.rosters.forms import RosterForm
from app.engine.worksheets import WORKSHEETS
from app.extensions import database
from app.store.queries import classes, join_requests, rows, students
from app.store.queries.changes import Topic
from app.web.live import Live
from app.web.urls import shareable_url

blueprint = Blueprint("classes", __name__)


def topics_of(class_id: str) -> list[str]:
    return [Topic.ROSTER.of(class_id), Topic.CLASS.of(class_id)]


@blueprint.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    form = NameForm()
    if form.validate_on_submit():
        with database().write() as connection:
            name, token = form.data["name"], request.form.get("token", "")
            return to_class(members.new_class(connection, teacher().id, name, token).id)
    with database().read() as connection:
        rooms = classes.taught_by(connection, teacher().id)
        archived = classes.taught_by(connection, teacher().id, archived=True)
        sizes = students.class_sizes(connection, teacher().id)
    shown = render_template(
        "classroom/classes.html",
        form=form,
        rooms=rooms,
        archived=archived,
        sizes=sizes,
        token=rows.new_id(),
    )
    return shown, 422 if form.errors else 200


@blueprint.get("/classes/<class_id>")
def page(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        room = own_class(connection, class_id)
        everyone = students.in_class(connection, class_id)
        listing = class_listing(connection, class_id)
        locked = throttle.WRONG_TRIES.used_up_by(connection, [each.id for each in everyone])
        here = [each.id for each in everyone if members.is_recent(each.seen_at)]
        names = [(each.id, each.name, each.claimed) for each in everyone]
        asking = join_requests.in_class(connection, class_id)
        moments = [*locked.values(), *map(members.here_until, everyone)]
        moments += [each.expires_at for each in asking]
        state = names, here, locked, asking, listing
        live = Live.of(connection, state, topics_of(class_id), [*moments, *listing.moments])
    render = partial(
        render_template,
        "classroom/class.html",
        room=room,
        students=everyone,
        here=here,
        locked=locked,
        asking=asking,
        listing=listing,
        worksheets=WORKSHEETS,
        address=shareable_url("join.page"),
        roster=RosterForm(),
    )
    return live.respond(render)


@blueprint.get("/classes/<class_id>/join")
def projector(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        room = own_class(connection, class_id)
        everyone = students.in_class(connection, class_id)
        here = [each.name for each in everyone if members.is_recent(each.seen_at)]
        reached = members.is_recent(room.reached_at)
        state = room.name, room.code, room.locked, here, reached
        live = Live.of(connection, state, topics_of(class_id), map(members.here_until, everyone))

    def render(**context: object) -> str:
        return render_template(
            "classroom/join-projector.html",
            room=room,
            here=here,
            reached=reached,
            address=shareable_url("join.page"),
            join_url=shareable_url("join.page", code=room.code),
            offline=not (current_app.config["NETWORK_URL"] or current_app.config["PUBLIC_URL"]),
            **context,
        )

    return live.respond(render)


@blueprint.route("/classes/<class_id>/settings", methods=["GET", "POST"])
def settings(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        room = own_class(connection, class_id)
    saved = {"name": room.name, "naming": room.naming, "locked": str(room.locked)}
    form = ClassForm() if request.method == "POST" else ClassForm.showing(MultiDict(saved))
    if form.validate_on_submit():
        if changed := {name: form[name].data for name in form.changed}:
            with database().write() as connection:
                classes.change(connection, class_id, **changed)
        return to_class(class_id, "saved")
    shown = render_template("classroom/settings.html", room=room, form=form)
    return shown, 422 if form.errors else 200


@blueprint.get("/classes/<class_id>/code")
def ask_change_code(class_id: str) -> str:
    with database().read() as connection:
        return render_template("classroom/change-code.html", room=own_class(connection, class_id))


@blueprint.post("/classes/<class_id>/code")
def change_code(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        room = own_class(connection, class_id)
        classes.change(connection, room.id, code=members.unused_code(connection))
    return to_class(class_id, "code")


@blueprint.get("/classes/<class_id>/end-lesson")
def ask_end_lesson(class_id: str) -> str:
    with database().read() as connection:
        return render_template("classroom/end-lesson.html", room=own_class(connection, class_id))


@blueprint.post("/classes/<class_id>/end-lesson")
def end_lesson(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        students.sign_out_class(connection, own_class(connection, class_id).id)
        join_requests.delete(connection, *join_requests.in_class(connection, class_id))
        classes.change(connection, class_id, reached_at=None)
    return to_class(class_id, "ended")


@blueprint.get("/classes/<class_id>/cards")
def cards(class_id: str) -> str:
    """Show the cards. Nothing says when a page is printed, so from now on they count as printed."""
    with database().write() as connection:
        room = own_class(connection, class_id)
        students.note_cards(connection, class_id)
        everyone = students.in_class(connection, class_id)
    return render_template("classroom/cards.html", room=room, students=everyone)


@blueprint.get("/classes/<class_id>/archive")
def ask_archive(class_id: str) -> str:
    with database().read() as connection:
        return render_template("classroom/archive-class.html", room=own_class(connection, class_id))


@blueprint.post("/classes/<class_id>/archive")
def archive(class_id: str) -> ResponseReturnValue:
    """Close a class to its students and put it out of the way, or bring it back."""
    is_archived = "undo" not in request.form
    with database().write() as connection:
        classes.change(connection, own_class(connection, class_id).id, is_archived=is_archived)
        if is_archived:
            students.sign_out_class(connection, class_id)
            schedule.close_all_in(connection, class_id)
    return to_class(class_id, None if is_archived else "saved")


@blueprint.get("/classes/<class_id>/delete")
def ask_delete(class_id: str) -> str:
    with database().read() as connection:
        room = own_class(connection, class_id)
        size = len(students.in_class(connection, class_id))
    return render_template("classroom/delete-class.html", room=room, size=size)


@blueprint.post("/classes/<class_id>/delete")
def delete(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        classes.delete(connection, own_class(connection, class_id).id)
    database().checkpoint()  # or the names would stay readable in the log
    return redirect(url_for(".index", done="deleted"), 303)
