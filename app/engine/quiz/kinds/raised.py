"""A graph to draw: bars to raise, or dots to stack. Their heights are tapped, or typed in a row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from app.engine.answers.text import tidy
from app.engine.errors import BadInput
from app.engine.formatting import Exact, in_full
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures import axes
from app.engine.quiz.figures.cells import in_a_row, written
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Label, Line, Pen, Shape
from app.engine.quiz.figures.graphs import BarGraph, Histogram
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.plots import DotPlot
from app.engine.quiz.figures.scale import Scale
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.pad import Notch, Pad
from app.engine.spelling import Spelling

TOP, BASE = 12, 192
MOST_STEPS, MOST_DOTS = 10, 7
MOST_BARS, MOST_STACKS = 5, 9


@dataclass(frozen=True)
class EmptyGraph(Drawing):
    """The frame of a graph, which is as high whatever is to be drawn in it."""

    names: Sequence[Text]
    step: Exact | None
    """That of the scale for bars. Dots have none."""
    across: Text = ""
    up: Text = ""

    @property
    def most(self) -> int:
        return MOST_STEPS if self.step else MOST_DOTS

    @property
    def left(self) -> float:
        return axes.left_margin(self.most * self.step, self.step, self.up) if self.step else 2

    @property
    def slot(self) -> float:
        return (WIDTH - 2 - self.left) / len(self.names)

    @property
    def columns(self) -> list[Notch]:
        return [Notch(self.left + self.slot * (n + 0.5), name) for n, name in enumerate(self.names)]

    @property
    def levels(self) -> list[Notch]:
        """The base, and then the top of each bar or the middle of each dot."""
        pitch, sunk = (BASE - TOP) / self.most, 0 if self.step else 0.5
        return [Notch(BASE - pitch * (n - sunk)) for n in range(self.most + 1)]

    @property
    def height(self) -> float:
        return BASE + (60 if self.across else 42)

    @property
    def alt(self) -> Text:
        frame = _(
            "An empty graph, with a place for each of these: {names}.", names=in_a_row(self.names)
        )
        scale = _("One step of its scale is {step}.", step=written(self.step)) if self.step else ""
        return joined([frame, *axes.titles("", self.across, self.up), scale])

    def shapes(self) -> Iterator[Shape]:
        if self.step:
            scale = Scale(0, self.most * self.step, BASE, TOP)
            yield from axes.upright_axis(scale, self.left, WIDTH - 2, self.step)
            yield Line([(self.left, TOP), (self.left, BASE)])
        for x, name in self.columns:
            yield Line([(x, BASE + 5), (x, BASE if self.step else TOP)], Pen.FAINT)
            yield Label((x, BASE + 23), name, is_minor=True, room=self.slot - 3, lines=2)
        yield Line([(self.left, BASE), (WIDTH - 2, BASE)])
        yield axes.side_title(self.up, self.height, (TOP + BASE) / 2)
        yield axes.foot_title(self.across, self.height)


@dataclass(frozen=True)
class Raised(AnswerKind):
    """A graph to draw in an empty frame. Its slips are lists of heights, in steps or in dots.

    A bar's height is typed in steps of the scale, so that copying a table earns nothing.

    >>> Raised(BarGraph({"A": 15, "B": 30}, step=5)).right
    '3, 6'
    """

    solved: BarGraph | Histogram | DotPlot
    """The graph as it should end up."""

    def __post_init__(self) -> None:
        frame = self.frame
        if not 2 <= len(frame.names) <= (MOST_BARS if frame.step else MOST_STACKS):
            raise ValueError(f"give 2 to {MOST_BARS} bars, or up to {MOST_STACKS} places for dots")
        if any(each not in range(frame.most + 1) for each in self.heights):
            raise ValueError(f"each height must be a whole number of steps, up to {frame.most}")

    @cached_property
    def frame(self) -> EmptyGraph:
        match graph := self.solved:
            case BarGraph():
                return EmptyGraph([*graph.counts], graph.step, graph.title, graph.counted)
            case Histogram():
                names = [Math(f"{written(a)}–{written(b)}") for (a, b), _count in graph.bins]
                return EmptyGraph(names, 1, graph.across, graph.up)
            case DotPlot():
                return EmptyGraph([*map(graph.write, ticks_of(graph))], None, graph.across)

    @cached_property
    def heights(self) -> list[Exact]:
        match graph := self.solved:
            case BarGraph():
                return [Fraction(each or 0) / graph.step for each in graph.counts.values()]
            case Histogram():
                return [*graph.counts]
            case DotPlot():
                return [graph.values.count(each) for each in ticks_of(graph)]

    def with_heights(self, heights: Sequence[int]) -> Drawing:
        match graph := self.solved:
            case BarGraph():
                counts = (each * graph.step for each in heights)
                return replace(graph, counts=dict(zip(graph.counts, counts, strict=True)))
            case Histogram():
                return replace(graph, counts=heights)
            case DotPlot():
                stacks = zip(ticks := ticks_of(graph), heights, strict=True)
                return replace(
                    graph, values=[at for at, n in stacks for _dot in range(n)], ends=ticks
                )

    @property
    def entry(self) -> Pad:
        bars = _(
            "Tap the top of each bar. Or type how many steps high each is, from left to right."
        )
        dots = _("Tap the top of each stack. Or type how many marks each has, from left to right.")
        return Pad(
            hint=bars if self.frame.step else dots,
            keys=",",
            figure=self.frame,
            action="raise" if self.frame.step else "stack",
            across=self.frame.columns,
            up=self.frame.levels,
            around=("", Math(", "), ""),
        )

    @property
    def right(self) -> Math:
        return in_full(self.heights)

    def accepts(self, slipped: Sequence[Exact]) -> bool:
        return self.is_same(self.heights, slipped)

    def is_same(self, given: Sequence[Exact], slipped: Sequence[Exact]) -> bool:
        return [*given] == [*slipped]

    def read(self, typed: str) -> list[int]:
        count, most = len(self.heights), self.frame.most
        pieces = re.findall(r"[^\s,;]+", tidy(typed).rstrip("."))
        heights = [int(each) for each in pieces if each.isdecimal() and int(each) <= most]
        if not len(heights) == len(pieces) == count:
            advice = _("Give {count} heights, each from 0 to {most}, from left to right.")
            raise BadInput(advice.format(count=count, most=most))
        if not any(heights):
            raise BadInput(_("The graph is still empty."))
        return heights

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        heights = self.read(typed)
        return Marked(heights == self.heights, in_full(heights), heights)

    def correction(self, given: str) -> Panels:
        graphs = [self.with_heights(heights := self.read(given)), self.solved]
        if isinstance(self.solved, BarGraph):
            top = max(*heights, *self.heights) * self.solved.step
            graphs = [replace(each, reaching=top) for each in graphs if isinstance(each, BarGraph)]
        return Panels(graphs, [_("Your graph"), _("The right graph")])


def ticks_of(plot: DotPlot) -> list[Exact]:
    return axes.multiples(plot.scale.low, plot.scale.high, plot.step)
