"""A number's pairs of factors, as rectangles."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2
from typing import ClassVar, NamedTuple

from app.engine.formatting import MAX_LISTED
from app.engine.messages import Math, Text, _, joined, ngettext

WIDTH, LARGEST_CELL, MAX_TO_SCALE = 290, 22, 150
DIGIT_WIDTH = 9
BEFORE_GAP = 3  # the pairs that are drawn before any are left out


class Rectangle(NamedTuple):
    label: str
    width: float
    height: float
    gap: Text = ""
    """Says how many pairs are left out before this one."""


@dataclass(frozen=True)
class Rectangles:
    kind: ClassVar[str] = "rectangles"
    alt: Text
    rectangles: tuple[Rectangle, ...]
    cell: float | None
    """The side of one unit square. A number with too many to draw has none."""


def rectangles(n: int, found: Sequence[tuple[int, int]]) -> Rectangles:
    shown = [*found[:BEFORE_GAP], *found[BEFORE_GAP:][BEFORE_GAP - MAX_LISTED :]]
    cell = round(min(WIDTH / n, LARGEST_CELL), 2) if n <= MAX_TO_SCALE else None

    def length(side: int, longest: int) -> float:
        return round(side * cell if cell else 4 + longest * log2(side) / log2(n), 1)

    widest = WIDTH - DIGIT_WIDTH * len(str(n))  # longer labels leave less room
    drawn = [Rectangle(f"{a} × {b}", length(b, widest), length(a, 70)) for a, b in shown]
    sizes = [_("{height} by {width}", height=a, width=b) for a, b in shown]
    if left_out := len(found) - len(shown):
        gap = ngettext("{count} more pair", "{count} more pairs", left_out)
        drawn[BEFORE_GAP] = drawn[BEFORE_GAP]._replace(gap=gap)
        sizes.insert(BEFORE_GAP, gap)
    alt = _("Rectangles with an area of {area}: {sizes}.", area=n, sizes=joined(sizes, Math(", ")))
    return Rectangles(alt, tuple(drawn), cell)
