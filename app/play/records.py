"""Loading what players have shown that they can do: their skills, and their facts."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import cache
from operator import itemgetter

from sqlalchemy import Connection

from app.engine.catalog import FACTS, PRACTICE, QUIZZES, SKILLS
from app.engine.curriculum.start import Start
from app.engine.facts.fluency import RECENT, FactAnswer, FactRecord
from app.engine.mastery.states import SkillRecord, Try
from app.engine.practice.needs import Learner
from app.play.levels import start_of
from app.store.queries import learning

QUARTER_HOUR = 15 * 60  # which no time zone's midnight falls inside


def tries(connection: Connection, players: Collection[str]) -> defaultdict[str, list[Try]]:
    """Load each player's answers to generated questions, oldest first."""
    day_of = cache(lambda quarter: date.fromtimestamp(quarter * QUARTER_HOUR))
    found, slugs = defaultdict(list), [each.slug for each in (*QUIZZES, PRACTICE)]
    answers = sorted(learning.answers(connection, players, slugs), key=itemgetter(0))
    for made_at, player, skill, is_right, level in answers:
        if skill in SKILLS:
            found[player].append(Try(skill, is_right, day_of(made_at // QUARTER_HOUR), level))
    return found


def skills_of(connection: Connection, player: str) -> SkillRecord:
    return SkillRecord.of(tries(connection, [player])[player])


def facts(connection: Connection, players: Collection[str]) -> dict[str, FactRecord]:
    """Map every fact that each player has met, by their latest answers to it."""
    found = defaultdict(list)
    for player, data, right in learning.latest_answers(connection, players, FACTS.slug, RECENT):
        found[player].append(FactAnswer.from_move(data, right))
    return {player: FactRecord.of(found[player]) for player in players}


def facts_of(connection: Connection, player: str) -> FactRecord:
    return facts(connection, [player])[player]


def learner(connection: Connection, player: str) -> Learner:
    return Learner(skills_of(connection, player), start_of(connection, player))


LOADERS: Mapping[type, Callable[[Connection, str], object]] = {
    SkillRecord: skills_of,
    Learner: learner,
    Start: start_of,
    FactRecord: facts_of,
}
"""How to load each type of record that a game can name in its `recalls`."""
