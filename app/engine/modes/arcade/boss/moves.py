"""What a player can do with a right answer, and what it is worth."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from app.engine.modes.arcade.player import Player

POINTS = 100  # for a right answer at the usual pace
STREAK_STEP, LONGEST_STREAK = 0.1, 5
WELL_TIMED, WEAK = 1.5, 0.5


class Action(StrEnum):
    ATTACK = auto()
    SHIELD = auto()
    HEAL = auto()


class Effect(NamedTuple):
    """What a choice would do now. An unneeded shield or heal is an attack, with no bonus."""

    action: Action
    boost: float
    points: int


@dataclass(frozen=True)
class Fighter(Player):
    choice: str = ""
    """Their last, or none while a right answer waits to be spent."""
    action: str = ""
    """What their last choice turned out as."""
    points: int = 0
    """For that choice."""
    moves: int = 0
    moved_at: float = 0

    @property
    def streak_bonus(self) -> float:
        """The share that their streak adds.

        >>> [Fighter(0, streak=length).streak_bonus for length in (0, 1, 2, 6, 20)]
        [0.0, 0.0, 0.1, 0.5, 0.5]
        """
        return STREAK_STEP * min(max(self.streak - 1, 0), LONGEST_STREAK)

    def effect(self, action: Action, boost: float) -> Effect:
        return Effect(action, boost, round(POINTS * self.power * (1 + self.streak_bonus) * boost))
