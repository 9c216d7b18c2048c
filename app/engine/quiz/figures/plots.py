"""Plots of data along a number line: dot plots, line plots and box plots."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from app.engine.formatting import Exact
from app.engine.messages import Text, _, joined, ngettext
from app.engine.quiz.figures import axes
from app.engine.quiz.figures.cells import in_parts, written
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
from app.engine.quiz.figures.scale import Scale
from app.engine.settings import LABELED

LEFT, RIGHT, NAME = 22, WIDTH - 22, 22


def under_names(names: Sequence[Text], descriptions: Sequence[Text]) -> Iterator[Text]:
    for name, told in zip_longest(names, descriptions):
        yield LABELED.format(label=name, value=told) if name else told


@dataclass(frozen=True)
class DotPlot(Drawing):
    """A dot for each value, above a number line that has a tick at each `step`, up to about 20.

    With `other` values there are two plots, on one scale.

    >>> from fractions import Fraction
    >>> print(DotPlot([1, 1, Fraction(3, 2)], Fraction(1, 4)).alt)
    A plot above a number line from 1 to 1 1/2. 2 marks above 1. 1 mark above 1 1/2.
    """

    values: Sequence[Exact]
    step: Exact = 1
    across: Text = ""
    """The title of the number line, such as "Length (inches)"."""
    other: Sequence[Exact] = ()
    names: Sequence[Text] = ()
    """Those of the two plots."""
    ends: Sequence[Exact] = ()
    """Where the line starts and ends, if that is beyond the values."""
    has_crosses: bool = False
    """Whether it is a line plot, as in grades 3 to 5, with an X for each value."""
    notation: Literal["simplest", "steps", "decimal"] = "simplest"
    """Whether a half on a line of eighths is 1/2, 4/8 or 0.5."""

    @property
    def sets(self) -> list[Counter[Exact]]:
        return [Counter(sorted(each)) for each in (self.values, self.other) if each]

    @property
    def scale(self) -> Scale:
        return Scale(
            *axes.covering([*self.values, *self.other, *self.ends], self.step), LEFT, RIGHT
        )

    def write(self, number: Exact) -> Text:
        if self.notation == "decimal" or self.step.denominator == 1:
            return written(number)
        return in_parts(number, self.step.denominator if self.notation == "steps" else 0)

    @property
    def pitch(self) -> float:
        """From one mark to the next above it."""
        scale, stacked = self.scale, sum(max(each.values()) for each in self.sets)
        return min(17, scale(scale.low + self.step) - LEFT, 150 / stacked)

    def height_of(self, counts: Counter[Exact]) -> float:
        has_fractions = self.step.denominator > 1 and self.notation != "decimal"
        above = NAME * bool(self.names) + self.pitch * max(counts.values()) + 6
        return above + (40 if has_fractions else 28)

    @property
    def height(self) -> float:
        return sum(map(self.height_of, self.sets)) + 18 * bool(self.across)

    @property
    def alt(self) -> Text:
        def stack(value: Exact, count: int) -> Text:
            at = self.write(value)
            return ngettext("{count} mark above {at}.", "{count} marks above {at}.", count, at=at)

        low, high = self.write(self.scale.low), self.write(self.scale.high)
        plots = [joined(stack(*each) for each in counts.items()) for counts in self.sets]
        start = _("A plot above a number line from {low} to {high}.", low=low, high=high)
        return joined([start, *axes.titles("", self.across), *under_names(self.names, plots)])

    def shapes(self) -> Iterator[Shape]:
        scale, pitch, top = self.scale, self.pitch, 0.0
        for counts, name in zip_longest(self.sets, self.names, fillvalue=None):
            assert counts, "There are more names than plots."
            base = top + NAME * bool(name) + pitch * max(counts.values()) + 6
            yield Label((4, top + 10), name or "", "start")
            yield Line([(LEFT - 14, base), (RIGHT + 14, base)])
            yield from axes.level_axis(scale, base, self.step, self.write)
            for value, count in counts.items():
                for level in range(count):
                    yield from self.mark(scale(value), base - 3 - pitch * (level + 0.5), pitch)
            top += self.height_of(counts)
        yield axes.foot_title(self.across, self.height)

    def mark(self, x: float, y: float, pitch: float) -> Iterator[Shape]:
        if self.has_crosses:
            arm = 0.3 * pitch
            yield from (Line([(x - arm, y - each), (x + arm, y + each)]) for each in (arm, -arm))
        else:
            yield Oval((x, y), 0.38 * pitch, Fill.SOLID, Pen.NONE)


@dataclass(frozen=True)
class BoxPlot(Drawing):
    """A box plot of five numbers: the least, the three quartiles and the greatest.

    They can be read if they are multiples of `step`, and span at most 30 steps. With `other`
    there are two, above one line: `BoxPlot([2, 5, 7, 10, 14], other=[4, 6, 9, 11, 18], names=...)`.
    """

    five: Sequence[Exact]
    step: Exact = 1
    across: Text = ""
    other: Sequence[Exact] = ()
    names: Sequence[Text] = ()

    def __post_init__(self) -> None:
        if any(len(each) != 5 or list(each) != sorted(each) for each in self.boxes):
            raise ValueError("A box plot takes five numbers, from the least to the greatest.")

    @property
    def boxes(self) -> list[Sequence[Exact]]:
        return [each for each in (self.five, self.other) if each]

    @property
    def band(self) -> int:
        return 48 + NAME * bool(self.names)

    @property
    def height(self) -> float:
        return self.band * len(self.boxes) + (50 if self.across else 30)

    @property
    def alt(self) -> Text:
        told = _(
            "A whisker goes from {least} to {lower}, the box from {lower} to {upper} with a line "
            "at {middle}, and a whisker from {upper} to {greatest}."
        )
        names = "least", "lower", "middle", "upper", "greatest"
        boxes = [told.format(**dict(zip(names, map(written, b), strict=True))) for b in self.boxes]
        start = _("Two box plots.") if self.other else _("A box plot.")
        return joined([start, *axes.titles("", self.across), *under_names(self.names, boxes)])

    def shapes(self) -> Iterator[Shape]:
        low, high = axes.covering([*self.five, *self.other], self.step)
        scale = Scale(low - self.step if low else 0, high + self.step, LEFT, RIGHT)
        base = self.band * len(self.boxes) + 4
        for place, five in enumerate(self.boxes, 1):
            y, (least, lower, middle, upper, greatest) = self.band * place - 22, map(scale, five)
            yield from axes.upright_grid(scale, y - 24, y + 26, self.step)  # clear of the names
            for fill in Fill.BLANK, Fill.FIRST:  # so that no grid line is taken for the median
                yield rectangle(lower, y - 14, upper - lower, 28, fill)
            yield from (Line([(a, y), (b, y)]) for a, b in [(least, lower), (upper, greatest)])
            for x, half in [(least, 8), (middle, 14), (greatest, 8)]:
                yield Line([(x, y - half), (x, y + half)])
        for place, name in enumerate(self.names):
            yield Label((LEFT, self.band * place + 13), name, "start")
        yield Line([(LEFT - 14, base), (RIGHT + 14, base)])
        yield from axes.level_axis(scale, base, self.step)
        yield axes.foot_title(self.across, self.height)
