"""The ways in which a person reasons about a grid, from the easiest to the hardest.

Each looks at one house, cage or square. None guesses, and none assumes a single solution.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import Any, NamedTuple

from app.engine.games.grids.cages import Cage
from app.engine.games.grids.candidates import PencilGrid, Upshot, any_digit, candidates, digits_in
from app.engine.games.grids.puzzle import House, mask_of, squares_in

EASY, MEDIUM, HARD = LEVELS = 1, 2, 3
Upshots = Iterator[Upshot]


def last_square(sheet: PencilGrid, house: House) -> Upshots:
    """Fill the one square that a house has left."""
    if (empty := house.mask & sheet.empty).bit_count() == 1:
        yield Upshot(sheet.options(empty.bit_length() - 1), empty)


def only_place(sheet: PencilGrid, house: House) -> Upshots:
    """Put a digit in the one square of a house where it can go: a hidden single."""
    for digit in sheet.range:
        if (places := sheet.places(digit, house.mask)).bit_count() == 1:
            yield Upshot((digit,), places)


def only_digit(sheet: PencilGrid, square: int) -> Upshots:
    """Fill a square that has one candidate left: a naked single."""
    if len(options := sheet.options(square)) == 1:
        yield Upshot(options, 1 << square)


def last_in_cage(sheet: PencilGrid, cage: Cage) -> Upshots:
    """Fill the one square that a cage has left, if one digit alone makes its number."""
    if sum(not sheet.digits[square] for square in cage.squares) == 1:
        yield from same_in_every_way(sheet, cage)


def same_in_every_way(sheet: PencilGrid, cage: Cage) -> Upshots:
    """Fill a square that has the same digit however its cage is filled."""
    shared = reduce(and_, sheet.ways(cage))
    for square in cage.squares:
        if not sheet.digits[square] and (digits := digits_in(shared, square)):
            yield Upshot(digits, 1 << square)


def cage_options(sheet: PencilGrid, cage: Cage) -> Upshots:
    """Cross out of a square the digits that no filling of its cage puts there."""
    used = reduce(or_, sheet.ways(cage))
    for square in cage.squares:
        if unused := sheet.left & any_digit(1 << square) & ~used:
            yield Upshot(digits_in(used, square), 1 << square, unused)


def confined(sheet: PencilGrid, house: House) -> Upshots:
    """Cross a digit out of a line when a box needs it there, or the other way round."""
    crossing = sheet.shape.lines if house in sheet.shape.boxes else sheet.shape.boxes
    for digit in sheet.range:
        if 1 < (places := sheet.places(digit, house.mask)).bit_count() <= 3:
            for other in crossing:
                if not places & ~other.mask and (rest := sheet.places(digit, other.mask ^ places)):
                    yield Upshot((digit,), places, candidates(digit, rest))


def cage_needs(sheet: PencilGrid, cage: Cage) -> Upshots:
    """Cross a digit out of the rest of a line, when every filling of a cage has it in that line."""
    ways, inside = sheet.ways(cage), mask_of(cage.squares) & sheet.empty
    for line in sheet.shape.lines:
        if (part := line.mask & inside).bit_count() > 1:
            for digit in sheet.range:
                there, rest = candidates(digit, part), sheet.places(digit, line.mask ^ part)
                if rest and all(way & there for way in ways):
                    yield Upshot((digit,), part, candidates(digit, rest))


def pair_of_squares(sheet: PencilGrid, house: House) -> Upshots:
    """Cross out of a house two digits that two of its squares must share: a naked pair."""
    options = ((square, sheet.options(square)) for square in house.squares)
    twos = [(square, digits) for square, digits in options if len(digits) == 2]
    for (one, digits), (other, its_digits) in combinations(twos, 2):
        if digits == its_digits:
            pair = mask_of([one, other])
            if rest := sum(candidates(d, sheet.places(d, house.mask ^ pair)) for d in digits):
                yield Upshot(digits, pair, rest)


def pair_of_digits(sheet: PencilGrid, house: House) -> Upshots:
    """Cross all else out of the only two squares that two digits have: a hidden pair."""
    places = ((digit, sheet.places(digit, house.mask)) for digit in sheet.range)
    twos = [(digit, squares) for digit, squares in places if squares.bit_count() == 2]
    for (one, pair), (other, its_pair) in combinations(twos, 2):
        if pair == its_pair:
            others = (candidates(digit, pair) for digit in sheet.range if digit not in {one, other})
            if rest := sheet.left & sum(others):
                yield Upshot((one, other), pair, rest)


def open_houses(sheet: PencilGrid) -> list[House]:
    return [house for house in sheet.shape.houses if house.mask & sheet.empty]


def open_boxes(sheet: PencilGrid) -> list[House]:
    return [box for box in sheet.shape.boxes if box.mask & sheet.empty]


def open_lines(sheet: PencilGrid) -> list[House]:
    return [line for line in sheet.shape.lines if line.mask & sheet.empty]


def open_cages(sheet: PencilGrid) -> list[Cage]:
    return [cage for cage in sheet.puzzle.cages if mask_of(cage.squares) & sheet.empty]


def open_squares(sheet: PencilGrid) -> Iterator[int]:
    return squares_in(sheet.empty)


class Technique(NamedTuple):
    level: int
    look: Callable[[PencilGrid, Any], Upshots]
    where: Callable[[PencilGrid], Iterable[House | Cage | int]]
    """Lists what there is to look at."""


TECHNIQUES = (
    Technique(EASY, last_square, open_houses),
    Technique(EASY, last_in_cage, open_cages),
    Technique(EASY, only_place, open_boxes),
    Technique(EASY, same_in_every_way, open_cages),
    Technique(MEDIUM, only_place, open_lines),
    Technique(MEDIUM, only_digit, open_squares),
    Technique(MEDIUM, cage_options, open_cages),
    Technique(HARD, confined, lambda sheet: open_houses(sheet) if sheet.shape.boxes else []),
    Technique(HARD, cage_needs, open_cages),
    Technique(HARD, pair_of_squares, open_houses),
    Technique(HARD, pair_of_digits, open_houses),
)
"""Their order decides what a game number deals, and which hint is given."""
