"""What a coordinate plane can show, in its own coordinates."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from app.engine.formatting import Exact, signed
from app.engine.messages import Math, Text
from app.engine.quiz.figures.spacing import evenly

Pair = tuple[Exact, Exact]
SAMPLES = 48


def coordinates(pair: Pair) -> Math:
    """Write a point.

    >>> coordinates((Fraction(1, 2), -2))
    '(0.5, −2)'
    """
    return Math(f"({signed(pair[0])}, {signed(pair[1])})")


class Span(NamedTuple):
    """One axis, which includes 0, with a grid line at every `step`."""

    low: Exact
    high: Exact
    step: Exact = 1
    title: Text = ""
    """By default it is named x or y."""
    is_numbered: bool = True

    @property
    def ticks(self) -> list[Exact]:
        return evenly(self.low, self.high, self.step)


class Outline(NamedTuple):
    """A polygon. Name its corners in the plane's `points`."""

    corners: Sequence[Pair]
    is_image: bool = False
    """An image is dashed, and has the second fill."""


class FullLine(NamedTuple):
    """The whole line through two points."""

    first: Pair
    second: Pair
    label: str = ""
    is_dashed: bool = False

    @classmethod
    def of(cls, slope: Exact, intercept: Exact = 0, label: str = "") -> "FullLine":
        return cls((0, intercept), (1, intercept + slope), label)


class Curve(NamedTuple):
    """A graph that joins some points by straight pieces."""

    through: Sequence[Pair]
    label: str = ""

    @classmethod
    def of(
        cls, rule: Callable[[Fraction], Exact | float], low: Exact, high: Exact, label: str = ""
    ) -> "Curve":
        """Trace a function, by so many points that it looks smooth."""
        inputs = map(Fraction, evenly(low, high, Fraction(high - low, SAMPLES)))
        return cls([(x, Fraction(rule(x))) for x in inputs], label)


def within(start: Pair, end: Pair, x: Span, y: Span, *, is_endless: bool = False) -> list[Pair]:
    """Clip a segment, or the whole line through it, to a frame. Give its ends, or none.

    >>> within((0, 0), (1, 2), Span(0, 5), Span(0, 4), is_endless=True) == [(0, 0), (2, 4)]
    True
    """
    enters, leaves = ([], []) if is_endless else ([Fraction(0)], [Fraction(1)])
    for a, b, span in zip(start, end, (x, y), strict=True):
        if a != b:
            shares = [Fraction(edge - a) / (b - a) for edge in (span.low, span.high)]
            enters.append(min(shares))
            leaves.append(max(shares))
        elif not span.low <= a <= span.high:
            return []
    if max(enters) >= min(leaves):
        return []
    across, up = end[0] - start[0], end[1] - start[1]
    return [(start[0] + each * across, start[1] + each * up) for each in (max(enters), min(leaves))]
