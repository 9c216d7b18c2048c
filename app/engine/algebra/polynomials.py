"""Exact arithmetic with letters: polynomials over fractions, and their quotients."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod

from app.engine.formatting import Exact

Powers = tuple[tuple[str, int], ...]
"""The letters of a term in alphabetical order, each with its exponent, which may be negative."""


def multiplied(first: Powers, second: Powers) -> Powers:
    if not (first and second):
        return first or second
    exponents = dict(first)
    for letter, exponent in second:
        exponents[letter] = exponents.get(letter, 0) + exponent
    return tuple(sorted(each for each in exponents.items() if each[1]))


class Polynomial:
    """A sum of terms, with like terms combined. It is never changed once it is made.

    >>> x = Polynomial.of("x")
    >>> (x + 1) * (x - 1) == x * x - 1, (3 * x + 6).at(x=2)
    (True, Fraction(12, 1))
    """

    __slots__ = ("terms",)

    def __init__(self, terms: Iterable[tuple[Powers, Fraction]] = ()) -> None:
        totals: dict[Powers, Fraction] = {}
        for powers, coefficient in terms:
            totals[powers] = totals[powers] + coefficient if powers in totals else coefficient
        self.terms = {powers: total for powers, total in totals.items() if total}

    @staticmethod
    def of(value: "Polynomial | Exact | str") -> "Polynomial":
        """Make a polynomial of a number or of one letter."""
        if isinstance(value, str):
            return Polynomial([(((value, 1),), Fraction(1))])
        return value if isinstance(value, Polynomial) else Polynomial([((), Fraction(value))])

    @property
    def letters(self) -> set[str]:
        return {letter for powers in self.terms for letter, _ in powers}

    @property
    def constant(self) -> Fraction:
        """The term that has no letter."""
        return self.terms.get((), Fraction(0))

    def coefficient(self, letter: str) -> Fraction:
        return self.terms.get(((letter, 1),), Fraction(0))

    def in_order(self) -> list[tuple[Powers, Fraction]]:
        """List the terms as they are usually written: by falling degree, and then by letter."""

        def place(term: tuple[Powers, Fraction]) -> tuple[int, list[tuple[str, int]]]:
            return -sum(n for _, n in term[0]), [(letter, -n) for letter, n in term[0]]

        return sorted(self.terms.items(), key=place)

    def at(self, **values: Exact) -> Fraction:
        """Work out the value when each letter stands for a number."""
        each_term = (
            coefficient * prod(Fraction(values[letter]) ** n for letter, n in powers)
            for powers, coefficient in self.terms.items()
        )
        return sum(each_term, Fraction(0))

    def __add__(self, other: "Polynomial | Exact") -> "Polynomial":
        return Polynomial([*self.terms.items(), *Polynomial.of(other).terms.items()])

    def __mul__(self, other: "Polynomial | Exact") -> "Polynomial":
        theirs = Polynomial.of(other).terms.items()
        return Polynomial(
            (multiplied(first, second), a * b)
            for first, a in self.terms.items()
            for second, b in theirs
        )

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Polynomial":
        return Polynomial((powers, -each) for powers, each in self.terms.items())

    def __sub__(self, other: "Polynomial | Exact") -> "Polynomial":
        return self + -other

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Polynomial | int | Fraction):
            return self.terms == Polynomial.of(other).terms
        return NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()) if self.letters else self.constant)

    def __repr__(self) -> str:
        return f"Polynomial({self.in_order()})"


ONE = Polynomial.of(1)


class Quotient:
    """The value of any expression. Its `bottom` is `ONE` unless it is divided by a sum.

    >>> x = Polynomial.of("x")
    >>> Quotient(x * x - 1, x + 1) == x - 1
    True
    """

    __slots__ = ("bottom", "top")

    def __init__(self, top: Polynomial, bottom: Polynomial = ONE) -> None:
        if not bottom:
            raise ZeroDivisionError
        if bottom is not ONE and len(bottom.terms) == 1:
            [(powers, coefficient)] = bottom.terms.items()
            inverse = tuple((letter, -n) for letter, n in powers)
            top, bottom = top * Polynomial([(inverse, 1 / coefficient)]), ONE
        self.top, self.bottom = top, bottom

    @property
    def number(self) -> Fraction | None:
        """The value, if it has no letters."""
        return self.top.constant if self.bottom is ONE and not self.top.letters else None

    def at(self, **values: Exact) -> Fraction:
        return self.top.at(**values) / self.bottom.at(**values)

    def __add__(self, other: "Quotient") -> "Quotient":
        if self.bottom == other.bottom:
            return Quotient(self.top + other.top, self.bottom)
        top = self.top * other.bottom + other.top * self.bottom
        return Quotient(top, self.bottom * other.bottom)

    def __neg__(self) -> "Quotient":
        return Quotient(-self.top, self.bottom)

    def __sub__(self, other: "Quotient") -> "Quotient":
        return self + -other

    def __mul__(self, other: "Quotient") -> "Quotient":
        bottom = other.bottom if self.bottom is ONE else self.bottom * other.bottom
        return Quotient(self.top * other.top, bottom)

    def __truediv__(self, other: "Quotient") -> "Quotient":
        return self * Quotient(other.bottom, other.top)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Polynomial | int | Fraction):
            return self.top == self.bottom * other
        if isinstance(other, Quotient):
            return self.top * other.bottom == other.top * self.bottom
        return NotImplemented

    def __repr__(self) -> str:
        return f"Quotient({self.top}, {self.bottom})"
