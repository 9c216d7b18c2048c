"""The unfinished games that a player is offered again."""

from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import CATALOG, TASKS
from app.engine.game import Game
from app.engine.messages import Text
from app.play.labels import label
from app.store.queries import history
from app.store.queries.history import Summary

# List coding tasks as unfinished even before their first move.
KEPT_UNTOUCHED = [each.slug for each in TASKS]


class Unfinished(NamedTuple):
    game: Game[Any]
    play: Summary
    label: Text


def unfinished(
    connection: Connection, player: str | None, *, limit: int, slug: str | None = None
) -> list[Unfinished]:
    """List a player's unfinished games, newest first, without those that were only opened."""
    found = history.unfinished(
        connection, player, limit=limit, even_untouched=KEPT_UNTOUCHED, game=slug
    )
    return [
        Unfinished(game, play, label(game, play))
        for play in found
        if (game := CATALOG.get(play.game))
    ]
