"""What the kinds of answer that are given on a figure share. `touch.js` takes the taps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist
from typing import Literal, NamedTuple

from app.engine.messages import Text, _, joined
from app.engine.quiz.figures.drawing import Drawing, Fill, Label, Line, Oval, Pen, Shape, Spot
from app.engine.quiz.question import Entry

MOST_STOPS = 25  # across a phone


class Notch(NamedTuple):
    """A place that a tap snaps to, across or down a figure, and what it adds to the answer."""

    at: float
    text: Text = ""


@dataclass(frozen=True, kw_only=True)
class Pad(Entry):
    """An entry with a figure to tap. It says alike what every place would answer."""

    template: str = "pad"
    prints_hint: bool = False
    figure: Drawing
    action: Literal["mark", "shade", "stack", "raise"] = "mark"
    across: Sequence[Notch] = ()
    """From left to right."""
    up: Sequence[Notch] = ()
    """From the bottom to the top."""
    start: tuple[int, int] = (0, 0)
    """The notches at which the arrow keys start."""
    around: tuple[Text, Text, Text] = ("", "", "")
    """What is written before, between and after the texts of the notches."""
    cells: Sequence[Sequence[Spot]] = ()
    """The outlines of the parts to shade."""
    is_veiled: bool = False
    """Whether the box hides what a tap writes, since it could be matched with the question."""

    @property
    def alt(self) -> Text:
        return self.figure.alt


@dataclass(frozen=True)
class Pinned(Drawing):
    """A figure with a ring on the right place, and a cross on a wrong one."""

    under: Drawing
    right: Spot
    wrong: Spot | None = None

    @property
    def alt(self) -> Text:
        cross = _("A cross shows the place that you marked.") if self.wrong else ""
        return joined([self.under.alt, _("A ring shows the right place."), cross])

    @property
    def height(self) -> float:
        return self.under.height

    def clear_spot(self, labels: Sequence[Spot]) -> Spot:
        """Find a place for the check mark: above the ring, unless one of the labels is there."""
        x, y = self.right
        spots = [(x, y - 19), (x, y + 19), (x + 19, y), (x - 19, y)]
        return max(spots, key=lambda spot: min([24, *(dist(spot, each) for each in labels)]))

    def shapes(self) -> Iterator[Shape]:
        yield from (under := list(self.under.shapes()))
        yield Oval(self.right, 9, Fill.FIRST, Pen.BOLD)
        yield Label(self.clear_spot([each.at for each in under if isinstance(each, Label)]), "✓")
        if self.wrong:
            x, y = self.wrong
            yield from (Line([(x - 7, y - way), (x + 7, y + way)], Pen.BOLD) for way in (-7, 7))


def check_tappable(value: object, ticks: Sequence[object]) -> None:
    """Refuse a question that a finger could not answer."""
    if value not in ticks or len(ticks) > MOST_STOPS:
        raise ValueError(f"{value} must be on one of at most {MOST_STOPS} ticks")
