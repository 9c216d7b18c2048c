"""Personal bests: one for each game and each way of playing it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from app.engine.game import Game, Ranking, count_guesses
from app.engine.settings import Settings, describe
from app.store.queries.history import Record


@dataclass(frozen=True, order=True)
class Best:
    """A result. Of two in one game, the better is the greater."""

    merit: int
    text: str

    @classmethod
    def of(cls, game: Game[Any], settings: Settings, points: int, moves: int) -> "Best":
        if game.seconds:
            minutes = game.seconds(settings) // 60
            length = "a minute" if minutes == 1 else f"{minutes} minutes"
            return cls(points, f"{points} right in {length}")
        if game.ranking is Ranking.MOST_POINTS:
            return cls(points, f"{points} points")
        return cls(-moves, count_guesses(moves))


def bests(game: Game[Any], records: Iterable[Record]) -> dict[str, Best]:
    """Find a player's best for each description of the settings, with the default first."""
    found: dict[str, Best] = {}
    for record in records:
        if record.game == game.slug:
            settings_label = describe(game.settings, record.settings)
            best = Best.of(game, record.settings, record.most_points, record.fewest_moves)
            found[settings_label] = max(best, found.get(settings_label, best))
    return dict(sorted(found.items()))
