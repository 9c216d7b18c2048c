"""A story that an equation or an inequality models, and how it is modeled by mistake."""

from fractions import Fraction
from typing import NamedTuple

from app.engine.curriculum.equations.mistakes import GROUP_LOST, OTHER_OPERATION, RATE_AND_START
from app.engine.measures.measure import Measure
from app.engine.messages import Math, Message, Text
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tapes import Tape, TapeDiagram

MISWRITTEN: dict[str, dict[Mistake, str]] = {
    "x + {q}": {OTHER_OPERATION: "x − {q}"},
    "x − {q}": {OTHER_OPERATION: "x + {q}"},
    "{p}x": {OTHER_OPERATION: "x + {p}"},
    "x/{p}": {OTHER_OPERATION: "{p}x"},
    "{p}x + {q}": {RATE_AND_START: "{q}x + {p}", OTHER_OPERATION: "{p}x − {q}"},
    "{q} − {p}x": {OTHER_OPERATION: "{q} + {p}x"},
    "{p}(x + {q})": {GROUP_LOST: "{p}x + {q}"},
    "{p}(x − {q})": {GROUP_LOST: "{p}x − {q}", OTHER_OPERATION: "{p}(x + {q})"},
}
"""What each side that a story has is written as by mistake."""


class EquationStory(NamedTuple):
    """A story whose side, with its rate p and its extra amount q, comes to a total."""

    side: str
    unit: Measure | None
    text: Message
    x: range
    p: range = range(1, 2)
    q: range = range(1)
    counts: bool = False
    """Whether p is a count of equal parts, and not an amount."""
    time: Measure | None = None
    """The unit of x, if that is a time."""

    @property
    def asks_amount(self) -> bool:
        """Whether x is an amount of the story's unit, and not a count or a time."""
        return self.counts or "{p}" not in self.side

    def told(self, p: str, q: str, total: str) -> Text:
        rate, extra, whole = (self.unit.of(Fraction(n)) if self.unit else n for n in (p, q, total))
        return self.text.format(rate=p if self.counts else rate, extra=extra, total=whole)

    def model(self, p: str, q: str, total: str, sign: str = "=") -> Math:
        return Math(f"{self.side.format(p=p, q=q)} {sign} {total}")

    def miswritten(self, p: str, q: str, total: str, sign: str = "=") -> dict[Mistake, str]:
        sides = MISWRITTEN[self.side].items()
        return {made: f"{side.format(p=p, q=q)} {sign} {total}" for made, side in sides}

    def tapes(self, p: str, q: str, total: str) -> list[TapeDiagram]:
        """Draw the total as a bar, if its parts can be shown."""
        count = int(p) if self.counts else 0
        parts = {
            "x + {q}": ["x", q],
            "{p}x": ["x"] * count,
            "{p}x + {q}": ["x"] * count + [q] * self.counts,
            "{p}(x + {q})": [f"x + {q}"] * count,
        }.get(self.side)
        return [TapeDiagram([Tape(parts, total=total)])] if parts else []
