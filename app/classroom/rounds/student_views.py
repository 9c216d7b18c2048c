"""A student's page in a live round, and answering on it."""

import time
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.access import waiting
from app.classroom.activities.assigning import is_assigned
from app.classroom.rounds import answering, hosting, show
from app.classroom.rounds.answering import Receipt
from app.classroom.rounds.hosted import Hosted, load
from app.engine.errors import BadInput
from app.engine.live.phases import Phase
from app.engine.live.teams import TEAMS
from app.extensions import database
from app.play.flow import Submission
from app.play.forms import MoveForm
from app.store.queries import activities, history, live_rounds, pictures
from app.store.queries.changes import Topic
from app.store.queries.live_rounds import Member
from app.web.errors import STALE, on_stale_form
from app.web.fragments import FRAGMENT, wants_fragment
from app.web.identity import current_student
from app.web.live import Live, arrived_at
from app.web.responses import picture_response

blueprint = Blueprint("round", __name__, url_prefix="/class/rounds/<activity_id>")

SHARED = {Phase.COUNTDOWN, Phase.QUESTION}
"""The phases that look the same to everyone who has not answered."""
AFTER_THE_HOST = 2
"""The seconds for which a page leaves it to the host's to notice that a phase's time is up."""


class NotJoined(Exception):
    """This browser has no student who has joined this round, or it is no longer for them."""


@blueprint.errorhandler(NotJoined)
def to_class_page(error: NotJoined) -> ResponseReturnValue:
    return redirect(url_for("lesson.page"), 303)


def their_round(connection: Connection, activity_id: str) -> tuple[Hosted, Member]:
    student = current_student()
    member = live_rounds.member(connection, activity_id, student.id) if student else None
    activity = activities.get(connection, activity_id) if member else None
    is_theirs = student and activity and is_assigned(connection, activity, student)
    if not (member and activity and is_theirs and (hosted := load(connection, activity))):
        raise NotJoined
    return hosted, member


def gather(connection: Connection, hosted: Hosted, member: Member | None) -> dict[str, Any]:
    """Gather a member's page, or with no member the part that is the same for all."""
    activity, live, student = hosted.activity, hosted.live, member and current_student()
    own = live_rounds.answer(connection, member.id, live.position) if member else None
    typed, verdict = own.typed if own else "", own if live.is_revealed else None
    is_over = live.phase is Phase.PODIUM or not activity.is_open
    played = history.attempts(connection, student.id, activity.id) if student and is_over else []
    is_idle = is_over or live.phase is Phase.LOBBY
    call = waiting(connection, student, only_live=True) if student and is_idle else None
    topics = [Topic.ROUND.of(activity.id), Topic.CLASS.of(activity.class_id)]
    topics += [Topic.PLAYER.of(member.student_id)] if member else []
    state = activity, live._replace(question=None), member, typed, verdict, call
    moments = [live.ends_at and live.ends_at + AFTER_THE_HOST]
    return {
        "game": hosted.game,
        "activity": activity,
        "round": live,
        "member": member,
        "team": TEAMS[member.team] if member and member.team is not None else None,
        "given": typed,
        "verdict": verdict,
        "view": hosted.view() if live.phase is Phase.QUESTION else None,
        "last": show.solved(hosted, verdict) if live.is_revealed else None,
        "play_id": played[0].id if played else None,
        "call": call,
        "now": time.time(),
        "live": Live.of(connection, state, topics, moments, scene=activity.id),
    }


def render(shown: dict[str, Any], status: int = 200, **context: Any) -> Response:
    fragment = wants_fragment()
    page = render_template("live/student.html", **shown, **context, fragment=fragment)
    return Response(page, status, {FRAGMENT: "1"} if fragment else {})


def look_at(activity_id: str) -> dict[str, Any]:
    with database().read() as connection:
        hosted, member = their_round(connection, activity_id)
        if not hosted.live.is_due(time.time()):
            return gather(connection, hosted, member)
    hosting.catch_up(database(), activity_id)
    with database().read() as connection:
        return gather(connection, *their_round(connection, activity_id))


def scene(activity_id: str) -> str | None:
    """Render, once for all who listen, a countdown or a question that has not been answered."""
    with database().read() as connection:
        activity = activities.get(connection, activity_id)
        if not (activity and (hosted := load(connection, activity))):
            return None
        shown = gather(connection, hosted, None) if hosted.live.phase in SHARED else None
    return render_template("live/student.html", **shown, fragment=True) if shown else None


def is_playing(activity_id: str) -> bool:
    """Whether this browser's student is in a round, and so may be sent its questions."""
    with database().read() as connection:
        try:
            return not their_round(connection, activity_id)[1].is_out
        except NotJoined:
            return False


@blueprint.record_once
def offer_scenes(state: BlueprintSetupState) -> None:
    state.app.extensions.update(live_scene=scene, may_see_scene=is_playing)


@blueprint.get("")
def page(activity_id: str) -> ResponseReturnValue:
    shown = look_at(activity_id)
    if shown["live"].is_unchanged:
        return "", 304
    return render(shown, receipt=request.args.get("answer"))


@blueprint.post("")
def move(activity_id: str) -> ResponseReturnValue:
    form, arrived, student = MoveForm(), arrived_at(), current_student()
    if not student:
        raise NotJoined
    sent = Submission(student.id, form.typed(), form.turn.data)
    try:
        with database().write() as connection:
            hosted, member = their_round(connection, activity_id)
            receipt = answering.answer(
                connection,
                hosted,
                member,
                sent,
                arrived_at=arrived,
                time_factor=student.time_factor,
            )
    except BadInput as error:
        return ask_again(activity_id, str(error), 422)
    # While its question is on the page, that shows what became of an answer.
    is_shown = sent.turn == hosted.live.position and hosted.live.phase is not Phase.PODIUM
    told = None if receipt is Receipt.COUNTED and is_shown else receipt
    if wants_fragment():
        return render(look_at(activity_id), receipt=told)
    return redirect(url_for(".page", activity_id=activity_id, answer=told), 303)


def ask_again(activity_id: str, error: str = STALE, status: int = 400) -> ResponseReturnValue:
    form = MoveForm()
    try:
        shown = look_at(activity_id)
    except NotJoined as refusal:  # which Flask would not handle inside the CSRF error's handler
        return to_class_page(refusal)
    return render(shown, status, error=error, sent=form.data)


on_stale_form(blueprint, ask_again)


@blueprint.get("/pictures/<picture_id>")
def picture(activity_id: str, picture_id: str) -> ResponseReturnValue:
    """Send the picture of the question that is being asked, or has just been."""
    with database().read() as connection:
        hosted, member = their_round(connection, activity_id)
        is_asked = hosted.live.phase is Phase.QUESTION or hosted.live.is_revealed
        is_asked = is_asked and not member.is_out
        if not (is_asked and picture_id == getattr(hosted.view().question.figure, "id", None)):
            abort(404)
        return picture_response(pictures.get(connection, picture_id) or abort(404))
