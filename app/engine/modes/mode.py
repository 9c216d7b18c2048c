"""What every way of playing together has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar, Self

from app.engine.modes.teams import TEAMS, Team

COUNTDOWN_SECONDS = 3
MAX_FACTOR = 2  # of extra time
LONG_OUTAGE = 15
"""After a longer one, in seconds, a room waits for its host."""


class Phase(StrEnum):
    LOBBY = auto()
    COUNTDOWN = auto()
    QUESTION = auto()
    REVEAL = auto()
    STANDINGS = auto()
    RACING = auto()
    PLAYING = auto()
    PODIUM = auto()


@dataclass(frozen=True)
class Mode(ABC):
    """A room's state, which is stored as JSON. Its methods are the rules, and are told the time."""

    name: ClassVar[str]
    """It is stored with each room, and names the folder of the mode's templates."""
    room_page: ClassVar[str]
    """The name of the page to which its code leads, if friends can play it."""
    team_counts: ClassVar[Sequence[int]] = ()
    """The numbers of teams that its host can choose from, where 0 is none."""

    phase: Phase = Phase.LOBBY
    step: int = 0
    """How often it has been moved on. A host's form names this, and so moves it on only once."""
    team_count: int = 0

    @property
    def teams(self) -> Sequence[Team]:
        return TEAMS[: self.team_count]

    @property
    def has_asked(self) -> bool:
        """Whether its members have had anything to answer."""
        return bool(self.step)

    def is_due(self, now: float) -> bool:
        """Whether its time has moved it on, so that whoever looks must store that."""
        return False

    @abstractmethod
    def shifted(self, gap: float, now: float, held_until: float) -> Self:
        """Move the clock on by an outage's length, or back with a clock that was set back.

        Nothing runs out before `held_until`, so that pages can send the answers that they kept.
        """
