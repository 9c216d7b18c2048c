"""Loading what players have shown that they can do: their skills, and their facts."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

from sqlalchemy import Connection

from app.engine.catalog import FACTS
from app.engine.curriculum.start import Learner, Start
from app.engine.facts.fluency import RECENT, FactAnswer, FactRecord
from app.engine.mastery.states import SkillRecord
from app.play import mastery
from app.play.levels import start_of
from app.store.queries import learning


def skills_of(connection: Connection, player: str) -> SkillRecord:
    return SkillRecord(mastery.of_player(connection, player))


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
    Learner: learner,
    Start: start_of,
    FactRecord: facts_of,
}
"""How to load each type of record that a game can name in its `recalls`."""
