"""A circle that is cut up and rearranged, to show where the formula for its area comes from."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.engine.messages import Text, _
from app.engine.quiz.figures.circles import ACROSS
from app.engine.quiz.figures.drawing import Fill
from app.engine.quiz.figures.sheet import Sheet
from app.engine.quiz.figures.sketch import Sketch, Tag
from app.engine.quiz.figures.vectors import heading

PAIRS = 6
SIZE = 180 / PAIRS


@dataclass(frozen=True)
class CircleInWedges(Sketch):
    """A circle, and below it the same wedges laid head to tail.

    >>> print(CircleInWedges(5).alt)  # doctest: +ELLIPSIS
    A circle is cut into equal wedges. ... Radius: 5.
    """

    radius: Tag = None
    """The label of the radius, which stands at the end of the row."""

    tallest = 190

    def sentences(self) -> Iterator[Text]:
        yield _(
            "A circle is cut into equal wedges. They are laid in a row, pointing up and down by"
            " turns, and nearly make a rectangle."
        )
        yield self.told(ACROSS["radius"], self.radius)

    def draw(self, sheet: Sheet) -> None:
        left, right = heading(90 + SIZE / 2), heading(90 - SIZE / 2)
        chord = right - left
        center = chord * (PAIRS - 0.5) / 2 + 2.3j
        for index in range(PAIRS):
            for fill, turn, tip in [(Fill.FIRST, 0, 0j), (Fill.BLANK, 180, right)]:
                start = turn + index * SIZE
                sheet.oval(center, 1, (start, start + SIZE), fill=fill)
                start = turn + 90 - SIZE / 2
                sheet.oval(index * chord + tip, 1, (start, start + SIZE), fill=fill)
        sheet.measure(self.length_text(self.radius), (left, 0))
