"""Codes, and the clue that a guess gets. A code is four digits, each of which names a shape."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from app.engine.messages import pgettext

PLACES = 4
SHAPES = {
    "1": pgettext("a shape in a code", "circle"),
    "2": pgettext("a shape in a code", "star"),
    "3": pgettext("a shape in a code", "diamond"),
    "4": pgettext("a shape in a code", "triangle"),
    "5": pgettext("a shape in a code", "square"),
    "6": pgettext("a shape in a code", "heart"),
}
Code = str


class Clue(NamedTuple):
    """A guess, with how many of its shapes are in the right place, and in a wrong one."""

    code: Code
    exact: int
    misplaced: int

    def allows(self, secret: Code) -> bool:
        return clue_for(self.code, secret) == self


def clue_for(guess: Code, secret: Code) -> Clue:
    """Mark a guess. Each shape of the secret is counted once at most.

    >>> clue_for("1122", "1231")
    Clue(code='1122', exact=1, misplaced=2)
    """
    exact = sum(mine == its for mine, its in zip(guess, secret, strict=True))
    shared = sum(min(guess.count(shape), secret.count(shape)) for shape in set(guess))
    return Clue(guess, exact, shared - exact)


@lru_cache(256)  # each hint asks again for every clue
def fitting(clue: Clue) -> frozenset[Code]:
    return frozenset(filter(clue.allows, every_code(repeats=True)))


@cache
def every_code(*, repeats: bool) -> tuple[Code, ...]:
    codes = map("".join, product(SHAPES, repeat=PLACES))
    return tuple(code for code in codes if repeats or len(set(code)) == PLACES)
