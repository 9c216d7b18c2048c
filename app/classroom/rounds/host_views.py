"""The host's page, which is the projector's show and its controls, and the list of players."""

import time
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.guard import own_activity, own_class
from app.classroom.rounds import hosting, members, scoring, show
from app.classroom.rounds.hosted import Hosted, load
from app.engine.catalog import QUIZZES
from app.engine.live.phases import Phase
from app.engine.live.teams import TEAMS
from app.engine.modes.settings import TEAM_COUNT
from app.extensions import database
from app.store.queries import activities, live_rounds, rows
from app.store.queries.changes import Topic
from app.store.queries.classes import Class
from app.store.queries.collation import sort_key
from app.web.fragments import wants_fragment
from app.web.live import Live
from app.web.urls import shareable_url

blueprint = Blueprint("host", __name__)


def own_round(connection: Connection, activity_id: str) -> tuple[Class, Hosted]:
    room, activity = own_activity(connection, activity_id)
    return room, load(connection, activity) or abort(404)


@blueprint.get("/classes/<class_id>/live")
def browse(class_id: str) -> str:
    with database().read() as connection:
        room = own_class(connection, class_id)
    return render_template("live/choose.html", room=room, quizzes=QUIZZES, batch=rows.new_id())


@blueprint.get("/activities/<activity_id>/host")
def page(activity_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        is_due = own_round(connection, activity_id)[1].live.is_due(time.time())
    if is_due:
        hosting.catch_up(database(), activity_id)
    with database().read() as connection:
        room, hosted = own_round(connection, activity_id)
        shown = show.gather(connection, hosted)
        topics = [kind.of(activity_id) for kind in (Topic.ROUND, Topic.ACTIVITY)]
        topics += [Topic.CLASS.of(room.id), Topic.ROSTER.of(room.id)]
        latest = members.latest_round(activities.open_in(connection, room.id))
        next_round = latest if latest and latest.id != activity_id else None
        live = Live.of(connection, (hosted, room, shown, next_round), topics, [hosted.live.ends_at])
    phase = hosted.live.phase
    render = partial(
        render_template,
        "live/host.html",
        game=hosted.game,
        room=room,
        activity=hosted.activity,
        round=hosted.live,
        show=shown,
        next_round=next_round,
        view=hosted.view() if phase in {Phase.COUNTDOWN, Phase.QUESTION, Phase.REVEAL} else None,
        last=show.solved(hosted) if phase is Phase.REVEAL else None,
        teams=TEAMS[: hosted.live.team_count],
        most_teams=len(TEAMS),
        address=shareable_url("join.page"),
        join_url=shareable_url("join.page", code=room.code),
        batch=rows.new_id(),
        now=time.time(),
    )
    return live.respond(render)


def to_host(activity_id: str) -> ResponseReturnValue:
    """Show the host's page again. The script needs no redirect, as it leaves no page to reload."""
    if wants_fragment():
        return page(activity_id)
    return redirect(url_for(".page", activity_id=activity_id), 303)


@blueprint.post("/activities/<activity_id>/host")
def command(activity_id: str) -> ResponseReturnValue:
    sent, step = request.form.get("command", ""), request.form.get("step", type=int)
    with database().write() as connection:
        hosted = hosting.act_on_time(connection, own_round(connection, activity_id)[1])
        verb, _, answer_id = sent.partition(":")
        if verb in {"accept", "undo"} and answer_id in show.wrong_answers(connection, hosted):
            scoring.rule(connection, hosted.activity, answer_id, accept=verb == "accept")
        else:
            hosting.obey(connection, hosted, sent, step, time.time())
    return to_host(activity_id)


@blueprint.post("/activities/<activity_id>/teams")
def shuffle(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        _, hosted = own_round(connection, activity_id)
        if (count := request.form.get("teams")) in {each.value for each in TEAM_COUNT.options}:
            members.shuffle_teams(connection, hosted, int(str(count)))
    return to_host(activity_id)


@blueprint.get("/activities/<activity_id>/players")
def players(activity_id: str) -> str:
    with database().read() as connection:
        room, hosted = own_round(connection, activity_id)
        names = live_rounds.names(connection, activity_id)
        everyone = members.assigned(connection, hosted)
    return render_template(
        "live/players.html",
        room=room,
        activity=hosted.activity,
        members=sorted(everyone, key=lambda each: sort_key(names[each.id])),
        names=names,
        teams=TEAMS[: hosted.live.team_count],
    )


@blueprint.post("/activities/<activity_id>/players")
def change_player(activity_id: str) -> ResponseReturnValue:
    """Move a player to a team, given by its number, or take them `out`, or put them back `in`."""
    student_id, _, to = request.form.get("player", "").partition(":")
    with database().write() as connection:
        _, hosted = own_round(connection, activity_id)
        found = members.assigned(connection, hosted)
        member = next((each for each in found if each.student_id == student_id), None)
        if member and to in map(str, range(hosted.live.team_count)):
            members.move_to_team(connection, member, int(to))
        elif member and to in {"in", "out"}:
            members.set_out(connection, hosted, [(member, to == "out")])
    return redirect(url_for(".players", activity_id=activity_id), 303)
