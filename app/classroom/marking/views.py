"""Reading a class's code, and changing marks, one student at a time."""

from datetime import datetime
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.activities import assigning
from app.classroom.guard import own_activity
from app.classroom.marking.forms import MarkForm
from app.classroom.marking.overview import found_by_recheck, who_started
from app.classroom.marking.versions import unchecked, versions
from app.engine.catalog import CATALOG
from app.engine.coding.coding_task import CodingTask
from app.extensions import database
from app.play import flow
from app.play.editor import workspace
from app.play.tasks.details import details_of
from app.store.queries import assignments, drafts, history
from app.store.queries.activities import Activity
from app.store.queries.classes import Class

blueprint = Blueprint("marking", __name__, url_prefix="/activities/<activity_id>/work/<student_id>")


def own_task(connection: Connection, activity_id: str) -> tuple[Class, Activity, CodingTask[Any]]:
    room, activity = own_activity(connection, activity_id)
    game = CATALOG[activity.game]
    return (room, activity, game) if isinstance(game, CodingTask) else abort(404)


@blueprint.get("")
def page(activity_id: str, student_id: str, form: MarkForm | None = None) -> str:
    with database().read() as connection:
        room, activity, game = own_task(connection, activity_id)
        started = who_started(connection, activity)
        theirs = history.attempts(connection, student_id, activity_id)
        replayed = flow.replay_each(connection, theirs) or abort(404)
        place = [each.id for each in started].index(student_id)
        seconds = assigning.seconds_allowed(activity, started[place])
        attempts = [
            (play.row.id, game.view(play.state), versions(connection, play, seconds))
            for play in replayed
        ]
        rechecked = {play.row.id: found_by_recheck(connection, play.row.id) for play in replayed}
        latest = replayed[0]
        details, draft = details_of(connection, latest), drafts.of_play(connection, latest.row.id)
        saved = assignments.get(connection, activity_id, student_id)
    return render_template(
        "classroom/marking.html",
        game=game,
        room=room,
        activity=activity,
        started=started,
        place=place,
        attempts=attempts,
        rechecked=rechecked,
        details=details,
        unchecked=unchecked(game, draft, details.hand_in),
        workspace=workspace.for_teacher(game, latest.row, draft, details.hand_in),
        marked_at=saved.marked_at and datetime.fromtimestamp(saved.marked_at),
        form=form or MarkForm.of(saved),
    )


@blueprint.post("")
def save(activity_id: str, student_id: str) -> ResponseReturnValue:
    form = MarkForm()
    with database().write() as connection:
        own_task(connection, activity_id)
        if not history.attempts(connection, student_id, activity_id):
            abort(404)
        is_saved = form.save(connection, activity_id, student_id)
    if not is_saved:
        return page(activity_id, student_id, form), 422
    following = request.form.get("next") or student_id
    url = url_for(".page", activity_id=activity_id, student_id=following, done="saved")
    return redirect(url, 303)
