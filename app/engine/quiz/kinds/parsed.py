"""An answer that a skill reads in its own way, such as a chess square or a count of moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from app.engine import answers
from app.engine.formatting import counted
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry


@dataclass(frozen=True)
class Parsed(AnswerKind):
    text: str
    """A right answer."""
    line: Entry
    read: Callable[[str], Any]
    accepted: Sequence[Any]
    """What `read` gives for each right answer."""

    @property
    def entry(self) -> Entry:
        return self.line

    @property
    def right(self) -> str:
        return self.text

    def mark(self, typed: str) -> Marked:
        value = self.read(typed)
        return Marked(value in self.accepted, typed.strip(), value)


def move_count(moves: int | None, never: str, line: Entry, units: Sequence[str]) -> Parsed:
    """Ask for a count of moves, which may end in one of `units`. With none, `never` is right."""
    right = never if moves is None else counted(moves, "move")
    return Parsed(right, line, partial(answers.count_or_none, units=units), [moves])
