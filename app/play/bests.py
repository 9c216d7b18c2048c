"""Personal bests: one for each game and each way of playing it."""

import sys
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection

from app.engine.catalog import PUBLIC
from app.engine.game import Game
from app.engine.grading import Best
from app.engine.messages import Text
from app.engine.settings import describe
from app.store.queries import history
from app.web.languages.current import translate


def bests_of(
    connection: Connection, player: str | None, *, before: float = sys.float_info.max
) -> dict[Game[Any], dict[Text, Best]]:
    """Find a player's bests in each game, by the settings' description, with the default first."""
    found = defaultdict[str, dict[Text, Best]](dict)
    for slug, settings, points, moves in history.best_results(connection, player, before):
        if game := PUBLIC.get(slug):
            label = describe(game.settings, settings)
            best = game.scoring.best(points, moves, settings)
            found[slug][label] = max(best, found[slug].get(label, best))
    return {
        PUBLIC[slug]: dict(sorted(found[slug].items(), key=lambda each: translate(each[0])))
        for slug in PUBLIC
        if slug in found
    }
