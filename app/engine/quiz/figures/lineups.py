"""Several small figures side by side, to compare or to choose among."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from app.engine.messages import Text, _, joined
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Label, Shape
from app.engine.quiz.figures.placing import CrowdedError
from app.engine.quiz.figures.sheet import Fitted
from app.engine.quiz.figures.sketch import MARGIN, Sketch

CELL_WIDTH, CELL_HEIGHT = WIDTH / 2 - 14, 96
CAPTION = 32


@dataclass(frozen=True)
class Lineup(Drawing):
    """Two to six figures, two in a row, each with a letter under it.

    >>> from app.engine.quiz.figures.lines import Straight
    >>> print(Lineup([Straight("ray", says="…"), Straight("line", says="…")]).alt)
    Figure A: … Figure B: …
    """

    figures: Sequence[Sketch]
    captions: Sequence[Text] = "ABCDEF"
    same_scale: bool = False
    """Whether their sizes can be compared, as those of a shape and its scale copy must be."""

    def __post_init__(self) -> None:
        if not 2 <= len(self.figures) <= min(6, len(self.captions)):
            raise ValueError("A lineup has two to six figures, and a caption for each.")

    @property
    def alt(self) -> Text:
        return joined(
            _("Figure {name}: {description}", name=name, description=figure.alt)
            for name, figure in zip(self.captions, self.figures, strict=False)
        )

    @property
    def is_to_scale(self) -> bool:
        return all(each.is_to_scale for each in self.figures)

    @cached_property
    def rows(self) -> list[list[Fitted]]:
        if len(self.figures) > 2:
            cells = self.cells(CELL_WIDTH, CELL_HEIGHT if len(self.figures) < 5 else 68)
            return [cells[start : start + 2] for start in range(0, len(cells), 2)]
        # Two figures whose labels would squeeze them go one above the other.
        stacked = self.cells(WIDTH - 2 * MARGIN, CELL_HEIGHT * 0.9)
        with suppress(CrowdedError):
            beside = self.cells(CELL_WIDTH, CELL_HEIGHT * 1.4)
            if all(a.scale > b.scale * 0.55 for a, b in zip(beside, stacked, strict=True)):
                return [beside]
        return [[each] for each in stacked]

    def cells(self, width: float, height: float) -> list[Fitted]:
        cells = [each.fitted(width, height) for each in self.figures]
        while self.same_scale and len(scales := {each.scale for each in cells}) > 1:
            cells = [each.fitted(width, height, min(scales)) for each in self.figures]
        return cells

    @property
    def height(self) -> float:
        return sum(depth(row) + CAPTION + MARGIN for row in self.rows)

    def shapes(self) -> Iterator[Shape]:
        top, captions = float(MARGIN), iter(self.captions)
        for row in self.rows:
            for column, cell in enumerate(row):
                middle, spare = WIDTH * (column + 0.5) / len(row), depth(row) - cell.size.imag
                yield from cell.moved_to(middle - cell.size.real / 2, top + spare / 2)
                yield Label((middle, top + depth(row) + 15), next(captions))
            top += depth(row) + CAPTION + MARGIN


def depth(row: Sequence[Fitted]) -> float:
    return max(cell.size.imag for cell in row)
