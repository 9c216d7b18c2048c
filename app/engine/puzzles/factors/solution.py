"""Factors found in pairs, or counted from the primes, and the pairs as rectangles."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt, log2
from typing import ClassVar, NamedTuple

from app.engine.formatting import MAX_LISTED, counted, formula, in_full, listed
from app.engine.puzzles.factors.worksheet import factorize
from app.engine.workbench import Solution

PRIME = "That's a prime number!"
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
WIDTH, LARGEST_CELL, MAX_TO_SCALE = 290, 22, 150
DIGIT_WIDTH = 9
BEFORE_GAP = 3  # the pairs that are drawn before any are left out


class Rectangle(NamedTuple):
    label: str
    width: float
    height: float
    gap: str = ""
    """Says how many pairs are left out before this one."""


@dataclass(frozen=True)
class Rectangles:
    kind: ClassVar[str] = "rectangles"
    alt: str
    rectangles: tuple[Rectangle, ...]
    cell: float | None
    """The side of one unit square. A number with too many to draw has none."""


def pairs(factors: Sequence[int]) -> list[tuple[int, int]]:
    return [
        (small, large)
        for small, large in zip(factors, factors[::-1], strict=True)
        if small <= large
    ]


def rectangles(factors: Sequence[int]) -> Rectangles:
    n, found = factors[-1], pairs(factors)
    shown = [*found[:BEFORE_GAP], *found[BEFORE_GAP:][BEFORE_GAP - MAX_LISTED :]]
    cell = round(min(WIDTH / n, LARGEST_CELL), 2) if n <= MAX_TO_SCALE else None

    def length(side: int, longest: int) -> float:
        return round(side * cell if cell else 4 + longest * log2(side) / log2(n), 1)

    widest = WIDTH - DIGIT_WIDTH * len(str(n))  # longer labels leave less room
    drawn = [Rectangle(f"{a} × {b}", length(b, widest), length(a, 70)) for a, b in shown]
    sizes = [f"{a} by {b}" for a, b in shown]
    if left_out := len(found) - len(shown):
        gap = counted(left_out, "more pair")
        drawn[BEFORE_GAP] = drawn[BEFORE_GAP]._replace(gap=gap)
        sizes.insert(BEFORE_GAP, gap)
    return Rectangles(f"Rectangles with an area of {n}: {', '.join(sizes)}.", tuple(drawn), cell)


def solve(n: int) -> Solution:
    factors, root = factorize(n), isqrt(n)
    exact = listed(formula(f"{a} × {b}") for a, b in pairs(factors))
    steps = [
        f"Factors come in pairs. {root + 1} × {root + 1} is past {n}, so try only up to {root}.",
        f"These make {n}: {exact}.",
    ]
    if root <= MAX_LISTED and (misses := [tried for tried in range(1, root + 1) if n % tried]):
        steps.append(f"These leave a remainder: {in_full(misses)}.")
    steps.append(f"So {n} has {counted(len(factors), 'factor')}: {listed(factors)}.")
    note = {1: "1 is not prime: a prime has exactly two factors.", 2: PRIME}.get(len(factors), "")
    return Solution(in_full(factors), tuple(steps), (rectangles(factors),), note)


def prime_powers(n: int) -> dict[int, int]:
    """
    >>> prime_powers(360)
    {2: 3, 3: 2, 5: 1}
    """
    powers: dict[int, int] = {}
    for factor in factorize(n)[1:]:
        while n % factor == 0:  # only a prime can, once the smaller ones are divided out
            powers[factor] = powers.get(factor, 0) + 1
            n //= factor
    return powers


def count(n: int) -> Solution:
    factors, powers = factorize(n), prime_powers(n)
    primes = (
        f"{p}{str(power).translate(RAISED) if power > 1 else ''}" for p, power in powers.items()
    )
    choices = " × ".join(str(power + 1) for power in powers.values())
    steps = (
        f"In primes, {n} is {' × '.join(primes)}.",
        *(
            f"A factor can have from 0 to {power} of the {prime}s: {power + 1} choices."
            for prime, power in powers.items()
        ),
        f"Every mix of choices is one factor: {choices} = {len(factors)}",
    )
    return Solution(str(len(factors)), steps, (rectangles(factors),))
