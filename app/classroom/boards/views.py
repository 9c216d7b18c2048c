"""An activity as it runs: the teacher's live board, and what the class sees on the projector."""

from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.activities import plans, schedule
from app.classroom.boards.progress import progress
from app.classroom.guard import own_activity, require_active, teacher
from app.classroom.reports.standings import results_of
from app.engine.catalog import CATALOG
from app.engine.live.settings import is_live
from app.extensions import database
from app.play import flow
from app.store.queries import activities
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.web.live import Live
from app.web.urls import shareable_url

blueprint = Blueprint("boards", __name__, url_prefix="/activities/<activity_id>")


def topics_of(activity: Activity) -> list[str]:
    class_ = activity.class_id
    return [Topic.ACTIVITY.of(activity.id), Topic.ROSTER.of(class_), Topic.CLASS.of(class_)]


def to_host(activity: Activity) -> ResponseReturnValue:
    """Go to a live round's own page, which is both its board and its projector view."""
    return redirect(url_for("teacher.host.page", activity_id=activity.id), 303)


@blueprint.get("")
def board(activity_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        if is_live(activity.settings):
            return to_host(activity)
        found = results_of(connection, activity).standings
        moments = [activity.opens_at, activity.closes_at, *(each.changes_at for each in found)]
        live = Live.of(
            connection,
            (activity, class_.code, class_.is_archived, found),
            topics_of(activity),
            moments,
        )
    render = partial(
        render_template,
        "classroom/board.html",
        game=CATALOG[activity.game],
        class_=class_,
        activity=activity,
        standings=found,
        is_shared=plans.is_shared(CATALOG[activity.game], activity.settings),
        address=shareable_url("join.page"),
    )
    return live.respond(render)


@blueprint.get("/projector")
def projector(activity_id: str) -> ResponseReturnValue:
    """Show the class its progress. It has a ranking, or an answer, only when asked."""
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        if is_live(activity.settings):
            return to_host(activity)
        counts, found = results_of(connection, activity)
        shared = schedule.shared_play(connection, activity)
        shown = {
            "title": activity.title,
            "is_open": activity.is_open,
            "is_planned": activity.is_planned,
            "is_archived": class_.is_archived,
            "shows_names": activity.shows_names,
            "code": class_.code,
            "progress": progress(
                CATALOG[activity.game],
                found,
                counts,
                with_names=activity.shows_names,
                is_withheld=schedule.withholds(activity),
            ),
            "view": shared and shared.game.view(shared.seat(teacher().id)),
            "solver": shared and flow.solver_of(connection, shared),
            "revealed": shared.game.reveal(shared.state)
            if shared and activity.is_revealed
            else None,
        }
        moments = [activity.opens_at, activity.closes_at, *(each.deadline for each in counts)]
        live = Live.of(connection, shown, topics_of(activity), moments)
    render = partial(
        render_template,
        "classroom/projector.html",
        game=CATALOG[activity.game],
        activity_id=activity_id,
        address=shareable_url("join.page"),
        **shown,
    )
    return live.respond(render)


@blueprint.post("/names")
def show_names(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        activities.change(connection, activity, shows_names=request.form.get("names") == "on")
    return redirect(url_for(".projector", activity_id=activity_id), 303)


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
    return redirect(url_for(".projector", activity_id=activity_id), 303)
