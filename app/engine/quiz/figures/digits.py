"""Rows of digits in columns, of which all written arithmetic is made."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.engine.formatting import Exact, fixed, plain
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures.cells import in_a_row
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Label, Line, Shape

COLUMN, ROW = 22, 23


class DigitRow(NamedTuple):
    """A line of written arithmetic."""

    text: str
    sign: str = ""
    is_ruled: bool = False
    """Whether it has a line below it."""


def places_in(number: Exact) -> int:
    return len(plain(number).partition(".")[2])


def digits_in(text: str) -> str:
    return text.replace(".", "")


def aligned(numbers: Sequence[Exact]) -> list[Math]:
    """Write numbers with as many decimal places as the longest has."""
    return [fixed(each, max(map(places_in, numbers))) for each in numbers]


def from_the_right(text: str) -> list[int]:
    return [int(each) for each in reversed(digits_in(text))]


def in_columns(number: object, right: float, y: float) -> Label:
    return Label((right, y), Math(number), pitch=COLUMN)


class InColumns(Drawing):
    """Rows of digits that end in one column, with small numbers above the first."""

    @abstractmethod
    def rows(self) -> list[DigitRow]: ...

    def above(self) -> dict[int, int]:
        """Give the small numbers by their columns, which count from 0 at the right."""
        return {}

    @property
    def top(self) -> int:
        return 20 if self.above() else 0

    @property
    def height(self) -> float:
        return self.top + ROW * len(self.rows()) + 2

    def x(self, column: float) -> float:
        widest = max(len(digits_in(each.text)) for each in self.rows())
        return WIDTH / 2 + COLUMN * (widest / 2 - column)

    def shapes(self) -> Iterator[Shape]:
        rows = self.rows()
        left, right = self.x(max(len(digits_in(each.text)) for each in rows)), self.x(0)
        for column, number in self.above().items():
            yield Label((self.x(column), 11), str(number), is_minor=True)
        for place, row in enumerate(rows):
            y = self.top + ROW * (place + 0.5)
            yield in_columns(row.text, right, y)
            yield Label((left, y), row.sign)
            if row.is_ruled:
                yield Line([(left - 10, y + ROW / 2), (right + 12, y + ROW / 2)])

    @property
    def alt(self) -> Text:
        rows = (Math(f"{each.sign} {each.text}".strip()) for each in self.rows())
        small = _("Small numbers above, from the right: {numbers}.")
        return joined(
            [
                _("A calculation in columns. From the top: {rows}.", rows=in_a_row(rows)),
                small.format(numbers=in_a_row(self.above().values())) if self.above() else "",
            ]
        )
