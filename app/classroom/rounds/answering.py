"""Taking a member's answer to a live question. It runs in a write transaction."""

import time
from enum import StrEnum, auto

from sqlalchemy import Connection

from app.classroom.rounds import hosting, scoring
from app.classroom.rounds.hosted import Hosted, as_stored
from app.classroom.rounds.recording import record_plays
from app.engine.errors import BadInput
from app.engine.live import phases
from app.engine.live.phases import Phase
from app.engine.live.scoring import seconds_counted
from app.play.context import context_for
from app.play.flow import Submission
from app.store.queries import live_rounds, rulings
from app.store.queries.live_rounds import LiveAnswer, Member


class Receipt(StrEnum):
    """What became of an answer."""

    COUNTED = auto()
    SECOND = auto()
    """Another answer to that question had been counted."""
    LATE = auto()


def answer(
    connection: Connection,
    hosted: Hosted,
    member: Member,
    sent: Submission,
    *,
    arrived_at: float,
    time_factor: float,
) -> Receipt:
    """Store a member's one answer to a question. This is idempotent. It can raise `BadInput`."""
    live, game = hosted.live, hosted.game
    if sent.turn is None or not 0 < sent.turn <= live.position:
        return Receipt.LATE
    earlier = live_rounds.answer(connection, member.id, sent.turn)
    if earlier and earlier.typed:
        return Receipt.COUNTED if earlier.typed == sent.typed else Receipt.SECOND
    is_asking = live.phase is Phase.QUESTION
    is_in = not member.is_out and (earlier or is_asking)
    if not (is_in and phases.takes_answer(live, sent.turn, arrived_at)):
        return Receipt.LATE
    if is_asking and live.is_paused and not live.is_interrupted:
        raise BadInput("The round is paused, so your answer is not in yet.")
    move = game.read(game.start(hosted.question), sent.typed, context_for(connection, game))
    seconds = seconds_counted(phases.seconds_taken(live, arrived_at), time_factor)
    given = LiveAnswer(
        member.id, live.position, hosted.id, sent.typed, as_stored(move), seconds, arrived_at
    )
    if is_asking:
        live_rounds.put_answer(connection, given)
        live_rounds.save_members(connection, [member._replace(is_awaited=False)])
        live_rounds.announce_member(connection, member)
        hosting.reveal_if_all_answered(connection, hosted, time.time())
    else:
        score_overtaken(connection, hosted, member, given)
    return Receipt.COUNTED


def score_overtaken(
    connection: Connection, hosted: Hosted, member: Member, given: LiveAnswer
) -> None:
    """Score an answer that arrived in time, but was served after its question had ended."""
    accepted = rulings.accepted_in(connection, hosted.id)
    scored = scoring.score(connection, hosted, member, given, accepted)
    live_rounds.save_members(connection, [scored])
    scoring.recount(connection, hosted)
    if hosted.live.phase is Phase.PODIUM:
        record_plays(connection, hosted, [member])
