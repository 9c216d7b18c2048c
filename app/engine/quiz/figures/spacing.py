"""Evenly spaced ticks, and which of their labels there is room for."""

import re
from collections.abc import Sequence
from fractions import Fraction

from app.engine.formatting import Exact
from app.engine.messages import Math, Text
from app.engine.quiz.figures.cells import written

MOST_SPACES = 100


def evenly(low: Exact, high: Exact, step: Exact) -> list[Exact]:
    """List the ticks from one number to another.

    >>> evenly(-2, 4, 2)
    [-2, 0, 2, 4]
    """
    spaces, left = divmod(high - low, step)
    if left or not 1 <= spaces <= MOST_SPACES:
        raise ValueError(f"{low} to {high} must be 1 to {MOST_SPACES} whole steps of {step}")
    return [low + step * place for place in range(spaces + 1)]


def thinned(ticks: Sequence[Exact], gap: float, room: float) -> list[Exact]:
    """Pick round ticks to label, where ticks are `gap` apart and a label takes `room`.

    >>> thinned(range(-6, 7), 10, 35)
    [-5, 0, 5]
    """
    step = Fraction(ticks[1] - ticks[0])
    parts = step.denominator
    for every in sorted({1, 2, 5, 10, 20, 25, 50, parts}):
        kept = [each for each in ticks if every == 1 or each % (step * every) == 0]
        if every * gap >= room and not (every < parts and parts % every) and kept[1:]:
            return kept
    return [ticks[0], ticks[-1]]


def numeral(number: Exact) -> Math:
    return Math(written(number))


def room_for(label: Text) -> float:
    """Guess how wide a label is. A sentence's length isn't known until it is translated."""
    if not isinstance(label, str):
        return 70
    return 9 * len(re.sub(r" ?(\d+)/(\d+)", lambda parts: max(parts.groups(), key=len), label)) + 8


def rows_for(spans: Sequence[tuple[float, float]]) -> list[int]:
    """Give each stretch the first row in which it overlaps no earlier one.

    >>> rows_for([(0, 5), (4, 9), (5, 8)])
    [0, 1, 0]
    """
    rows: list[int] = []
    for start, end in spans:
        taken = {row for row, (a, b) in zip(rows, spans, strict=False) if a < end and start < b}
        rows.append(min(set(range(len(spans))) - taken))
    return rows
