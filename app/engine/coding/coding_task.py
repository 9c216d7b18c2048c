"""What a programming task adds to a game: its brief, parts to choose from, and source to read."""

from collections.abc import Callable
from dataclasses import dataclass

from app.engine.game import Game, State

TASK_SUFFIX = "-code"
SOURCE = "source"
"""The skill of a move whose text is a whole program, which is then also handed in."""


@dataclass(frozen=True, kw_only=True)
class Brief:
    about: tuple[str, ...]
    functions: tuple[tuple[str, str], ...] = ()
    """Each one's signature, and what it must do."""
    example: str
    rule: str = ""
    """What the worksheet forbids."""


@dataclass(frozen=True, kw_only=True, eq=False)
class CodingTask(Game[State]):
    """A game whose moves are pasted code, or what it printed."""

    of: str
    """The slug of the game or puzzle that it programs."""
    brief: Brief
    file_name: str
    starter: Callable[[State], str]
    """Writes the starter file."""
    turn_to: Callable[[State, str], State]
    """Opens one part. The parts can be done in any order."""
    notes: Callable[[str], list[str]]
    """What stands out in source that is handed in. It raises `BadInput` if that is not Python."""

    @property
    def icon(self) -> str:
        return self.of
