"""What a teacher does to several students at once: unlock their PINs, or remove them."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.classroom import throttle
from app.classroom.guard import own_class, to_class
from app.classroom.people import removing
from app.extensions import database
from app.store.queries import changes, students
from app.store.queries.changes import Topic

blueprint = Blueprint("several", __name__, url_prefix="/classes/<class_id>")


@blueprint.post("/unlock")
def unlock(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        everyone = students.in_class(connection, own_class(connection, class_id).id)
        for student in everyone:
            throttle.WRONG_TRIES.reset(connection, student.id)
        changes.announce(connection, Topic.ROSTER.of(class_id))
    return to_class(class_id, "unlocked")


@blueprint.route("/remove", methods=["GET", "POST"])
def ask_remove(class_id: str) -> ResponseReturnValue:
    """Show the class to choose from, or ask about those who were chosen."""
    with database().read() as connection:
        room = own_class(connection, class_id)
        everyone = students.in_class(connection, class_id)
    wanted = set(request.form.getlist("student"))
    chosen = [each for each in everyone if each.id in wanted]
    error = "Choose at least one student." if request.method == "POST" and not chosen else None
    page = render_template(
        "classroom/remove-students.html", room=room, members=everyone, chosen=chosen, error=error
    )
    return page, 422 if error else 200


@blueprint.post("/remove/confirm")
def remove(class_id: str) -> ResponseReturnValue:
    wanted = set(request.form.get("students", "").split())
    with database().write() as connection:
        everyone = students.in_class(connection, own_class(connection, class_id).id)
        chosen = [each for each in everyone if each.id in wanted]
        removing.remove(connection, chosen)
    database().checkpoint()  # or the names would stay readable in the log
    return to_class(class_id, "deleted" if chosen else None)
