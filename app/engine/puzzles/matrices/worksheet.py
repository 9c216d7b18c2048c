"""Multiply square matrices, each given as one flat list, row by row."""

from collections.abc import Sequence
from math import isqrt

from app.engine.errors import BadInput
from app.engine.messages import Math, _
from app.engine.puzzles.shared import require
from app.engine.puzzles.shared.require import Number

SQUARES = Math("1, 4, 9, 16, …")


def mmult2(A: Sequence[Number], B: Sequence[Number]) -> list[Number]:
    """The product of two 2×2 matrices.

    >>> mmult2([1, 2, 3, 4], [5, 6, 7, 8])
    [19, 22, 43, 50]
    """
    if side(A) != 2 or side(B) != 2:
        raise BadInput(_("A 2×2 matrix is a list of four numbers."))
    a, b, c, d = A
    e, f, g, h = B
    return [a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h]


def mmult(A: Sequence[Number], B: Sequence[Number]) -> list[Number]:
    """The product of two n×n matrices.

    >>> mmult([1, 2, 3, 4, 5, 6, 7, 8, 9], [9, 8, 7, 6, 5, 4, 3, 2, 1])
    [30, 24, 18, 84, 69, 54, 138, 114, 90]
    """
    n = side(A)
    if side(B) != n:
        raise BadInput(
            _(
                "The matrices must be one size, but they have {first} and {second} items.",
                first=len(A),
                second=len(B),
            )
        )
    product = []
    for row in range(n):
        for column in range(n):
            total: Number = 0
            for k in range(n):
                total += A[row * n + k] * B[k * n + column]
            product.append(total)
    return product


def side(matrix: Sequence[Number]) -> int:
    """The n of an n×n matrix."""
    for entry in require.a_list(matrix):
        require.number(entry)
    n = isqrt(len(matrix))
    if n == 0 or n * n != len(matrix):
        raise BadInput(
            _(
                "A square matrix has {squares} numbers, not {given}.",
                squares=SQUARES,
                given=len(matrix),
            )
        )
    return n
