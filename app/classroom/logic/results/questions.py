"""Working out again the questions that a report's answers were given to."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from sqlalchemy import Connection

from app.engine import asked
from app.engine.catalog import CATALOG
from app.engine.game import Deal
from app.engine.grouping import grouped
from app.engine.messages import Text
from app.play.replay import as_move
from app.store.queries import results
from app.store.queries.results import GivenAnswer


def by_play(answers: Iterable[GivenAnswer]) -> list[list[GivenAnswer]]:
    return list(grouped(answers, attrgetter("play_id")).values())


def deals_for(connection: Connection, answers: Sequence[GivenAnswer]) -> dict[str, Deal]:
    """Fetch the deals that hold some answers' questions, by play."""
    games = {each.play_id: CATALOG[each.game] for each in answers}
    return results.deals_of(connection, [key for key in games if asked.needs_deal(games[key])])


def with_questions(
    connection: Connection, answers: Sequence[GivenAnswer], deals: Mapping[str, Deal]
) -> list[GivenAnswer]:
    """Give each answer its whole question, in place of the key that is stored."""
    guessed = {
        some[0].play_id: (game, {each.position for each in some})
        for some in by_play(answers)
        if asked.needs_replay(game := CATALOG[some[0].game])
    }
    moves = results.moves_of(connection, list(guessed))
    replayed = {
        key: asked.replayed_questions(game, deals[key], map(as_move, moves[key]), positions)
        for key, (game, positions) in guessed.items()
    }

    def question(answer: GivenAnswer) -> Text:
        if answer.play_id in replayed:
            return replayed[answer.play_id][answer.position]
        return asked.question_of(CATALOG[answer.game], deals.get(answer.play_id, {}), answer)

    return [each._replace(question=question(each)) for each in answers]
