"""The points in the square, and the estimate closing in on π."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log10, pi
from typing import ClassVar

from app.engine.formatting import with_thousands
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.puzzles.pi.worksheet import in_circle
from app.engine.quiz.figures.scale import Tick
from app.engine.quiz.question import StandIn

Point = tuple[float, float]

LEFT, RIGHT, TOP, BOTTOM = 40, 372, 12, 212
LOWEST, HIGHEST = 2, 4
SAMPLES = 160


@dataclass(frozen=True)
class Scatter(StandIn):
    """Points of the unit square."""

    kind: ClassVar[str] = "scatter"
    alt: Text
    inside: Sequence[Point]
    outside: Sequence[Point]
    sorted_out: bool
    """Whether those outside the circle are drawn differently."""
    caption: Text = ""


def scatter(points: Sequence[Point], *, sorted_out: bool = True, caption: Text = "") -> Scatter:
    inside = [point for point in points if in_circle(*point)]
    outside = [point for point in points if not in_circle(*point)]
    if sorted_out:
        alt = ngettext(
            "A circle that just fits in a square, with {count} point: "
            "{inside} inside the circle and {outside} outside.",
            "A circle that just fits in a square, with {count} points: "
            "{inside} inside the circle and {outside} outside.",
            len(points),
            inside=with_thousands(len(inside)),
            outside=with_thousands(len(outside)),
        )
    else:
        alt = ngettext(
            "A circle that just fits in a square, with {count} point.",
            "A circle that just fits in a square, with {count} points.",
            len(points),
        )
    return Scatter(alt, inside, outside, sorted_out, caption)


@dataclass(frozen=True)
class ClosingIn:
    kind: ClassVar[str] = "closing-in"
    alt: Text
    across: tuple[Tick, ...]
    up: tuple[Tick, ...]
    pi: float
    line: tuple[Point, ...]


def closing_in(inside_so_far: Sequence[int]) -> ClosingIn:
    """Chart the estimate on a logarithmic scale of points, since the error shrinks so slowly."""
    total = len(inside_so_far)

    def x(count: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * log10(count) / log10(max(total, 10)), 1)

    def y(estimate: float) -> float:
        share = (estimate - LOWEST) / (HIGHEST - LOWEST)
        return round(BOTTOM + (TOP - BOTTOM) * share, 1)

    def after(count: int) -> float:
        return 4 * inside_so_far[count - 1] / count

    powers = [10**n for n in range(len(str(max(total, 10))))]
    counts = sorted({round(total ** (n / SAMPLES)) for n in range(SAMPLES + 1)})
    told = sorted({*(count for count in powers[1:] if count <= total), total})
    estimates = (
        _(
            "{estimate} after {points}",
            estimate=Math(f"{after(count):.3f}"),
            points=with_thousands(count),
        )
        for count in told
    )
    return ClosingIn(
        alt=_(
            "Line chart of the estimate as points are added, beside a level line at π. "
            "It is {estimates}.",
            estimates=joined(estimates, Math(", ")),
        ),
        across=tuple(Tick(x(count), with_thousands(count)) for count in powers),
        up=tuple(Tick(y(n / 2), Math(f"{n / 2:g}")) for n in range(2 * LOWEST, 2 * HIGHEST + 1)),
        pi=y(pi),
        line=tuple((x(count), y(after(count))) for count in counts),
    )
