"""An answer on one line that a skill reads in its own way, such as a list or a chess square."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry


@dataclass(frozen=True)
class Parsed(AnswerKind):
    text: str
    """A right answer."""
    read: Callable[[str], Any]
    is_right: Callable[[Any], bool]
    """Judges what was read."""
    line: Entry

    @property
    def entry(self) -> Entry:
        return self.line

    @property
    def right(self) -> str:
        return self.text

    def mark(self, typed: str) -> Marked:
        value = self.read(typed)
        return Marked(self.is_right(value), typed.strip(), value)
