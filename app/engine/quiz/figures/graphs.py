"""Graphs of counts: bar graphs, histograms and picture graphs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from app.engine.formatting import Exact
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.quiz.figures import axes
from app.engine.quiz.figures.cells import UNKNOWN, in_a_row, written
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Oval,
    Pen,
    Shape,
    rectangle,
)
from app.engine.quiz.figures.scale import Scale, round_step
from app.engine.settings import LABELED

PLOT, ROW, NAMES = 150, 32, 100  # the height of upright bars and of a row; the width of rows' names


def row_name(name: Text, y: float) -> Label:
    return Label((NAMES - 7, y), name, "end", is_minor=True, room=NAMES - 8, lines=2)


@dataclass(frozen=True)
class BarGraph(Drawing):
    """Up to six bars on a grid that has a line at each `step`. More than four lie on their sides.

    A count of None is a missing bar, marked "?".

    >>> print(BarGraph({"A": 15, "B": 25}, step=10).alt)
    A bar graph. One step of its scale is 10. Lengths of the bars, in steps: A: 1.5, B: 2.5.
    """

    counts: Mapping[Text, Exact | None]
    step: Exact = 1
    title: Text = ""
    counted: Text = ""
    """The title of the scale, such as "Students"."""
    reaching: Exact = 0
    """A count that its scale must have room for, so that two graphs can share a scale."""

    @property
    def is_sideways(self) -> bool:
        return len(self.counts) > 4

    @property
    def high(self) -> Exact:
        tallest = max(self.reaching, *(each or 0 for each in self.counts.values()))
        return (tallest // self.step + 1) * self.step

    @property
    def top(self) -> int:
        return axes.TITLE + 4 if self.title else 8

    @property
    def height(self) -> float:
        if self.is_sideways:
            return self.top + ROW * len(self.counts) + (44 if self.counted else 26)
        return self.top + PLOT + 36

    @property
    def alt(self) -> Text:
        bars = (
            LABELED.format(
                label=name, value=UNKNOWN if each is None else written(Fraction(each) / self.step)
            )
            for name, each in self.counts.items()
        )
        across, up = (self.counted, "") if self.is_sideways else ("", self.counted)
        return joined(
            [
                _("A bar graph."),
                *axes.titles(self.title, across, up),
                _("One step of its scale is {step}.", step=written(self.step)),
                _("Lengths of the bars, in steps: {bars}.", bars=in_a_row(bars)),
            ]
        )

    def shapes(self) -> Iterator[Shape]:
        yield axes.heading(self.title)
        yield from self.sideways() if self.is_sideways else self.upright()

    def upright(self) -> Iterator[Shape]:
        left, base = axes.left_margin(self.high, self.step, self.counted), self.top + PLOT
        scale, slot = Scale(0, self.high, base, self.top), (WIDTH - 2 - left) / len(self.counts)
        yield from axes.upright_axis(scale, left, WIDTH - 2, self.step)
        for place, (name, count) in enumerate(self.counts.items()):
            x, wide = left + slot * (place + 0.5), min(slot * 0.6, 50)
            if count is None:
                yield Label((x, base - 16), UNKNOWN)
            else:
                yield rectangle(x - wide / 2, scale(count), wide, base - scale(count), Fill.FIRST)
            yield Label((x, base + 19), name, is_minor=True, room=slot - 3, lines=2)
        yield Line([(left, self.top), (left, base), (WIDTH - 2, base)])
        yield axes.side_title(self.counted, self.height, base - PLOT / 2)

    def sideways(self) -> Iterator[Shape]:
        base, right = self.top + ROW * len(self.counts), WIDTH - axes.widest_number([self.high]) / 2
        scale = Scale(0, self.high, NAMES, round(right) - 2)
        yield from axes.upright_grid(scale, self.top, base, self.step)
        for place, (name, count) in enumerate(self.counts.items()):
            y = self.top + ROW * (place + 0.5)
            if count is None:
                yield Label((NAMES + 14, y), UNKNOWN)
            else:
                yield rectangle(NAMES, y - 10, scale(count) - NAMES, 20, Fill.FIRST)
            yield row_name(name, y)
        yield Line([(NAMES, self.top), (NAMES, base), (scale.end, base)])
        yield from axes.level_axis(scale, base, self.step)
        yield axes.foot_title(self.counted, self.height, (NAMES + scale.end) / 2)


@dataclass(frozen=True)
class Histogram(Drawing):
    """Up to eight touching bars. Each has its lower edge in it, but not its upper one.

    For example, `Histogram([0, 10, 20, 30], [2, 5, 3], _("Minutes"), _("Students"))`.
    """

    edges: Sequence[Exact]
    counts: Sequence[int]
    across: Text = ""
    up: Text = ""

    @property
    def bins(self) -> list[tuple[tuple[Exact, Exact], int]]:
        return list(zip(pairwise(self.edges), self.counts, strict=True))

    @property
    def height(self) -> float:
        return 8 + PLOT + (46 if self.across else 26)

    @property
    def alt(self) -> Text:
        bar = _("The bar from {low} to {high} has height {height}.")
        bars = (bar.format(low=written(a), high=written(b), height=n) for (a, b), n in self.bins)
        return joined([_("A histogram."), *axes.titles("", self.across, self.up), *bars])

    def shapes(self) -> Iterator[Shape]:
        step = 1 if max(self.counts) < 20 else round_step(max(self.counts), 12)
        high, base = (max(self.counts) // step + 1) * step, 8 + PLOT
        left = axes.left_margin(high, step, self.up)
        x, y = Scale(self.edges[0], self.edges[-1], left + 10, WIDTH - 20), Scale(0, high, base, 8)
        yield from axes.upright_axis(y, left, WIDTH - 10, step)
        for (start, end), count in self.bins:
            yield rectangle(x(start), y(count), x(end) - x(start), base - y(count), Fill.FIRST)
        yield Line([(left, 8), (left, base), (WIDTH - 10, base)])
        room = (x.end - x.start) / len(self.counts) - 3
        for edge in self.edges:
            yield Line([(x(edge), base), (x(edge), base + 6)], Pen.THIN)
            yield Label((x(edge), base + 17), written(edge), is_minor=True, room=min(room, 40))
        yield axes.side_title(self.up, self.height, base - PLOT / 2)
        yield axes.foot_title(self.across, self.height, (x.start + x.end) / 2)


@dataclass(frozen=True)
class PictureGraph(Drawing):
    """Up to five rows of up to eight circles, with a key. A count of None is a row marked "?".

    >>> print(PictureGraph({"A": 10, "B": 4}, each=4).alt)
    A picture graph. Key: one circle stands for 4. A: 2 circles and a half circle. B: 1 circle.
    """

    counts: Mapping[Text, int | None]
    each: int
    """What one circle stands for. Every count is a multiple of half of it."""
    title: Text = ""
    key: Text = ""
    """What the key says in place of the bare number, such as "4 books"."""

    def __post_init__(self) -> None:
        if any(2 * (count or 0) % self.each for count in self.counts.values()):
            raise ValueError("A picture graph has only whole and half circles.")

    @property
    def top(self) -> int:
        return axes.TITLE if self.title else 2

    @property
    def height(self) -> float:
        return self.top + ROW * len(self.counts) + 34

    @property
    def alt(self) -> Text:
        key = _("Key: one circle stands for {amount}.", amount=self.key or self.each)
        return joined(
            [_("A picture graph."), *axes.titles(self.title), key, *map(self.told, self.counts)]
        )

    def told(self, name: Text) -> Text:
        if (count := self.counts[name]) is None:
            return _("{row}: a question mark.", row=name)
        whole, half = divmod(count, self.each)
        if not half:
            return ngettext("{row}: {count} circle.", "{row}: {count} circles.", whole, row=name)
        return ngettext(
            "{row}: {count} circle and a half circle.",
            "{row}: {count} circles and a half circle.",
            whole,
            row=name,
        )

    def shapes(self) -> Iterator[Shape]:
        base, most = self.top + ROW * len(self.counts), max(n or 0 for n in self.counts.values())
        pitch = min(26, (WIDTH - NAMES - 12) / (most / self.each + 0.5))
        radius = pitch * 0.4
        yield axes.heading(self.title)
        for y in range(self.top + ROW, base, ROW):
            yield Line([(1, y), (WIDTH - 1, y)], Pen.FAINT)
        yield Line([(NAMES, self.top), (NAMES, base)], Pen.THIN)
        yield rectangle(1, self.top, WIDTH - 2, base - self.top, Fill.NONE, Pen.THIN)
        for place, (name, count) in enumerate(self.counts.items()):
            middle, halves = self.top + ROW * (place + 0.5), 2 * (count or 0) // self.each
            yield row_name(name, middle)._replace(room=NAMES - 12)
            if count is None:
                yield Label((NAMES + 18, middle), UNKNOWN)
            for half in range(0, halves, 2):
                center = NAMES + 6 + pitch * (half + 1) / 2, middle
                turn = (90, 270) if half == halves - 1 else (0, 360)
                yield Oval(center, radius, Fill.FIRST, degrees=turn)
        yield Oval((NAMES + 6 + pitch / 2, base + 20), radius, Fill.FIRST)
        key = joined([Math("="), self.key or written(self.each)])
        yield Label((NAMES + 12 + pitch, base + 20), key, "start")
