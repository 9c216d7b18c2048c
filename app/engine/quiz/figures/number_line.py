"""A number line, with points, jumps and the ray of an inequality."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from math import cos, pi, sin
from typing import Literal, NamedTuple

from app.engine.formatting import Exact, fixed, plain, signed
from app.engine.messages import Math, Text, _, as_math, joined, ngettext
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Oval,
    Pen,
    Shape,
    Spot,
    dot,
)
from app.engine.quiz.figures.spacing import evenly, numeral, room_for, rows_for, thinned

ROW = 30  # of labels, any of which may be a stacked fraction
UPRIGHT = 260
MOST_TOLD = 4  # labels, in a description
RAYS = {
    "<": _("An open dot, with a ray toward the lesser numbers."),
    "≤": _("A closed dot, with a ray toward the lesser numbers."),
    ">": _("An open dot, with a ray toward the greater numbers."),
    "≥": _("A closed dot, with a ray toward the greater numbers."),
}


class Jump(NamedTuple):
    start: Exact
    end: Exact
    label: Text = ""


class SolutionRay(NamedTuple):
    """The ray of an inequality: `SolutionRay("≥", 3)` is x ≥ 3."""

    sign: Literal["<", "≤", ">", "≥"]
    bound: Exact


def arch(start: float, end: float, rise: float) -> list[Spot]:
    """Trace a jump, as distances along a line and away from it."""
    middle, half = (start + end) / 2, (end - start) / 2
    turns = [pi * (0.08 + 0.07 * n) for n in range(13)]
    return [(middle - half * cos(turn), rise * sin(turn)) for turn in turns]


@dataclass(frozen=True)
class NumberLine(Drawing):
    """A line with a tick at every `step` from `low` to `high`.

    >>> line = NumberLine(0, 1, Fraction(1, 4), labeled=[0, 1], points={"A": Fraction(3, 4)})
    >>> print(line.alt)  # doctest: +NORMALIZE_WHITESPACE
    A number line with 4 equal spaces. 0: at the first tick. 1: 4 spaces from the first tick.
    Point A: 3 spaces from the first tick.
    """

    low: Exact
    high: Exact
    step: Exact = 1
    _rest: KW_ONLY
    labeled: Sequence[Exact] | None = None
    """The ticks that show their number. By default, as many round ones as fit."""
    notation: Literal["decimal", "fraction", "mixed"] = "decimal"
    """A fraction has the step's denominator, as in 2/4."""
    places: int = 0
    """The fewest decimal places that a label has."""
    points: Mapping[str, Exact] = field(default_factory=dict)
    """Dots, by their names, which are letters or math. They may lie between ticks."""
    dots: Sequence[Exact] = ()
    """Dots with no name."""
    jumps: Sequence[Jump] = ()
    ray: SolutionRay | None = None
    is_vertical: bool = False

    def __post_init__(self) -> None:
        ends = [end for each in self.jumps for end in (each.start, each.end)]
        shown = [*self.points.values(), *self.dots, *ends, *(self.labeled or ())]
        shown += [self.ray.bound] if self.ray else []
        low, *_between, high = self.ticks
        if not all(low <= each <= high for each in shown):
            raise ValueError(f"some of {shown} are off a line from {self.low} to {self.high}")

    @cached_property
    def ticks(self) -> list[Exact]:
        return evenly(self.low, self.high, self.step)

    def label(self, number: Exact) -> Math:
        """Write a number as this line does.

        >>> NumberLine(-2, 0, Fraction(1, 4), notation="mixed").label(Fraction(-3, 2))
        '−1 2/4'
        """
        if number % 1 == 0 or (self.notation == "decimal" and "/" not in plain(self.step)):
            return max(numeral(number), Math(fixed(number, self.places).replace("-", "−")), key=len)
        bottom = (
            self.step.denominator if number * self.step.denominator % 1 == 0 else number.denominator
        )
        if self.notation == "mixed":
            return in_parts(number, bottom)
        return Math(f"{signed(number * bottom)}/{bottom}")

    @cached_property
    def numbered(self) -> Sequence[Exact]:
        """The ticks that show their number."""
        if self.labeled is not None:
            return self.labeled
        room = (
            (32 if self.step % 1 else 20)
            if self.is_vertical
            else max(room_for(self.label(each)) for each in self.ticks)
        )
        return thinned(self.ticks, abs(self.along(self.ticks[1]) - self.along(self.low)), room)

    def spaces_to(self, number: Exact) -> Fraction:
        return Fraction(number - self.low) / self.step

    def told(self, name: Text, number: Exact) -> Text:
        """Say where something is by counting spaces, as someone who sees it would."""
        spaces = self.spaces_to(number)
        if not spaces:
            return _("{name}: at the first tick.", name=name)
        if spaces % 1:
            told = _("{name}: about {amount} spaces from the first tick.")
            return told.format(name=name, amount=fixed(spaces, 1))
        return ngettext(
            "{name}: {count} space from the first tick.",
            "{name}: {count} spaces from the first tick.",
            int(spaces),
            name=name,
        )

    @property
    def alt(self) -> Text:
        spaces, numbered = len(self.ticks) - 1, self.numbered
        if len(numbered) > MOST_TOLD:
            numbered = [*numbered[:2], numbered[-1]]
        named: list[tuple[Text, Exact]] = [(self.label(each), each) for each in numbered]
        named += [(_("Point {name}", name=as_math(n)), at) for n, at in self.points.items()]
        named += [(_("A dot"), each) for each in self.dots]
        for start, end, label in self.jumps:
            jump = _("Start of the jump {label}", label=as_math(label))
            named += [(jump if label else _("Start of a jump"), start), (_("Its end"), end)]
        return joined(
            [
                ngettext(
                    "A number line with {count} space.",
                    "A number line with {count} equal spaces.",
                    spaces,
                ),
                _("It is vertical, and starts at the bottom.") if self.is_vertical else "",
                *(self.told(*each) for each in named),
                self.ray and RAYS[self.ray.sign],
                self.ray and self.told(_("The dot"), self.ray.bound),
            ]
        )

    def along(self, number: Exact) -> float:
        """Place a number: across the drawing, or down it if the line is vertical."""
        share = float(Fraction(number - self.low) / (self.high - self.low))
        if self.is_vertical:
            return UPRIGHT - 26 - share * (UPRIGHT - 52)
        margin = max(26, *(room_for(self.label(end)) / 2 for end in (self.low, self.high)))
        return margin + share * (WIDTH - 2 * margin)

    def beside(self, along: float, away: float) -> Spot:
        """Find a spot above the line, or right of a vertical one, across from its numbers."""
        return (WIDTH / 2 + away, along) if self.is_vertical else (along, self.headroom - away)

    def spot(self, number: Exact, away: float = 0) -> Spot:
        return self.beside(self.along(number), away)

    @cached_property
    def rises(self) -> list[int]:
        """How high each jump goes. One that overlaps another goes over it."""
        spans = [(float(min(a, b)), float(max(a, b))) for a, b, _label in self.jumps]
        return [26 + (ROW + 8) * row for row in rows_for(spans)]

    @cached_property
    def names(self) -> list[tuple[Text, Exact, float]]:
        """Each point's name, its number, and how far from the line it is. Jumps send it below."""
        points = list(self.points.items())
        others = [(self.label(each), each) for each in self.numbered if self.jumps]
        points = [each for each in points if each not in others]
        halves = [
            (self.along(at), 9 if self.is_vertical else room_for(name) / 2 - 1 + 4 * (" " in name))
            for name, at in [*others, *points]
        ]
        rows = rows_for([(at - half, at + half) for at, half in halves])[len(others) :]
        first, more = (14, 50) if self.is_vertical else (26, ROW)
        side = -1 if self.jumps else 1
        return [
            (*each, side * (first + more * row)) for each, row in zip(points, rows, strict=True)
        ]

    @cached_property
    def headroom(self) -> float:
        return max(
            [
                26,
                *(each + ROW + 2 for each in self.rises),
                *(away + 18 for *_named, away in self.names),
            ]
        )

    @property
    def height(self) -> float:
        below = max([46, *(20 - away for *_named, away in self.names)])
        return UPRIGHT if self.is_vertical else self.headroom + below

    def text(self, along: float, away: float, text: Text, *, is_minor: bool = False) -> Label:
        at = self.beside(along, away)
        if self.is_vertical:
            return Label(at, text, "start" if away > 0 else "end", is_minor)
        return Label(at, text, is_minor=is_minor)

    def shapes(self) -> Iterator[Shape]:
        beyond = -20 if self.is_vertical else 20
        ends = [
            self.beside(self.along(self.low) - beyond, 0),
            self.beside(self.along(self.high) + beyond, 0),
        ]
        yield Line(ends, arrows="both")
        for tick in self.ticks:
            is_main = tick in self.numbered or (self.step < 1 and tick % 1 == 0)
            yield Line(
                [self.spot(tick, side * (9 if is_main else 5)) for side in (1, -1)],
                Pen.PLAIN if is_main else Pen.THIN,
            )
        for each in self.numbered:
            away = -14 if self.is_vertical else -26
            yield self.text(self.along(each), away, self.label(each), is_minor=True)
        for (start, end, label), rise in zip(self.jumps, self.rises, strict=True):
            a, b = self.along(start), self.along(end)
            yield Line([self.beside(*each) for each in arch(a, b, rise)], arrows="end")
            if label:
                yield self.text((a + b) / 2, rise + (6 if self.is_vertical else 16), label)
        if self.ray:
            sign, bound = self.ray
            yield Line([self.spot(bound), ends[sign in ">≥"]], Pen.BOLD, "end")
            yield Oval(self.spot(bound), 7, Fill.BLANK if sign in "<>" else Fill.SOLID)
        yield from (dot(self.spot(each)) for each in [*self.points.values(), *self.dots])
        yield from (self.text(self.along(at), away, name) for name, at, away in self.names)
