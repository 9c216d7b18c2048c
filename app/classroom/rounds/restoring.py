"""Rebuilding the answers of a round that an earlier Recess ended, and kept only as plays."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.classroom.rounds.hosted import Hosted, as_stored, save
from app.engine.live.phases import Phase
from app.engine.live.scoring import RIGHT_POINTS
from app.engine.quiz import lockstep
from app.play.replay import as_move
from app.store.queries import history, live_rounds, plays
from app.store.queries.live_rounds import LiveAnswer, Member
from app.store.queries.plays import MoveRow, PlayRow


def with_answers(connection: Connection, hosted: Hosted) -> Hosted:
    """Make sure that a round has its deal and its answers, before anything changes them."""
    if hosted.live.phase is not Phase.PODIUM or live_rounds.deal_of(connection, hosted.id):
        return hosted
    everyone = live_rounds.members(connection, hosted.id)
    if not (made := moves_of(connection, hosted, everyone)):
        return hosted
    asked: list[tuple[Any, int]] = []
    answers, have_answered = [], set[str]()
    # The questions were asked one after another, so in time order their answers come in runs.
    for member, play, move in sorted(made, key=lambda each: each[2].made_at):
        level = move.level or 0
        [question] = lockstep.deal_of(play.deal, [(move.position, level)])["questions"]
        if asked[-1:] != [(question, level)] or play.id in have_answered:
            asked.append((question, level))
            have_answered.clear()
        have_answered.add(play.id)
        given = move.typed, as_stored(as_move(move)), 0, move.made_at, member.team
        answers.append(LiveAnswer(member.id, len(asked), hosted.id, *given))
    theirs = grouped(answers, lambda each: each.member_id)
    for member in everyone:
        for answer in with_points(first_of_each(theirs[member.id]), member.points):
            live_rounds.put_answer(connection, answer)
    deal = {**made[0][1].deal, "questions": [question for question, _ in asked]}
    live_rounds.save(connection, hosted.id, {"deal": deal})
    return save(connection, hosted, hosted.live._replace(levels=[level for _, level in asked]))


def moves_of(
    connection: Connection, hosted: Hosted, everyone: Sequence[Member]
) -> list[tuple[Member, PlayRow, MoveRow]]:
    return [
        (member, play, move)
        for member in everyone
        for attempt in history.attempts(connection, member.student_id, hosted.id)
        if (play := plays.get_play(connection, attempt.id))
        for move in plays.get_moves(connection, play.id)
    ]


def first_of_each(answers: Sequence[LiveAnswer]) -> list[LiveAnswer]:
    """Keep one answer to each question: the first that was given, or else a silence."""
    to_each = grouped(answers, lambda each: each.position).values()
    return [min(some, key=lambda each: (not each.typed, each.made_at)) for some in to_each]


def with_points(answers: Sequence[LiveAnswer], total: int) -> list[LiveAnswer]:
    """Share a member's total among their right answers, since only the total was kept."""
    right = [each for each in answers if each.move["right"]]
    shares = [max((total + n) // len(right), RIGHT_POINTS) for n in range(len(right))]
    scored = (each._replace(points=n, worth=n) for each, n in zip(right, shares, strict=True))
    return [*scored, *(each for each in answers if not each.move["right"])]
