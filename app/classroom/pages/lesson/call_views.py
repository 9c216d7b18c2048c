"""The notice that brings a student into a live round, on a page that is not pushed itself."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.classroom.access import waiting
from app.classroom.shared.responses import go_to, pushed_page
from app.extensions import database
from app.play.access import Link
from app.store.queries.changes import Topic
from app.store.queries.students import Student
from app.web.identity import current_student
from app.web.pushed import Pushed

blueprint = Blueprint("call", __name__)


def watched(student: Student) -> tuple[Link | None, Pushed]:
    with database().read() as connection:
        call = waiting(connection, student)
        topics = [Topic.CLASS.of(student.class_id), Topic.PLAYER.of(student.id)]
        return call, Pushed.of(connection, call, topics)


@blueprint.get("/class/call")
def notice() -> ResponseReturnValue:
    if not (student := current_student()):
        return go_to("join.page")
    call, pushed = watched(student)
    return pushed_page("live/call.html", pushed, call=call)


@blueprint.app_template_global()
def class_call() -> str:
    """Render the notice, with the scripts that keep it up to date. A visitor has none."""
    if not (student := current_student()):
        return ""
    call, pushed = watched(student)
    return render_template("live/call.html", call=call, pushed=pushed, with_scripts=True)
