"""The few shapes of which every drawing is made. `templates/figures/drawing.html` draws them.

A drawing is `WIDTH` units wide, and y goes down the page. On the narrowest phone a unit is a little
under a pixel, so a label, which is 16 units high, can always be read. A drawing that is up
to 240 high leaves the answer box on a phone's screen, and none is higher than `TALLEST`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import cos, radians, sin
from typing import ClassVar, Literal, NamedTuple

from app.engine.messages import Text
from app.engine.number_style import NumberStyle

WIDTH = 320
TALLEST = 340
Spot = tuple[float, float]
"""A place in a drawing, in its own units."""


class Pen(StrEnum):
    """How an outline is drawn. No two differ by color alone."""

    NONE = "none"
    FAINT = "faint"  # a grid
    THIN = "thin"  # a tick, or a line between parts
    PLAIN = "plain"
    DASHED = "dashed"  # a hidden edge, a height or a mirror
    BOLD = "bold"  # what the question is about


class Fill(StrEnum):
    """How the inside of a shape is drawn. In black and white, each is still unlike the rest."""

    NONE = "none"
    BLANK = "blank"  # which hides what is behind it
    FIRST = "first"  # light
    SECOND = "second"  # striped
    THIRD = "third"  # dark
    SOLID = "solid"  # a point


class Line(NamedTuple):
    """A line through two or more spots."""

    through: Sequence[Spot]
    pen: Pen = Pen.PLAIN
    arrows: Literal["", "end", "both"] = ""


class Polygon(NamedTuple):
    corners: Sequence[Spot]
    fill: Fill = Fill.BLANK
    pen: Pen = Pen.PLAIN


class Oval(NamedTuple):
    """A circle or an ellipse, or a part of one. With a fill, a part is a sector."""

    center: Spot
    radius: float
    fill: Fill = Fill.NONE
    pen: Pen = Pen.PLAIN
    degrees: tuple[float, float] = (0, 360)
    """From where to where, counterclockwise from 3 o'clock."""
    squash: float = 1
    """Its height as a share of its width."""


class Label(NamedTuple):
    """A short text, whose middle is level with `at`. A plain `str` is taken for `Math`.

    In it, 3/4, ?/4 and 1 1/2 are stacked, which makes it 30 high, and x^2 and 10^-3 are raised.
    """

    at: Spot
    text: Text
    anchor: Literal["start", "middle", "end"] = "middle"
    is_minor: bool = False
    """Whether it is lighter and a little smaller, as the numbers on a scale are."""
    room: float | None = None
    """The widest that it may be, in any language. Words have up to the drawing's edge."""
    lines: int = 1
    """How many lines it may take to fit its room, before it is made smaller."""
    is_turned: bool = False
    """Whether it reads upward, as the title of a vertical axis does."""
    pitch: float = 0
    """How far apart its digits are, if they stand in columns. The last one is then at `at`."""


Shape = Line | Polygon | Oval | Label


class Drawing(ABC):
    """A figure made of shapes. A subclass holds what it shows, and lays that out when asked."""

    kind: ClassVar[str] = "drawing"

    @property
    @abstractmethod
    def alt(self) -> Text:
        """What it shows: enough to answer by, without the answer."""

    @property
    @abstractmethod
    def height(self) -> float: ...

    @abstractmethod
    def shapes(self) -> Iterable[Shape]:
        """List its shapes, from the back to the front."""

    @property
    def is_to_scale(self) -> bool:
        """If it is not, its page says so."""
        return True

    def in_style(self, style: NumberStyle) -> "Drawing":
        """Give it as it is drawn, at the same height, where numbers are written in this style."""
        return self


def rectangle(
    left: float,
    top: float,
    width: float,
    height: float,
    fill: Fill = Fill.BLANK,
    pen: Pen = Pen.PLAIN,
) -> Polygon:
    right, bottom = left + width, top + height
    return Polygon([(left, top), (right, top), (right, bottom), (left, bottom)], fill, pen)


def dot(at: Spot, fill: Fill = Fill.SOLID) -> Oval:
    return Oval(at, 5, fill)


def in_rows(count: int, across: int, center: Spot, pitch: float) -> list[Spot]:
    """Place things in centered rows, this far apart.

    >>> in_rows(3, 2, (0, 0), 10)
    [(-5.0, -5.0), (5.0, -5.0), (0.0, 5.0)]
    """
    (x, y), rows = center, [min(across, count - first) for first in range(0, count, across)]
    return [
        (x + pitch * (column - (length - 1) / 2), y + pitch * (row - (len(rows) - 1) / 2))
        for row, length in enumerate(rows)
        for column in range(length)
    ]


def polar(center: Spot, distance: float, degrees: float) -> Spot:
    """Find the spot at a distance from another, at an angle counterclockwise from 3 o'clock.

    >>> polar((100, 100), 50, 90)
    (100.0, 50.0)
    """
    (x, y), turn = center, radians(degrees)
    return x + distance * cos(turn), y - distance * sin(turn)
