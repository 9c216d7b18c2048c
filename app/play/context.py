"""Loading what a game needs from the world outside its play."""

from collections.abc import Callable
from datetime import date
from typing import Any

from sqlalchemy import Connection

from app.engine.game import Context, Game
from app.engine.games.wordle.words import WordLists
from app.play.words import word_lists

LOADERS: dict[type, Callable[[Connection], object]] = {WordLists: word_lists}
"""How to load each type of resource that a game can name in its `needs`."""


def context_for(connection: Connection, game: Game[Any]) -> Context:
    return Context(date.today(), {kind: LOADERS[kind](connection) for kind in game.needs})
