"""Working out again the questions that a report's answers were given to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, filterfalse
from operator import attrgetter
from threading import Lock

from cachetools import LRUCache
from sqlalchemy import Connection

from app.engine import asked
from app.engine.catalog import CATALOG
from app.engine.game import Deal
from app.engine.grouping import grouped
from app.play.replay import as_move
from app.store.queries import results
from app.store.queries.results import GivenAnswer

Key = tuple[str, int, str, str]
key_of: Callable[[GivenAnswer], Key] = attrgetter("play_id", "position", "student_id", "typed")
cache: LRUCache[Key, asked.Asked] = LRUCache(8192)
"""Questions that took a replay. A class's play has hundreds of moves, and is in every report."""
lock = Lock()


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
    plays = by_play(answers)
    questions = replayed(connection, [some for some in plays if needs_replay(some)], deals)
    for some in filterfalse(needs_replay, plays):
        game, deal = CATALOG[some[0].game], deals.get(some[0].play_id, {})
        questions |= zip(map(key_of, some), asked.questions_of(game, deal, some), strict=True)
    pairs = ((each, questions[key_of(each)]) for each in answers)
    return [
        each._replace(
            question=its.prompt, typed=its.said(each.typed), is_hint=its.is_hint(each.typed)
        )
        for each, its in pairs
    ]


def needs_replay(in_one_play: Sequence[GivenAnswer]) -> bool:
    return asked.needs_replay(CATALOG[in_one_play[0].game])


def replayed(
    connection: Connection, plays: Sequence[Sequence[GivenAnswer]], deals: Mapping[str, Deal]
) -> dict[Key, asked.Asked]:
    """Find the questions of the answers in some plays, and replay those that are not cached."""
    with lock:
        found = {key: known for key in map(key_of, chain(*plays)) if (known := cache.get(key))}
    wanted = {some[0].play_id: some for some in plays if not found.keys() >= {*map(key_of, some)}}
    for play_id, moves in results.moves_of(connection, list(wanted)).items():
        some, whole_play = wanted[play_id], map(as_move, moves)
        its = asked.replayed_questions(CATALOG[some[0].game], deals[play_id], some, whole_play)
        found |= zip(map(key_of, some), its, strict=True)
    with lock:
        cache.update(found)
    return found
