"""All that the host's page shows. It is projected, so no lower place is in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.classroom.rounds.hosted import Hosted, move_of
from app.engine.live import bars, scoring, teams
from app.engine.live.bars import Bar
from app.engine.live.phases import Phase
from app.engine.live.scoring import Ranked, Score
from app.engine.mistakes import Mistake
from app.store.queries import live_rounds
from app.store.queries.live_rounds import LiveAnswer

MAX_TO_ACCEPT = 30


class Wrong(NamedTuple):
    """An answer that was marked wrong, and that the host can accept."""

    answer_id: str
    texts: Sequence[str]
    times: int
    is_accepted: bool


class Reveal(NamedTuple):
    right: int
    bars: list[Bar]
    has_words: bool
    mistake: Mistake | None
    """The commonest that has a name."""
    mistake_count: int
    to_accept: list[Wrong]


class Show(NamedTuple):
    headcount: int
    arrived: Sequence[tuple[str, int | None]] = ()
    """In the lobby, each member's name and team."""
    answered: int = 0
    reveal: Reveal | None = None
    ranks: Sequence[Ranked] = ()


def gather(connection: Connection, hosted: Hosted) -> Show:
    show, live = Show(live_rounds.headcount(connection, hosted.id)), hosted.live
    match live.phase:
        case Phase.LOBBY:
            names = live_rounds.names(connection, hosted.id)
            everyone = live_rounds.members(connection, hosted.id)
            return show._replace(arrived=[(names[m.id], m.team) for m in everyone if not m.is_out])
        case Phase.QUESTION:
            count = live_rounds.answer_count(connection, hosted.id, live.position)
            return show._replace(answered=count)
        case Phase.REVEAL:
            out = {each.id for each in live_rounds.members(connection, hosted.id) if each.is_out}
            given = live_rounds.answers_to(connection, hosted.id, live.position)
            answers = [each for each in given if each.member_id not in out]
            return show._replace(headcount=len(answers), reveal=reveal(hosted, answers))
        case Phase.STANDINGS | Phase.PODIUM:
            return show._replace(ranks=ranks(connection, hosted))
    return show


def solved(hosted: Hosted, answer: LiveAnswer | None = None) -> Any:
    """Return the current question with its solution, and this answer's verdict or else none."""
    if answer is None:
        return hosted.view(hosted.silence).last
    move = move_of(answer)
    accepted = [move.mistake] if move.mistake and answer.points else []
    return hosted.view(move, frozenset(accepted)).last


def reveal(hosted: Hosted, answers: Sequence[LiveAnswer]) -> Reveal:
    last, game, shows_words = solved(hosted), hosted.game, hosted.live.shows_words
    moves = [replace(move_of(each), right=bool(each.points)) for each in answers if each.typed]
    answer = last.exercise.answer
    if has_choices := bool(choices := answer.entry.options):
        accepted = [each.data["given"].splitlines() for each in moves if each.right]
        right = [*answer.right_answers, *(text for text, *more in accepted if not more)]
        counted = bars.of_choices(choices, right, moves)
    else:
        counted = bars.of_typed(answer.right, moves, shows_words=shows_words)
    missed = [move for move in moves if not move.right]
    named = {
        m.mistake: game.scoring.mistake(m.skill, m.mistake, m.data) for m in missed if m.mistake
    }
    made = Counter(move.mistake for move in missed if move.mistake and named[move.mistake])
    [(commonest, count)] = made.most_common(1) or [("", 0)]
    to_accept = [
        each
        for each in to_rule_on(hosted, answers)
        if has_choices or shows_words or each.is_accepted or bars.is_number(each.texts[0])
    ]
    return Reveal(
        right=len(moves) - len(missed),
        bars=counted,
        has_words=not has_choices and bars.has_words(moves),
        mistake=named.get(commonest),
        mistake_count=count,
        to_accept=to_accept[:MAX_TO_ACCEPT],
    )


def to_rule_on(hosted: Hosted, answers: Sequence[LiveAnswer]) -> list[Wrong]:
    """Count the answers that were marked wrong, commonest first, if any can be accepted."""
    wrong = (each for each in answers if hosted.quiz.takes_rulings and each.move["mistake"])
    found = [
        Wrong(
            answer_id, first.move["data"]["given"].splitlines(), 1 + len(others), bool(first.points)
        )
        for answer_id, (first, *others) in grouped(wrong, lambda each: each.move["mistake"]).items()
    ]
    return sorted(found, key=lambda each: (-each.times, each.texts))


def wrong_answers(connection: Connection, hosted: Hosted) -> set[str]:
    """Collect the ids of the answers that can be accepted, to any question that is over."""
    given = live_rounds.answers_in(connection, hosted.id)
    scored = [each for each in given if hosted.live.has_scored(each.position)]
    return {each.answer_id for each in to_rule_on(hosted, scored)}


def ranks(connection: Connection, hosted: Hosted) -> list[Ranked]:
    live = hosted.live
    last = live_rounds.answers_to(connection, hosted.id, live.position)
    if live.team_count:
        gains = teams.totals(live.team_count, ((1, each.team, each.points) for each in last))
        totals = enumerate(zip(live.team_points, gains, strict=False))
        return scoring.ranked([Score(teams.TEAMS[n].name, *each, team=n) for n, each in totals])
    names = live_rounds.names(connection, hosted.id)
    gained = {each.member_id: each.points for each in last}
    playing = (each for each in live_rounds.members(connection, hosted.id) if not each.is_out)
    return scoring.projected([Score(names[m.id], m.points, gained.get(m.id, 0)) for m in playing])
