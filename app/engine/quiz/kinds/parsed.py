"""An answer on one line that a skill reads in its own way, such as a chess square."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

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
