"""Moving a live round on, and taking its answers. It runs in a write transaction.

Nothing has to be running when a phase's time is up. Whoever next looks moves it on.
"""

import time
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum, auto

from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.messages import _
from app.engine.modes.lockstep import SILENCES, Lockstep, time_for_all
from app.engine.modes.mode import Phase
from app.play import dealing
from app.play.context import context_for, copied_sets
from app.play.flow import Submission
from app.store import tables
from app.store.queries import activities, rooms, rows, students
from app.store.queries.activities import Activity
from app.store.queries.rooms import Member, RoomAnswer
from app.together import hosted
from app.together.lockstep import scoring
from app.together.room import Room


class Receipt(StrEnum):
    """What became of an answer."""

    COUNTED = auto()
    SECOND = auto()
    """Another answer to that question had been counted."""
    LATE = auto()


def activity_of(connection: Connection, room: Room[Lockstep]) -> Activity:
    activity = activities.get(connection, room.id)
    assert activity, "a room is deleted with its activity"
    return activity


def obey(connection: Connection, room: Room[Lockstep], command: str, step: int) -> None:
    """Carry out a command, if it applies. `step` is that of the page on which it was given."""
    live, now = room.state, time.time()
    if live.phase is Phase.PODIUM:
        return
    if command == "end":
        end(connection, room, now)
    elif (command, step) == ("next", live.step) or (
        command == "reveal" and live.is_asking_at(step)
    ):
        move_on(connection, room)
    else:
        room.save(connection, live.obeying(command, step, now))


def act_on_time(connection: Connection, room: Room[Lockstep]) -> None:
    """Move a round on if its phase's time is up."""
    if room.state.is_due(time.time()):
        move_on(connection, room)


def move_on(connection: Connection, room: Room[Lockstep]) -> None:
    match phase := room.state.following():
        case Phase.COUNTDOWN:
            pick_question(connection, room)
        case Phase.QUESTION:
            await_answers(connection, room)
        case Phase.REVEAL:
            scoring.close_question(connection, room)
        case Phase.PODIUM:
            return end(connection, room, time.time())
    return room.save(connection, room.state.entering(phase, time.time()))


def end(connection: Connection, room: Room[Lockstep], now: float) -> None:
    """Go to the podium. A question that is being asked counts if anyone has answered it."""
    if room.state.phase is Phase.PODIUM:
        return
    if room.state.is_asking and rooms.who_answered(connection, room.id, room.state.position):
        scoring.close_question(connection, room)
    room.save(connection, room.state.entering(Phase.PODIUM, now))
    scoring.record_plays(connection, room)
    hosted.announce_to_class(connection, room)


def pick_question(connection: Connection, room: Room[Lockstep]) -> None:
    """Choose the next question and its time, having dealt the round if this is its first."""
    activity, quiz = activity_of(connection, room), room.quiz
    deal = rows.value(connection, tables.rooms.c.deal, id=room.id)
    if deal is None:  # only now, so that a set can be mended while the lobby fills
        sets = copied_sets(connection, room.id, room.game, room.settings)
        number = dealing.draw_number() if activity.number is None else activity.number
        deal = dealing.deal(connection, room.game, number, room.settings, sets).deal
        rows.change(connection, tables.rooms, room.id, deal=deal)
    last = rooms.answers(connection, room.id, position=room.state.position)
    live = room.state.with_next_question(deal, [each.move["right"] for each in last])
    usual = quiz.exercise(live.asked.current).seconds or quiz.seconds
    factors = (each.time_factor for each in students.in_class(connection, activity.class_id))
    seconds = room.settings["seconds"] or time_for_all(usual, factors)
    room.save(connection, replace(live, seconds=seconds))


def await_answers(connection: Connection, room: Room[Lockstep]) -> None:
    """Wait for those who have answered lately, or for everyone if nobody has."""
    lately = range(room.state.position - SILENCES, room.state.position)
    gone = set.intersection(*(rooms.who_answered(connection, room.id, n, typed="") for n in lately))
    rooms.await_all_but(connection, room.id, gone)
    if not rooms.is_anyone_awaited(connection, room.id):
        rooms.await_all_but(connection, room.id, ())


def answer(
    connection: Connection,
    room: Room[Lockstep],
    member: Member,
    sent: Submission,
    arrived_at: float,
    time_factor: float,
) -> Receipt:
    """Store a member's one answer to a question. This is idempotent. It can raise `BadInput`."""
    live, game = room.state, room.game
    if sent.turn is None or not 0 < sent.turn <= live.position:
        return Receipt.LATE
    earlier = rooms.answers(connection, room.id, player_id=member.player_id, position=sent.turn)
    if earlier and earlier[0].typed:
        return Receipt.COUNTED if earlier[0].typed == sent.typed else Receipt.SECOND
    is_in = not member.is_out and (earlier or live.is_asking)
    if not (is_in and live.is_in_time(sent.turn, arrived_at)):
        return Receipt.LATE
    if live.is_asking and live.is_paused and not live.is_interrupted:
        raise BadInput(_("The round is paused, so your answer is not in yet."))
    move = scoring.as_stored(game.read(live.asked, sent.typed, context_for(connection, game)))
    seconds = live.seconds_counted(arrived_at, time_factor)
    given = RoomAnswer(room.id, member.player_id, sent.turn, sent.typed, move, seconds, arrived_at)
    rooms.change_member(connection, member, is_awaited=False, seen_at=arrived_at)
    if not live.is_asking:  # it came in time, but was served after its question had ended
        scoring.score(connection, room, [given._replace(team=member.team)])
        scoring.record_plays(connection, room, only={member.player_id})
        return Receipt.COUNTED
    rooms.put_answer(connection, given)
    rooms.announce_member(connection, room.id, member.player_id)
    if not rooms.is_anyone_awaited(connection, room.id):
        move_on(connection, room)
    return Receipt.COUNTED


def set_out(connection: Connection, room: Room[Lockstep], wanted: Mapping[Member, bool]) -> None:
    """Take out each member who has True, with any unscored answer. Put the others back."""
    changing = [each for each, is_out in wanted.items() if each.is_out != is_out]
    if not changing or room.state.phase is Phase.PODIUM:
        return
    for each in changing:
        rooms.change_member(connection, each, is_out=not each.is_out, is_awaited=each.is_out)
        if room.state.is_asking:
            rooms.drop_answers(connection, each, position=room.state.position)
    go_on_without(connection, room)


def go_on_without(connection: Connection, room: Room[Lockstep]) -> None:
    """Bring the points up to date after members have changed, and wait for nobody in vain."""
    scoring.recount(connection, room)
    if not room.state.is_asking:
        return
    answered = rooms.who_answered(connection, room.id, room.state.position)
    for each in rooms.members(connection, room.id):
        if each.is_awaited and each.player_id in answered:  # under another name
            rooms.change_member(connection, each, is_awaited=False)
    if not rooms.is_anyone_awaited(connection, room.id):
        (move_on if answered else await_answers)(connection, room)
