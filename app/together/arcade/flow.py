"""Starting and ending an arcade game, and taking its answers and choices. It runs in a write.

A turn reads and writes only the room's row and its own member's, however many are playing.
"""

import secrets
import time
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.messages import _
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.player import Player, Prompt
from app.engine.modes.mode import Phase
from app.engine.quiz.drill import Drill
from app.play.flow import Submission
from app.store.queries import changes, rooms
from app.store.queries.changes import Topic
from app.store.queries.rooms import Member
from app.together import hosted
from app.together.arcade import questions
from app.together.room import Room

MAX_ANSWERS = 1000

ArcadeRoom = Room[Arcade[Any]]


def start(connection: Connection, room: ArcadeRoom, minutes: int, bots: int = 0) -> None:
    """Begin a game. Each member takes a seat when their page next looks, as a latecomer does."""
    rooms.clear_seats(connection, room.id)
    if room.code:  # friends come and go, so their teams are made afresh as they take their seats
        for member in rooms.members(connection, room.id):
            rooms.change_member(connection, member, team=None)
    game = room.state.started(secrets.randbits(128), 60 * minutes, time.time(), bots)
    room.save(connection, game)


def save(connection: Connection, room: ArcadeRoom, game: Arcade[Any]) -> None:
    """Store a game, and tell its projector. Phones poll, so they are told only of its end."""
    if game.phase is room.state.phase:
        room.store(connection, game)
        changes.announce(connection, Topic.ACTIVITY.of(room.id))
    else:
        room.save(connection, game)
        hosted.announce_to_class(connection, room)


def obey(connection: Connection, room: ArcadeRoom, command: str, step: int) -> None:
    """Carry out a host's command, such as "pause", and tell everyone in the room."""
    save(connection, room, room.state.obeying(command, step, time.time()))
    rooms.announce(connection, room.id)


def act_on_time(connection: Connection, room: ArcadeRoom) -> None:
    """Store the end of a game that has ended by itself."""
    if room.state.is_due(now := time.time()):
        save(connection, room, room.state.advanced(now))


def recount(connection: Connection, room: ArcadeRoom) -> None:
    """Tell a game who is in which team, after members have changed."""
    if room.state.is_on:
        teams = [member.team for member, _side in rooms.seated(connection, room.id)]
        save(connection, room, room.state.advanced(time.time()).recounted(teams))
    rooms.announce(connection, room.id)


def take_seat(connection: Connection, room: ArcadeRoom, member: Member) -> None:
    """Bring a member into the game that is on, with their first question. This is idempotent."""
    game = room.state.advanced(time.time())
    if game.is_on and not member.is_out and not rooms.seat(connection, member).side:
        team = game.smallest_team if member.team is None else member.team
        game, side = game.seated(team)
        drill = questions.new_drill(connection, room, member.player_id, side.seat)
        store_side(connection, member, side, team=team, drill=drill._asdict())
    save(connection, room, game)


def store_side(connection: Connection, member: Member, side: Player, **more: Any) -> None:
    rooms.change_member(connection, member, side=vars(side), points=side.score, **more)


def take_turn(
    connection: Connection,
    room: ArcadeRoom,
    member: Member,
    sent: Submission,
    arrived_at: float,
    time_factor: float,
) -> bool:
    """Take an answer or a choice, once. Return whether it is counted, or raise `BadInput`."""
    game, seat = room.state.advanced(arrived_at), rooms.seat(connection, member)
    if not seat.side or member.is_out or not sent.turn:
        return False
    side = replace(game.side(seat.side), team=member.team)
    if sent.turn != side.turn or game.phase_at(arrived_at) is not Phase.PLAYING:
        return is_last_answer(seat, sent)
    if side.prompt != Prompt.ANSWER:
        game, side = game.chose(side, sent.typed)
        store_side(connection, member, side)
    elif side.answers >= MAX_ANSWERS:
        raise BadInput(
            _("You have answered {limit} questions. That is the most!", limit=MAX_ANSWERS)
        )
    else:
        drill, context = Drill(**seat.drill), questions.context_of(connection, room)
        move = questions.mark(room, drill, sent.typed, context)
        play_id = questions.record(connection, room, member, drill, move, context)
        last = {"turn": side.turn, "question": drill.question, "move": vars(move)}
        game, side = game.answered(side, is_right=move.right, time_factor=time_factor)
        drill = questions.next_question(room, drill.answered(is_right=move.right), context)
        store_side(
            connection, member, side, play_id=play_id, last_answer=last, drill=drill._asdict()
        )
    save(connection, room, game)
    return True


def is_last_answer(seat: rooms.Seat, sent: Submission) -> bool:
    """Whether this is the answer that was counted last, sent again."""
    last = seat.last_answer
    return bool(last) and (last["turn"], last["move"]["typed"]) == (sent.turn, sent.typed)
