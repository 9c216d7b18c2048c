"""A student's page in a live round, and answering on it."""

import time
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.errors import BadInput
from app.engine.messages import Text
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Phase
from app.extensions import database
from app.play.access import Link
from app.play.flow import Submission
from app.play.forms import MoveForm
from app.play.labels import title_for
from app.store.queries import activities, pictures, rooms
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.rooms import Member
from app.store.queries.students import Student
from app.together import hosted
from app.together.lockstep import flow, scenes
from app.together.lockstep.flow import Receipt
from app.together.lockstep.scenes import RoundScene
from app.together.lockstep.scoring import exercise_of
from app.together.room import Room, find_room
from app.web.errors import STALE, on_stale_form
from app.web.fragments import FRAGMENT, wants_fragment
from app.web.identity import current_student
from app.web.pushed import Pushed, arrived_at
from app.web.responses import picture_response

blueprint = Blueprint("round", __name__, url_prefix="/class/rounds/<activity_id>")


class NotJoined(Exception):
    """This browser has no student who has joined this round, or it is no longer for them."""


@blueprint.errorhandler(NotJoined)
def to_class_page(error: NotJoined) -> ResponseReturnValue:
    return redirect(url_for("lesson.page"), 303)


def their_round(
    connection: Connection, activity_id: str
) -> tuple[Activity, Room[Lockstep], Member]:
    """Load a round, with the member who is asking. Raises `NotJoined` for anyone else."""
    member = rooms.member(connection, activity_id, student().id)
    activity = activities.get(connection, activity_id)
    room = find_room(connection, Lockstep, id=activity_id)
    if not (member and activity and room and hosted.assigned(connection, activity, [member])):
        raise NotJoined
    return activity, room, member


def student() -> Student:
    if found := current_student():
        return found
    raise NotJoined


def call_to_round(connection: Connection, running: list[Activity], who: Student) -> Link | None:
    """Make the link that brings a student into a round which they have yet to join."""
    if not (found := hosted.calling(connection, running, who)):
        return None
    title = found.title or title_for(CATALOG[found.game], found.settings)
    return Link(title, url_for("lesson.page"), is_urgent=True)


class StudentScene(NamedTuple):
    """All that one student's page shows."""

    activity: Activity
    room: Room[Lockstep]
    scene: RoundScene
    call: Link | None
    pushed: Pushed


def gather(
    connection: Connection, activity: Activity, room: Room[Lockstep], member: Member
) -> StudentScene:
    [scene], call = scenes.scenes(connection, room, [member]), None
    if room.state.phase in scenes.WAITING:
        call = call_to_round(connection, activities.open_to(connection, student()), student())
    topic = Topic.PLAYER.of(member.player_id)
    pushed = scenes.watching(connection, activity, room, (scene, call), topic)
    return StudentScene(activity, room, scene, call, pushed)


def look_at(activity_id: str) -> StudentScene:
    """Gather a student's page, having moved the round on if its time is up."""
    with database().read() as connection:
        stage = gather(connection, *their_round(connection, activity_id))
    if not stage.room.state.is_due(time.time()):
        return stage
    with database().write() as connection:
        flow.act_on_time(connection, their_round(connection, activity_id)[1])
    return look_at(activity_id)


def render(stage: StudentScene, **context: Any) -> Response:
    context |= {"pushed": stage.pushed, "call": stage.call, "token": generate_csrf()}
    own = scenes.blanks_of(stage.scene.own, stage.pushed.reader.translator)
    html = scenes.render(
        stage.activity, stage.room, stage.scene, own, fragment=wants_fragment(), **context
    )
    return Response(html, headers={FRAGMENT: "1"} if wants_fragment() else {})


@blueprint.get("")
def page(activity_id: str) -> ResponseReturnValue:
    if (stage := look_at(activity_id)).pushed.is_unchanged:
        return "", 304
    return render(stage, receipt=request.args.get("answer"))


@blueprint.post("")
def move(activity_id: str) -> ResponseReturnValue:
    form, arrived, who = MoveForm(), arrived_at(), student()
    sent = Submission(who.id, form.typed(), form.turn.data)
    try:
        with database().write() as connection:
            activity, room, member = their_round(connection, activity_id)
            receipt = flow.answer(connection, room, member, sent, arrived, who.time_factor)
            # While the question stays open no points change, so the page needs no second load.
            is_open = room.state.is_asking and not room.state.is_due(time.time())
            stage = (
                gather(connection, activity, room, member) if is_open and wants_fragment() else None
            )
    except BadInput as error:
        return ask_again(activity_id, error.message, 422)
    # While its question is on the page, that shows what became of an answer.
    is_shown = sent.turn == room.state.position and room.state.phase is not Phase.PODIUM
    told = None if receipt is Receipt.COUNTED and is_shown else receipt
    if wants_fragment():
        return render(stage or look_at(activity_id), receipt=told)
    return redirect(url_for(".page", activity_id=activity_id, answer=told), 303)


def ask_again(activity_id: str, error: Text = STALE, status: int = 400) -> ResponseReturnValue:
    try:
        return render(look_at(activity_id), error=error, sent=MoveForm().data), status
    except NotJoined as refusal:  # which Flask would not handle inside the CSRF error's handler
        return to_class_page(refusal)


on_stale_form(blueprint, ask_again)


@blueprint.get("/pictures/<picture_id>")
def picture(activity_id: str, picture_id: str) -> ResponseReturnValue:
    """Send the picture of the question that is being asked, or has just been."""
    with database().read() as connection:
        _, room, member = their_round(connection, activity_id)
        if member.is_out or not (room.state.is_asking or room.state.is_revealed):
            abort(404)
        if picture_id != getattr(exercise_of(room).figure, "id", None):
            abort(404)
        return picture_response(pictures.get(connection, picture_id) or abort(404))
