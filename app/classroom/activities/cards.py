"""The cards from which a teacher chooses an activity."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from app.engine.catalog import (
    FACTS,
    GAMES,
    OWN_QUESTIONS,
    PRACTICE,
    QUIZZES,
    SHELVES,
    TASKS,
    TOPICS,
)
from app.engine.coding.coding_task import CodingTask
from app.engine.game import Context, Game
from app.engine.settings import complete

SUBJECTS: Mapping[str, tuple[Game[Any], ...]] = {
    "Games": GAMES,
    "Your questions": (OWN_QUESTIONS,),
    "Math practice": (PRACTICE, FACTS, *TOPICS),
    **SHELVES,
    "Programming": TASKS,
}
SAMPLE_NUMBER = 1


class Card(NamedTuple):
    game: Game[Any]
    sample: str
    is_code: bool = False


def card(game: Game[Any]) -> Card:
    """Show a quiz by a question, a task by an example, and any other game by its first rule."""
    if isinstance(game, CodingTask):
        return Card(game, game.brief.example.partition("\n")[0].removeprefix("assert "), True)
    if game not in QUIZZES:
        return Card(game, game.how_to_play[0])
    deal = game.deal(SAMPLE_NUMBER, complete(game.settings, {}), Context(date.today(), {}))
    return Card(game, game.view(game.start(deal)).prompt)


@cache
def by_subject() -> dict[str, list[Card]]:
    return {subject: list(map(card, games)) for subject, games in SUBJECTS.items()}
