"""The host's page, which is the projector's show and its controls, and the list of players."""

import time
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.activities.ways import way_of
from app.classroom.logic.activities.ways.in_a_room import Hosted
from app.classroom.shared.guard import own_activity, own_class
from app.classroom.shared.responses import go_to, pushed_page
from app.engine.catalog import PRACTICE, QUIZZES
from app.engine.messages import _
from app.engine.modes.arcade import ARCADE
from app.engine.modes.mode import Phase
from app.engine.modes.settings import ARCADE_GAMES, LIVE
from app.extensions import database
from app.store.queries import activities, rooms
from app.store.queries.changes import Topic
from app.store.queries.classes import Class
from app.store.queries.collation import sort_key
from app.together import hosted
from app.together.room import Room
from app.web.fragments import wants_fragment
from app.web.pushed import Pushed

blueprint = Blueprint("host", __name__)


def own_round(connection: Connection, activity_id: str) -> tuple[Class, Hosted, Room[Any]]:
    class_, activity = own_activity(connection, activity_id)
    if not isinstance(way := way_of(activity), Hosted):
        abort(404)
    return class_, way, way.room(connection)


@blueprint.get("/classes/<class_id>/live")
def browse(class_id: str) -> str:
    with database().read() as connection:
        class_ = own_class(connection, class_id)
    pace = request.args["pace"] if request.args.get("pace") in ARCADE else LIVE.value
    quizzes = (PRACTICE, *QUIZZES) if pace in ARCADE else QUIZZES
    shown = {"class_": class_, "quizzes": quizzes, "paces": (LIVE, *ARCADE_GAMES), "pace": pace}
    return render_template("together/choose.html", **shown)


@blueprint.get("/activities/<activity_id>/host")
def page(activity_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, way, room = own_round(connection, activity_id)
        activity, state, (shown, moments) = way.activity, room.state, way.show(connection, room)
        topics = [kind.of(activity_id) for kind in (Topic.ROOM, Topic.ACTIVITY)]
        topics += [Topic.CLASS.of(class_.id), Topic.ROSTER.of(class_.id)]
        latest = hosted.latest(connection, activities.open_in(connection, class_.id))
        pushed = Pushed.of(connection, (activity, state, class_, shown, latest), topics, moments)
    if state.is_due(time.time()):
        with database().write() as connection:
            way.act_on_time(connection, own_round(connection, activity_id)[2])
        return page(activity_id)
    return pushed_page(
        way.host_template,
        pushed,
        game=room.game,
        class_=class_,
        activity=activity,
        round=state,
        show=shown,
        next_round=latest if latest != activity else None,
        now=time.time(),
    )


def to_host(activity_id: str) -> ResponseReturnValue:
    """Show the host's page again. The script needs no redirect, as it leaves no page to reload."""
    return page(activity_id) if wants_fragment() else go_to(".page", activity_id=activity_id)


@blueprint.post("/activities/<activity_id>/host")
def command(activity_id: str) -> ResponseReturnValue:
    sent, step = request.form.get("command", ""), request.form.get("step", type=int)
    with database().write() as connection:
        _class, way, room = own_round(connection, activity_id)
        if step is None:
            abort(
                400,
                _("That command did not say which step of the round it is for. Reload the page."),
            )
        way.act_on_time(connection, room)
        way.obey(connection, room, sent, step)
    return to_host(activity_id)


@blueprint.post("/activities/<activity_id>/teams")
def shuffle(activity_id: str) -> ResponseReturnValue:
    count = request.form.get("teams", "")
    with database().write() as connection:
        _class, way, room = own_round(connection, activity_id)
        if room.state.phase is Phase.LOBBY and count in map(str, room.state.team_counts):
            hosted.shuffle_teams(connection, way.activity, room, int(count))
    return to_host(activity_id)


@blueprint.get("/activities/<activity_id>/players")
def players(activity_id: str) -> str:
    with database().read() as connection:
        class_, way, room = own_round(connection, activity_id)
        members = hosted.assigned(connection, way.activity, rooms.members(connection, room.id))
    members.sort(key=lambda each: sort_key(each.name))
    return render_template(
        "live/players.html", class_=class_, activity=way.activity, members=members, round=room.state
    )


@blueprint.post("/activities/<activity_id>/players")
def change_player(activity_id: str) -> ResponseReturnValue:
    """Move a player to a team, given by its number, or take them `out`, or put them back `in`."""
    player, _colon, to = request.form.get("player", "").partition(":")
    with database().write() as connection:
        _class, way, room = own_round(connection, activity_id)
        found = rooms.member(connection, room.id, player)
        for member in hosted.assigned(connection, way.activity, [found] if found else []):
            if to in map(str, range(room.state.team_count)):
                way.move_to_team(connection, member, int(to))
            elif to in {"in", "out"}:
                way.set_out(connection, {member: to == "out"})
    return go_to(".players", activity_id=activity_id)
