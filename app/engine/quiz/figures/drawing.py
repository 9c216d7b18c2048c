"""The few shapes of which every drawing is made. `templates/figures/drawing.html` draws them.

A drawing is `WIDTH` units wide, and y goes down the page. On the narrowest phone a unit is a little
under a pixel, so a label, which is 16 units high, can always be read.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import ClassVar, Literal, NamedTuple

from app.engine.messages import Text

WIDTH = 320
Spot = tuple[float, float]
"""A place in a drawing, in its own units."""


class Pen(StrEnum):
    """How an outline is drawn. No two differ by color alone."""

    NONE = "none"
    FAINT = "faint"  # a grid
    PLAIN = "plain"
    DASHED = "dashed"  # a hidden edge, a height or a mirror
    BOLD = "bold"  # what the question is about


class Fill(StrEnum):
    """How the inside of a shape is drawn. In black and white, each is still unlike the rest."""

    NONE = "none"
    BLANK = "blank"
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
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
    """A short text, whose middle is level with `at`. A plain `str` is taken for `Math`."""

    at: Spot
    text: Text
    anchor: Literal["start", "middle", "end"] = "middle"
    is_minor: bool = False
    """Whether it is lighter and a little smaller, as the numbers on a scale are."""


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


def rectangle(
    left: float, top: float, width: float, height: float, fill: Fill = Fill.BLANK
) -> Polygon:
    right, bottom = left + width, top + height
    return Polygon([(left, top), (right, top), (right, bottom), (left, bottom)], fill)


def dot(at: Spot, fill: Fill = Fill.SOLID) -> Oval:
    return Oval(at, 5, fill)
