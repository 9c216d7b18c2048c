"""Making a puzzle: fill a grid, and take its clues away for as long as the solver can cope.

An attempt does a bounded amount of work, and may end easier than was asked. After a few such, a
deal repeats an attempt that is known to succeed, and disguises it. So no deal is slow.

Only `Random.random` is used, since Python promises that it alone never changes.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from app.engine.games.grids.cages import DIVIDED, MINUS, PLUS, TIMES, Cage, Digits, result
from app.engine.games.grids.puzzle import BOXES, Puzzle, mask_of
from app.engine.games.grids.solver import level_needed
from app.engine.games.grids.techniques import EASY, HARD, MEDIUM

Item = TypeVar("Item")
FEWEST_GIVENS = {(4, EASY): 8, (6, EASY): 16, (9, EASY): 38, (6, MEDIUM): 12, (9, MEDIUM): 28}
"""By size and level. They keep the easier levels short."""
LARGEST_CAGE = {EASY: 3, MEDIUM: 3, HARD: 4}
SIGN_WEIGHTS = {PLUS: 2, MINUS: 2, TIMES: 2, DIVIDED: 5}  # few pairs of digits can be divided


class Solved(NamedTuple):
    puzzle: Puzzle
    solution: Digits


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    return sorted(items, key=lambda item: rng.random())


def in_bands(size: int, band: int, rng: Random) -> list[int]:
    """Shuffle the numbers of some lines, keeping each band of them together."""
    starts = shuffled(range(0, size, band), rng)
    return [start + line for start in starts for line in shuffled(range(band), rng)]


def filled_grid(size: int, height: int, width: int, rng: Random) -> Digits:
    """Fill a grid whose bands of rows and of columns are so large, by stirring a regular one."""
    names = shuffled(range(1, size + 1), rng)
    rows = [
        [names[(y % height * (size // height) + y // height + x) % size] for x in range(size)]
        for y in range(size)
    ]
    for band in [height, width] * 4 * size:
        one, other = (rows[line] for line in in_bands(size, band, rng)[:2])
        # Swap a column's two digits, and then whichever that repeats, until none is repeated.
        x, was = int(rng.random() * size), list(one)
        while one[x] == was[x]:
            one[x], other[x] = other[x], one[x]
            x = was.index(one[x])
        rows = [list(column) for column in zip(*rows, strict=True)]
    ys, xs = in_bands(size, height, rng), in_bands(size, width, rng)
    return tuple(rows[y][x] for y in ys for x in xs)


def attempt_sudoku(size: int, level: int, rng: Random) -> Solved:
    solution = filled_grid(size, *BOXES[size], rng)
    puzzle, fewest = Puzzle(size, solution), FEWEST_GIVENS.get((size, level), 0)
    for square in shuffled(range(size**2), rng):
        if size**2 - puzzle.givens.count(0) <= fewest:
            break
        fewer = Puzzle(size, (*puzzle.givens[:square], 0, *puzzle.givens[square + 1 :]))
        if level_needed(fewer, level, until=1 << square):  # the rest then goes as it did before
            puzzle = fewer
    return Solved(puzzle, solution)


def disguised_sudoku(solved: Solved, rng: Random) -> Solved:
    """Rename a Sudoku's digits and reorder its lines, which changes none of its reasoning."""
    size = solved.puzzle.size
    ys, xs = (in_bands(size, band, rng) for band in BOXES[size])
    names = [0, *shuffled(range(1, size + 1), rng)]
    givens, solution = (
        tuple(names[digits[y * size + x]] for y in ys for x in xs)
        for digits in (solved.puzzle.givens, solved.solution)
    )
    return Solved(Puzzle(size, givens), solution)


def cage_around(squares: Sequence[int], solution: Digits, rng: Random) -> Cage:
    digits = [solution[square] for square in squares]
    cages = [
        Cage(tuple(sorted(squares)), sign, target)
        for sign, weight in SIGN_WEIGHTS.items()
        if (target := result(sign, digits))
        for _ in range(weight)
    ]
    return cages[int(rng.random() * len(cages))]


def attempt_cages(size: int, level: int, rng: Random) -> Solved:
    """Start with a cage for each square, and join neighbors: first in twos, and then in more."""
    solution, blank = filled_grid(size, size, size, rng), (0,) * size**2
    cages = [Cage((square,), "", digit) for square, digit in enumerate(solution)]
    walls = [(square, square + 1) for square in range(size**2) if (square + 1) % size]
    walls = shuffled(walls + [(square, square + size) for square in range(size**2 - size)], rng)
    rounds = [(2, walls[: size**2 // 2]), (LARGEST_CAGE[level], walls[::-1])]
    for largest, wall in ((largest, wall) for largest, some in rounds for wall in some):
        sides = [cage for cage in cages if wall[0] in cage.squares or wall[1] in cage.squares]
        squares = [square for cage in sides for square in cage.squares]
        if len(sides) == 2 and len(squares) <= largest and not all(cage.sign for cage in sides):
            fewer = [cage for cage in cages if cage not in sides]
            fewer.append(cage_around(squares, solution, rng))
            if level_needed(Puzzle(size, blank, tuple(fewer)), level, until=mask_of(squares)):
                cages = fewer
    return Solved(Puzzle(size, blank, tuple(sorted(cages))), solution)


def disguised_cages(solved: Solved, rng: Random) -> Solved:
    """Turn or flip a grid of cages."""
    size = solved.puzzle.size
    ys, xs = (range(size)[:: 1 if rng.random() < 0.5 else -1] for _ in "yx")
    down, across = shuffled([size, 1], rng)
    was = [y * down + x * across for y in ys for x in xs]
    cages = sorted(
        cage._replace(squares=tuple(sorted(map(was.index, cage.squares))))
        for cage in solved.puzzle.cages
    )
    solution = tuple(solved.solution[square] for square in was)
    return Solved(Puzzle(size, solved.puzzle.givens, tuple(cages)), solution)


Attempt = Callable[[int, int, Random], Solved]


class Allowance(NamedTuple):
    attempts: int
    """How many there is time for."""
    spares: Sequence[int]
    """Seeds whose first attempt needs just the level that is asked for."""


class Dealer(NamedTuple):
    attempt: Attempt
    disguise: Callable[[Solved, Random], Solved]
    allowances: Mapping[tuple[int, int], Allowance]
    """By size and level. With none, one attempt is made, and its puzzle is an easy one."""

    def deal(self, size: int, level: int, rng: Random) -> Solved:
        if not (allowance := self.allowances.get((size, level))):
            return self.attempt(size, level, rng)
        for _ in range(allowance.attempts):
            solved = self.attempt(size, level, rng)
            if level_needed(solved.puzzle) == level:
                return solved
        seed = shuffled(allowance.spares, rng)[0]
        return self.disguise(spare(self.attempt, size, level, seed), rng)


@cache
def spare(attempt: Attempt, size: int, level: int, seed: int) -> Solved:
    return attempt(size, level, Random(seed))
