"""Group numbers by their first digit."""

from collections.abc import Sequence

from app.engine.puzzles.shared import require
from app.engine.puzzles.shared.require import Number


def group_by_first(numbers: Sequence[Number]) -> list[list[Number]]:
    """Group numbers by first digit. Groups and members keep the order of first appearance.

    >>> group_by_first([80, 9, 8, 107, 65, 601, 1009, 600019])
    [[80, 8], [9], [107, 1009], [65, 601, 600019]]
    """
    digits: list[int] = []
    groups: list[list[Number]] = []
    for number in require.a_list(numbers):
        digit = first_digit(number)
        if digit not in digits:
            digits.append(digit)
            groups.append([])
        groups[digits.index(digit)].append(number)
    return groups


def first_digit(number: Number) -> int:
    """Find a number's first digit, ignoring any minus sign.

    >>> first_digit(-42), first_digit(0.5)
    (4, 0)
    """
    whole = int(abs(require.number(number)))
    while whole >= 10:
        whole //= 10
    return whole
