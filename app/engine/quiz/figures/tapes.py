"""Tape diagrams: quantities as bars, with their parts and totals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from app.engine.formatting import Exact
from app.engine.messages import Text, _, joined, ngettext
from app.engine.quiz.figures.cells import UNKNOWN, Cell, in_a_row, spoken, value_of, written
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Pen,
    Shape,
    Spot,
    rectangle,
)
from app.engine.settings import LABELED

BAR, BRACE, GAP, NAME, TOTAL = 36, 44, 8, 72, 64


class Tape(NamedTuple):
    """One bar. Each of its parts has a number, any text, "?" or "" on it."""

    parts: Sequence[Cell]
    total: Cell = ""
    """What a brace over the whole bar says."""
    name: Text = ""
    shaded: int | None = None
    """How many parts are shaded, from the left, if not all."""
    short_by: Cell = ""
    """What an arrow says that goes from its end to the end of the longest bar."""
    sizes: Sequence[Exact] = ()
    """The parts' true sizes, where the labels don't tell them."""

    @property
    def alt(self) -> Text:
        count, cells = len(self.parts), in_a_row(map(spoken, self.parts))
        told = [
            ngettext("A bar of {count} part.", "A bar of {count} parts.", count),
            _("Its labels: {cells}.", cells=cells) if set(self.parts) != {""} else "",
            "" if self.shaded is None else _("Parts shaded: {number}.", number=self.shaded),
            _("The whole bar: {total}.", total=written(self.total)) if self.total else "",
        ]
        if self.short_by:
            gap = written(self.short_by)
            told.append(_("From its end to the end of the longest bar: {gap}.", gap=gap))
        return LABELED.format(label=self.name, value=joined(told)) if self.name else joined(told)


def brace(start: Spot, end: Spot) -> Line:
    """Draw a curly brace, whose point is 12 to the left of the way from start to end."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    long = (across**2 + down**2) ** 0.5
    bend = min(6, long / 4)
    half = [(0, 0), (bend / 3, 4.5), (bend, 6), (long / 2 - bend, 6), (long / 2 - bend / 3, 7.5)]
    steps = [*half, (long / 2, 12), *((long - along, out) for along, out in reversed(half))]
    spots = [
        (x + (a * across + b * down) / long, y + (a * down - b * across) / long) for a, b in steps
    ]
    return Line(spots, Pen.THIN)


@dataclass(frozen=True)
class TapeDiagram(Drawing):
    """Up to three bars of up to 12 parts, on one scale.

    A part with a number is that long. All others are of one size, which is found from a total.
    Where that can't be right, or a part would be too thin, it says that it is not to scale.

    >>> TapeDiagram([Tape(["x", "x", "x", 5], total=26)]).sizes() == [[7, 7, 7, 5]]
    True
    """

    tapes: Sequence[Tape]
    total: Cell = ""
    """What a brace beside all the bars says."""

    def sums(self) -> list[tuple[Sequence[Cell], Fraction]]:
        """List the totals that are numbers, each with the parts that make it."""
        everything = [part for each in self.tapes for part in each.parts]
        totals = [*((each.parts, each.total) for each in self.tapes), (everything, self.total)]
        return [(parts, value) for parts, total in totals if (value := value_of(total))]

    def solved(self) -> Fraction | None:
        """Find the size of a part that has no number, if a total tells it."""
        for parts, total in self.sums():
            values = list(map(value_of, parts))
            if None in values and (left := total - sum(filter(None, values))) > 0:
                return left / values.count(None)
        return None

    def sizes(self) -> list[list[Exact]]:
        known = [value for each in self.tapes for value in map(value_of, each.parts) if value]
        other = self.solved() or (Fraction(sum(known), len(known)) if known else 1)
        return [
            list(each.sizes) or [value_of(part) or other for part in each.parts]
            for each in self.tapes
        ]

    def drawn_sizes(self) -> list[list[Exact]]:
        """Widen the parts that would be too thin to see, or to hold their labels."""
        sizes = self.sizes()
        longest, most = max(map(sum, sizes)), max(map(len, sizes))
        least = Fraction(longest) / max(most, 8)
        return [
            [
                size if part == "" else max(size, least)
                for size, part in zip(row, tape.parts, strict=True)
            ]
            for row, tape in zip(sizes, self.tapes, strict=True)
        ]

    @property
    def is_to_scale(self) -> bool:
        sizes = self.sizes()
        if sizes != self.drawn_sizes():
            return False
        guessed = [part for each in self.tapes if not each.sizes for part in each.parts]
        unknown = {part for part in guessed if value_of(part) is None} - {""}
        has_numbers = any(map(value_of, guessed))
        if len(unknown - {UNKNOWN}) > 1 or (unknown and has_numbers and not self.solved()):
            return False
        lengths = list(map(sum, sizes))
        said = [(self.total, sum(lengths))]
        for tape, length in zip(self.tapes, lengths, strict=True):
            said += [(tape.total, length), (tape.short_by, max(lengths) - length)]
        return all(value_of(cell) in (None, length) for cell, length in said)

    def tops(self) -> list[int]:
        """Place the bars. The last of several has its brace below it."""
        found, y = [], 2
        for place, tape in enumerate(self.tapes):
            found.append(y := y + BRACE * (bool(tape.total) and not self.is_braced_below(place)))
            y += BAR + GAP
        return found

    def is_braced_below(self, place: int) -> bool:
        return 0 < place == len(self.tapes) - 1 and bool(self.tapes[place].total)

    @property
    def height(self) -> float:
        return self.tops()[-1] + BAR + 2 + BRACE * self.is_braced_below(len(self.tapes) - 1)

    @property
    def alt(self) -> Text:
        is_even = len({size for row in self.sizes() for size in row}) == 1 and self.is_to_scale
        return joined(
            [
                _("A tape diagram with equal parts.") if is_even else _("A tape diagram."),
                *(each.alt for each in self.tapes),
                _("All the bars together: {total}.", total=written(self.total))
                if self.total
                else "",
            ]
        )

    def shapes(self) -> Iterator[Shape]:
        left = NAME if any(each.name for each in self.tapes) else 2
        right, sizes, tops = WIDTH - (TOTAL if self.total else 2), self.drawn_sizes(), self.tops()
        unit = (right - left) / max(map(sum, sizes))
        for place, (tape, row, top) in enumerate(zip(self.tapes, sizes, tops, strict=True)):
            edges, middle = (
                list(accumulate((float(unit * n) for n in row), initial=float(left))),
                top + BAR / 2,
            )
            yield Label((left - 6, middle), tape.name, "end", True, room=NAME - 6, lines=2)
            for number, ((start, end), part) in enumerate(
                zip(pairwise(edges), tape.parts, strict=True)
            ):
                is_shaded = tape.shaded is None or number < tape.shaded
                yield rectangle(
                    start, top, end - start, BAR, Fill.FIRST if is_shaded else Fill.BLANK
                )
                yield Label(((start + end) / 2, middle), written(part), room=end - start - 4)
            if tape.total:
                yield from self.braced(place, left, edges[-1], top)
            if tape.short_by:
                ends = [(edges[-1] + 3, top + BAR - 5), (right, top + BAR - 5)]
                yield Line(ends, Pen.THIN, "both")
                room = max(right - edges[-1] - 4, 24)
                yield Label(
                    ((edges[-1] + right) / 2, middle - 4), written(tape.short_by), room=room
                )
        if self.total:
            top, bottom = tops[0], tops[-1] + BAR
            yield brace((right + 4, top), (right + 4, bottom))
            yield Label(
                (right + 19, (top + bottom) / 2), written(self.total), "start", room=45, lines=2
            )

    def braced(self, place: int, start: float, end: float, top: float) -> Iterator[Shape]:
        total, middle = written(self.tapes[place].total), (start + end) / 2
        if self.is_braced_below(place):
            yield brace((end, top + BAR + 3), (start, top + BAR + 3))
            yield Label((middle, top + BAR + 30), total)
        else:
            yield brace((start, top - 3), (end, top - 3))
            yield Label((middle, top - 30), total)
