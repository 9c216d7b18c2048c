"""Treasure."""

from dataclasses import dataclass, replace
from typing import Self

from app.engine.messages import _
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.player import Player


@dataclass(frozen=True)
class Treasure(Arcade[Player]):
    name = "treasure"
    title = _("Treasure")
    tagline = _("Every right answer counts.")
    how_to_play = (_("Every right answer counts."),)

    def on_right(self, player: Player) -> tuple[Self, Player]:
        return self, replace(player, score=player.score + round(10 * player.power))
