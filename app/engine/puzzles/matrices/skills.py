"""Two by two, then a square with signs, then three by three."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import isqrt
from random import Random
from typing import Any

from app.engine.errors import BadSetting
from app.engine.formatting import brief, plain, term
from app.engine.messages import Math, _
from app.engine.mistakes import Mistake
from app.engine.puzzles.matrices.figure import MatrixPair, Product, ProductEntry
from app.engine.puzzles.matrices.worksheet import mmult
from app.engine.quiz.kinds.grid import Grid
from app.engine.quiz.skill import Exercise, Skill

ENTRY_BY_ENTRY = Mistake(
    "entry-by-entry",
    _("Multiplied entry by entry"),
    _("Each entry comes from a whole row and a whole column, multiplied in pairs and added."),
)
ORDER_SWAPPED = Mistake(
    "order-swapped",
    _("The matrices swapped"),
    _("Order matters. The rows come from the first matrix, and the columns from the second."),
)
ROW_BY_ROW = Mistake(
    "row-by-row",
    _("Rows paired with rows"),
    _("Go along a row of the first matrix, but down a column of the second."),
)
BY_COLUMNS = Mistake(
    "written-by-columns",
    _("The entries written by columns"),
    _("Your numbers are right, but out of place. Row 1 by column 2 goes in row 1, column 2."),
)
OF_TWO = (ENTRY_BY_ENTRY, ORDER_SWAPPED, ROW_BY_ROW, BY_COLUMNS)
OF_ONE = (ENTRY_BY_ENTRY, ROW_BY_ROW, BY_COLUMNS)

Flat = Sequence[Any]
"""A matrix's numbers, row by row."""
MAX_WORKED = 9
MAX_CAPTION_LENGTH = 42


def entry_by_entry(first: Flat, second: Flat) -> list[Any]:
    return [a * b for a, b in zip(first, second, strict=True)]


def flipped(matrix: Flat) -> list[Any]:
    """Swap a matrix's rows and columns.

    >>> flipped([1, 2, 3, 4])
    [1, 3, 2, 4]
    """
    n = isqrt(len(matrix))
    return [entry for column in range(n) for entry in matrix[column::n]]


def labels(flat: Flat) -> tuple[Math, ...]:
    return tuple(map(brief, flat))


def size(side: int) -> str:
    return f"{side}×{side}"


def solve(first: Flat, second: Flat) -> Exercise:
    n, other = isqrt(len(first)), isqrt(len(second))
    if n != other:
        clash = _("The first matrix is {first}, so this one can't be {second}.")
        raise BadSetting("b", clash.format(first=size(n), second=size(other)))
    result: Flat = mmult(first, second)
    steps, entries = [], []
    for (row, column), value in zip(product(range(n), repeat=2), result, strict=True):
        pairs = zip(first[row * n : (row + 1) * n], second[column::n], strict=True)
        products = " + ".join(f"{term(a)} × {term(b)}" for a, b in pairs)
        worked, place = Math(f"{products} = {plain(value)}"), {"row": row + 1, "column": column + 1}
        near = Math(f"{'=' if brief(value) == plain(value) else '≈'} {brief(value)}")
        short = _("Row {row} by column {column} {equals}", **place, equals=near)
        caption = worked if len(worked) <= MAX_CAPTION_LENGTH else short
        steps.append(_("Row {row} by column {column}: {sum}", **place, sum=worked))
        entries.append(ProductEntry(row, column, brief(value), caption))
    if len(steps) > MAX_WORKED:
        steps[n:] = [_("The other {rows} rows go the same way.", rows=n - 1)]
    else:
        steps.append(_("So the product is {matrix}.", matrix=Grid(result).right))
    alt = _(
        "The first matrix stands left of the product, and the second above it. Each entry of the "
        "product lies where its row and its column meet. {first_step}.",
        first_step=steps[0],
    )
    shortened = any(brief(each) != plain(each) for each in (*first, *second, *result))
    figure = Product(alt, n, labels(first), labels(second), tuple(entries), shortened)
    return Exercise(answer=Grid(result), steps=steps, step_figures=[figure])


def product_of(first: list[int], second: list[int]) -> Exercise:
    both = _("{first} times {second}", first=Grid(first).right, second=Grid(second).right)
    return replace(
        solve(first, second),
        ask=_("Multiply this matrix by itself.")
        if first == second
        else _("Multiply these matrices."),
        given=both,
        figure=MatrixPair(both, isqrt(len(first)), labels(first), labels(second)),
        slips=lambda: {
            ENTRY_BY_ENTRY: entry_by_entry(first, second),
            ORDER_SWAPPED: mmult(second, first),
            ROW_BY_ROW: mmult(first, flipped(second)),
            BY_COLUMNS: flipped(mmult(first, second)),
        },
    )


def draw_two_by_two(rng: Random) -> list[list[int]]:
    return [[rng.randint(1, 6) for _ in range(4)], [rng.randint(0, 5) for _ in range(4)]]


def draw_square(rng: Random) -> list[list[int]]:
    matrix = [rng.randint(-5, -1), rng.randint(-5, 5), rng.randint(1, 5), rng.randint(1, 5)]
    rng.shuffle(matrix)
    return [matrix, matrix]


def draw_three_by_three(rng: Random) -> list[list[int]]:
    """Half of the second matrix is zeros, to keep nine entries within a minute."""
    sparse = [0, 0, 0, 0, 1, 1, 1, 2, rng.choice([2, 3])]
    rng.shuffle(sparse)
    return [[rng.randint(0, 5) for _ in range(9)], sparse]


SKILLS = (
    Skill("matrices/two-by-two", _("Two by two"), draw_two_by_two, product_of, OF_TWO),
    Skill(
        "matrices/squaring",
        _("A matrix times itself, with negatives"),
        draw_square,
        product_of,
        OF_ONE,
    ),
    Skill("matrices/three-by-three", _("Three by three"), draw_three_by_three, product_of, OF_TWO),
)
