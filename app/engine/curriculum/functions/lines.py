"""A linear function, the ways of showing it, and the steps that read it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from app.engine.algebra import linear
from app.engine.algebra.writing import number
from app.engine.formatting import Exact, signed
from app.engine.messages import Math, Text, _
from app.engine.quiz.figures.on_plane import FullLine, Span
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.tables import DataTable

AXIS = Span(-6, 6)


def factor(value: Exact) -> str:
    """Write a number that follows an operation's sign."""
    return f"({number(value)})" if value < 0 else number(value)


def table_of(inputs: Sequence[Exact], outputs: Sequence[Exact]) -> DataTable:
    return DataTable([inputs, outputs], side=["x", "y"])


class Linear(NamedTuple):
    """A function that is `start` at 0, and changes by `rise` as x grows by `run`.

    >>> Linear(-3, 2, 4).equation
    'y = −3/2x + 4'
    """

    rise: int
    run: int
    start: int

    @property
    def rate(self) -> Fraction:
        return Fraction(self.rise, self.run)

    @property
    def equation(self) -> Math:
        return Math(f"y = {linear(self.rate, self.start)}")

    def at(self, x: Exact) -> Fraction:
        return self.rate * x + self.start

    def table(self, first: int, count: int = 4) -> DataTable:
        inputs = [first + n * self.run for n in range(count)]
        return table_of(inputs, list(map(self.at, inputs)))

    def graph(self, *marked: int, has_triangle: bool = False) -> Plane:
        dots = [(x, self.at(x)) for x in marked]
        slopes = [(dots[0], dots[1])] if has_triangle else []
        lines = [FullLine.of(self.rate, self.start)]
        return Plane(AXIS, AXIS, dots=dots, lines=lines, slopes=slopes)

    def rate_sum(self, x: int) -> Math:
        """Work the rate out from the point at x and the next."""
        after = x + self.run
        rise = f"{signed(self.at(after))} − {factor(self.at(x))}"
        return Math(f"({rise}) ÷ ({signed(after)} − {factor(x)}) = {number(self.rate)}")

    def start_sum(self, x: int) -> Math:
        """Work back from the point at x to the initial value."""
        back = f"{signed(self.at(x))} − {factor(self.rate)} × {factor(x)} = " if x else "y = "
        return Math(back + signed(self.start))

    def rate_step(self, x: int) -> Text:
        return _("Divide the change in y by the change in x: {sum}", sum=self.rate_sum(x))

    def start_step(self, x: int) -> Text:
        told = _("Work back to x = 0: {sum}") if x else _("Read y where x = 0: {sum}")
        return told.format(sum=self.start_sum(x))
