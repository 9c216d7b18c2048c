"""Personal bests: one for each game and each way of playing it."""

import sys
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection

from app.engine.catalog import PUBLIC
from app.engine.game import Game
from app.engine.grading import Best
from app.engine.messages import Text, joined
from app.engine.settings import Settings, describe, title_in
from app.store.queries import history
from app.web.languages.current import translate


def same_skills(game: Game[Any], *both: Settings) -> bool:
    one, other = (title_in(game.settings, each, in_full=True) for each in both)
    return one == other


def way_of_playing(game: Game[Any], settings: Settings) -> Text:
    """Describe settings in full, so that no two ways of playing share a best."""
    skills = title_in(game.settings, settings, in_full=True)
    return joined([skills, describe(game.settings, settings)], " · ")


def bests_of(
    connection: Connection,
    player: str | None,
    *,
    before: float = sys.float_info.max,
    like: Settings | None = None,
) -> dict[Game[Any], dict[Text, Best]]:
    """Find a player's bests in each game, by the settings' description, with the default first.

    With `like`, only those count that were set on the same skills as these settings choose.
    """
    found = defaultdict[str, dict[Text, Best]](dict)
    for slug, settings, points, moves in history.best_results(connection, player, before):
        if not (game := PUBLIC.get(slug)) or points < game.scoring.least:
            continue
        if like is None or same_skills(game, settings, like):
            label = way_of_playing(game, settings)
            best = game.scoring.best(points, moves, settings)
            found[slug][label] = max(best, found[slug].get(label, best))
    return {
        PUBLIC[slug]: dict(sorted(found[slug].items(), key=lambda each: translate(each[0])))
        for slug in PUBLIC
        if slug in found
    }
