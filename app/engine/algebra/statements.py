"""Equations and inequalities, and what each says however it is arranged."""

from fractions import Fraction
from typing import NamedTuple

from app.engine.algebra.polynomials import Polynomial
from app.engine.algebra.tree import Letter, Node, Operation, evaluate, letters_in, nodes
from app.engine.errors import BadInput
from app.engine.messages import _

TURNED = {"=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}
"""Each sign, once the sides have changed places or been multiplied by a negative number."""


class Relation(NamedTuple):
    """A polynomial compared with zero. Its first coefficient is 1, so equivalent ones are equal."""

    polynomial: Polynomial
    sign: str


class Statement(NamedTuple):
    """An equation or an inequality, just as it was written."""

    left: Node
    sign: str
    right: Node

    @property
    def letters(self) -> str:
        return letters_in(self.left, self.right)

    @property
    def turned(self) -> "Statement":
        return Statement(self.right, TURNED[self.sign], self.left)

    @property
    def letter_first(self) -> "Statement":
        """The same, turned around if only its right side is a letter alone."""
        is_backward = isinstance(self.right, Letter) and not isinstance(self.left, Letter)
        return self.turned if is_backward else self

    @property
    def divisors(self) -> list[Node]:
        """What it divides by that has a letter, and so might be zero."""
        found = []
        for each in (*nodes(self.left), *nodes(self.right)):
            if isinstance(each, Operation) and each.sign == "/":
                found.append(each.right)
            elif isinstance(each, Operation) and each.sign == "^":
                found += [each.left] if evaluate(each.right).top.constant <= 0 else []
        return list(filter(letters_in, found))

    @property
    def relation(self) -> Relation:
        """Bring everything to the left, and clear the denominators."""
        if self.sign != "=" and self.divisors:
            raise BadInput(_("Write the inequality without dividing by a letter."))
        difference = (evaluate(self.left) - evaluate(self.right)).top
        for letter in difference.letters:
            lowest = min(dict(powers).get(letter, 0) for powers in difference.terms)
            if lowest < 0:
                difference *= Polynomial([(((letter, -lowest),), Fraction(1))])
        first = difference.in_order()[0][1] if difference else Fraction(1)
        sign = self.sign if first > 0 else TURNED[self.sign]
        return Relation(difference * (1 / first), sign)
