"""What one side of an equation becomes if it is worked out with one slip."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import trunc

from app.engine.algebra import mistakes as slip
from app.engine.algebra.polynomials import Polynomial
from app.engine.algebra.solutions import places_of
from app.engine.algebra.tree import (
    ARITHMETIC,
    Negated,
    Node,
    Operation,
    evaluate,
    is_sum,
    nodes,
    terms,
)
from app.engine.formatting import rounded
from app.engine.mistakes import Mistake

Misreading = tuple[Mistake, Polynomial]
OF_PARENTHESES = (slip.MINUS_NOT_DISTRIBUTED, slip.NOT_DISTRIBUTED, slip.PARTLY_DIVIDED)
LIKELIEST_FIRST = (
    *OF_PARENTHESES,
    *(slip.NEGATIVE_SUBTRACTED, slip.TWO_NEGATIVES, slip.SIGN_LOST, slip.SIGNS_IN_SUM),
    *(slip.SIGN_ADDED, slip.CUT_OFF, slip.UNLIKE_TERMS, slip.ADDED_FIRST, slip.MULTIPLIED),
    *(slip.UPSIDE_DOWN, slip.WRONG_OPERATION, slip.TERM_LOST, slip.DECIMAL_PLACE, slip.MADE_WHOLE),
)
"""Where several slips give one result, the earliest of these is named."""


def value_of(node: Node) -> Polynomial:
    """Work out a side that divides by no letter."""
    return evaluate(node).top


def is_negative(value: Polynomial) -> bool:
    return len(value.terms) == 1 and min(value.terms.values()) < 0


def are_like(first: Polynomial, second: Polynomial) -> bool:
    return len(first.terms) == 1 and first.terms.keys() == second.terms.keys()


def misreadings(node: Node) -> Iterator[Misreading]:
    """List the values that one slip, anywhere in an expression, would give it."""
    if isinstance(node, Negated):
        yield slip.SIGN_LOST, value_of(node.inner)
        yield from distributed(Polynomial.of(-1), node.inner)
        yield from ((mistake, -each) for mistake, each in misreadings(node.inner))
    if not isinstance(node, Operation) or node.sign == "^":
        return
    left, right = value_of(node.left), value_of(node.right)
    yield from in_sum(node, left, right) if is_sum(node) else in_product(node, left, right)
    for mistake, each in misreadings(node.left):
        yield mistake, worked(each, node.sign, right)
    for mistake, each in misreadings(node.right):
        with suppress(ZeroDivisionError):
            yield mistake, worked(left, node.sign, each)


def worked(left: Polynomial, sign: str, right: Polynomial) -> Polynomial:
    if sign == "/":
        return left * (1 / right.constant)
    result: Polynomial = ARITHMETIC[sign](left, right)
    return result


def distributed(factor: Polynomial, inside: Node) -> Iterator[Misreading]:
    """List the ways to multiply only a part of a sum."""
    if not is_sum(inside):
        return
    first = value_of(terms(inside)[0])
    rest = value_of(inside) - first
    if is_negative(factor):
        yield slip.MINUS_NOT_DISTRIBUTED, factor * (first - rest)
    yield slip.NOT_DISTRIBUTED, factor * first + rest
    if factor != -1:
        yield slip.NOT_DISTRIBUTED, first + factor * rest


def in_sum(node: Operation, left: Polynomial, right: Polynomial) -> Iterator[Misreading]:
    is_minus = node.sign == "-"
    added = -right if is_minus else right
    if is_minus and is_sum(node.right):
        yield from ((m, left + each) for m, each in distributed(Polynomial.of(-1), node.right))
    if isinstance(times := node.right, Operation) and times.sign == "*":
        factor = value_of(times.left)
        if is_minus:
            yield from ((m, left + each) for m, each in distributed(-factor, times.right))
        if is_sum(times.right) or not right.letters:
            early = worked(left, node.sign, factor) * value_of(times.right)
            yield from [(slip.ADDED_FIRST, early)] if are_like(left, factor) else []
    if is_minus and is_negative(right):
        yield slip.NEGATIVE_SUBTRACTED, left + right
    elif len(right.terms) == 1 and right.terms.keys() <= left.terms.keys():
        yield slip.SIGNS_IN_SUM, left - added
    elif len(right.terms) == 1:
        yield slip.SIGN_LOST if is_negative(added) else slip.SIGN_ADDED, left - added
    if are_like(left, right):
        for first, second in product((left, -left), (right, -right)):
            yield slip.SIGNS_IN_SUM, first + second
    if is_negative(left + added):
        yield slip.SIGN_LOST, -(left + added)


def in_product(node: Operation, left: Polynomial, right: Polynomial) -> Iterator[Misreading]:
    result = worked(left, node.sign, right)
    if node.sign == "*":
        yield from distributed(left, node.right)
        yield from distributed(right, node.left)
    else:
        for mistake, each in distributed(Polynomial.of(1 / right.constant), node.left):
            yield from [(slip.PARTLY_DIVIDED, each)] if mistake is slip.NOT_DISTRIBUTED else []
        yield slip.MULTIPLIED, left * right
    if is_negative(left) and is_negative(right):
        yield slip.TWO_NEGATIVES, -result
    if not (left.letters or right.letters):
        yield from ((slip.WRONG_OPERATION, each) for each in (left + right, left - right))


def of_whole(node: Node) -> Iterator[Misreading]:
    """List the slips that show only in the value of a whole side."""
    value, added = value_of(node), list(map(value_of, terms(node)))
    for powers, number in value.terms.items():
        term = Polynomial([(powers, number)])
        is_summed = sum(powers in each.terms for each in added) > 1
        turned = slip.SIGNS_IN_SUM if is_summed else slip.SIGN_ADDED
        yield slip.SIGN_LOST if number < 0 else turned, value - 2 * term
        if len(value.terms) == 2:
            yield slip.UNLIKE_TERMS, Polynomial([(powers, sum(value.terms.values(), Fraction()))])
    if isinstance(node, Operation) and node.sign == "/" and value and not value.letters:
        yield slip.UPSIDE_DOWN, Polynomial.of(1 / value.constant)
    if len(added) > 1:
        yield from ((slip.TERM_LOST, value - each) for each in added)


def cut_off(number: Fraction, places: int) -> Fraction:
    return Fraction(trunc(number * 10**places), 10**places)


def shows(result: Node, value: Polynomial) -> bool:
    """Whether a result is this value, or a decimal that begins as this value does."""
    given, places = value_of(result), places_of(result)
    if given == value or value.letters or not (places and given):
        return given == value
    has_two_digits = abs(given.constant) * 10**places >= 10
    near = (rounded(value.constant, places), cut_off(value.constant, places))
    return has_two_digits and given.constant in near


def in_digits(before: Node, after: Node) -> Iterator[Mistake]:
    """List the slips in writing down the number that a side comes to."""
    exact, given, places = value_of(before), value_of(after), places_of(after)
    if exact.letters or given.letters or isinstance(after, Operation):
        return
    if places and given == cut_off(exact.constant, places):
        yield slip.CUT_OFF
    if not places and given.constant in (trunc(exact.constant), rounded(exact.constant, 0)):
        yield slip.MADE_WHOLE
    shifted = (exact * Fraction(10) ** shift for shift in range(-6, 7) if shift)
    if any(map(places_of, (after, *nodes(before)))) and any(shows(after, n) for n in shifted):
        yield slip.DECIMAL_PLACE


def slip_in_side(before: Node, after: Node) -> Mistake | None:
    """Name the slip that turns one expression into another, which should have been equal to it."""
    right = value_of(before)
    every = (*misreadings(before), *of_whole(before))
    given, is_decimal = value_of(after), places_of(after) > 0
    found = {
        mistake
        for mistake, each in every
        if each != right and (shows(after, each) if is_decimal else each == given)
    }
    if is_negative(right) and shows(after, -right):
        return slip.SIGN_LOST
    found.update(in_digits(before, after))
    return next((each for each in LIKELIEST_FIRST if each in found), None)
