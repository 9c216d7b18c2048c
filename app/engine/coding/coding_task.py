"""What a programming task adds to a game: its brief, parts to choose from, and source to read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from app.engine.coding.report import Report
from app.engine.coding.verdicts import Checked
from app.engine.game import Deal, Game, Move, State
from app.engine.mistakes import Mistake

TASK_SUFFIX = "-code"
SOURCE = "source"
"""The skill of a move whose text is a whole program, which is then also handed in."""
CHECK = "check"
"""The skill of a move that is a Check in the page. Its text is a whole program too."""


@dataclass(frozen=True, kw_only=True)
class Brief:
    about: tuple[str, ...]
    functions: tuple[tuple[str, str], ...] = ()
    """Each one's signature, and what it must do."""
    example: str
    rule: str = ""
    """What the worksheet forbids."""


@dataclass(frozen=True, kw_only=True)
class Editing:
    """What the page's editor needs for a task."""

    first_draft: str
    hints: tuple[str, ...]
    job: Callable[[Deal], Mapping[str, Any]]
    """What a Check runs: the runner's `calls`, `aliases`, `runs` and `program`. No answers."""
    has_word_lists: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class CodingTask(Game[State]):
    """A game whose moves are code, with what a browser or the student says that it gave."""

    of: str
    """The slug of the game or puzzle that it programs."""
    brief: Brief
    file_name: str
    mistakes: Mapping[str, Mistake]
    starter: Callable[[State], str]
    """Writes the starter file."""
    turn_to: Callable[[State, str], State]
    """Opens one part. The parts can be done in any order."""
    notes: Callable[[str], list[str]]
    """What stands out in source that is handed in. It raises `BadInput` if that is not Python."""
    editing: Editing
    check: Callable[[State, Report], Checked]
    """Marks a Check. It raises `BadInput` if the report is not of this deal."""
    check_as_move: Callable[[State, Checked], Move]
    output_part: str
    """The part whose points rest on what the code is said to have given."""

    @property
    def icon(self) -> str:
        return self.of
