"""Figures of amounts: strips of equal parts, and a number line."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.formatting import Exact, fixed, signed


class Strip(NamedTuple):
    label: str
    parts: int
    filled: float
    each: str = ""
    """What every part is worth."""


@dataclass(frozen=True)
class Strips:
    kind: ClassVar[str] = "strips"
    strips: Sequence[Strip]
    across: int | None = None
    """How many parts fill the width, where all are one size. Otherwise each strip is a whole."""

    @property
    def alt(self) -> str:
        told = (
            f"{each.label}: {each.filled:g} of {each.parts} parts shaded" for each in self.strips
        )
        return f"Strips of equal parts. {'. '.join(told)}."


@dataclass(frozen=True)
class NumberLine:
    kind: ClassVar[str] = "number-line"
    ticks: Sequence[Exact]
    """Evenly spaced, lowest first."""
    labeled: Sequence[Exact]
    points: Sequence[Exact]
    is_jump: bool = False
    """Whether an arrow goes from the first point to the second."""
    places: int = 0
    """The fewest decimal places that a label has."""

    def at(self, number: Exact) -> float:
        """Place a number, from 0 at the first tick to 1 at the last."""
        return float((number - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]))

    def label(self, number: Exact) -> str:
        return max(signed(number), fixed(number, self.places), key=len)

    @property
    def alt(self) -> str:
        marked = list(map(signed, self.points))
        shown = f"a jump from {' to '.join(marked)}" if self.is_jump else " and ".join(marked)
        return (
            f"A number line from {signed(self.ticks[0])} to {signed(self.ticks[-1])}, with {shown}."
        )
