"""Arithmetic written in columns, worked out in full for steps, or only set out for a question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from app.engine.formatting import Exact, fixed, plain
from app.engine.messages import Math, Text, _
from app.engine.number_style import NumberStyle
from app.engine.quiz.figures.cells import in_a_row
from app.engine.quiz.figures.digits import (
    COLUMN,
    ROW,
    DigitRow,
    InColumns,
    aligned,
    digits_in,
    from_the_right,
    in_columns,
    places_in,
)
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Label, Line, Pen, Shape


@dataclass(frozen=True)
class SetOut(InColumns):
    """A calculation that is still to be done, with its last digits lined up.

    >>> print(SetOut(478, "+", 56).alt)
    A calculation in columns. From the top: 478, + 56.
    """

    first: Exact
    sign: str
    second: Exact

    def rows(self) -> list[DigitRow]:
        return [DigitRow(plain(self.first)), DigitRow(plain(self.second), self.sign, True)]


@dataclass(frozen=True)
class ColumnSum(InColumns):
    """Whole numbers or decimals added, with what is carried: `ColumnSum([478, 256])`."""

    numbers: Sequence[Exact]

    def rows(self) -> list[DigitRow]:
        *first, last, total = aligned([*self.numbers, sum(self.numbers)])
        return [*map(DigitRow, first), DigitRow(last, "+", True), DigitRow(total)]

    def above(self) -> dict[int, int]:
        numbers, carried = list(map(from_the_right, aligned(self.numbers))), {0: 0}
        for column in range(max(map(len, numbers)) - 1):
            digits = (each[column] for each in numbers if column < len(each))
            carried[column + 1] = (carried[column] + sum(digits)) // 10
        return {column: each for column, each in carried.items() if each}


@dataclass(frozen=True)
class ColumnDifference(InColumns):
    """A number taken from a larger one, with its regrouping: `ColumnDifference(503, 278)`."""

    first: Exact
    second: Exact

    def rows(self) -> list[DigitRow]:
        first, second, left = aligned([self.first, self.second, self.first - self.second])
        return [DigitRow(first), DigitRow(second, "−", True), DigitRow(left)]

    def above(self) -> dict[int, int]:
        top, bottom = map(from_the_right, aligned([self.first, self.second]))
        regrouped = list(top)
        for column, digit in enumerate(bottom):
            if regrouped[column] < digit:
                regrouped[column] += 10
                regrouped[column + 1] -= 1
        return {column: each for column, each in enumerate(regrouped) if each != top[column]}

    def shapes(self) -> Iterator[Shape]:
        yield from super().shapes()
        for x in map(self.x, self.above()):
            yield Line([(x - 8, self.top + 20), (x + 8, self.top + 3)], Pen.THIN)


@dataclass(frozen=True)
class ColumnProduct(InColumns):
    """Long multiplication, with a row for each digit of `second`: `ColumnProduct(346, 27)`.

    With `by_place` there is a row for each pair of digits, up to six, as in grade 4.
    """

    first: Exact
    second: Exact
    by_place: bool = False

    def partial_products(self) -> list[int]:
        first, second = (
            [digit * 10**place for place, digit in enumerate(from_the_right(plain(each))) if digit]
            for each in (self.first, self.second)
        )
        return [a * b for b in second for a in (first if self.by_place else [sum(first)])]

    def rows(self) -> list[DigitRow]:
        places, partials = places_in(self.first) + places_in(self.second), self.partial_products()
        rows = [DigitRow(plain(self.first)), DigitRow(plain(self.second), "×", True)]
        if len(partials) > 1:
            rows += [DigitRow(str(each)) for each in partials[:-1]]
            rows.append(DigitRow(str(partials[-1]), "+", True))
        return [*rows, DigitRow(fixed(self.first * self.second, places))]

    def above(self) -> dict[int, int]:
        if self.by_place or self.second not in range(10):
            return {}
        carried = {0: 0}
        for column, digit in enumerate(from_the_right(plain(self.first))[:-1]):
            carried[column + 1] = (carried[column] + digit * int(self.second)) // 10
        return {column: each for column, each in carried.items() if each}


class Subtraction(NamedTuple):
    """One turn of a long division, at a column that counts from 0 at the left."""

    column: int
    number: int
    taken: int


@dataclass(frozen=True)
class LongDivision(Drawing):
    """Long division by a whole number, of up to six digits with the decimal places.

    >>> division = LongDivision(745, 6)
    >>> division.quotient, division.remainder
    ('124', 1)
    """

    dividend: Exact
    divisor: int
    places: int = 0
    """How many decimal places to go on to, if that is more than the dividend has."""
    is_divisor_on_right: bool = False
    """Whether it is set out as in France and Spain, which `in_style` sees to."""

    def in_style(self, style: NumberStyle) -> Drawing:
        return replace(self, is_divisor_on_right=style is NumberStyle.COMMA)

    @property
    def decimals(self) -> int:
        return max(self.places, places_in(self.dividend))

    @property
    def digits(self) -> str:
        return digits_in(fixed(self.dividend, self.decimals))

    @property
    def quotient(self) -> Math:
        return fixed(Fraction(int(self.digits) // self.divisor, 10**self.decimals), self.decimals)

    @property
    def remainder(self) -> int:
        return int(self.digits) % self.divisor

    def turns(self) -> list[Subtraction]:
        found, left = [], 0
        for column, digit in enumerate(self.digits):
            number = 10 * left + int(digit)
            left = number % self.divisor
            if number != left:
                found.append(Subtraction(column, number, number - left))
        return found

    @property
    def height(self) -> float:
        return ROW * (2 + 2 * len(self.turns())) + 2

    @property
    def alt(self) -> Text:
        sums = (Math(f"{n} − {taken} = {n - taken}") for _column, n, taken in self.turns())
        return _(
            "Long division of {dividend} by {divisor}. Its subtractions: {sums}. "
            "The quotient is {quotient}.",
            dividend=plain(self.dividend),
            divisor=self.divisor,
            sums=in_a_row(sums),
            quotient=self.quotient,
        )

    def shapes(self) -> Iterator[Shape]:
        last, divisor, quotient = len(self.digits) - 1, str(self.divisor), self.quotient
        if self.is_divisor_on_right:
            lengths = len(divisor), len(digits_in(quotient))
            start, y = WIDTH / 2 - COLUMN * (last + max(lengths)) / 2, 0.5 * ROW
            bar = start + COLUMN * last + 16
            yield Line([(bar, 2), (bar, self.height - ROW)])
            yield Line([(bar, ROW), (bar + COLUMN * max(lengths) + 6, ROW)])
            yield in_columns(divisor, bar - 6 + COLUMN * lengths[0], y)
            yield in_columns(quotient, bar - 6 + COLUMN * lengths[1], y + ROW + 2)
        else:
            start, y = WIDTH / 2 - COLUMN * (last - len(divisor)) / 2, 1.5 * ROW
            bracket = [(start - 17, 2 * ROW), (start - 13, y), (start - 17, ROW)]
            yield Line([*bracket, (start + COLUMN * last + 12, ROW)])
            yield in_columns(divisor, start - 28, y)._replace(pitch=13)
            yield in_columns(quotient, start + COLUMN * last, y - ROW)
        yield from self.subtractions([start + COLUMN * n for n in range(last + 1)], y)

    def subtractions(self, xs: Sequence[float], y: float) -> Iterator[Shape]:
        """Draw the dividend in these columns, and all that is written below it."""
        yield in_columns(fixed(self.dividend, self.decimals), xs[-1], y)
        turns = self.turns()
        for place, (column, number, taken) in enumerate(turns):
            left, right, rule = xs[column - len(str(number)) + 1], xs[column], y + 1.5 * ROW
            if place:
                yield in_columns(number, right, y)
            yield in_columns(taken, right, y + ROW)
            yield Label((left - 16, y + ROW), "−", is_minor=True)
            yield Line([(left - 9, rule), (right + 9, rule)], Pen.THIN)
            y += 2 * ROW
        if turns:
            yield in_columns(self.remainder, xs[-1], y)
