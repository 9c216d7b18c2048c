"""A grid that is being solved: its digits, and the pencil marks that a careful solver would keep.

A set of candidates is one bit mask, which holds a mask of squares for each digit in turn.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from app.engine.games.grids.cages import Cage, fillings
from app.engine.games.grids.puzzle import Puzzle

STRIDE = 81  # the most squares that a grid has


def candidates(digit: int, squares: int) -> int:
    """Return the set that has one digit in each of some squares."""
    return squares << digit * STRIDE


@cache
def any_digit(squares: int) -> int:
    return sum(candidates(digit, squares) for digit in range(1, 10))


@lru_cache(1024)
def ways_to_fill(size: int, cage: Cage) -> list[int]:
    """List a cage's fillings, each as a set of candidates."""
    return [
        sum(1 << digit * STRIDE + square for digit, square in zip(way, cage.squares, strict=True))
        for way in fillings(size, cage)
    ]


class Upshot(NamedTuple):
    """What some reasoning shows: the digit of a square, or else candidates to cross out."""

    digits: tuple[int, ...]
    """Those that it is about."""
    squares: int
    """The square to fill, or those that it reasons from."""
    crosses_out: int = 0


class PencilGrid:
    """The digits so far, and the candidates that are left. A filled square keeps its own."""

    def __init__(self, puzzle: Puzzle, digits: Sequence[int]) -> None:
        self.puzzle, self.shape = puzzle, puzzle.shape
        self.range = range(1, puzzle.size + 1)
        self.digits = [0] * len(digits)
        self.empty = (1 << len(digits)) - 1
        self.left = sum(candidates(digit, self.empty) for digit in self.range)
        for square, digit in enumerate(digits):
            if digit:
                self.fill(square, digit)

    def fill(self, square: int, digit: int) -> None:
        own = 1 << square
        self.digits[square] = digit
        self.empty &= ~own
        self.left &= ~(any_digit(own) ^ (own | self.shape.peers[square]) << digit * STRIDE)

    def apply(self, found: Upshot) -> None:
        if found.crosses_out:
            self.left &= ~found.crosses_out
        else:
            self.fill(found.squares.bit_length() - 1, found.digits[0])

    def places(self, digit: int, among: int) -> int:
        """Find the empty squares, among some, in which a digit can still go."""
        return self.left >> digit * STRIDE & among & self.empty

    def options(self, square: int) -> tuple[int, ...]:
        """List the digits that can still go in a square."""
        return digits_in(self.left, square)

    def ways(self, cage: Cage) -> list[int]:
        """List the ways in which a cage can still be filled."""
        gone = ~self.left
        return [way for way in ways_to_fill(self.puzzle.size, cage) if not way & gone]


def digits_in(some: int, square: int) -> tuple[int, ...]:
    """List the digits that a set of candidates has in a square.

    >>> digits_in(candidates(2, 0b11) | candidates(7, 0b10), 1)
    (2, 7)
    """
    return unpacked(some >> square & any_digit(1))


@cache
def unpacked(in_first_square: int) -> tuple[int, ...]:
    return tuple(digit for digit in range(1, 10) if in_first_square >> digit * STRIDE & 1)
