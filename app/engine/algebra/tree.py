"""An expression just as it was written, and its exact value, which is limited in size."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import add, mul, sub, truediv

from app.engine.algebra.polynomials import ONE, Polynomial, Quotient
from app.engine.errors import BadInput
from app.engine.messages import _

MAX_TERMS = 16
MAX_EXPONENT = 200
MAX_BITS = 700
"""Of the top or the bottom of any number on the way: 10^200 fits."""
TOO_BIG = _("That is too big to work out. Use smaller powers and fewer terms.")
ARITHMETIC = {"+": add, "-": sub, "*": mul, "/": truediv}


@dataclass(frozen=True)
class Numeral:
    value: Fraction
    places: int = 0
    """How many decimal places were written."""


@dataclass(frozen=True)
class Letter:
    name: str


@dataclass(frozen=True)
class Negated:
    inner: "Node"


@dataclass(frozen=True)
class Operation:
    sign: str
    """One of + - * / ^."""
    left: "Node"
    right: "Node"

    @cached_property
    def result(self) -> Quotient:
        left, right = evaluate(self.left), evaluate(self.right)
        try:
            return limited(ARITHMETIC.get(self.sign, raised)(left, right))
        except ZeroDivisionError:
            raise BadInput(_("That divides by zero, which can't be done.")) from None


Node = Numeral | Letter | Negated | Operation
"""Parentheses leave no node of their own: they only shape the tree."""


def evaluate(node: Node) -> Quotient:
    """Work out a value. Raise `BadInput` as soon as any part is too big, or divides by zero."""
    match node:
        case Numeral(value):
            return Quotient(Polynomial.of(value))
        case Letter(name):
            return Quotient(Polynomial.of(name))
        case Negated(inner):
            return -evaluate(inner)
    return node.result


def raised(base: Quotient, exponent: Quotient) -> Quotient:
    count = exponent.number
    if count is None or count.denominator != 1:
        raise BadInput(_("An exponent must be an integer here, like 2 or -3."))
    if abs(count) > MAX_EXPONENT:
        raise BadInput(TOO_BIG)
    if not (count or base.top):
        raise BadInput(_("Zero to the power zero has no value."))
    result = Quotient(ONE)
    for bit in f"{abs(count.numerator):b}":  # by squaring, so that a refusal comes early
        result = limited(result * result)
        if bit == "1":
            result = limited(result * base)
    return result if count >= 0 else Quotient(ONE) / result


def limited(value: Quotient) -> Quotient:
    for part in (value.top, value.bottom):
        if len(part.terms) > MAX_TERMS:
            raise BadInput(TOO_BIG)
        for powers, number in part.terms.items():
            bits = max(number.numerator.bit_length(), number.denominator.bit_length())
            if bits > MAX_BITS or any(abs(each[1]) > MAX_EXPONENT for each in powers):
                raise BadInput(TOO_BIG)
    return value


def nodes(node: Node) -> Iterator[Node]:
    """Go through a node and all that is in it."""
    waiting = [node]
    while waiting:
        yield (each := waiting.pop())
        if isinstance(each, Operation):
            waiting += [each.right, each.left]
        elif isinstance(each, Negated):
            waiting.append(each.inner)


def letters_in(*trees: Node) -> str:
    found = {each.name for tree in trees for each in nodes(tree) if isinstance(each, Letter)}
    return "".join(sorted(found))


def is_sum(node: Node) -> bool:
    return isinstance(node, Operation) and node.sign in "+-"


def unsigned(node: Node) -> Node:
    """Take off one minus sign, if there is one."""
    return node.inner if isinstance(node, Negated) else node


def terms(node: Node) -> list[Node]:
    """List what is added up. A term that is subtracted is `Negated`."""
    if isinstance(node, Operation) and is_sum(node):
        return [*terms(node.left), node.right if node.sign == "+" else Negated(node.right)]
    return [node]


def factors(node: Node, exponent: int = 1) -> list[tuple[Node, int]]:
    """List what is multiplied, each with 1, and what divides, each with -1. Signs are left out."""
    match node:
        case Negated(inner):
            return factors(inner, exponent)
        case Operation("*" | "/" as sign, left, right):
            return factors(left, exponent) + factors(right, exponent if sign == "*" else -exponent)
    return [(node, exponent)]


def minus_signs(node: Node) -> int:
    """Count the signs that `factors` leaves out."""
    match node:
        case Negated(inner):
            return 1 + minus_signs(inner)
        case Operation("*" | "/", left, right):
            return minus_signs(left) + minus_signs(right)
    return 0
