"""Arithmetic written in columns, worked out in full. These show the answer, so they suit steps."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from app.engine.formatting import Exact, fixed, plain
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures.cells import in_a_row
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Label, Line, Pen, Shape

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
            yield Label((right, y), Math(row.text), pitch=COLUMN)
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
        last, turns = len(self.digits) - 1, self.turns()
        start = WIDTH / 2 - COLUMN * (last - len(str(self.divisor))) / 2

        def at(row: int, column: int, text: object) -> Label:
            return Label((start + COLUMN * column, ROW * (row + 0.5)), Math(text), pitch=COLUMN)

        yield at(0, last, self.quotient)
        yield at(1, last, fixed(self.dividend, self.decimals))
        yield Label((start - 22, 1.5 * ROW), str(self.divisor), "end")
        bracket = [(start - 17, 2 * ROW), (start - 13, 1.5 * ROW), (start - 17, ROW)]
        yield Line([*bracket, (start + COLUMN * last + 12, ROW)])
        for place, (column, number, taken) in enumerate(turns, 1):
            first, y = column - len(str(number)) + 1, ROW * (2 * place + 1)
            if place > 1:
                yield at(2 * place - 1, column, number)
            yield at(2 * place, column, taken)
            yield Label((start + COLUMN * first - 16, y - ROW / 2), "−", is_minor=True)
            yield Line(
                [(start + COLUMN * first - 9, y), (start + COLUMN * column + 9, y)], Pen.THIN
            )
        if turns:
            yield at(2 * len(turns) + 1, last, self.remainder)
