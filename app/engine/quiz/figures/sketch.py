"""What the geometric figures share: they hold true measures, and fit themselves to the frame."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures.cells import written
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Shape
from app.engine.quiz.figures.placing import CrowdedError
from app.engine.quiz.figures.sheet import Fitted, Sheet
from app.engine.quiz.figures.vectors import bounds

Size = int | float | Fraction
Tag = Size | Text | None
"""A label: a number, which is given its unit; a text such as "x", which is not; or None."""
MARGIN = 5
THINNEST = 1 / 6  # a measure that is a smaller share of the greatest is drawn larger


@dataclass(frozen=True, kw_only=True)
class Sketch(Drawing):
    """A figure that is drawn on a `Sheet`, as large as fits with its labels."""

    unit: Text = ""
    says: Text = ""
    """A description to use instead of its own, where the skill knows better what matters."""

    tallest: ClassVar[float] = 170
    """How high its lines may reach, in the drawing's units."""
    largest_scale: ClassVar[float] = float("inf")

    @abstractmethod
    def draw(self, sheet: Sheet) -> None: ...

    @abstractmethod
    def sentences(self) -> Iterable[Text]:
        """Describe what it shows."""

    @property
    def alt(self) -> Text:
        return self.says or joined(self.sentences())

    @property
    def height(self) -> float:
        return self.layout.size.imag + 2 * MARGIN

    def shapes(self) -> list[Shape]:
        return self.layout.moved_to((WIDTH - self.layout.size.real) / 2, MARGIN)

    @cached_property
    def layout(self) -> Fitted:
        return self.fitted(WIDTH - 2 * MARGIN, self.tallest)

    def fitted(self, width: float, height: float, most: float = float("inf")) -> Fitted:
        """Lay it out within a width, at a scale of at most `most`."""
        probe = self.drawn_at(1e6)  # so large that its marks take up no room
        low, high = bounds(probe.covered)
        size = (high - low + 1 + 1j) / probe.scale
        scale = min((width - 12) / size.real, height / size.imag, most, self.largest_scale)
        for _try in range(12):
            layout = self.drawn_at(scale).finished()
            if layout.size.real <= width:
                return layout
            scale *= min(0.95, max(0.7, 1 - (layout.size.real - width) / (size.real * scale)))
        raise CrowdedError("This figure's labels are too long.")

    def drawn_at(self, scale: float) -> Sheet:
        self.draw(sheet := Sheet(scale))
        return sheet

    def length_text(self, tag: Tag) -> Text:
        """Write a length's label. A fraction that is written out, like "2 1/2", is a number too."""
        text = tag_text(tag)
        is_number = isinstance(text, str) and re.fullmatch(r"[\d.,/ √]+", text)
        return joined([text, self.unit], "\u00a0") if is_number else text

    def told(self, name: Text, tag: Tag) -> Text:
        """Say what a length is labeled, if it is."""
        return caption(name, self.length_text(tag))


def caption(name: Text, label: Text) -> Text:
    # Translators: One fact about a figure, as in "Height: 5 cm."
    return _("{name}: {label}.", name=name, label=label) if label else ""


def tag_text(tag: Tag) -> Text:
    if tag is None:
        return ""
    return written(Fraction(f"{tag:.6f}") if isinstance(tag, float) else tag)


def angle_text(tag: Tag) -> Text:
    return Math(f"{tag_text(tag)}°") if isinstance(tag, Size) else tag_text(tag)


def eased(*measures: Size) -> list[float]:
    """Return measures as they are drawn: one that would be too thin to see is made larger.

    >>> eased(60, 1, 30)
    [60.0, 10.0, 30.0]
    """
    if min(measures) <= 0:
        raise ValueError("A figure's measures must be above zero.")
    sizes = list(map(float, measures))
    return [max(each, max(sizes) * THINNEST) for each in sizes]


def agree(tags: Iterable[Tag], measures: Iterable[float]) -> bool:
    """Whether the labels that are numbers are in proportion to what is drawn, as the eye sees."""
    pairs = zip(tags, measures, strict=False)
    ratios = [float(tag) / each for tag, each in pairs if isinstance(tag, Size)]
    return not ratios or max(ratios) <= min(ratios) * 1.03


def angles_agree(tags: Iterable[Tag], sizes: Iterable[Size]) -> bool:
    pairs = zip(tags, sizes, strict=False)
    return all(abs(float(tag) - float(size)) <= 1 for tag, size in pairs if isinstance(tag, Size))


def check_count(tags: Sequence[object] | None, count: int) -> None:
    if tags and len(tags) != count:
        raise ValueError(f"Give {count} labels, with None for any that is left out.")


@dataclass(frozen=True, kw_only=True)
class Dimensioned(Sketch):
    """A figure that a few measures define, such as a box. Each is labeled with its number."""

    labels: Sequence[Tag] | None = None
    """Other labels, one for each measure in order. With `()`, it has none."""

    def __post_init__(self) -> None:
        check_count(self.labels, len(eased(*self.measures)))

    @property
    @abstractmethod
    def measures(self) -> Sequence[Size]: ...

    @property
    def shown(self) -> Sequence[Tag]:
        """The label of each measure."""
        return self.measures if self.labels is None else self.labels or [None] * len(self.measures)

    @property
    def drawn_measures(self) -> list[float]:
        return eased(*self.measures)

    @property
    def is_to_scale(self) -> bool:
        drawn = self.drawn_measures
        tags, lengths = [*self.shown], [*drawn]
        for tag, length in self.derived():
            tags.append(tag)
            lengths.append(length)
        return agree(self.measures, drawn) and agree(tags, lengths)

    def derived(self) -> Iterable[tuple[Tag, float]]:
        """List the labels of any lines that follow from its measures, and their drawn lengths."""
        return ()

    def texts(self) -> list[Text]:
        return list(map(self.length_text, self.shown))

    def listing(self, *names: Text) -> list[Text]:
        return list(map(caption, names, self.texts()))
