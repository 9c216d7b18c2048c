"""Wholes cut into parts, some of them shaded: bars, circles and grids."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil, cos, isqrt, sin, tau
from typing import Literal

from app.engine.formatting import Exact, plain
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Pen,
    Polygon,
    Shape,
    Spot,
    rectangle,
)
from app.engine.quiz.figures.spacing import room_for

GAP = 8
Size = tuple[float, float]
MOST_WHOLES = 8
MOST_PARTS = {"bar": 100, "circle": 12, "grid": 100}


@dataclass(frozen=True)
class Parts(Drawing):
    """A fraction as shaded parts, of as many wholes as it takes.

    >>> print(Parts(7, 4, "circle").alt)
    2 circles. Each whole has 4 equal parts. 7 parts are shaded.
    """

    shaded: Exact
    """How many parts are. On a bar, the last may be partly shaded."""
    parts: int
    """How many each whole has."""
    shape: Literal["bar", "circle", "grid"] = "bar"
    _rest: KW_ONLY
    wholes: int = 1
    """The fewest to draw."""
    more: int = 0
    """How many further parts have a second fill, as in a sum."""
    crossed: int = 0
    """How many of the shaded parts are crossed out, as in a difference."""
    sizes: Sequence[int] = ()
    """Makes the parts of a bar or a circle unequal: (1, 1, 2) is two fourths and a half."""
    rows: int = 0
    """Of a grid, which is shaded column by column. By default it is as square as can be."""
    label: str = ""
    """Math, which stands beside it."""
    each: str = ""
    """Math, which stands in every part of a bar."""

    def __post_init__(self) -> None:
        if not 1 <= self.parts <= MOST_PARTS[self.shape] or self.count > MOST_WHOLES:
            raise ValueError(f"there can be {MOST_WHOLES} wholes, with parts up to {MOST_PARTS}")
        if len(self.sizes) not in {0, self.parts} or self.parts % (self.rows or 1):
            raise ValueError("`sizes` and `rows` must fit the number of parts")

    @property
    def count(self) -> int:
        """How many wholes are drawn."""
        return max(self.wholes, ceil(Fraction(self.shaded + self.more) / self.parts))

    @property
    def alt(self) -> Text:
        count, parts, shaded = self.count, self.parts, self.shaded
        wholes = {
            "bar": ngettext("{count} bar.", "{count} bars.", count),
            "circle": ngettext("{count} circle.", "{count} circles.", count),
            "grid": ngettext("{count} square.", "{count} squares.", count),
        }
        cut = ngettext("Each whole has {count} part.", "Each whole has {count} equal parts.", parts)
        if len(set(self.sizes)) > 1:
            cut = _("Each whole has {parts} parts, of different sizes.", parts=parts)
        filled = ngettext("{count} part is shaded.", "{count} parts are shaded.", int(shaded))
        more = ngettext(
            "{count} more has another color.", "{count} more have another color.", self.more
        )
        crossed = ngettext("{count} is crossed out.", "{count} are crossed out.", self.crossed)
        return joined(
            [
                self.label and _("Labeled {label}.", label=Math(self.label)),
                wholes[self.shape],
                cut,
                self.each and _("Each part is {amount}.", amount=Math(self.each)),
                _("Parts shaded: {number}.", number=plain(shaded)) if shaded % 1 else filled,
                more if self.more else "",
                crossed if self.crossed else "",
            ]
        )

    @property
    def height(self) -> float:
        return PartsCompared([self]).height + 24 * self.has_caption

    @property
    def has_caption(self) -> bool:
        """Whether `each` is said below, for lack of room in the parts."""
        return bool(self.each) and room_for(self.each) * self.parts > 290

    def shapes(self) -> Iterator[Shape]:
        yield from PartsCompared([self]).shapes()
        if self.has_caption:
            caption = _("Each part is {amount}.", amount=Math(self.each))
            yield Label((WIDTH / 2, self.height - 12), caption, is_minor=True)

    def cells(self) -> list[Sequence[Spot]]:
        """Outline every part, in the order in which they are shaded."""
        [(corners, size, _label_at)] = PartsCompared([self]).layout()
        return [cell for corner in corners for cell in self.cut(corner, *size)]

    def cut(self, corner: Spot, size: float, tall: float) -> list[Sequence[Spot]]:
        """Outline the parts of the whole that has this top left corner and size."""
        (left, top), sizes = corner, self.sizes or [1] * self.parts
        shares = list(pairwise(each / sum(sizes) for each in accumulate(sizes, initial=0)))
        if self.shape == "bar":
            return [
                rectangle(left + size * a, top, size * (b - a), tall).corners for a, b in shares
            ]
        if self.shape == "circle":
            return [sector((left + size / 2, top + size / 2), size / 2, *each) for each in shares]
        rows = self.rows or max(n for n in range(1, isqrt(self.parts) + 1) if self.parts % n == 0)
        wide, tall = size * rows / self.parts, size / rows
        places = (divmod(place, rows) for place in range(self.parts))
        return [rectangle(left + wide * x, top + tall * y, wide, tall).corners for x, y in places]

    def filled(self, corners: Sequence[Spot], size: Size) -> Iterator[Shape]:
        """Draw its wholes at these corners."""
        cells = [cell for corner in corners for cell in self.cut(corner, *size)]
        full, share = divmod(self.shaded, 1)
        yield from (Polygon(cell, Fill.FIRST, Pen.NONE) for cell in cells[:full])
        yield from (Polygon(cell, Fill.SECOND, Pen.NONE) for cell in cells[full : full + self.more])
        if share:
            (left, top), _corner, (right, bottom), *_others = cells[full]
            part = rectangle(left, top, (right - left) * float(share), bottom - top)
            yield Polygon(part.corners, Fill.FIRST, Pen.NONE)
        yield from (
            Polygon(cell, Fill.NONE, Pen.THIN if self.parts > 24 else Pen.PLAIN) for cell in cells
        )
        for place, cell in enumerate(cells):
            x, y = middle(cell)
            if full - self.crossed <= place < full:
                yield from (Line([(x - 5, y - way), (x + 5, y + way)]) for way in (-5, 5))
            elif self.each and not self.has_caption:
                yield Label((x, y), self.each, is_minor=True, room=size[0] / self.parts - 2)


def sector(center: Spot, radius: float, start: float, end: float) -> list[Spot]:
    """Outline the part of a circle between two shares of a turn, clockwise from the top."""
    (x, y), steps = center, ceil(60 * (end - start))
    turns = (tau * (start + (end - start) * n / steps) for n in range(steps + 1))
    rim = [(x + radius * sin(turn), y - radius * cos(turn)) for turn in turns]
    return rim if end - start == 1 else [center, *rim]


def middle(cell: Sequence[Spot]) -> Spot:
    """Find a spot well inside a part. A sector's first corner is the circle's center."""
    (a, b), (c, d) = cell[0], cell[len(cell) // 2]
    share = 0.5 if len(cell) == 4 else 0.62
    return a + (c - a) * share, b + (d - b) * share


@dataclass(frozen=True)
class PartsCompared(Drawing):
    """Several fractions of wholes that are all one shape and size.

    >>> PartsCompared([Parts(2, 3, label="2/3"), Parts(3, 4, label="3/4")]).height
    112
    """

    amounts: Sequence[Parts]

    def __post_init__(self) -> None:
        if len({each.shape for each in self.amounts}) != 1:
            raise ValueError("the wholes must have one shape")

    @property
    def alt(self) -> Text:
        same = _("The wholes are the same size.") if self.amounts[1:] else ""
        return joined([same, *(each.alt for each in self.amounts)])

    def layout(self) -> list[tuple[list[Spot], Size, Spot]]:
        """For each amount: the corner of each whole, a whole's size, and its label's spot."""
        amounts, shape = self.amounts, self.amounts[0].shape
        margin = max(1.2 * room_for(each.label) + GAP if each.label else 2 for each in amounts)
        most = max(each.count for each in amounts)
        if shape != "bar" and most == 1 and 1 < len(amounts) <= 3:  # side by side
            size = min(130, WIDTH / len(amounts) - 2 * GAP)
            xs = [WIDTH * (n + 0.5) / len(amounts) for n in range(len(amounts))]
            return [([(x - size / 2, 2)], (size, size), (x, size + 24)) for x in xs]
        across = 1 if shape == "bar" else min(most, 4)
        size = (WIDTH - margin - 2 + GAP) / across - GAP
        if shape != "bar":
            size = min(size, 240 if amounts[0].parts > 36 and not amounts[1:] else 150)
        rows = sum(ceil(each.count / across) for each in amounts)
        tall, top = min(44 if shape == "bar" else size, 300 / rows - GAP), 2.0
        size = size if shape == "bar" else tall
        left = (WIDTH + margin - 2 + GAP - across * (size + GAP)) / 2
        laid = []
        for each in amounts:
            places = (divmod(place, across) for place in range(each.count))
            corners = [(left + (size + GAP) * x, top + (tall + GAP) * y) for y, x in places]
            bottom = corners[-1][1] + tall
            laid.append((corners, (size, tall), (left - margin / 2, (top + bottom) / 2)))
            top = bottom + 2 * GAP
        return laid

    @property
    def height(self) -> float:
        corners, size, (_x, label_y) = self.layout()[-1]
        bottom = corners[-1][1] + size[1]
        return round(max(bottom + 6, label_y + 18 if self.amounts[-1].label else 0))

    def shapes(self) -> Iterator[Shape]:
        for each, (corners, size, label_at) in zip(self.amounts, self.layout(), strict=True):
            yield from each.filled(corners, size)
            if each.label:
                yield Label(label_at, each.label)
