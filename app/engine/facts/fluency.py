"""A fact, and how quick and sure a player is of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from app.engine.grading import percent
from app.engine.grouping import grouped

QUICK_SECONDS = 4
RECENT = 3
"""How many of the latest answers to a fact count."""
Cell = tuple[str, int, int]
"""A place on a map: its sign, and its two numbers, the smaller first."""


class Fact(NamedTuple):
    kind: str
    table: int
    other: int

    @property
    def sign(self) -> str:
        return "+" if self.kind in {"add", "subtract"} else "×"

    @property
    def cell(self) -> Cell:
        return self.sign, min(self.table, self.other), max(self.table, self.other)

    @property
    def whole(self) -> int:
        return self.table + self.other if self.sign == "+" else self.table * self.other

    @property
    def answer(self) -> int:
        return self.whole if self.kind in {"times", "add"} else self.other

    @property
    def around_answer(self) -> tuple[str, str]:
        """What stands before the answer, and what stands after it."""
        table, other, whole = self.table, self.other, self.whole
        return {
            "times": (f"{other} × {table} =", ""),
            "divide": (f"{whole} ÷ {table} =", ""),
            "missing": (f"{table} ×", f" = {whole}"),
            "add": (f"{other} + {table} =", ""),
            "subtract": (f"{whole} − {table} =", ""),
        }[self.kind]

    @property
    def prompt(self) -> str:
        """The question. It has no words, and is stored with each move.

        >>> [Fact(kind, 7, 8).prompt for kind in ("times", "divide", "missing", "subtract")]
        ['8 × 7 =', '56 ÷ 7 =', '7 × ? = 56', '15 − 7 =']
        """
        before, after = self.around_answer
        return f"{before} ?{after}" if after else before


class FactAnswer(NamedTuple):
    fact: Fact
    given: str
    right: bool
    seconds: float

    @property
    def is_quick(self) -> bool:
        return self.right and self.seconds <= QUICK_SECONDS

    @classmethod
    def from_move(cls, data: Mapping[str, Any], right: bool) -> "FactAnswer":
        return cls(Fact(*data["fact"]), data["given"], right, data["seconds"])


class Fluency(StrEnum):
    MISSED = "missed"
    SLOW = "slow"
    """Right, but not yet both quick and sure."""
    QUICK = "quick"


def fluency(answers: Sequence[FactAnswer]) -> Fluency:
    if not answers[-1].right:
        return Fluency.MISSED
    is_sure = all(each.right for each in answers[-RECENT:])
    return Fluency.QUICK if is_sure and answers[-1].is_quick else Fluency.SLOW


@dataclass(frozen=True)
class FactRecord:
    """How quickly and accurately a player answers each number fact."""

    cells: Mapping[Cell, Fluency] = field(default_factory=dict)

    @classmethod
    def of(cls, answers: Iterable[FactAnswer]) -> "FactRecord":
        by_cell = grouped(answers, lambda each: each.fact.cell)
        return cls({cell: fluency(theirs) for cell, theirs in by_cell.items()})

    def __bool__(self) -> bool:
        return bool(self.cells)


def class_map(records: Iterable[FactRecord]) -> dict[Cell, int]:
    """Find the percent who are quick and sure of each fact, among those who have met it."""
    found = defaultdict(list)
    for record in records:
        for cell, state in record.cells.items():
            found[cell].append(state)
    return {cell: percent(each.count(Fluency.QUICK), len(each)) for cell, each in found.items()}
