"""The cards and the menu from which a teacher chooses an activity."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from app.engine import catalog
from app.engine.game import Context, Game
from app.engine.messages import Text, _
from app.engine.settings import complete, skill_list

YOURS = _("Your questions")
SUBJECTS: Mapping[Text, tuple[Game[Any], ...]] = {
    _("Games"): catalog.GAMES,
    _("Games of logic"): catalog.LOGIC,
    YOURS: (catalog.OWN_QUESTIONS,),
    _("Math practice"): (
        catalog.BY_GRADE,
        catalog.PRACTICE,
        catalog.PLACEMENT,
        catalog.FACTS,
        *catalog.TOPICS,
    ),
    **catalog.SHELVES,
    _("Programming"): catalog.TASKS,
}
SAMPLE_NUMBER = 1
ITEMS = {slug for slug, game in catalog.CATALOG.items() if not skill_list(game.settings)}
"""The slugs of the games that can be a unit's item, whose menu has no room to choose skills."""


class GameCard(NamedTuple):
    game: Game[Any]
    sample: Text
    is_code: bool = False


def card(game: Game[Any]) -> GameCard:
    """Show a quiz by a question, a task by an example, and any other game by its first rule."""
    if game.task:
        example = game.task.example.partition("\n")[0].removeprefix("assert ")
        return GameCard(game, example, is_code=True)
    if game not in catalog.OWN_SKILLS:
        return GameCard(game, game.how_to_play[0])
    deal = game.deal(SAMPLE_NUMBER, complete(game.settings, {}), Context(date.today(), {}))
    return GameCard(game, game.view(game.start(deal)).prompt)


@cache
def by_subject() -> dict[Text, list[GameCard]]:
    return {subject: list(map(card, games)) for subject, games in SUBJECTS.items()}


def picks(own_sets: Sequence[tuple[str, Text]]) -> Mapping[Text, Sequence[tuple[str, Text]]]:
    """List the pick and the title of all that can be a unit's item, by subject."""
    games = {
        subject: [(each.slug, each.title) for each in some if each.slug in ITEMS]
        for subject, some in SUBJECTS.items()
    }
    return {**games, YOURS: own_sets}
