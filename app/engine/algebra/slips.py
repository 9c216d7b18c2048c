"""Naming the slip in a line of work, and foreseeing the answers that slips lead to."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from app.engine.algebra import mistakes as slip
from app.engine.algebra.misreadings import (
    OF_PARENTHESES,
    misreadings,
    shows,
    slip_in_side,
    value_of,
)
from app.engine.algebra.polynomials import Polynomial
from app.engine.algebra.solutions import EVERY, NONE, Solutions, solutions_of
from app.engine.algebra.statements import TURNED, Statement
from app.engine.algebra.tree import Node, Numeral, Operation, factors, letters_in, nodes, terms
from app.engine.mistakes import Mistake

MAX_NODES = 60
"""In a line whose slip is looked for, since each is tried in several ways."""
OTHER_END = {"<": "≤", "≤": "<", ">": "≥", "≥": ">"}


class SideChange(NamedTuple):
    """One side, before a step and after it."""

    old: Node
    new: Node

    @property
    def added(self) -> Polynomial:
        return value_of(self.new) - value_of(self.old)

    @property
    def written(self) -> tuple[str, Polynomial] | None:
        """The operation that was written after the old side, if that is all that changed."""
        if isinstance(self.new, Operation) and self.new.left == self.old:
            return self.new.sign, value_of(self.new.right)
        return None


def is_plain(line: Statement) -> bool:
    """Whether a line is short, and has its letter in no power, divisor or product with itself."""
    every = [*nodes(line.left), *nodes(line.right)]
    return len(every) <= MAX_NODES and not any(
        letters_in(each if each.sign == "^" else each.right)
        and (each.sign in "/^" or (each.sign == "*" and letters_in(each.left)))
        for each in every
        if isinstance(each, Operation)
    )


def ratio(new: Polynomial, old: Polynomial) -> Fraction | None:
    """Find the number, other than 0, that one value was multiplied by to give another."""
    for powers, number in old.terms.items():
        factor = new.terms.get(powers, 0) / number
        return factor if factor and new == old * factor else None
    return None


def slip_in(before: Statement, after: Statement) -> Mistake | None:
    """Name the slip in a step that changes the solutions, if one explains it."""
    if not (is_plain(before) and is_plain(after)):
        return None
    has_letter = [bool(letters_in(each)) for each in (*before[::2], *after[::2])]
    if has_letter in ([True, False, False, True], [False, True, True, False]):
        after = after.turned
    old, new = solutions_of(before), solutions_of(after)
    if old.number is not None and old.number == new.number:
        if new.sign == OTHER_END[old.sign]:
            return slip.END_CHANGED
        is_kept = after.sign in (before.sign, OTHER_END[before.sign])
        return slip.NOT_TURNED if is_kept else slip.WRONGLY_TURNED
    for line in (after, after.turned):
        left, right = SideChange(before.left, line.left), SideChange(before.right, line.right)
        if not (left.added and right.added):
            return on_one_side(left if left.added else right)
    left, right = SideChange(before.left, after.left), SideChange(before.right, after.right)
    for rule in (partly_scaled, moved, uneven, undone):
        if found := rule(left, right) or rule(right, left):
            return found
    return None if new.number is None else slip_toward(before, new)


def slip_toward(line: Statement, reached: Solutions) -> Mistake | None:
    """Name the one slip that leads from a line to these solutions, if only one does."""
    ends = foreseen(line) if is_plain(line) else ()
    fitting = {mistake for mistake, each in ends if each == reached}
    return fitting.pop() if len(fitting) == 1 else None


def on_one_side(side: SideChange) -> Mistake | None:
    old, new = value_of(side.old), value_of(side.new)
    if side.written:
        return slip.ONE_SIDE
    found = slip_in_side(*side)
    if old.letters and len(terms(side.old)) == len(old.terms):  # there was nothing to combine
        is_bare = new == Polynomial.of(min(old.letters))
        is_scaled = ratio(new, old) and (is_bare or len(old.terms) > 1)
        if found is slip.TERM_LOST or (is_scaled and not found):
            return slip.ONE_SIDE
    return found


def partly_scaled(side: SideChange, other: SideChange) -> Mistake | None:
    """Find that only some terms of a side were multiplied or divided."""
    added = list(map(value_of, terms(side.old)))
    if len(added) < 2:
        return None
    whole, other_whole = value_of(side.old), value_of(other.old)
    last_old, last_new = (terms(each)[-1] for each in side)
    by_last = ratio(value_of(last_new), value_of(last_old))
    for factor in filter(None, (ratio(value_of(other.new), other_whole), by_last)):
        other_parts = (other_whole, value_of(terms(other.old)[-1]))
        parts = (*added, *(whole - each for each in added))
        if any(other.added == each * (factor - 1) for each in other_parts) and any(
            side.added == each * (factor - 1) for each in parts if each != whole
        ):
            signs = [exponent for _each, exponent in factors(last_new)][len(factors(last_old)) :]
            is_division = signs[0] < 0 if signs else abs(factor) < 1
            return slip.PARTLY_DIVIDED if is_division else slip.PARTLY_MULTIPLIED
    return None


def taken_off(side: SideChange) -> bool:
    """Whether a side has lost just one of its terms."""
    old = value_of(side.old)
    gone = -side.added
    in_all = [Polynomial([each]) for each in old.terms.items()]
    return gone in (*in_all, *map(value_of, terms(side.old)))


def moved(side: SideChange, other: SideChange) -> Mistake | None:
    """Find that a term was taken off one side and put on the other with the same sign."""
    if side.added + other.added or not taken_off(side):
        return None
    is_like = side.added.letters == {"x"} and value_of(other.old).letters
    return slip.X_SIGN_KEPT if is_like else slip.SIGN_KEPT


def uneven(side: SideChange, other: SideChange) -> Mistake | None:
    is_written = side.written and other.written and side.written != other.written
    return slip.UNEVEN if is_written else None


def undone(side: SideChange, other: SideChange) -> Mistake | None:
    """Find a slip in doing to the other side what was rightly done to this one."""
    old, new = value_of(side.old), value_of(side.new)
    if not old.letters:
        return None
    if factor := ratio(new, old):
        is_division = any(exponent < 0 for _each, exponent in factors(side.old))
        if is_division and factor.denominator == 1:
            if shows(other.new, value_of(other.old) * (1 / factor)) and abs(factor) > 1:
                return slip.DIVIDED_AGAIN
            return slip_in_side(Operation("*", other.old, Numeral(factor)), other.new)
        if value_of(other.new) == value_of(other.old) - 1 / factor and len(old.terms) == 1:
            return slip.SUBTRACTED
        return slip_in_side(Operation("/", other.old, Numeral(1 / factor)), other.new)
    if taken_off(side) and not side.added.letters:
        number = side.added.constant
        meant = Operation("+" if number > 0 else "-", other.old, Numeral(abs(number)))
        return slip_in_side(meant, other.new)
    return None


def arranged(line: Statement) -> Statement:
    """Put on the left the side where the letter is best gathered."""
    left, right = (value_of(each).coefficient(line.letters) for each in line[::2])
    return line.turned if right and (right > left or not left) else line


def foreseen(line: Statement) -> Iterator[tuple[Mistake, Solutions]]:
    """List the answers that a slip leads to, for a student who shows no steps."""
    line, letter = arranged(line), line.letters
    left, right = value_of(line.left), value_of(line.right)
    sign, root = solutions_of(line)
    for side, other in ((line.left, right), (line.right, left)):
        for mistake, each in misreadings(side):
            if mistake in OF_PARENTHESES and (slope := (each - other).coefficient(letter)):
                kept = sign if root is not None else line.sign
                yield mistake, Solutions(kept, (other - each).constant / slope)
    if root is None:
        yield slip.NONE_OR_ALL, EVERY if sign == NONE.sign else NONE
        yield from [(slip.ZERO_FOR_NONE, Solutions("=", Fraction()))] if sign == NONE.sign else []
        return
    if not root:
        yield slip.ZERO_FOR_NONE, NONE
    if sign != "=":
        is_negative = (left - right).coefficient(letter) < 0
        yield slip.NOT_TURNED if is_negative else slip.WRONGLY_TURNED, Solutions(TURNED[sign], root)
        yield slip.END_CHANGED, Solutions(OTHER_END[sign], root)
    for mistake, number in wrong_roots(line):
        yield mistake, Solutions(sign, number)
        if mistake is slip.SIGN_LOST and sign != "=":
            yield mistake, Solutions(TURNED[sign], number)


def wrong_roots(line: Statement) -> Iterator[tuple[Mistake, Fraction]]:
    """List what slips make of the root of ax + b = cx + d."""
    left, right = value_of(line.left), value_of(line.right)
    a, c = left.coefficient(line.letters), right.coefficient(line.letters)
    b, d = left.constant, right.constant
    slope, rest = a - c, d - b
    divides = any(isinstance(each, Operation) and each.sign == "/" for each in nodes(line.left))
    is_division = divides and abs(slope.numerator) == 1
    if b:
        yield slip.SIGN_KEPT, (d + b) / slope
    if c and a + c:
        yield slip.X_SIGN_KEPT if line.letters == "x" else slip.SIGN_KEPT, rest / (a + c)
    if slope < 0:
        yield slip.SIGN_LOST, -rest / slope
    if abs(slope) == 1:
        return
    if is_division:
        yield slip.DIVIDED_AGAIN, rest * slope
    elif b or c:
        yield from [(slip.NOT_DIVIDED, rest)] if abs(slope) > 1 else []
    else:
        yield from [(slip.SUBTRACTED, d - a), (slip.MULTIPLIED, d * a)]
    if rest and not is_division:
        yield slip.UPSIDE_DOWN, slope / rest
    if b and not c:
        yield slip.PARTLY_MULTIPLIED if is_division else slip.PARTLY_DIVIDED, d / a - b
