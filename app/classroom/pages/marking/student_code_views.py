"""One student's code, version by version, with the form that changes their mark."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.activities import assigning
from app.classroom.logic.activities.deals import seconds_allowed
from app.classroom.pages.marking.forms import MarkForm
from app.classroom.shared.guard import own_activity
from app.classroom.shared.responses import form_page, go_to
from app.engine.catalog import CATALOG
from app.engine.coding.rechecking import Conclusion
from app.engine.coding.task import CHECK, SOURCE, Task
from app.engine.messages import Text, from_data
from app.extensions import database
from app.play import flow
from app.play.editor import workspace
from app.play.tasks.details import details_of, task_of
from app.store.queries import assignments, drafts, hand_ins, history, rechecks, students
from app.store.queries.drafts import Draft
from app.store.queries.hand_ins import HandIn

blueprint = Blueprint("marking", __name__, url_prefix="/activities/<activity_id>/work/<student_id>")


class SourceVersion(NamedTuple):
    handed_at: datetime
    notes: Sequence[Text]
    source: str
    is_late: bool
    earned_the_points: bool
    """Whether it is the best of those that were marked or checked."""
    points_by_then: int


def versions(connection: Connection, play: flow.Play, seconds: float | None) -> list[SourceVersion]:
    """List the versions of a play's source, newest first. It was allowed so many `seconds`."""
    stored = hand_ins.sources(connection, play.row.id)
    scoring = [move.typed for move in play.moves if move.skill in {SOURCE, CHECK} and move.points]
    best = next((each for each in stored if scoring[-1:] == [each.source]), None)
    # A pause may have let it go on past its minutes.
    time_up = max(play.row.started_at + (seconds or 0), play.row.updated_at)
    return [
        SourceVersion(
            handed_at=datetime.fromtimestamp(each.handed_at),
            notes=list(map(from_data, each.notes)),
            source=each.source,
            is_late=bool(seconds) and play.over and each.handed_at > time_up,
            earned_the_points=each is best,
            points_by_then=sum(m.points for m in play.moves if m.made_at <= each.handed_at),
        )
        for each in reversed(stored)
    ]


def unchecked(task: Task, draft: Draft, last: HandIn) -> tuple[datetime, str] | None:
    """Return when the editor's code was saved, and the code, if it is newer than every version."""
    is_new = draft.source.strip() != last.source.strip() and not task.is_unwritten(draft.source)
    if is_new and draft.saved_at and draft.saved_at >= (last.handed_at or 0):
        return datetime.fromtimestamp(draft.saved_at), draft.source
    return None


def found_by_recheck(connection: Connection, play_id: str) -> Conclusion | None:
    recheck = rechecks.get(connection, play_id)
    return Conclusion.from_data(recheck.agreement, recheck.found) if recheck else None


@blueprint.get("")
def page(activity_id: str, student_id: str, form: MarkForm | None = None) -> ResponseReturnValue:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        task = task_of(game := CATALOG[activity.game])
        theirs = history.attempts(connection, student_id, activity_id)
        replayed = flow.replay_each(connection, theirs) or abort(404)
        ids = assigning.who_started(connection, activity)
        started = [one for one in students.in_class(connection, activity.class_id) if one.id in ids]
        place = [each.id for each in started].index(student_id)
        seconds = seconds_allowed(activity, started[place])
        attempts = [
            (play.row.id, game.view(play.state), versions(connection, play, seconds))
            for play in replayed
        ]
        rechecked = {play.row.id: found_by_recheck(connection, play.row.id) for play in replayed}
        draft = drafts.of_play(connection, replayed[0].row.id)
        details = details_of(connection, replayed[0], draft)
        saved = assignments.get(connection, activity_id, student_id)
    return form_page(
        "classroom/marking.html",
        form or MarkForm.of(saved),
        game=game,
        class_=class_,
        activity=activity,
        started=started,
        place=place,
        attempts=attempts,
        rechecked=rechecked,
        details=details,
        unchecked=unchecked(task, draft, details.hand_in),
        workspace=workspace.for_teacher(task, replayed[0].state.inputs, draft, details.hand_in),
        marked_at=saved.marked_at and datetime.fromtimestamp(saved.marked_at),
    )


@blueprint.post("")
def save(activity_id: str, student_id: str) -> ResponseReturnValue:
    form = MarkForm()
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        theirs = history.attempts(connection, student_id, activity_id)
        if not (theirs and CATALOG[activity.game].task):
            abort(404)
        is_saved = form.save(connection, activity_id, student_id)
    if not is_saved:
        return page(activity_id, student_id, form)
    following = request.form.get("next") or student_id
    return go_to(".page", activity_id=activity_id, student_id=following, done="saved")
