"""A grid's shape and its clues. Squares are numbered from 0, row by row, and 0 is no digit.

A set of squares is a bit mask, in which bit n stands for square n.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from app.engine.games.grids.cages import Cage, Digits

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""The height and the width of a Sudoku's boxes, by its size."""


def mask_of(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


def squares_in(mask: int) -> Iterator[int]:
    """Yield the squares of a mask.

    >>> list(squares_in(mask_of([7, 2])))
    [2, 7]
    """
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class HouseKind(StrEnum):
    ROW = "row"
    COLUMN = "column"
    BOX = "box"


class House(NamedTuple):
    """A row, a column or a box: squares that hold each digit once."""

    kind: HouseKind
    number: int
    """Among those of its kind, from 0."""
    squares: tuple[int, ...]
    mask: int


class Shape(NamedTuple):
    size: int
    lines: tuple[House, ...]
    boxes: tuple[House, ...]
    houses: tuple[House, ...]
    peers: tuple[int, ...]
    """For each square, the others that share a house with it."""


@cache
def shape_of(size: int, *, has_boxes: bool) -> Shape:
    def houses(kind: HouseKind, height: int, width: int) -> Iterator[House]:
        corners = (
            top * size + left for top in range(0, size, height) for left in range(0, size, width)
        )
        for number, corner in enumerate(corners):
            squares = tuple(corner + y * size + x for y in range(height) for x in range(width))
            yield House(kind, number, squares, mask_of(squares))

    lines = (*houses(HouseKind.ROW, 1, size), *houses(HouseKind.COLUMN, size, 1))
    boxes = tuple(houses(HouseKind.BOX, *BOXES[size])) if has_boxes else ()
    peers = [0] * size**2
    for house in (*lines, *boxes):
        for square in house.squares:
            peers[square] |= house.mask ^ 1 << square
    return Shape(size, lines, boxes, (*boxes, *lines), tuple(peers))


@dataclass(frozen=True)
class Puzzle:
    """A Sudoku, which has givens and boxes, or else a Latin square with cages."""

    size: int
    givens: Digits
    cages: tuple[Cage, ...] = ()

    @property
    def shape(self) -> Shape:
        return shape_of(self.size, has_boxes=not self.cages)

    def twins(self, digits: Sequence[int], square: int) -> list[int]:
        """Find the squares that repeat this one's digit in its row, its column or its box."""
        peers = squares_in(self.shape.peers[square]) if digits[square] else ()
        return [peer for peer in peers if digits[peer] == digits[square]]

    def spoiled_cages(self, digits: Sequence[int]) -> list[Cage]:
        """Find the cages that are full, and don't make their number."""
        held = ((cage, [digits[square] for square in cage.squares]) for cage in self.cages)
        return [cage for cage, its in held if all(its) and not cage.is_made_by(its)]

    def clashes(self, digits: Sequence[int]) -> set[int]:
        """Find the squares that break a rule in plain sight. It takes no solution to know them."""
        repeated = {square for square in range(len(digits)) if self.twins(digits, square)}
        return repeated.union(*(cage.squares for cage in self.spoiled_cages(digits)))
