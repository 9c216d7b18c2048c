"""Work as it runs: an activity's board, what the class sees on the projector, and a unit's grid."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.classroom.logic.activities import schedule
from app.classroom.logic.activities.classwork import set_times
from app.classroom.logic.activities.ways import way_of
from app.classroom.logic.results.gradebook import gradebook_rows
from app.classroom.logic.results.standings import results_of
from app.classroom.pages.boards.progress import progress
from app.classroom.shared.guard import own_activity, own_work, require_active, teacher
from app.classroom.shared.responses import go_to, pushed_page
from app.engine.catalog import CATALOG
from app.extensions import database
from app.play import flow
from app.store.queries import activities, students
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.web.pushed import Pushed

blueprint = Blueprint("boards", __name__, url_prefix="/activities/<activity_id>")
unit_blueprint = Blueprint("units", __name__)


def topics_of(*some: Activity) -> list[str]:
    of_class = (kind.of(some[0].class_id) for kind in (Topic.ROSTER, Topic.CLASS))
    return [*(Topic.ACTIVITY.of(each.id) for each in some), *of_class]


@blueprint.get("")
def board(activity_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        if host_page := way_of(activity).host_page:
            return go_to(host_page, activity_id=activity_id)
        game, found = CATALOG[activity.game], results_of(connection, activity).standings
        state = activity, found, class_.code, class_.is_archived
        moments = set_times([activity]) + [each.changes_at for each in found]
        pushed = Pushed.of(connection, state, topics_of(activity), moments)
    shown = {"standings": found, "game": game}
    return pushed_page("classroom/board.html", pushed, class_=class_, activity=activity, **shown)


@blueprint.get("/projector")
def projector(activity_id: str) -> ResponseReturnValue:
    """Show the class its progress. It has a ranking, or an answer, only when asked."""
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        if host_page := way_of(activity).host_page:
            return go_to(host_page, activity_id=activity_id)
        game, results = CATALOG[activity.game], results_of(connection, activity)
        shared = way_of(activity).shared_play(connection)
        shown = {
            "activity": activity,
            "progress": progress(activity, results),
            "view": shared and game.view(shared.seat(teacher().id)),
            "solver": shared and flow.solver_of(connection, shared),
            "revealed": game.reveal(shared.state) if shared and activity.is_revealed else None,
        }
        state = shown, class_.code, class_.is_archived
        moments = set_times([activity]) + [each.deadline for each in results.counts]
        pushed = Pushed.of(connection, state, topics_of(activity), moments)
    return pushed_page("classroom/projector.html", pushed, class_=class_, game=game, **shown)


@blueprint.post("/names")
def show_names(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        activities.change(connection, activity, shows_names=request.form.get("names") == "on")
    return go_to(".projector", activity_id=activity_id)


@blueprint.post("/projector")
def control(activity_id: str) -> ResponseReturnValue:
    """Close or reopen from the projector, and stay there, since the report shows every mark."""
    wanted = request.form.get("do")
    with database().write() as connection:
        class_, activity = own_activity(connection, activity_id)
        if wanted == "reopen":
            require_active(class_)
            schedule.reopen(connection, activity)
        else:
            schedule.close(connection, activity)
        if wanted == "reveal" and not activity.is_planned:
            activities.change(connection, activity, is_revealed=True)
    return go_to(".projector", activity_id=activity_id)


@unit_blueprint.get("/units/<unit_id>")
def page(unit_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, (unit, items) = own_work(connection, unit_id=unit_id)
        everyone = gradebook_rows(connection, items, students.in_class(connection, class_.id))
        rows = [row for row in everyone if row.work]
        cells = [each for row in rows for each in row.standings]
        moments = set_times(items) + [each.changes_at for each in cells]
        pushed = Pushed.of(connection, (class_, items, cells), topics_of(*items), moments)
    return pushed_page(
        "classroom/unit.html", pushed, class_=class_, unit=unit, items=items, rows=rows
    )
