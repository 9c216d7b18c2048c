"""Figures of counts: a bar chart, and items in piles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.formatting import clipped, counted, listed

TALLEST_PILE = 8


@dataclass(frozen=True)
class Bars:
    kind: ClassVar[str] = "bars"
    title: str
    counts: Mapping[str, int]
    marked: str | None = None

    @property
    def alt(self) -> str:
        bars = ", ".join(f"{label}: {count}" for label, count in self.counts.items())
        return f"Bar chart. {self.title}. {bars}."


class Pile(NamedTuple):
    name: str
    items: Sequence[str]

    @property
    def chips(self) -> list[str]:
        """From the bottom up. The top one of a pile that is too tall stands for the rest."""
        shown = [clipped(item, 12) for item in self.items]
        if len(shown) > TALLEST_PILE:
            shown[TALLEST_PILE - 1 :] = [f"+{len(shown) - TALLEST_PILE + 1} more"]
        return shown


@dataclass(frozen=True)
class Piles:
    kind: ClassVar[str] = "piles"
    piles: tuple[Pile, ...]

    @property
    def widest(self) -> int:
        return max(len(text) for pile in self.piles for text in (pile.name, *pile.chips))

    @property
    def alt(self) -> str:
        each = (f"{pile.name}: {listed(pile.items) or 'empty'}." for pile in self.piles)
        return f"{counted(len(self.piles), 'pile')}. {' '.join(each)}"
