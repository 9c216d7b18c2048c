"""What every way of playing together has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar, Self

COUNTDOWN_SECONDS = 3


class Phase(StrEnum):
    LOBBY = auto()
    COUNTDOWN = auto()
    QUESTION = auto()
    REVEAL = auto()
    STANDINGS = auto()
    RACING = auto()
    PODIUM = auto()


@dataclass(frozen=True)
class Mode(ABC):
    """A room's state, which is stored as JSON. Its methods are the rules, and are told the time."""

    name: ClassVar[str]
    """It is stored with each room, and names the folder of the mode's templates."""

    phase: Phase = Phase.LOBBY
    step: int = 0
    """How often it has been moved on. A host's form names this, and so moves it on only once."""
    team_count: int = 0

    @property
    def has_asked(self) -> bool:
        """Whether its members have had anything to answer."""
        return bool(self.step)

    @abstractmethod
    def shifted(self, gap: float, now: float, held_until: float) -> Self:
        """Move the clock on by an outage's length, or back with a clock that was set back.

        Nothing runs out before `held_until`, so that pages can send the answers that they kept.
        """
