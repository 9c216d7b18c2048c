"""Scoring a live round's answers, and at its end storing them as ordinary plays."""

import time
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from app.engine.game import Move
from app.engine.grouping import grouped
from app.engine.modes import teams
from app.engine.modes.lockstep import Lockstep, deal_of
from app.engine.modes.mode import Phase
from app.engine.quiz import rules
from app.engine.quiz.skill import Exercise
from app.engine.quiz.state import Answered
from app.play import dealing, mastery
from app.play.replay import as_row
from app.play.rewards import paying
from app.store import tables
from app.store.queries import plays, rooms, rows, rulings
from app.store.queries.plays import Status
from app.store.queries.rooms import RoomAnswer
from app.together.room import Room

STORED = ("data", "right", "points", "skill", "level", "mistake")


def exercise_of(room: Room[Lockstep]) -> Exercise:
    return room.quiz.exercise(room.state.asked.current)


def as_stored(move: Move) -> dict[str, Any]:
    return {name: getattr(move, name) for name in STORED}


def move_of(answer: RoomAnswer) -> Move:
    return Move(**answer.move, by=answer.player_id, typed=answer.typed)


def verdict_of(room: Room[Lockstep], answer: RoomAnswer) -> Answered:
    """Pair a scored answer with the current question. It counts as right if it has points."""
    return Answered(room.quiz, room.state.asked.current, move_of(answer), bool(answer.points))


def close_question(connection: Connection, room: Room[Lockstep]) -> None:
    """Score everyone who is in, the silent too."""
    position, silence = room.state.position, rules.silence(room.quiz, room.state.asked)
    silent = RoomAnswer(room.id, "", position, "", as_stored(silence), 0, time.time())
    given = {each.player_id: each for each in rooms.answers(connection, room.id, position=position)}
    answers = [
        given.get(each.player_id, silent)._replace(player_id=each.player_id, team=each.team)
        for each in rooms.playing(connection, room.id)
    ]
    score(connection, room, answers)


def score(connection: Connection, room: Room[Lockstep], answers: Iterable[RoomAnswer]) -> None:
    """Store answers with their points, which they get if they are right or have been accepted."""
    accepted = rulings.accepted_in(connection, room.id)
    for each in answers:
        worth = room.state.worth(each.seconds, counts_speed=not room.settings["no_speed"])
        counts = each.move["right"] or each.move["mistake"] in accepted
        rooms.put_answer(connection, each._replace(worth=worth, points=worth if counts else 0))
    recount(connection, room)


def rescore(connection: Connection, room: Room[Lockstep], answer_id: str, *, counts: bool) -> None:
    """Give or take back the points of everyone who gave one wrong answer."""
    for each in rooms.answers(connection, room.id):
        if each.move["mistake"] == answer_id:
            rooms.put_answer(connection, each._replace(points=each.worth if counts else 0))
    recount(connection, room)


def recount(connection: Connection, room: Room[Lockstep]) -> None:
    """Add up each member's points and each team's, and tell everyone."""
    rooms.add_up(connection, room.id)
    if count := room.state.team_count:
        totals = teams.totals(count, rooms.team_scores(connection, room.id))
        room.save(connection, replace(room.state, team_points=totals))
    rooms.announce(connection, room.id)


def record_plays(
    connection: Connection, room: Room[Lockstep], only: Collection[str] | None = None
) -> None:
    """Once a round has ended, store each member's answers as a play, which reports then read.

    It has just the questions that they were asked. `only` names those whose plays to replace.
    """
    if room.state.phase is not Phase.PODIUM:
        return
    answers = sorted(rooms.answers(connection, room.id), key=lambda each: each.position)
    theirs = grouped(answers, lambda each: each.player_id)
    deal, game = rows.value(connection, tables.rooms.c.deal, id=room.id) or {}, room.game
    asked = {
        each.position: (each.position, room.state.levels[each.position - 1]) for each in answers
    }
    everyone, stored = rooms.members(connection, room.id), []
    for player in only or ():
        with mastery.recounting(connection, [room.id], player):
            rows.delete(connection, tables.plays, activity_id=room.id, player_id=player)
    for member in (each for each in everyone if only is None or each.player_id in only):
        if not (own := theirs[member.player_id]):
            continue
        made = [as_row(move_of(each), turn, turn, each.made_at) for turn, each in enumerate(own, 1)]
        dealt = deal_of(deal, [asked[each.position] for each in own])
        play = dealing.new_row(game, None, room.settings, dealt)._replace(
            id=member.play_id or dealing.new_id(),  # so that a link to its review still works
            player_id=member.player_id,
            activity_id=room.id,
            status=Status.FINISHED,
            points=sum(each.points for each in made),
            move_count=len(made),
            started_at=member.joined_at,
            updated_at=made[-1].made_at,
        )
        plays.add_row(connection, play)
        rooms.change_member(connection, member, play_id=play.id)
        stored.append((play, made))
    plays.add_moves(connection, {play.id: made for play, made in stored})
    count = paying.count if only is None else mastery.count  # one that is replaced has been paid
    for play, made in stored:
        count(connection, play, made)
