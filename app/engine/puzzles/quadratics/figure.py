"""The parabola, with its roots."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from app.engine.formatting import Exact, brief
from app.engine.quiz.figures.scale import Scale, Tick

LEFT, RIGHT, TOP, BOTTOM = 52, 388, 12, 258
MEETING = ("never meets the x-axis", "touches the x-axis at {}", "crosses the x-axis at {} and {}")


@dataclass(frozen=True)
class Parabola:
    kind: ClassVar[str] = "parabola"
    alt: str
    across: tuple[Tick, ...]
    up: tuple[Tick, ...]
    x_axis: float
    y_axis: float | None
    curve: str
    """An SVG path. A quadratic Bézier curve is exactly a parabola."""
    opens_up: bool
    roots: tuple[Tick, ...]


def parabola(
    polynomial: str, a: Exact, b: Exact, c: Exact, roots: Sequence[tuple[Fraction, Fraction]]
) -> Parabola:
    """Draw the curve. `roots` pairs where each lies with its rounded value."""
    middle = Fraction(-b) / (2 * a)
    turn = c - a * middle**2
    if len(roots) == 2:
        reach = (roots[1][0] - middle) * Fraction(8, 5)
    else:
        reach = Fraction(4)
        while reach**2 < abs(turn / a):  # or the curve would look flat
            reach *= 2
    rim = turn + a * reach**2
    low, high = min(turn, rim, Fraction(0)), max(turn, rim, Fraction(0))
    margin = (high - low) / 7
    x = Scale(middle - reach * Fraction(11, 10), middle + reach * Fraction(11, 10), LEFT, RIGHT)
    y = Scale(low - margin, high + margin, BOTTOM, TOP)
    labels = [brief(near) for _, near in roots]
    return Parabola(
        alt=f"The parabola y = {polynomial} opens {'up' if a > 0 else 'down'}, and "
        f"{MEETING[len(roots)].format(*labels)}.",
        across=x.ticks(7),
        up=y.ticks(6),
        x_axis=y(0),
        y_axis=x(0) if 0 in x else None,
        curve=f"M{x(middle - reach)} {y(rim)}"
        f"Q{x(middle)} {y(2 * turn - rim)} {x(middle + reach)} {y(rim)}",
        opens_up=a > 0,
        roots=tuple(Tick(x(at), brief(near)) for at, near in roots),
    )
