"""Tug of war."""

from dataclasses import dataclass, replace
from typing import Self

from app.engine.messages import _
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.player import Player


@dataclass(frozen=True)
class TugOfWar(Arcade[Player]):
    name = "tug-of-war"
    team_counts = (2,)
    title = _("Tug of war")
    tagline = _("Every right answer counts.")
    how_to_play = (_("Every right answer counts."),)

    team_count: int = 2

    def on_right(self, player: Player) -> tuple[Self, Player]:
        return self, replace(player, score=player.score + round(10 * player.power))
