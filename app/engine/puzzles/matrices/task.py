"""Matrices as a programming task."""

import re
from math import isqrt
from random import Random

from app.engine.coding.results import CallResult, numbers
from app.engine.coding.spec import (
    NUMBERS,
    Domain,
    Function,
    FunctionTask,
    fault,
    fault_of,
)
from app.engine.errors import BadInput
from app.engine.messages import Math, Text, _
from app.engine.puzzles.matrices.skills import ENTRY_BY_ENTRY, ORDER_SWAPPED, Flat, entry_by_entry
from app.engine.puzzles.matrices.worksheet import mmult, mmult2, side
from app.engine.puzzles.shared.require import Number

FOUR = Domain(
    _("In this task {name} is a list of four numbers."),
    lambda value: NUMBERS.fits(value) and len(value) == 4,
)
SOME = Domain(
    _("In this task {name} is a list of 1 to 100 numbers."),
    lambda value: NUMBERS.fits(value) and value,
)
COMPLAINT = re.compile(r"error|invalid|not\b|n't|must|differ|mismatch", re.IGNORECASE)


def product(first: Flat, second: Flat, n: int) -> list[Number]:
    """Multiply two flat matrices, with no check that n is the right size."""
    cells = [(row, column) for row in range(n) for column in range(n)]
    return [sum(first[r * n + k] * second[k * n + c] for k in range(n)) for r, c in cells]


def size_guessed(first: Flat, second: Flat) -> list[Number]:
    return product(first, second, 2 if len(mmult(first, second)) == 4 else 3)


def any_length(first: Flat, second: Flat) -> list[Number]:
    if len(first) != len(second):
        raise BadInput(_("The lengths differ."))
    return product(first, second, isqrt(len(first)))


def advice(given: CallResult, right: CallResult) -> Text:
    """Advise a function that notices bad lists, and multiplies them anyway."""
    if right.error and COMPLAINT.search(given.printed):
        return _("It prints its message, and then carries on. Return straight after the message.")
    return ""


def pair(rng: Random, *lengths: int) -> list[list[int]]:
    """Draw two matrices with no 0 or 1, which could hide a wrong order or a wrong pairing."""
    return [[rng.choice([1, 1, -1]) * rng.randint(2, 12) for _ in range(n)] for n in lengths]


TASK = FunctionTask(
    functions=(
        Function(
            name="mmult2",
            takes={"A": FOUR, "B": FOUR},
            about=_(
                "Return the product of two 2x2 matrices. A matrix is a grid of numbers. Each "
                "matrix, and the product, is one flat list of four numbers, row by row. For the "
                "product's entry in some row and column, multiply that row of A by that column of "
                "B, number by number, and add up the results. In the example, the row {row} and "
                "the column {column} give {sum}.",
                row="1, 2",
                column="5, 7",
                sum="1*5 + 2*7 = 19",
            ),
            right=mmult2,
            draw=lambda rng: [
                *(pair(rng, 4, 4) for _ in range(7)),
                [[0.5, 0, -1, 2], *pair(rng, 4)],
            ],
            read=numbers,
        ),
        Function(
            name="mmult",
            takes={"A": SOME, "B": SOME},
            about=_(
                "Do the same for square matrices of any size. If the lists differ in length, or "
                "their length is not a square ({squares} and so on), raise ValueError or print a "
                "message, and give no product.",
                squares=Math("1, 4, 9, 16"),
            ),
            right=mmult,
            draw=lambda rng: [
                *(pair(rng, n * n, n * n) for n in (2, 3, 3, 2, 3, 1, 4, 4, 5)),
                *(pair(rng, *lengths) for lengths in ((4, 9), (9, 4), (6, 6), (3, 3), (8, 8))),
            ],
            read=numbers,
            advice=advice,
        ),
    ),
    examples=(
        "assert mmult2([1, 2, 3, 4], [5, 6, 7, 8]) == [19, 22, 43, 50]",
        "assert mmult([1, 2, 3, 4, 5, 6, 7, 8, 9], [9, 8, 7, 6, 5, 4, 3, 2, 1]) == "
        "[30, 24, 18, 84, 69, 54, 138, 114, 90]",
    ),
    hints=(
        _(
            "Draw a 2x2 grid, and write in each cell its position in the flat list, counting from "
            "0. Which positions make a row? Which make a column?"
        ),
        _(
            "mmult2 needs no loop: it is four sums of two products each. For mmult, the entry in "
            "some row and column is at this position: the row times the size, plus the column, "
            "all counted from 0."
        ),
        _(
            "In mmult, find the size from the square root of the length, as a whole number.\n"
            "Refuse the lists if their lengths differ, or if the size times itself is not the "
            "length.\n"
            "Loop over the rows, and inside that over the columns.\n"
            "For each, start a total at 0. With a third loop, walk along that row of A and down "
            "that column of B, adding up the products.\n"
            "Add each total to the end of a list, and return the list after all the loops."
        ),
    ),
    faults=(
        fault_of(
            ENTRY_BY_ENTRY,
            _("Test mmult2 too, on matrices with no zeros."),
            mmult2=entry_by_entry,
        ),
        fault_of(
            ORDER_SWAPPED,
            _("Test mmult on two matrices whose order matters."),
            mmult=lambda first, second: mmult(second, first),
        ),
        fault(
            "size-guessed",
            _("Only 2×2 and 3×3 handled"),
            _("Work out the size from the square root of the length."),
            _("Try a size that the examples don't have."),
            mmult=size_guessed,
        ),
        fault(
            "lengths-unchecked",
            _("Different lengths not refused"),
            _("Compare len(A) with len(B) before you multiply."),
            _("Two good matrices may not go together. Use raises(mmult, A, B)."),
            mmult=lambda first, second: side(second) and product(first, second, side(first)),
        ),
        fault(
            "square-unchecked",
            _("A length that is not a square not refused"),
            _("Check that the size times itself is the length."),
            _("Not every list is a square matrix, even when both are as long."),
            mmult=any_length,
        ),
    ),
)
