"""A product, entry by entry, and the pictures of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import isqrt
from typing import ClassVar, NamedTuple

from app.engine.errors import BadSetting
from app.engine.formatting import Exact, brief, in_full, plain, term
from app.engine.puzzles.matrices.worksheet import mmult
from app.engine.workbench import Solution

Flat = Sequence[Exact]
MAX_WORKED = 9
MAX_CAPTION_LENGTH = 42


@dataclass(frozen=True)
class Factors:
    """Two matrices side by side."""

    kind: ClassVar[str] = "matrices"
    alt: str
    side: int
    first: tuple[str, ...]
    second: tuple[str, ...]


class Entry(NamedTuple):
    row: int
    column: int
    label: str
    caption: str


@dataclass(frozen=True)
class Product(Factors):
    """The second matrix above the product and the first beside it, so row and column meet."""

    kind: ClassVar[str] = "product"
    entries: tuple[Entry, ...]
    shortened: bool
    """Whether any number was rounded to fit."""

    @property
    def widest(self) -> int:
        return max(map(len, (*self.first, *self.second, *(each.label for each in self.entries))))


def rows(flat: Flat) -> list[list[Exact]]:
    n = isqrt(len(flat))
    return [list(flat[start : start + n]) for start in range(0, len(flat), n)]


def written(flat: Flat) -> str:
    """
    >>> written([1, 2, 3, 4])
    '[[1, 2], [3, 4]]'
    """
    return f"[{in_full(rows(flat))}]"


def labels(flat: Flat) -> tuple[str, ...]:
    return tuple(map(brief, flat))


def factors(first: Flat, second: Flat) -> Factors:
    alt = f"{written(first)} times {written(second)}"
    return Factors(alt, isqrt(len(first)), labels(first), labels(second))


def solve(first: Flat, second: Flat) -> Solution:
    n, other = isqrt(len(first)), isqrt(len(second))
    if n != other:
        raise BadSetting("b", f"The first matrix is {n}×{n}, so this one can't be {other}×{other}.")
    result = [Fraction(entry) for entry in mmult(first, second)]
    steps, entries = [], []
    for (row, column), value in zip(product(range(n), repeat=2), result, strict=True):
        pairs = zip(first[row * n : (row + 1) * n], second[column::n], strict=True)
        worked = " + ".join(f"{term(a)} × {term(b)}" for a, b in pairs) + f" = {plain(value)}"
        place = f"Row {row + 1} by column {column + 1}"
        short = f"{place} {'=' if brief(value) == plain(value) else '≈'} {brief(value)}"
        caption = worked if len(worked) <= MAX_CAPTION_LENGTH else short
        steps.append(f"{place}: {worked}")
        entries.append(Entry(row, column, brief(value), caption))
    answer = written(result)
    if len(steps) > MAX_WORKED:
        steps[n:] = [f"The other {n - 1} rows go the same way."]
    else:
        steps.append(f"So the product is {answer}.")
    alt = (
        "The first matrix stands left of the product, and the second above it. Each entry of the "
        f"product lies where its row and its column meet. {steps[0]}."
    )
    shortened = any(brief(each) != plain(each) for each in (*first, *second, *result))
    picture = Product(alt, n, labels(first), labels(second), tuple(entries), shortened)
    return Solution(answer, tuple(steps), (picture,))
