"""A cage: some squares whose digits make a sum, a difference, a product or a quotient."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple

PLUS, MINUS, TIMES, DIVIDED = SIGNS = "+", "−", "×", "÷"
Digits = tuple[int, ...]


class Cage(NamedTuple):
    squares: tuple[int, ...]
    sign: str
    """It is empty for a cage of one square."""
    target: int

    @property
    def clue(self) -> str:
        return f"{self.target}{self.sign}"

    def is_made_by(self, digits: Sequence[int]) -> bool:
        return result(self.sign, digits) == self.target


def result(sign: str, digits: Sequence[int]) -> int | None:
    """Work out what some digits make. Only two can be subtracted or divided, the greater first.

    >>> [result(sign, [2, 6]) for sign in SIGNS], result(DIVIDED, [2, 5]), result(MINUS, [5, 2, 1])
    ([8, 4, 12, 3], None, None)
    """
    if sign not in {MINUS, DIVIDED}:
        return prod(digits) if sign == TIMES else sum(digits)
    if len(digits) != 2:
        return None
    low, high = sorted(digits)
    return high - low if sign == MINUS else None if high % low else high // low


def written(sign: str, digits: Sequence[int]) -> str:
    """Write the calculation that some digits make in a cage.

    >>> written(DIVIDED, [2, 6]), written(PLUS, [3, 1, 2])
    ('6 ÷ 2', '1 + 2 + 3')
    """
    return f" {sign} ".join(map(str, sorted(digits, reverse=sign in {MINUS, DIVIDED})))


@cache
def by_result(size: int, count: int, sign: str) -> Mapping[int | None, list[Digits]]:
    found = defaultdict(list)
    for digits in product(range(1, size + 1), repeat=count):
        found[result(sign, digits)].append(digits)
    return dict(found)


@lru_cache(1024)
def fillings(size: int, cage: Cage) -> list[Digits]:
    """List the ways to fill a cage in an empty grid, with no digit twice in a row or a column.

    >>> fillings(4, Cage((0, 1), PLUS, 4))
    [(1, 3), (3, 1)]
    """
    ways = by_result(size, len(cage.squares), cage.sign)[cage.target]
    for (first, one), (second, other) in combinations(enumerate(cage.squares), 2):
        if one // size == other // size or one % size == other % size:
            ways = [way for way in ways if way[first] != way[second]]
    return ways
