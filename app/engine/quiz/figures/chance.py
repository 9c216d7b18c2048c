"""Pictures of chance: a spinner, a bag of shapes and a tree of outcomes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil, prod, radians, sin

from app.engine.messages import Text, _, all_of, joined, ngettext
from app.engine.quiz.figures.cells import Cell, in_a_row, length_of, written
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
    Spot,
    dot,
    in_rows,
    polar,
    rectangle,
)
from app.engine.settings import LABELED


@dataclass(frozen=True)
class Spinner(Drawing):
    """A spinner of up to 12 sections. Label them with letters or numbers, not with colors.

    >>> print(Spinner(["A", "B", "A"]).alt)
    A spinner with equal sections: A, B, A.
    """

    sections: Sequence[Cell]
    sizes: Sequence[int] = ()
    """Their sizes beside one another, if they are not equal."""

    @property
    def height(self) -> float:
        return 194

    @property
    def alt(self) -> Text:
        if len(set(self.sizes)) <= 1:
            return _("A spinner with equal sections: {labels}.", labels=in_a_row(self.sections))
        angles = (
            LABELED.format(label=written(label), value=f"{round(360 * size / sum(self.sizes))}°")
            for label, size in zip(self.sections, self.sizes, strict=True)
        )
        return _("A spinner whose sections have these angles: {angles}.", angles=in_a_row(angles))

    def shapes(self) -> Iterator[Shape]:
        center, sizes = (WIDTH / 2, 97), self.sizes or [1] * len(self.sections)
        edges = [90 - 360 * each / sum(sizes) for each in accumulate(sizes, initial=0)]
        kinds = list(dict.fromkeys(self.sections))
        fills = [Fill.FIRST, Fill.BLANK, Fill.SECOND, Fill.THIRD][: 4 if len(kinds) <= 4 else 2]
        for label, (start, end) in zip(self.sections, pairwise(edges), strict=True):
            yield Oval(center, 95, fills[kinds.index(label) % len(fills)], degrees=(end, start))
            room = min(56, 130 * sin(radians(min(start - end, 180) / 2)))
            yield Label(polar(center, 65, (start + end) / 2), written(label), room=room, lines=2)
        yield Line([center, polar(center, 40, (edges[0] + edges[1]) / 2)], Pen.BOLD, "end")
        yield dot(center)


def token(kind: int, at: Spot) -> Shape:
    """Draw a circle, a square, a triangle or a star."""
    if kind == 0:
        return Oval(at, 11, Fill.FIRST)
    if kind == 1:
        return rectangle(at[0] - 10, at[1] - 10, 20, 20, Fill.THIRD)
    if kind == 2:
        return Polygon([polar((at[0], at[1] + 3), 14, angle) for angle in (90, 210, 330)])
    return Polygon([polar(at, 5 if n % 2 else 12, 90 + 36 * n) for n in range(10)], Fill.SOLID)


@dataclass(frozen=True)
class ShapeBag(Drawing):
    """A bag with up to 30 shapes in it, mixed.

    >>> print(ShapeBag(circles=3, stars=1).alt)
    In a bag: 3 circles and 1 star.
    """

    circles: int = 0
    squares: int = 0
    triangles: int = 0
    stars: int = 0

    @property
    def counts(self) -> list[int]:
        return [self.circles, self.squares, self.triangles, self.stars]

    @property
    def across(self) -> int:
        return max(4, ceil((1.6 * sum(self.counts)) ** 0.5))

    @property
    def height(self) -> float:
        return 32 * ceil(sum(self.counts) / self.across) + 66

    @property
    def alt(self) -> Text:
        kinds = [
            ngettext("{count} circle", "{count} circles", self.circles),
            ngettext("{count} square", "{count} squares", self.squares),
            ngettext("{count} triangle", "{count} triangles", self.triangles),
            ngettext("{count} star", "{count} stars", self.stars),
        ]
        return _("In a bag: {shapes}.", shapes=all_of(each for each in kinds if each.count))

    def shapes(self) -> Iterator[Shape]:
        half, base, x = 16 * self.across + 14, self.height - 2, WIDTH / 2
        side = [(40, 2), (24, 20), (half - 22, 36), (half - 6, 46), (half, 62), (half, base - 16)]
        side += [(half - 5, base - 5), (half - 16, base)]
        yield Polygon([*((x + a, y) for a, y in side), *((x - a, y) for a, y in reversed(side))])
        yield Line([(x - 26, 20), (x + 26, 20)], Pen.BOLD)
        kinds = [kind for kind, count in enumerate(self.counts) for _each in range(count)]
        spots = in_rows(len(kinds), self.across, (x, self.height / 2 + 21), 32)
        mixed = sorted(range(len(spots)), key=lambda place: place * 0.618 % 1)
        yield from (token(kind, spots[place]) for kind, place in zip(kinds, mixed, strict=True))


@dataclass(frozen=True)
class TreeDiagram(Drawing):
    """Every way to take one outcome from each of two or three stages, up to 16 ways.

    >>> print(TreeDiagram([["A", "B"], [1, 2, 3]]).alt)
    A tree diagram. The first branches: A, B. From each of those: 1, 2, 3.
    """

    stages: Sequence[Sequence[Cell]]

    @property
    def height(self) -> float:
        ways = prod(map(len, self.stages))
        return ways * (19 if ways > 8 else 26)

    @property
    def alt(self) -> Text:
        first, *rest = map(in_a_row, self.stages)
        start = _("A tree diagram. The first branches: {outcomes}.", outcomes=first)
        return joined([start, *(_("From each of those: {outcomes}.", outcomes=n) for n in rest)])

    def shapes(self) -> Iterator[Shape]:
        rooms = [min(84, 12 * max(map(length_of, stage))) for stage in self.stages]
        reach = min(70, (WIDTH - 12 - sum(rooms)) / len(rooms))
        x, ys = (WIDTH - sum(rooms) - reach * len(rooms)) / 2, [self.height / 2]
        yield dot((x, ys[0]))._replace(radius=3)
        for stage, room in zip(self.stages, rooms, strict=True):
            count = len(ys) * len(stage)
            ends = [self.height * (place + 0.5) / count for place in range(count)]
            for place, y in enumerate(ends):
                parent, outcome = divmod(place, len(stage))
                yield Line([(x + 2, ys[parent]), (x + reach - 3, y)], Pen.THIN)
                at = x + reach + room / 2, y
                yield Label(at, written(stage[outcome]), is_minor=True, room=room)
            x, ys = x + reach + room, ends
