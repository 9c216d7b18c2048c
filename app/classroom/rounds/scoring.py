"""Scoring a question that has ended, and adding up the round. It runs in a write transaction."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection

from app.classroom.rounds.hosted import Hosted, as_stored, load, save
from app.classroom.rounds.restoring import with_answers
from app.engine.live import scoring, teams
from app.engine.live.phases import Round
from app.store.queries import changes, live_rounds, rulings
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.live_rounds import LiveAnswer, Member


def close_question(connection: Connection, hosted: Hosted, now: float) -> Round:
    """Score everyone who is in, the silent too. Returns the round with its teams' points."""
    position, silence = hosted.live.position, as_stored(hosted.silence)
    given = {
        each.member_id: each for each in live_rounds.answers_to(connection, hosted.id, position)
    }
    everyone, accepted = [], rulings.accepted_in(connection, hosted.id)
    for member in live_rounds.members(connection, hosted.id):
        if not member.is_out:
            silent = LiveAnswer(member.id, position, hosted.id, "", silence, 0, now)
            member = score(connection, hosted, member, given.get(member.id, silent), accepted)
        everyone.append(member)
    return add_up(connection, hosted, everyone)


def score(
    connection: Connection,
    hosted: Hosted,
    member: Member,
    answer: LiveAnswer,
    accepted: Collection[str],
) -> Member:
    """Store an answer with its points, and return its member as they then are."""
    counts_speed = not hosted.activity.settings["no_speed"]
    worth = scoring.points(answer.seconds, hosted.live.seconds, counts_speed=counts_speed)
    live_rounds.put_answer(
        connection, judged(answer._replace(team=member.team, worth=worth), accepted)
    )
    return member._replace(is_awaited=False, silences=0 if answer.typed else member.silences + 1)


def judged(answer: LiveAnswer, accepted: Collection[str]) -> LiveAnswer:
    """Give an answer its points, if it is right or the teacher has accepted it."""
    counts = answer.move["right"] or answer.move["mistake"] in accepted
    return answer._replace(points=answer.worth if counts else 0)


def add_up(connection: Connection, hosted: Hosted, everyone: list[Member]) -> Round:
    """Save each member's total and place. Returns the round with its teams' points."""
    scored, totals = live_rounds.scored(connection, hosted.id), Counter[str]()
    for member_id, _, _, points in scored:
        totals[member_id] += points
    place_of = scoring.places(totals[each.id] for each in everyone if not each.is_out)
    live_rounds.save_members(
        connection,
        (
            each._replace(
                points=totals[each.id], place=None if each.is_out else place_of.get(totals[each.id])
            )
            for each in everyone
        ),
    )
    answers = ((position, team, points) for _, position, team, points in scored)
    return hosted.live._replace(team_points=teams.totals(hosted.live.team_count, answers))


def recount(connection: Connection, hosted: Hosted) -> Hosted:
    """Add a round up again after its members or answers have changed, and tell every page."""
    live = add_up(connection, hosted, live_rounds.members(connection, hosted.id))
    changes.announce(connection, Topic.ROUND.of(hosted.id))
    return save(connection, hosted, live)


def rule(connection: Connection, activity: Activity, answer_id: str, *, accept: bool) -> None:
    """Accept a wrong answer in any activity, or undo that. A live round's points follow."""
    rulings.rule(connection, activity, answer_id, accept=accept)
    if not (hosted := load(connection, activity)):
        return
    hosted, accepted = with_answers(connection, hosted), rulings.accepted_in(connection, hosted.id)
    for answer in live_rounds.answers_in(connection, hosted.id):
        if hosted.live.has_scored(answer.position) and (new := judged(answer, accepted)) != answer:
            live_rounds.put_answer(connection, new)
    recount(connection, hosted)
