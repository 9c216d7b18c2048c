"""A whole class's code at a glance, and Recheck, which runs it in the teacher's browser."""

from typing import Any

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.guard import own_activity
from app.classroom.marking import overview
from app.classroom.marking.forms import RecheckForm
from app.classroom.marking.views import own_task
from app.classroom.reports.standings import results_of
from app.engine.catalog import CATALOG
from app.engine.coding import rechecking
from app.engine.coding.coding_task import CodingTask
from app.engine.coding.rechecking import Agreement, Conclusion
from app.engine.coding.report import read_report
from app.engine.errors import BadInput
from app.extensions import database
from app.play import dealing, flow
from app.play.editor import workspace
from app.store.queries import hand_ins, plays, rechecks
from app.store.queries.plays import PlayRow
from app.store.queries.rechecks import Recheck
from app.web.load import heavy

blueprint = Blueprint("code", __name__, url_prefix="/activities/<activity_id>/code")


@blueprint.get("")
@heavy("GET")
def page(activity_id: str) -> str:
    with database().read() as connection:
        room, activity, game = own_task(connection, activity_id)
        started = [each for each in results_of(connection, activity).standings if each.attempts]
        coders = [overview.coder(connection, game, activity, each) for each in started]
    return render_template(
        "classroom/code.html", game=game, room=room, activity=activity, coders=coders
    )


def attempt(
    connection: Connection, activity_id: str, play_id: str
) -> tuple[CodingTask[Any], flow.Play]:
    """Load a play of a task, which may be one of an activity's problems."""
    own_activity(connection, activity_id)
    row = plays.get_play(connection, play_id)
    if row is None or row.activity_id != activity_id:
        abort(404)
    if not isinstance(game := CATALOG[row.game], CodingTask):
        abort(404)
    return game, flow.replay(connection, game, row)


def basis(connection: Connection, play: PlayRow) -> tuple[int, float]:
    """Return what a recheck is of: a play's points, and the time of its latest code."""
    return play.points, hand_ins.get(connection, play.id).handed_at or 0.0


@blueprint.get("/<play:play_id>")
def to_recheck(activity_id: str, play_id: str) -> ResponseReturnValue:
    """Send one student's code, with their own inputs and some that nobody has seen."""
    number = dealing.draw_number()
    with database().read() as connection:
        game, play = attempt(connection, activity_id, play_id)
        fresh = dealing.deal(connection, game, number, play.row.settings)
        sources = overview.sources_to_recheck(connection, game, play)
        echo = {"number": number, "stamp": str(basis(connection, play.row))}
    jobs = {"own": workspace.job(game, play.row.deal), "fresh": workspace.job(game, fresh.deal)}
    return {"sources": sources, "echo": echo, **jobs}


@blueprint.post("/<play:play_id>")
@heavy("POST")
def conclude(activity_id: str, play_id: str) -> ResponseReturnValue:
    """Compare what some code gave with the student's points. This changes no mark.

    What agrees, or is the last, is stored, unless the student has done more meanwhile.
    """
    form = RecheckForm()
    with database().read() as connection:
        game, play = attempt(connection, activity_id, play_id)
        if not form.validate():
            abort(400, "That is not what Recheck sends.")
        fresh = dealing.deal(connection, game, form.data["number"], play.row.settings).deal
        has_code = bool(overview.sources_to_recheck(connection, game, play))
    found = conclusion(game, play.state, game.start(fresh), form, has_code=has_code)
    is_stored = False
    if found.agreement is Agreement.AGREES or form.is_last.data:
        with database().write() as connection:
            row = plays.get_play(connection, play_id) or abort(404)
            if is_stored := str(now := basis(connection, row)) == form.stamp.data:
                recheck = Recheck(play_id, *now, found.agreement.name, found.as_data())
                rechecks.save(connection, row, recheck)
    return {"rank": found.agreement, "is_stored": is_stored}


def conclusion(
    game: CodingTask[Any], state: Any, fresh: Any, form: RecheckForm, *, has_code: bool
) -> Conclusion:
    if not (earning := rechecking.earning_try(game, state)):
        return Conclusion(Agreement.AGREES)  # the server marked all of these points itself
    if not has_code:
        found = Conclusion(Agreement.NO_CODE)
    elif not (form.own.data and form.fresh.data):
        found = rechecking.never_started(form.data["error"])
    else:
        try:
            own, other = (read_report("", each) for each in (form.own.data, form.fresh.data))
            found = rechecking.conclude(game, state, own, fresh, other)
        except BadInput:
            found = Conclusion(Agreement.CANNOT_TELL, "What their code gave could not be read.")
    return found._replace(was_pasted=not earning.is_check)
