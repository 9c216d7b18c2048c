"""Regions made of unit squares, whose area or perimeter can be counted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from app.engine.messages import Text, _, all_of, ngettext
from app.engine.quiz.figures.drawing import Fill, Pen
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Sketch
from app.engine.quiz.figures.vectors import block, edges_of

FILLS = {"#": Fill.FIRST, "o": Fill.THIRD}
LONGEST = 20


@dataclass(frozen=True)
class UnitSquares(Sketch):
    """Rows of squares from the top: "#" is a square, "o" a darker one, and "." a gap.

    With a `unit`, a square at the side shows how large each one is.

    >>> print(UnitSquares(["##.", "###"]).alt)
    A shape is made of equal squares, in rows. Row 1: 2 squares. Row 2: 3 squares.
    """

    rows: Sequence[str]

    largest_scale = 34

    def __post_init__(self) -> None:
        marks = set("".join(self.rows)) - {"."}
        if not marks or marks - set(FILLS) or max(map(len, [self.rows, *self.rows])) > LONGEST:
            raise ValueError(f"Give up to {LONGEST} rows of as many of '#', 'o' and '.'.")

    def cells(self, marks: str = "#o") -> list[complex]:
        return [
            complex(x, -y)
            for y, row in enumerate(self.rows)
            for x, mark in enumerate(row)
            if mark in marks
        ]

    def sentences(self) -> Iterator[Text]:
        yield _("A shape is made of equal squares, in rows.")
        for number, row in enumerate(self.rows, 1):
            if runs := [run(mark, len(list(same))) for mark, same in groupby(row.rstrip("."))]:
                yield _("Row {number}: {contents}.", number=number, contents=all_of(runs))
        if self.unit:
            yield self.told(_("Side of each square"), 1)

    def draw(self, sheet: Sheet) -> None:
        for mark, fill in FILLS.items():
            for cell in self.cells(mark):
                sheet.polygon(block(cell, 1, 1), fill, Pen.THIN)
        edges = [edge for cell in self.cells() for edge in edges_of(block(cell, 1, 1))]
        shared = {(end, start) for start, end in edges}
        for edge in edges:
            if edge not in shared:
                sheet.line(*edge)
        if self.unit:
            key = block(complex(max(map(len, self.rows)) + 1, 1 - len(self.rows)), 1, 1)
            sheet.polygon(key, Fill.FIRST)
            for edge in edges_of(key)[:2]:
                sheet.measure(self.length_text(1), edge)


def run(mark: str, count: int) -> Text:
    if mark == ".":
        return ngettext("{count} empty place", "{count} empty places", count)
    if mark == "o":
        return ngettext("{count} dark square", "{count} dark squares", count)
    return ngettext("{count} square", "{count} squares", count)
