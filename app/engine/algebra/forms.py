"""The forms in which an expression can be asked for."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from app.engine.algebra.statements import Statement
from app.engine.algebra.tree import (
    Letter,
    Node,
    Numeral,
    Operation,
    evaluate,
    factors,
    is_sum,
    minus_signs,
    nodes,
    terms,
    unsigned,
)
from app.engine.messages import Text, _

SIMPLIFY = _("That is equal. Now simplify it.")


class Form(NamedTuple):
    hint: Text
    objection: Callable[[Node, Node], Text | None]
    """Takes an answer and the key, which are equal, and says what is still to be done."""
    keys: str = "+−×/^()."
    prints_hint: bool = True


def is_integer(node: Node) -> bool:
    digits = unsigned(node)
    return isinstance(digits, Numeral) and digits.value.denominator == 1


def as_power(node: Node) -> tuple[Node, int]:
    """Split a power whose exponent is worked out. Anything else is its own first power."""
    if isinstance(node, Operation) and node.sign == "^" and is_integer(node.right):
        return node.left, int(evaluate(node.right).top.constant)
    return node, 1


def base_of(node: Node) -> Node:
    return as_power(node)[0]


def is_term(node: Node) -> bool:
    """Whether nothing is left to do in a product: one number or fraction, and each letter once."""
    tops: list[Fraction] = []
    bottoms: list[Fraction] = []
    letters = []
    for factor, exponent in factors(node):
        if isinstance(factor, Numeral):
            (tops if exponent > 0 else bottoms).append(factor.value)
        elif isinstance(letter := base_of(factor), Letter) and evaluate(factor) != 1:
            letters.append(letter)
        else:
            return False
    if len(tops) > 1 or len(bottoms) > 1 or len(set(letters)) < len(letters):
        return False
    if bottoms:
        top, bottom = tops[0] if tops else 1, bottoms[0]
        if top % 1 or bottom % 1 or bottom == 1 or gcd(int(top), int(bottom)) > 1:
            return False
    return minus_signs(node) < 2


def is_number(node: Node) -> bool:
    """Whether it is one number as written, which may be a fraction that is not in lowest terms."""
    exponents = [exponent for each, exponent in factors(node) if isinstance(each, Numeral)]
    return exponents in ([1], [1, -1]) and len(exponents) == len(factors(node))


def is_bare(line: Statement) -> bool:
    """Whether it only compares a letter with a number, as x = 7 does."""
    return isinstance(line.letter_first.left, Letter) and is_number(line.letter_first.right)


def has_like_terms(node: Node) -> bool:
    kinds = [powers for each in terms(node) for powers in evaluate(each).top.terms]
    return len(set(kinds)) < len(kinds)


def not_expanded(answer: Node, key: Node) -> Text | None:
    if any(is_sum(each) for term in terms(answer) for each in nodes(term)):
        return _("That is equal. Now write it without parentheses.")
    return None if all(map(is_term, terms(answer))) else SIMPLIFY


def not_simplified(answer: Node, key: Node) -> Text | None:
    if objection := not_expanded(answer, key):
        return objection
    if has_like_terms(answer):
        return _("That is equal. Now combine the like terms.")
    has_zero = not isinstance(answer, Numeral) and any(evaluate(n) == 0 for n in terms(answer))
    return SIMPLIFY if has_zero else None


def sums_in(product: Node) -> Counter[Hashable]:
    """Count the sums among some factors, whatever the order of their terms and their sign."""
    found: Counter[Hashable] = Counter()
    for factor, exponent in factors(product):
        if is_sum(base := base_of(factor)):
            added = [evaluate(each).top for each in terms(base)]
            either = frozenset(bag([each * sign for each in added]) for sign in (1, -1))
            found[either] += exponent * as_power(factor)[1]
    return found


def bag(items: Iterable[Hashable]) -> Hashable:
    """Put items together so that their order does not count."""
    return frozenset(Counter(items).items())


def not_factored(answer: Node, key: Node) -> Text | None:
    if is_sum(answer) or not sums_in(answer):
        return _("That is equal. Now write it as a product, with parentheses.")
    if sums_in(answer) != sums_in(key):
        return _("That is equal. Now take out the greatest common factor.")
    inside = [term for each, _n in factors(answer) for term in terms(base_of(each))]
    numbers = [each for each, n in factors(answer) if isinstance(each, Numeral) and n > 0]
    return None if all(map(is_term, inside)) and len(numbers) < 2 else SIMPLIFY


def not_one_power(answer: Node, key: Node) -> Text | None:
    if shape(base_of(answer)) == shape(base_of(key)):
        return None
    return _("That is equal. Now write it as one power, with the same base.")


def shape(node: Node) -> Hashable:
    """Describe a calculation, apart from the order of what is added and of what is multiplied."""
    if isinstance(node, Numeral):
        return node.value
    if isinstance(node, Letter):
        return node.name
    if isinstance(node, Operation) and node.sign == "^":
        return "^", shape(node.left), shape(node.right)
    if is_sum(node):
        return "+", bag([shape(each) for each in addends(node)])
    found = [(shape(each), exponent) for each, exponent in factors(node)]
    if any(exponent < 0 for _each, exponent in found):  # 1/2 × n is n ÷ 2
        found = [each for each in found if each != (1, 1)]
    return "*", minus_signs(node), bag(found)


def addends(node: Node) -> list[Node]:
    """List a sum's terms, and those of any sum that is added to it in parentheses."""
    return [each for term in terms(node) for each in (addends(term) if is_sum(term) else [term])]


def not_as_written(answer: Node, key: Node) -> Text | None:
    if shape(answer) == shape(key):
        return None
    return _("That is equal. Now write the calculation just as it is told, without working it out.")


ANY_FORM = Form(_("Give an expression. Any equal one is right."), lambda answer, key: None)
EXPANDED = Form(_("Give an expression with no parentheses."), not_expanded)
SIMPLIFIED = Form(
    _("Give an expression with no parentheses, and with like terms combined."), not_simplified
)
FACTORED = Form(_("Give a product, with the common factor outside parentheses."), not_factored)
ONE_POWER = Form(
    _("Give one power. Type ^ before the exponent."), not_one_power, "^−/().", prints_hint=False
)
AS_WRITTEN = Form(_("Write the calculation. Don't work it out."), not_as_written, "+−×÷/^().")
