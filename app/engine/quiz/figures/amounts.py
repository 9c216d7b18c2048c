"""Strips of equal parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.messages import Math, Text, _, joined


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
