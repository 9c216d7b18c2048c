"""Figures of amounts: strips of equal parts, and a number line."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.formatting import Exact, fixed, signed
from app.engine.messages import Math, Text, _, all_of, joined


class Strip(NamedTuple):
    label: str
    parts: int
    filled: float
    each: str = ""
    """What every part is worth."""

    @property
    def alt(self) -> Text:
        return _(
            "{label}: {filled} of {parts} parts shaded.",
            label=Math(self.label),
            filled=Math(f"{self.filled:g}"),
            parts=self.parts,
        )


@dataclass(frozen=True)
class Strips:
    kind: ClassVar[str] = "strips"
    strips: Sequence[Strip]
    across: int | None = None
    """How many parts fill the width, where all are one size. Otherwise each strip is a whole."""

    @property
    def alt(self) -> Text:
        return joined([_("Strips of equal parts."), *(each.alt for each in self.strips)])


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

    def label(self, number: Exact) -> Math:
        return max(signed(number), fixed(number, self.places), key=len)

    @property
    def alt(self) -> Text:
        marked = list(map(signed, self.points))
        if self.is_jump:
            told = _("A number line from {low} to {high}, with a jump from {start} to {end}.")
            told = told.format(start=marked[0], end=marked[1])
        else:
            told = _("A number line from {low} to {high}, with {points}.", points=all_of(marked))
        return told.format(low=signed(self.ticks[0]), high=signed(self.ticks[-1]))
