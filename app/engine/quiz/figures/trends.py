"""How one quantity goes with another: scatter plots, and graphs without numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from string import ascii_uppercase

from app.engine.formatting import Exact
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures import axes
from app.engine.quiz.figures.cells import in_a_row, written
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Fill, Label, Line, Oval, Pen, Shape, dot
from app.engine.quiz.figures.scale import Scale, round_step

Datum = Sequence[Exact]
"""An x and a y."""
TOP, BASE = 10, 186


def as_point(datum: Datum) -> Math:
    return Math("({}, {})".format(*map(written, datum)))


@dataclass(frozen=True)
class ScatterPlot(Drawing):
    """Up to about 20 points with no negative coordinate, on a grid that starts at 0.

    >>> print(ScatterPlot([(1, 3), (4, 8)], line=(2, 1)).alt)
    A scatter plot. Its points: (1, 3), (4, 8). A line goes through (0, 1) and (4, 9).
    """

    points: Sequence[Datum]
    across: Text = ""
    up: Text = ""
    line: tuple[Exact, Exact] | None = None
    """The slope and the intercept of a fitted line."""
    steps: tuple[Exact, Exact] | None = None
    """From one grid line to the next, across and up. By default there are up to about ten."""

    def __post_init__(self) -> None:
        if min(min(each) for each in self.points) < 0:
            raise ValueError("A scatter plot has no negative coordinates.")

    @property
    def height(self) -> float:
        return BASE + (46 if self.across else 26)

    def extent(self, axis: int) -> tuple[Exact, Exact]:
        """Find the step and the end of the x axis, which is 0, or of the y axis."""
        values = [each[axis] for each in self.points]
        most: Exact = max([*values, self.line[1] if self.line and axis else 0]) or 1
        finest = 1 if all(each.denominator == 1 for each in values) else 0
        step = self.steps[axis] if self.steps else max(round_step(most, 11), Fraction(finest))
        return step, (most // step + 1) * step

    def on_line(self, x: Exact) -> Datum:
        slope, intercept = self.line or (0, 0)
        return x, slope * x + intercept

    def line_ends(self) -> tuple[Exact, Exact]:
        """Find the x at which the line enters the grid, and that at which it leaves."""
        (slope, intercept), right, top = self.line or (0, 0), self.extent(0)[1], self.extent(1)[1]
        if not slope:
            return 0, right
        first, last = sorted(Fraction(y - intercept) / slope for y in (0, top))
        return max(first, Fraction(0)), min(last, Fraction(right))

    @property
    def alt(self) -> Text:
        points = in_a_row(map(as_point, sorted(map(tuple, self.points))))
        told = [_("A scatter plot."), *axes.titles("", self.across, self.up)]
        told.append(_("Its points: {points}.", points=points))
        if self.line:
            ends = self.line_ends()
            ticks = axes.multiples(*ends, self.extent(0)[0])
            xs = (ticks[0], ticks[-1]) if ticks[1:] else ends
            first, second = (as_point(self.on_line(x)) for x in xs)
            told.append(_("A line goes through {first} and {second}.", first=first, second=second))
        return joined(told)

    def shapes(self) -> Iterator[Shape]:
        (x_step, right), (y_step, top) = self.extent(0), self.extent(1)
        left = axes.left_margin(top, y_step, self.up)
        x = Scale(0, right, left, round(WIDTH - 4 - axes.widest_number([right]) / 2))
        y = Scale(0, top, BASE, TOP)
        yield from axes.upright_axis(y, left, x.end, y_step)
        yield from axes.upright_grid(x, TOP, BASE, x_step)
        yield Line([(left, TOP), (left, BASE), (x.end, BASE)])
        yield from axes.level_axis(x, BASE, x_step)
        if self.line:
            yield Line([(x(a), y(b)) for a, b in map(self.on_line, self.line_ends())], Pen.BOLD)
        yield from (Oval((x(a), y(b)), 4, Fill.SOLID, Pen.NONE) for a, b in self.points)
        yield axes.side_title(self.up, self.height, (TOP + BASE) / 2)
        yield axes.foot_title(self.across, self.height, (left + x.end) / 2)


@dataclass(frozen=True)
class StoryGraph(Drawing):
    """A graph with no numbers, through up to seven corners on an unseen grid from 0 to 10.

    Its parts are lettered from A. For example, `StoryGraph([(0, 0), (3, 6), (6, 6), (10, 0)],
    _("Time"), _("Distance"), bends=[1, 0, 0])`.
    """

    corners: Sequence[tuple[int, int]]
    across: Text = ""
    up: Text = ""
    bends: Sequence[int] = ()
    """For each part: 0 if it is straight, 1 if it bends upward as a cup does, or -1 if downward."""
    is_lettered: bool = True

    @property
    def parts(self) -> list[tuple[str, tuple[int, int], tuple[int, int], int]]:
        bends = self.bends or [0] * (len(self.corners) - 1)
        pieces = enumerate(zip(pairwise(self.corners), bends, strict=True))
        return [(ascii_uppercase[place], *ends, bend) for place, (ends, bend) in pieces]

    @property
    def height(self) -> float:
        return 190

    @property
    def alt(self) -> Text:
        told = {
            0: _("Part {name} is straight, from {start} to {end}."),
            1: _("Part {name} curves like a bowl, from {start} to {end}."),
            -1: _("Part {name} curves like a hill, from {start} to {end}."),
        }
        parts = (
            told[bend].format(name=name, start=as_point(start), end=as_point(end))
            for name, start, end, bend in self.parts
        )
        start = _("A graph with no numbers. Imagine that each axis goes from 0 to 10.")
        return joined([start, *axes.titles("", self.across, self.up), *parts])

    def shapes(self) -> Iterator[Shape]:
        x, y = Scale(0, 10, 26, WIDTH - 20), Scale(0, 10, 164, 26)
        yield Line([(x.start, 4), (x.start, y.start), (WIDTH - 4, y.start)], arrows="both")
        for name, (x0, y0), (x1, y1), bend in self.parts:
            shares = [Fraction(n, 12) for n in range(0, 13, 1 if bend else 6)]
            curve = [
                (x(x0 + (x1 - x0) * t), y(y0 + (y1 - y0) * t - bend * abs(y1 - y0) * t * (1 - t)))
                for t in shares
            ]
            yield Line(curve, Pen.BOLD)
            if self.is_lettered:
                (across, down), run, rise = curve[len(curve) // 2], x(x1) - x(x0), y(y1) - y(y0)
                away = 15 / (run**2 + rise**2) ** 0.5  # at a right angle, on the upper side
                yield Label((across + rise * away, down - run * away), name)
        if self.is_lettered:
            yield from (dot((x(a), y(b)))._replace(radius=3) for a, b in self.corners[1:-1])
        yield axes.side_title(self.up, self.height, 90)
        yield axes.foot_title(self.across, self.height, 170)
