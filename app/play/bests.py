"""Personal bests: one for each game and each way of playing it."""

from collections.abc import Iterable
from typing import Any

from app.engine.game import Game
from app.engine.grading import Best
from app.engine.settings import describe
from app.store.queries.history import Record


def bests(game: Game[Any], records: Iterable[Record]) -> dict[str, Best]:
    """Find a player's best for each description of the settings, with the default first."""
    found: dict[str, Best] = {}
    for record in records:
        if record.game == game.slug:
            settings_label = describe(game.settings, record.settings)
            best = game.scoring.best(record.most_points, record.fewest_moves, record.settings)
            found[settings_label] = max(best, found.get(settings_label, best))
    return dict(sorted(found.items()))
