"""Slips in multiplying matrices."""

from collections.abc import Sequence
from math import isqrt

from app.engine.mistakes import Mistake
from app.engine.puzzles.matrices.worksheet import mmult
from app.engine.puzzles.shared.require import Number

Flat = Sequence[Number]


def entry_by_entry(first: Flat, second: Flat) -> list[Number]:
    return [a * b for a, b in zip(first, second, strict=True)]


def flipped(matrix: Flat) -> list[Number]:
    """
    >>> flipped([1, 2, 3, 4])
    [1, 3, 2, 4]
    """
    n = isqrt(len(matrix))
    return [entry for column in range(n) for entry in matrix[column::n]]


ENTRY_BY_ENTRY = Mistake(
    "entry-by-entry",
    "Multiplied entry by entry",
    "Each entry comes from a whole row and a whole column, multiplied in pairs and added.",
)
ORDER_SWAPPED = Mistake(
    "order-swapped",
    "The matrices swapped",
    "Order matters. The rows come from the first matrix, and the columns from the second.",
)
ROW_BY_ROW = Mistake(
    "row-by-row",
    "Rows paired with rows",
    "Go along a row of the first matrix, but down a column of the second.",
)

SLIPS = (
    ENTRY_BY_ENTRY.giving(entry_by_entry),
    ORDER_SWAPPED.giving(lambda first, second: mmult(second, first)),
    ROW_BY_ROW.giving(lambda first, second: mmult(first, flipped(second))),
    Mistake(
        "written-by-columns",
        "The entries written by columns",
        "Your numbers are right, but out of place. Row 1 by column 2 goes in row 1, column 2.",
    ).giving(lambda first, second: flipped(mmult(first, second))),
)
