"""A player's page in an arcade game, and taking their turn on it."""

import time
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.messages import Text
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.mode import Phase
from app.extensions import database
from app.play.access import Link
from app.play.flow import Submission
from app.play.forms import MoveForm
from app.store.queries import activities, pictures, rooms
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.rooms import Member
from app.together import hosted
from app.together.arcade import flow, scenes
from app.together.arcade.flow import ArcadeRoom
from app.together.arcade.scenes import Asking, Scene
from app.together.friends.flow import HERE_FOR, NOTED_EVERY, Party, note_seen, party_in
from app.together.lockstep.views import call_to_round
from app.together.room import find_room
from app.web.errors import STALE, on_stale_form
from app.web.fragments import FRAGMENT, wants_fragment
from app.web.identity import current_player, current_student
from app.web.pushed import Pushed, arrived_at
from app.web.responses import picture_response

blueprint = Blueprint("arcade", __name__, url_prefix="/arcade/games/<room_id>")

POLLS_A_SECOND = 25
"""About how many polls a second a room's phones make in all. No phone makes more than one."""


def their_game(connection: Connection, room_id: str) -> tuple[ArcadeRoom, Member, Activity | None]:
    """Load a room, with the member who is asking and any activity. Anyone else is led away."""
    room = find_room(connection, Arcade, id=room_id)
    member = rooms.member(connection, room_id, current_player() or "")
    activity = activities.get(connection, room_id)
    if room and room.code and member and member.is_out:  # they have left, and may join again
        abort(redirect(url_for(room.state.room_page, code=room.code), 303))
    if not (room and member) or (activity and not hosted.assigned(connection, activity, [member])):
        abort(redirect(url_for("lesson.page" if current_student() else "home.index"), 303))
    return room, member, activity


class PlayersPage(NamedTuple):
    """All that one player's page shows."""

    room: ArcadeRoom
    member: Member
    activity: Activity | None
    scene: Scene
    asking: Asking | None
    """None unless they are playing."""
    call: Link | None
    party: Party | None
    """A room of friends, between its games."""
    pushed: Pushed


def gather(
    connection: Connection, room: ArcadeRoom, member: Member, activity: Activity | None
) -> PlayersPage:
    scene, asking, call = scenes.scene_of(connection, room, member), None, None
    topics, moments = [Topic.ROOM.of(room.id)], scene.moments
    if scene.phase is Phase.PLAYING and scene.own and not (scene.state.is_paused or member.is_out):
        asking = scenes.asking(room, scene.state, rooms.seat(connection, member))
        next_look = time.time() + max(scene.headcount / POLLS_A_SECOND, 1)
        moments = [
            None if scene.is_crowded else next_look,
            scene.state.starts_at + scene.state.seconds,
        ]
    if student := current_student():
        topics += [Topic.CLASS.of(student.class_id), Topic.PLAYER.of(student.id)]
        if not (activity and scene.state.is_on):
            call = call_to_round(connection, activities.open_to(connection, student), student)
    party = party_in(connection, room) if room.code and not scene.state.is_on else None
    here = party.seen_within(HERE_FOR) if party else []
    if room.code:
        moments += [member.seen_at + NOTED_EVERY, *(each.seen_at + HERE_FOR for each in here)]
    state = member.is_out, member.team, activity, scene, call, [each.name for each in here]
    pushed = Pushed.of(connection, state, topics, moments)
    return PlayersPage(room, member, activity, scene, asking, call, party, pushed)


def look_at(room_id: str) -> PlayersPage:
    """Gather a player's page. It writes only to seat them, mark them seen or store the end."""
    with database().read() as connection:
        shown = gather(connection, *their_game(connection, room_id))
    room, member, scene = shown.room, shown.member, shown.scene
    is_behind = room.state.is_on and not (scene.state.is_on and (scene.own or member.is_out))
    if not (is_behind or (room.code and time.time() - member.seen_at >= NOTED_EVERY)):
        return shown
    with database().write() as connection:
        room, member, _activity = their_game(connection, room_id)
        flow.take_seat(connection, room, member)
        note_seen(connection, member, time.time())
        return gather(connection, *their_game(connection, room_id))


def render(shown: PlayersPage, template: str = "player", **context: Any) -> Response:
    context |= shown._asdict() | {"game": shown.room.game, "fragment": wants_fragment()}
    html = render_template(f"arcade/{template}.html", **context)
    return Response(html, headers={FRAGMENT: "1"} if wants_fragment() else {})


@blueprint.get("")
def page(room_id: str) -> ResponseReturnValue:
    """Send the page. A script that names the step at which it is playing gets only the strip."""
    if (shown := look_at(room_id)).pushed.is_unchanged:
        return "", 304
    is_playing = shown.asking and request.args.get("step", type=int) == shown.scene.state.step
    if is_playing and wants_fragment():
        return render(shown, "arena")
    return render(shown, late="late" in request.args)


@blueprint.post("")
def move(room_id: str) -> ResponseReturnValue:
    form, arrived, student = MoveForm(), arrived_at(), current_student()
    try:
        with database().write() as connection:
            room, member, activity = their_game(connection, room_id)
            sent = Submission(member.player_id, form.typed(), form.turn.data)
            factor = student.time_factor if student else 1
            is_counted = flow.take_turn(connection, room, member, sent, arrived, factor)
            # Gathered in the same transaction, to spare a turn a second load.
            moved = rooms.member(connection, room_id, member.player_id) or member
            shown = gather(connection, room, moved, activity) if wants_fragment() else None
    except BadInput as error:
        return ask_again(room_id, error.message, 422)
    is_late = not is_counted and "chose" not in request.form
    if shown:
        return render(shown if shown.asking else look_at(room_id), late=is_late)
    return redirect(url_for(".page", room_id=room_id, late=1 if is_late else None), 303)


def ask_again(room_id: str, error: Text = STALE, status: int = 400) -> ResponseReturnValue:
    return render(look_at(room_id), error=error, sent=MoveForm().data), status


on_stale_form(blueprint, ask_again)


@blueprint.get("/pictures/<picture_id>")
def picture(room_id: str, picture_id: str) -> ResponseReturnValue:
    """Send the picture of the question that a player is being asked, or has just answered."""
    asking = look_at(room_id).asking or abort(404)
    figures = (
        each.figure for each in (asking.question, asking.last and asking.last.exercise) if each
    )
    if picture_id not in {getattr(each, "id", None) for each in figures}:
        abort(404)
    with database().read() as connection:
        return picture_response(pictures.get(connection, picture_id) or abort(404))
