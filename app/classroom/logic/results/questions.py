"""Working out again the questions that a report's answers were given to."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from sqlalchemy import Connection

from app.engine import asked
from app.engine.catalog import CATALOG
from app.engine.game import Deal
from app.engine.grouping import grouped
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
    """Give each answer its whole question, in place of the key that is stored.

    An answer that a button sent becomes that button's label.
    """
    plays = [(some[0].play_id, CATALOG[some[0].game], some) for some in by_play(answers)]
    to_replay = [key for key, game, _ in plays if asked.needs_replay(game)]
    moves = results.moves_of(connection, to_replay)
    questions = {
        key: iter(
            asked.replayed_questions(game, deals[key], some, map(as_move, moves[key]))
            if key in moves
            else asked.questions_of(game, deals.get(key, {}), some)
        )
        for key, game, some in plays
    }
    pairs = ((each, next(questions[each.play_id])) for each in answers)
    return [each._replace(question=its.prompt, typed=its.said(each.typed)) for each, its in pairs]
