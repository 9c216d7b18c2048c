"""The host's page, which is the projector's show and its controls, and the list of players."""

import time

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.activities.ways import way_of
from app.classroom.shared.guard import own_activity, own_class
from app.classroom.shared.responses import go_to, pushed_page
from app.engine.catalog import QUIZZES
from app.engine.messages import _
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Phase
from app.engine.modes.settings import TEAM_COUNT
from app.engine.modes.teams import TEAMS
from app.engine.sets.quiz import ruling_id
from app.extensions import database
from app.store.queries import activities, rooms
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.classes import Class
from app.store.queries.collation import sort_key
from app.together import hosted
from app.together.lockstep import flow, show
from app.together.lockstep.scoring import exercise_of, move_of
from app.together.room import Room, find_room
from app.web.fragments import wants_fragment
from app.web.pushed import Pushed

blueprint = Blueprint("host", __name__)


def own_round(connection: Connection, activity_id: str) -> tuple[Class, Activity, Room[Lockstep]]:
    class_, activity = own_activity(connection, activity_id)
    return class_, activity, find_room(connection, Lockstep, id=activity_id) or abort(404)


@blueprint.get("/classes/<class_id>/live")
def browse(class_id: str) -> str:
    with database().read() as connection:
        class_ = own_class(connection, class_id)
    return render_template("live/choose.html", class_=class_, quizzes=QUIZZES)


@blueprint.get("/activities/<activity_id>/host")
def page(activity_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, activity, room = own_round(connection, activity_id)
        state, shown = room.state, show.gather(connection, room)
        topics = [kind.of(activity_id) for kind in (Topic.ROOM, Topic.ACTIVITY)]
        topics += [Topic.CLASS.of(class_.id), Topic.ROSTER.of(class_.id)]
        latest = hosted.latest(connection, activities.open_in(connection, class_.id))
        pushed = Pushed.of(
            connection, (activity, state, class_, shown, latest), topics, [state.ends_at]
        )
    if state.is_due(time.time()):
        with database().write() as connection:
            flow.act_on_time(connection, own_round(connection, activity_id)[2])
        return page(activity_id)
    return pushed_page(
        "live/host.html",
        pushed,
        game=room.game,
        class_=class_,
        activity=activity,
        round=state,
        show=shown,
        next_round=latest if latest != activity else None,
        view=room.game.view(state.asked) if state.question else None,
        exercise=exercise_of(room) if shown.reveal else None,
        teams=TEAMS[: state.team_count],
        most_teams=len(TEAMS),
        now=time.time(),
    )


def to_host(activity_id: str) -> ResponseReturnValue:
    """Show the host's page again. The script needs no redirect, as it leaves no page to reload."""
    return page(activity_id) if wants_fragment() else go_to(".page", activity_id=activity_id)


@blueprint.post("/activities/<activity_id>/host")
def command(activity_id: str) -> ResponseReturnValue:
    sent, step = request.form.get("command", ""), request.form.get("step", type=int)
    verb, _colon, answer_id = sent.partition(":")
    with database().write() as connection:
        _class, activity, room = own_round(connection, activity_id)
        if step is None:
            abort(
                400,
                _("That command did not say which step of the round it is for. Reload the page."),
            )
        flow.act_on_time(connection, room)
        if verb in {"accept", "undo"}:
            scored = (each for each in rooms.answers(connection, room.id) if each.worth)
            if any(ruling_id(move_of(each)) == answer_id for each in scored):
                way_of(activity).rule(connection, answer_id, accept=verb == "accept")
        elif activity.is_open:
            flow.obey(connection, room, sent, step)
    return to_host(activity_id)


@blueprint.post("/activities/<activity_id>/teams")
def shuffle(activity_id: str) -> ResponseReturnValue:
    count = request.form.get("teams", "")
    with database().write() as connection:
        _class, activity, room = own_round(connection, activity_id)
        if room.state.phase is Phase.LOBBY and count in {each.value for each in TEAM_COUNT.options}:
            hosted.shuffle_teams(connection, activity, room, int(count))
    return to_host(activity_id)


@blueprint.get("/activities/<activity_id>/players")
def players(activity_id: str) -> str:
    with database().read() as connection:
        class_, activity, room = own_round(connection, activity_id)
        members = hosted.assigned(connection, activity, rooms.members(connection, room.id))
    members.sort(key=lambda each: sort_key(each.name))
    teams = TEAMS[: room.state.team_count]
    return render_template(
        "live/players.html", class_=class_, activity=activity, members=members, teams=teams
    )


@blueprint.post("/activities/<activity_id>/players")
def change_player(activity_id: str) -> ResponseReturnValue:
    """Move a player to a team, given by its number, or take them `out`, or put them back `in`."""
    player, _colon, to = request.form.get("player", "").partition(":")
    with database().write() as connection:
        _class, activity, room = own_round(connection, activity_id)
        found = rooms.member(connection, room.id, player)
        for member in hosted.assigned(connection, activity, [found] if found else []):
            if to in map(str, range(room.state.team_count)):
                rooms.change_member(connection, member, team=int(to))
                rooms.announce_member(connection, room.id, player)
            elif to in {"in", "out"}:
                flow.set_out(connection, room, {member: to == "out"})
    return go_to(".players", activity_id=activity_id)
