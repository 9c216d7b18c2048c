"""One player's side of Treasure: their gold, and the upgrades that it buys."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Self

from app.engine.modes.arcade.player import USUAL_PACE, Player

PRICES = (80, 200, 450, 1000)
"""Of each level of an upgrade."""
BEST_RETURN = 2.5
"""The gold in a second that an upgrade could bring, with luck. One that would not earn its price
even so is not sold, so a child who buys whatever is offered loses little."""
SHOVEL_PERCENT = 20  # more gold, for each level
STREAK_PERCENT, LONGEST_STREAK = 15, 5  # more gold, for each right answer in a row after the first
FOR_FEWER_TURNS = 0.27
"""Long questions leave fewer turns in which to build a streak and to buy. A prize makes up for that
by the player's pace to this exponent."""


class Upgrade(StrEnum):
    """What gold can buy. Each is also the name of the field that holds its level."""

    SHOVEL = auto()
    CLOVER = auto()


@dataclass(frozen=True)
class Hunter(Player):
    """Their score is all their gold, banked or loose."""

    banked: int = 0
    shovel: int = 0
    clover: int = 0
    has_key: bool = False
    """They have answered rightly, and have yet to pick a chest."""
    chests: Sequence[Sequence[Any]] = ()
    """The prize and the gold in each of the last three, once one of them has been picked."""
    picked: int = 0
    plan: str = ""
    """What they then did with their gold, once they have decided."""
    has_discount: bool = False
    """Their chest opened during a sale. It holds until they decide, so a price shown is kept."""
    time_left: float = 0
    """When their chest opened, for the same reason."""
    best_find: int = 0

    @property
    def loose(self) -> int:
        """The gold that a lamp can double, and a parrot can take."""
        return self.score - self.banked

    @property
    def accuracy(self) -> float:
        return self.right / max(self.answers, 1)

    @property
    def worth(self) -> float:
        """What their last right answer multiplies a prize by, before any bonus."""
        return self.power * math.pow(max(self.pace / USUAL_PACE, 1), FOR_FEWER_TURNS)

    @property
    def shovel_percent(self) -> int:
        return SHOVEL_PERCENT * self.shovel

    @property
    def streak_percent(self) -> int:
        return STREAK_PERCENT * max(min(self.streak, LONGEST_STREAK) - 1, 0)

    def level(self, upgrade: str) -> int:
        return self.shovel if upgrade == Upgrade.SHOVEL else self.clover

    def price(self, upgrade: str) -> int | None:
        """Return what the next level costs, if there is one.

        >>> [Hunter(0, shovel=level).price("shovel") for level in (0, 1, 4)]
        [80, 200, None]
        """
        if (level := self.level(upgrade)) == len(PRICES):
            return None
        return PRICES[level] // 2 if self.has_discount else PRICES[level]

    def is_too_late(self, upgrade: str) -> bool:
        return (self.price(upgrade) or 0) > BEST_RETURN * self.time_left

    def can_buy(self, upgrade: str) -> bool:
        price = self.price(upgrade)
        return price is not None and price <= self.score and not self.is_too_late(upgrade)

    def upgraded(self, upgrade: str) -> Self:
        """Buy the next level, with loose gold first and then from the bank."""
        score = self.score - (self.price(upgrade) or 0)
        paid = replace(self, score=score, banked=min(self.banked, score))
        if upgrade == Upgrade.SHOVEL:
            return replace(paid, shovel=self.shovel + 1)
        return replace(paid, clover=self.clover + 1)
