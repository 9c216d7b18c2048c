"""A count of moves, or a word that says that no count will do."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine import answers
from app.engine.formatting import counted
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry


@dataclass(frozen=True)
class MoveCount(AnswerKind):
    moves: int | None
    never: str
    """The right answer where `moves` is None, such as "impossible"."""
    line: Entry
    units: Sequence[str]
    """The words that a typed count may end in."""

    @property
    def entry(self) -> Entry:
        return self.line

    @property
    def right(self) -> str:
        return self.never if self.moves is None else counted(self.moves, "move")

    def mark(self, typed: str) -> Marked:
        given = answers.count_or_none(typed, units=self.units)
        return Marked(given == self.moves, typed.strip(), given)
