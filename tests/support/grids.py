"""Solving grids with none of Recess's code: by trying every digit, and by the simplest rules."""

from functools import cache
from math import prod

BOX = {4: (2, 2), 6: (2, 3), 9: (3, 3)}


@cache
def houses(size, has_boxes):
    """The rows, the columns, and then any boxes."""
    keys = [lambda y, x: y, lambda y, x: x]
    keys += [lambda y, x: (y // BOX[size][0], x // BOX[size][1])] * has_boxes
    found = {}
    for kind, key in enumerate(keys):
        for square in range(size**2):
            found.setdefault((kind, key(*divmod(square, size))), []).append(square)
    return list(found.values())


@cache
def peers(size, has_boxes):
    all_houses = houses(size, has_boxes)
    return [
        {peer for house in all_houses if square in house for peer in house} - {square}
        for square in range(size**2)
    ]


@cache
def can_make(size, sign, target, held):
    """Whether any digits in place of the zeros, which come first, make a cage's number."""
    if not held[0]:
        fuller = (tuple(sorted([digit, *held[1:]])) for digit in range(1, size + 1))
        return any(can_make(size, sign, target, each) for each in fuller)
    low, high = held[0], held[-1]
    made = {"": low, "+": sum(held), "×": prod(held), "−": high - low, "÷": high / low}
    return made[sign] == target


def solutions(size, givens, cages=()):
    """Every way to fill a grid."""
    grid, sees = list(givens), peers(size, not cages)
    cage_of = {square: cage for cage in cages for square in cage[0]}

    def fits(square, digit):
        squares, sign, target = cage_of[square]
        held = sorted([digit if at == square else grid[at] for at in squares])
        return can_make(size, sign, target, tuple(held))

    def options(square):
        free = set(range(1, size + 1)).difference([grid[peer] for peer in sees[square]])
        return [digit for digit in free if fits(square, digit)] if cages else free

    def search():
        fewest = None
        for square in (at for at, digit in enumerate(grid) if not digit):
            its = options(square)
            fewest = (square, its) if not fewest or len(its) < len(fewest[1]) else fewest
            if len(its) < 2:
                break
        if not fewest:
            yield list(grid)
            return
        square, digits = fewest
        for digit in digits:
            grid[square] = digit
            yield from search()
        grid[square] = 0

    return list(search())


def solution_on(cells):
    """The digits that solve the Sudoku in a page's data-cells."""
    [found] = solutions(int(len(cells) ** 0.5), [int(each) for each in cells.replace(".", "0")])
    return "".join(map(str, found))


def yields_to_singles(size, givens, *, by_boxes):
    """Whether singles solve a Sudoku: all kinds, or else last squares and those found in a box."""
    grid, sees, before = list(givens), peers(size, True), None
    while grid != before:
        before = list(grid)
        for number, house in enumerate(houses(size, True)):
            empty = [at for at in house if not grid[at]]
            free = {at: set(range(1, size + 1)) - {grid[p] for p in sees[at]} for at in empty}
            for at, digits in free.items():
                hidden = digits.difference(*(its for other, its in free.items() if other != at))
                if hidden and (not by_boxes or len(empty) == 1 or number >= 2 * size):
                    [grid[at]] = hidden
                elif len(digits) == 1 and not by_boxes:
                    [grid[at]] = digits
    return all(grid)
