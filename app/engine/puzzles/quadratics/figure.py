"""The parabola, with its roots."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from app.engine.formatting import Exact, brief
from app.engine.messages import Math, Text, _, all_of
from app.engine.quiz.figures.scale import Scale, Tick

LEFT, RIGHT, TOP, BOTTOM = 52, 388, 12, 258
OPENING_UP = (
    _("The parabola y = {polynomial} opens up, and never meets the x-axis."),
    _("The parabola y = {polynomial} opens up, and touches the x-axis at {roots}."),
    _("The parabola y = {polynomial} opens up, and crosses the x-axis at {roots}."),
)
"""Its description, by the count of roots."""
OPENING_DOWN = (
    _("The parabola y = {polynomial} opens down, and never meets the x-axis."),
    _("The parabola y = {polynomial} opens down, and touches the x-axis at {roots}."),
    _("The parabola y = {polynomial} opens down, and crosses the x-axis at {roots}."),
)


@dataclass(frozen=True)
class Parabola:
    kind: ClassVar[str] = "parabola"
    alt: Text
    across: tuple[Tick, ...]
    up: tuple[Tick, ...]
    x_axis: float
    y_axis: float | None
    curve: str
    """An SVG path. A quadratic Bézier curve is exactly a parabola."""
    opens_up: bool
    roots: tuple[Tick, ...]


def parabola(
    polynomial: Math, a: Exact, b: Exact, c: Exact, roots: Sequence[tuple[Fraction, Fraction]]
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
    marks = tuple(Tick(x(at), brief(near)) for at, near in roots)
    alt = (OPENING_UP if a > 0 else OPENING_DOWN)[len(roots)]
    return Parabola(
        alt=alt.format(polynomial=polynomial, roots=all_of(mark.label for mark in marks)),
        across=x.ticks(7),
        up=y.ticks(6),
        x_axis=y(0),
        y_axis=x(0) if 0 in x else None,
        curve=f"M{x(middle - reach)} {y(rim)}"
        f"Q{x(middle)} {y(2 * turn - rim)} {x(middle + reach)} {y(rim)}",
        opens_up=a > 0,
        roots=marks,
    )
