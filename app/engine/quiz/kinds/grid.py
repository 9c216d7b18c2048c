"""A square of numbers, such as a matrix, with a box for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import Any, ClassVar, NamedTuple

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.formatting import in_full, plain
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.lists import NO_THOUSANDS
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

HINT = "Fill in the grid, or type all its numbers on the line below it, row by row."


class CheckedBox(NamedTuple):
    given: str
    instead: str | None
    """The right number, where the given one is wrong."""


@dataclass(frozen=True)
class Corrected:
    """A student's grid, with its wrong boxes marked."""

    kind: ClassVar[str] = "corrected"
    alt: str
    side: int
    cells: tuple[CheckedBox, ...]


@dataclass(frozen=True)
class Grid(AnswerKind):
    numbers: Sequence[Any]
    """Row by row."""

    @property
    def side(self) -> int:
        return isqrt(len(self.numbers))

    @property
    def entry(self) -> Entry:
        return Entry(template="grid", hint=HINT, prints_hint=False, keys="-", side=self.side)

    @property
    def right(self) -> str:
        starts = range(0, len(self.numbers), self.side)
        return in_full([[list(self.numbers[n : n + self.side]) for n in starts]])

    def read(self, typed: str, spelling: Spelling) -> list[Fraction]:
        rows, count = answers.groups(typed, spelling, largest=NO_THOUSANDS), len(self.numbers)
        given = [number for row in rows for number in row]
        if len(given) != count:
            raise BadInput(
                f"The grid has {count} numbers, and you gave {len(given)}. "
                "Use either the whole grid or the line."
            )
        if len(rows) not in {1, count} and any(len(row) != self.side for row in rows):
            raise BadInput(f"Put {self.side} numbers in each row.")
        return given

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given = self.read(typed, spelling)
        return Marked(given == list(self.numbers), typed.strip(), given)

    def correction(self, given: str) -> Corrected:
        cells = tuple(
            CheckedBox(plain(said), None if said == right else str(right))
            for said, right in zip(self.read(given, Spelling()), self.numbers, strict=True)
        )
        wrong = sum(cell.instead is not None for cell in cells)
        alt = f"{wrong} of your {len(cells)} entries {'is' if wrong == 1 else 'are'} wrong."
        return Corrected(alt, self.side, cells)
