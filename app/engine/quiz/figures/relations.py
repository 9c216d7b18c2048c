"""Two quantities side by side: a double number line, and a balance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Literal

from app.engine.formatting import Exact
from app.engine.messages import Text, _, joined
from app.engine.quiz.figures.cells import Cell, in_a_row, spoken, value_of, written
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Oval,
    Pen,
    Polygon,
    Shape,
    rectangle,
)
from app.engine.quiz.figures.scale import Scale
from app.engine.quiz.figures.spacing import room_for


@dataclass(frozen=True)
class DoubleNumberLine(Drawing):
    """Two lines with up to 11 ticks in the same places, or 7 if all have numbers.

    Ticks are placed by their numbers, such as 6, "1/2" or "25%". Two that would be too close are
    moved apart, and if some have no number, all are evenly spaced. For example:
    `DoubleNumberLine([0, 2, 6], [0, 5, "?"], names)`.
    """

    top: Sequence[Cell]
    bottom: Sequence[Cell]
    names: Sequence[Text] = ("", "")

    def values(self) -> list[Fraction | None]:
        """Find each tick's place on the top line, where either of its numbers tells that."""
        pairs = list(zip(map(value_of, self.top), map(value_of, self.bottom), strict=True))
        rate = next((a / b for a, b in pairs if a and b), None)
        return [b * rate if a is None and b is not None and rate else a for a, b in pairs]

    def places(self) -> Sequence[Exact]:
        known = [each for each in self.values() if each is not None]
        gaps, length = [b - a for a, b in pairwise(known)], WIDTH - 52
        room = Fraction(max(33, *(room_for(written(each)) for each in [*self.top, *self.bottom])))
        if len(known) < len(self.top) or min(gaps) <= 0 or room * len(gaps) >= length:
            return range(len(self.top))
        # With the n narrowest gaps widened to `room`, the others share what is left of the line.
        least = max(room * sum(sorted(gaps)[n:]) / (length - n * room) for n in range(len(gaps)))
        return list(accumulate((max(gap, least) for gap in gaps), initial=known[0]))

    @property
    def is_to_scale(self) -> bool:
        pairs = zip(self.values(), self.places(), strict=True)
        (first, start), *rest = [(a, b) for a, b in pairs if a is not None] or [(Fraction(0), 0)]
        return len({(value - first) / (place - start) for value, place in rest}) <= 1

    @property
    def height(self) -> float:
        return 144 if any(self.names) else 108

    @property
    def alt(self) -> Text:
        top, bottom = (in_a_row(map(spoken, each)) for each in (self.top, self.bottom))
        upper, lower = self.names
        return joined(
            [
                _("A double number line, whose ticks line up."),
                _("Top line: {title}.", title=upper) if upper else "",
                _("Upper ticks: {cells}.", cells=top),
                _("Bottom line: {title}.", title=lower) if lower else "",
                _("Lower ticks: {cells}.", cells=bottom),
            ]
        )

    def shapes(self) -> Iterator[Shape]:
        places, upper, lower = self.places(), self.height / 2 - 15, self.height / 2 + 15
        xs = list(map(Scale(places[0], places[-1], 18, WIDTH - 34), places))
        yield from (Line([(x, upper), (x, lower)], Pen.FAINT) for x in xs)
        for cells, name, y, way in zip(
            (self.top, self.bottom), self.names, (upper, lower), (-1, 1), strict=True
        ):
            yield Line([(xs[0], y), (WIDTH - 4, y)], arrows="end")
            yield from (Line([(x, y - 6), (x, y + 6)]) for x in xs)
            shown = {x: cell for x, cell in zip(xs, cells, strict=True) if cell != ""}
            for x, cell in shown.items():
                room = min([64, *(abs(x - other) - 4 for other in shown if other != x)])
                yield Label((x, y + 23 * way), written(cell), room=room)
            yield Label((4, y + 47 * way), name, "start", is_minor=True)


@dataclass(frozen=True)
class Balance(Drawing):
    """A balance with up to nine things on each pan. A number is a block, and any other a ball.

    >>> print(Balance(["x", "x", 3], [11]).alt)
    A balance that is level. On the left: x, x, 3. On the right: 11.
    """

    left: Sequence[Cell]
    right: Sequence[Cell]
    heavier: Literal["", "left", "right"] = ""

    @property
    def height(self) -> float:
        rows = (max(len(self.left), len(self.right)) + 2) // 3
        return 36 * rows + 64 + 12 * bool(self.heavier)

    @property
    def alt(self) -> Text:
        state = {
            "": _("A balance that is level."),
            "left": _("A balance whose left side is lower."),
            "right": _("A balance whose right side is lower."),
        }
        pans = _("On the left: {left}. On the right: {right}.")
        left, right = (in_a_row(each or [spoken("")]) for each in (self.left, self.right))
        return joined([state[self.heavier], pans.format(left=left, right=right)])

    def shapes(self) -> Iterator[Shape]:
        pivot, drop = self.height - 40, {"": 0, "left": 12, "right": -12}[self.heavier]
        yield Polygon([(160, pivot), (182, pivot + 38), (138, pivot + 38)], Fill.THIRD)
        yield Line([(78, pivot + drop), (242, pivot - drop)], Pen.BOLD)
        for things, x, y in [(self.left, 78, pivot + drop), (self.right, 242, pivot - drop)]:
            pan = y - 20
            yield Line([(x, y), (x, pan)])
            yield Line([(x - 76, pan - 6), (x - 71, pan), (x + 71, pan), (x + 76, pan - 6)])
            for place, thing in enumerate(things):
                row, column = divmod(place, 3)
                beside = min(3, len(things) - 3 * row)
                at = x + 46 * (column - (beside - 1) / 2), pan - 19 - 36 * row
                if value_of(thing) is None:
                    yield Oval(at, 17, Fill.FIRST)
                else:
                    yield rectangle(at[0] - 21, at[1] - 17, 42, 35)
                yield Label(at, written(thing), room=30 if value_of(thing) is None else 38)
