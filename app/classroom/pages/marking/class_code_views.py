"""A whole class's code at a glance, and Recheck, which runs it in the teacher's browser."""

from typing import NamedTuple

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.results.standings import Standing, results_of
from app.classroom.pages.marking.forms import RecheckForm
from app.classroom.pages.marking.student_code_views import found_by_recheck
from app.classroom.shared.guard import own_activity
from app.engine.catalog import CATALOG
from app.engine.coding import rechecking
from app.engine.coding.rechecking import Agreement, Conclusion
from app.engine.coding.task import Task
from app.engine.coding.verdicts import PartVerdict
from app.engine.messages import _
from app.extensions import database
from app.play import dealing, flow
from app.play.editor import workspace
from app.play.tasks.details import task_of
from app.store.queries import drafts, hand_ins, history, plays, rechecks
from app.web.load import heavy

MAX_RECHECKED = 3  # of the versions that a student handed in

blueprint = Blueprint("code", __name__, url_prefix="/activities/<activity_id>/code")


class Coder(NamedTuple):
    standing: Standing
    score: int
    hints_used: int
    has_code: bool
    trouble: PartVerdict | None
    """The verdict on their latest try at the part that runs their code, unless that passed."""
    doubt: Conclusion | None


def coder(connection: Connection, task: Task, activity_id: str, standing: Standing) -> Coder:
    started = history.attempts(connection, standing.student_id, activity_id)
    attempts = flow.replay_each(connection, started)
    theirs = [drafts.of_play(connection, each.row.id) for each in attempts]
    part = attempts[0].state.parts[task.output_part]
    last = part.tries[-1].verdict if part.tries else None
    doubted = standing.rechecked.doubted_play
    return Coder(
        standing,
        score=max(each.row.points for each in attempts),
        hints_used=max(each.hints_used for each in theirs),
        has_code=bool(theirs[0].source or hand_ins.get(connection, theirs[0].id).source),
        trouble=last if last and last.points < part.points else None,
        doubt=found_by_recheck(connection, doubted.first.play_id) if doubted else None,
    )


@blueprint.get("")
@heavy("GET")
def page(activity_id: str) -> str:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        task = task_of(CATALOG[activity.game])
        started = [each for each in results_of(connection, activity).standings if each.attempts]
        coders = [coder(connection, task, activity_id, each) for each in started]
    return render_template(
        "classroom/code.html", task=task, class_=class_, activity=activity, coders=coders
    )


def attempt(connection: Connection, activity_id: str, play_id: str) -> tuple[Task, flow.Play]:
    """Load a play of a task, which may be one of an activity's problems."""
    own_activity(connection, activity_id)
    row = plays.get_play(connection, play_id)
    if row is None or row.activity_id != activity_id:
        abort(404)
    return task_of(CATALOG[row.game]), flow.replay(connection, CATALOG[row.game], row)


def basis(connection: Connection, play: plays.PlayRow) -> tuple[int, float]:
    """Return what a recheck is of: a play's points, and the time of its latest code."""
    return play.points, hand_ins.get(connection, play.id).handed_at or 0.0


def sources_to_recheck(connection: Connection, task: Task, play: flow.Play) -> list[str]:
    """List the code that may have earned a play's points, likeliest first."""
    if not (earning := rechecking.earning_try(task, play.state)):
        return []
    if earning.is_check:  # which comes with its code, while pasted output could be of any version
        return [earning.text]
    handed = [each.source for each in hand_ins.sources(connection, play.row.id)][::-1]
    found = [*handed[:MAX_RECHECKED], drafts.of_play(connection, play.row.id).source]
    return [each for each in dict.fromkeys(found) if not task.is_unwritten(each)]


@blueprint.get("/<play:play_id>")
def to_recheck(activity_id: str, play_id: str) -> ResponseReturnValue:
    """Send one student's code, with their own inputs and some that nobody has seen."""
    number = dealing.draw_number()
    with database().read() as connection:
        task, play = attempt(connection, activity_id, play_id)
        sources = sources_to_recheck(connection, task, play)
        echo = {"number": number, "stamp": str(basis(connection, play.row))}
    own, fresh = workspace.job(task, play.state.inputs), workspace.job(task, task.draw(number))
    return {"sources": sources, "echo": echo, "own": own, "fresh": fresh}


@blueprint.post("/<play:play_id>")
@heavy("POST")
def conclude(activity_id: str, play_id: str) -> ResponseReturnValue:
    """Compare what some code gave with the student's points. This changes no mark.

    What agrees, or is the last, is stored, unless the student has done more meanwhile.
    """
    with database().read() as connection:
        task, play = attempt(connection, activity_id, play_id)
        has_code = bool(sources_to_recheck(connection, task, play))
    if not (form := RecheckForm()).validate():
        abort(400, _("That is not what Recheck sends."))
    sent, is_stored = form.data, False
    if not (earning := rechecking.earning_try(task, play.state)):
        found = Conclusion(Agreement.AGREES)  # the server marked all of these points itself
    elif not has_code:
        found = Conclusion(Agreement.NO_CODE)
    elif sent["own"] and sent["fresh"]:
        found = rechecking.conclude(task, play.state, sent["number"], sent["own"], sent["fresh"])
    else:
        found = rechecking.never_started(sent["error"])
    found = found._replace(was_pasted=bool(earning and not earning.is_check))
    if found.agreement is Agreement.AGREES or sent["is_last"]:
        with database().write() as connection:
            row = plays.get_play(connection, play_id) or abort(404)
            if is_stored := str(now := basis(connection, row)) == sent["stamp"]:
                recheck = rechecks.Recheck(play_id, *now, found.agreement.name, found.as_data())
                rechecks.save(connection, row, recheck)
    return {"rank": found.agreement, "is_stored": is_stored}
