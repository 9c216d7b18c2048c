"""Loading what a game needs from the world outside its play."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection

from app.engine.game import Context, Game
from app.engine.games.wordle.words import WordLists
from app.engine.picks import sets_in
from app.engine.sets.questions import QuestionSet
from app.engine.settings import Settings, complete
from app.play.words import word_lists
from app.store.queries import deals
from app.web.languages.current import spelling

Sets = Mapping[str, QuestionSet]
LOADERS: dict[type, Callable[[Connection], object]] = {WordLists: word_lists}
"""How to load each type of resource that a game can name in its `needs`."""


def context_for(connection: Connection, game: Game[Any], sets: Sets | None = None) -> Context:
    resources = {kind: LOADERS[kind](connection) for kind in game.needs}
    return Context(date.today(), resources, sets or {}, spelling=spelling())


@lru_cache(32)  # every answer in the arcade needs its set
def set_from(text: str) -> QuestionSet:
    return QuestionSet.from_data(deals.parsed(text))


def copied_sets(
    connection: Connection, activity_id: str, game: Game[Any], settings: Settings
) -> Sets:
    """Load an activity's copies of the sets that some settings name."""
    return {
        each: set_from(deals.copy_of_set(connection, activity_id, each))
        for each in sets_in(game.activity_settings, settings)
    }


def without_occasion(game: Game[Any], settings: Settings, context: Context) -> Settings:
    """Put back the default of any setting that makes a one-off, such as the word of the day."""
    kept = {
        name: value
        for name, value in settings.items()
        if not (game.occasion and game.occasion(complete(game.settings, {name: value}), context))
    }
    return complete(game.settings, kept)
