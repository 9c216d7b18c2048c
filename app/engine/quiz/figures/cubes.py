"""Solids built of unit cubes, whose volume can be counted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.engine.messages import Text, _
from app.engine.quiz.figures.cells import in_a_row
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Sketch, Tag
from app.engine.quiz.figures.solids import BACK, floor
from app.engine.quiz.figures.vectors import block

MOST = 10


@dataclass(frozen=True)
class UnitCubes(Sketch):
    """Stacks of cubes, by their heights: rows from the back, each from the left.

    No stack is taller than one behind it or to its left, so that every top can be seen.

    >>> print(UnitCubes([[2, 1], [1, 0]]).alt)  # doctest: +ELLIPSIS
    Equal cubes stand in stacks, ... Row 1: 2, 1. Row 2: 1.
    """

    stacks: Sequence[Sequence[int]]
    edge: Tag = None
    """The label of one cube's edge, which a cube at the side shows."""

    largest_scale = 36

    def __post_init__(self) -> None:
        tallest = self.stack(0, 0)
        if not tallest or max(tallest, *map(len, [self.stacks, *self.stacks])) > MOST:
            raise ValueError(f"There are 1 to {MOST} cubes in each direction.")
        if any(
            self.stack(x, row) > min(self.stack(max(x - 1, 0), row), self.stack(x, max(row - 1, 0)))
            for row, stacks in enumerate(self.stacks)
            for x in range(len(stacks))
        ):
            raise ValueError("A stack may not hide one behind it or to its left.")

    def stack(self, x: int, row: int) -> int:
        return self.stacks[row][x] if row < len(self.stacks) and x < len(self.stacks[row]) else 0

    def sentences(self) -> Iterator[Text]:
        if len({*map(len, self.stacks)}) == len({each for row in self.stacks for each in row}) == 1:
            yield _(
                "A box is built of equal cubes: {length} along, {depth} back and {height} up.",
                length=len(self.stacks[0]),
                depth=len(self.stacks),
                height=self.stack(0, 0),
            )
        else:
            yield _("Equal cubes stand in stacks, with these heights, from the back row forward.")
            for number, row in enumerate(self.stacks, 1):
                yield _(
                    "Row {number}: {contents}.", number=number, contents=in_a_row(filter(None, row))
                )
        yield self.told(_("Edge of each cube"), self.edge)

    def draw(self, sheet: Sheet) -> None:
        fronts, tops, sides = [], [], []
        for row, stacks in enumerate(self.stacks):
            for x, count in enumerate(stacks):
                at = x - row * BACK
                fronts += [at + z * 1j for z in range(self.stack(x, row + 1), count)]
                sides += [at + z * 1j for z in range(self.stack(x + 1, row), count)]
                tops += [at + count * 1j] if count else []
        if self.edge is not None:
            key = len(self.stacks[0]) + 1.5 - (len(self.stacks) - 1) * BACK.imag * 1j
            fronts, tops, sides = [*fronts, key], [*tops, key + 1j], [*sides, key]
            sheet.measure(self.length_text(self.edge), (key, key + 1))
        side = (1, 1 + BACK, 1 + BACK + 1j, 1 + 1j)
        for pen in (Pen.NONE, Pen.THIN):  # tinted twice, as if in shadow
            for at in sides:
                sheet.polygon([at + each for each in side], Fill.FIRST, pen)
        for at in fronts:
            sheet.polygon(block(at, 1, 1), Fill.FIRST, Pen.THIN)
        for at in tops:
            sheet.polygon([at + each for each in floor(1, 1)], Fill.BLANK, Pen.THIN)


def box_of_cubes(
    length: int, depth: int, height: int, edge: Tag = None, unit: Text = ""
) -> UnitCubes:
    return UnitCubes([[height] * length] * depth, edge, unit=unit)
