"""A member's questions: drawing each one, and storing each answer in an ordinary play.

The play holds just the questions that were answered, so it is a whole, finished quiz after every
answer. Reports, reviews and mastery then know nothing of the arcade, however a game ends.
"""

import time
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection

from app.engine.curriculum.start import Learner, Start
from app.engine.game import Context, Move
from app.engine.quiz.drill import Drill
from app.engine.quiz.state import POINTS, UNMARKED, State, deal_asking
from app.play import dealing, records
from app.play.context import context_for, copied_sets
from app.play.replay import as_row
from app.play.rewards import paying
from app.store.queries import plays
from app.store.queries.plays import PlayRow, Status
from app.store.queries.rooms import Member
from app.together.room import Room


def context_of(connection: Connection, room: Room[Any]) -> Context:
    sets = copied_sets(connection, room.id, room.game, room.settings)
    return context_for(connection, room.game, sets)


def new_drill(connection: Connection, room: Room[Any], player: str, seat: int) -> Drill:
    """Lay out a player's questions at their own level, and draw the first."""
    assert room.quiz.endless, "only such a quiz is offered in the arcade"
    context, rng = context_of(connection, room), room.state.luck("questions", seat)
    learner = records.learner(connection, player)
    if not learner.start:  # as for a visitor, for whom the room's maker may have given a grade
        learner = replace(learner, start=Start(room.settings.get("grade")))
    fitted = replace(context, resources={**context.resources, Learner: learner})
    drill = Drill(rng.getrandbits(64), room.quiz.endless.tracks(rng, room.settings, fitted))
    return next_question(room, drill, context)


def next_question(room: Room[Any], drill: Drill, context: Context) -> Drill:
    """Draw a drill's next question from the room's quiz."""
    if find := room.quiz.endless and room.quiz.endless.skill:
        return drill.next_question(partial(find, room.settings, context))
    return drill.next_question(room.quiz.skills.__getitem__)


def mark(room: Room[Any], drill: Drill, typed: str, context: Context) -> Move:
    """Mark an answer to a drill's question, or raise `BadInput`."""
    move = room.game.read(State(**deal_asking([(drill.level, drill.question)])), typed, context)
    has_levels = room.quiz.skills[drill.question[0]].draw_at
    return replace(move, typed=typed, level=drill.level if has_levels else move.level)


def record(
    connection: Connection,
    room: Room[Any],
    member: Member,
    drill: Drill,
    move: Move,
    context: Context,
) -> str:
    """Add a question and its answer to a member's play, and return the play's id."""
    earlier = plays.get_play(connection, member.play_id) if member.play_id else None
    play = earlier or new_play(room, member, context)
    state = State(**play.deal)
    asked = [
        (level, each[level]) for level, each in zip(state.levels, state.questions, strict=True)
    ]
    turn = play.move_count + 1
    made = as_row(replace(move, by=member.player_id), turn, turn, time.time())
    play = play._replace(
        deal=deal_asking([*asked, (drill.level, drill.question)], state.title),
        points=play.points + move.points,
        maximum=(play.maximum or 0) + (0 if move.skill == UNMARKED else POINTS),
        move_count=turn,
        updated_at=made.made_at,
    )
    (plays.save_with_deal if earlier else plays.add_play)(connection, play)
    plays.add_move(connection, play.id, made)
    paying.count(connection, play, [made], can_end=False)
    return play.id


def new_play(room: Room[Any], member: Member, context: Context) -> PlayRow:
    title = next((each.title for each in context.sets.values()), "")
    empty = dealing.new_row(room.game, None, room.settings, {"questions": [], "title": title})
    return empty._replace(
        player_id=member.player_id,
        activity_id=room.activity_id,
        status=Status.FINISHED,
        seen_before=True,  # so that it sets no personal best, having no set length
    )
