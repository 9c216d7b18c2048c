"""What solves a linear equation or inequality in one letter, and when rounding keeps that."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from app.engine.algebra.polynomials import Polynomial
from app.engine.algebra.statements import Statement
from app.engine.algebra.tree import Letter, Node, Numeral, evaluate, nodes, terms, unsigned
from app.engine.errors import BadInput
from app.engine.formatting import rounded
from app.engine.messages import _

NOT_LINEAR = _("Recess can check only linear equations, such as 3x + 5 = 20, and not this one.")


class Solutions(NamedTuple):
    """The numbers that stand in this relation to `number`, or else `NONE` or `EVERY`."""

    sign: str
    number: Fraction | None = None


NONE, EVERY = Solutions("∅"), Solutions("ℝ")


@lru_cache(256)  # a line is compared several times
def solutions_of(line: Statement) -> Solutions:
    """Solve a statement with at most one letter, or raise `BadInput` if it is not linear."""
    polynomial, sign = line.relation
    if not polynomial.letters:  # it is 0 or 1
        is_true = sign in (">≥" if polynomial else "=≤≥")
        if is_true and line.divisors:
            raise BadInput(NOT_LINEAR)
        return EVERY if is_true else NONE
    [letter] = polynomial.letters
    root = -polynomial.constant
    if polynomial != Polynomial.of(letter) - root:
        raise BadInput(NOT_LINEAR)
    divisors = list(map(evaluate, line.divisors))
    powers = (each for value in divisors for each in (*value.top.terms, *value.bottom.terms))
    if any(abs(exponent) > 1 for each in powers for _letter, exponent in each):
        raise BadInput(NOT_LINEAR)
    try:
        is_allowed = all(each.at(**{letter: root}) for each in divisors)
    except ZeroDivisionError:
        is_allowed = False
    return Solutions(sign, root) if is_allowed else NONE


def places_of(node: Node) -> int:
    """Count the decimal places of a number that stands alone. Anything else has none."""
    digits = unsigned(node)
    return digits.places if isinstance(digits, Numeral) else 0


def decimals_in(line: Statement) -> set[Numeral]:
    found = (*nodes(line.left), *nodes(line.right))
    return {each for each in found if isinstance(each, Numeral) and each.places}


def is_rounded(before: Statement, after: Statement) -> bool:
    """Whether a line has other solutions than the one before only by a rightly rounded decimal."""
    exact, near = solutions_of(before), solutions_of(after)
    if exact.number is None or exact.sign != near.sign or after.divisors or not decimals_in(after):
        return False
    at_solution, old = dict.fromkeys(after.letters, exact.number), decimals_in(before)
    is_one_division = len(terms(before.left)) == len(terms(before.right)) == 1
    for left, _sign, right in (after, after.turned):
        # A decimal that was there already is no result: x + 0.01 = 2.5 does not give x = 2.5.
        is_result = unsigned(right) not in old or (is_one_division and isinstance(left, Letter))
        places = places_of(right) if is_result else 0
        if places and evaluate(right) == rounded(evaluate(left).at(**at_solution), places):
            return True
        if is_side_rounded(before.left, left) and is_side_rounded(before.right, right):
            return True
    return False


def is_side_rounded(before: Node, after: Node) -> bool:
    """Whether each term is what it was, or that rounded, as 0.33x + 1 is for x/3 + 1."""
    exact, near = evaluate(before), evaluate(after)
    if exact == near:
        return True
    if exact.bottom != near.bottom or exact.top.terms.keys() != near.top.terms.keys():
        return False
    written = {each for each in nodes(after) if isinstance(each, Numeral) and each.places}
    written -= set(nodes(before))
    return all(
        number == (given := near.top.terms[powers])
        or any(n.value == abs(given) and rounded(number, n.places) == given for n in written)
        for powers, number in exact.top.terms.items()
    )
