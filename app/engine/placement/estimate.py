"""Estimating a student's level in each strand from a few answers, by Bayes's rule.

A level is the grade that a student is learning: they know nearly all of those before it, about half
of that one, and little of the next. Their levels tend to lie near one general level, which tends to
lie near their grade. So an answer in one strand says a little about the others too.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import prod
from operator import mul
from typing import NamedTuple

from app.engine.curriculum.domains import GRADES

LEVELS = range(GRADES.start, GRADES.stop + 1)  # the last is for one who knows them all
KNOWN = {-2: 0.98, -1: 0.92, 0: 0.5, 1: 0.08, 2: 0.02}
"""The share of a grade that is known, by how far it is above the level."""
SLIP = 0.1
NEAR_GRADE = (10, 6, 2, 1, 0.5, 0.3, 0.2)
"""The odds of a general level, by its distance from the grade that was given."""
NEAR_GENERAL = (12, 5, 1.5, 0.5, 0.2, 0.1, 0.1)
"""The odds of a strand's level, by its distance from the general one."""

Belief = Sequence[float]
"""The chance of each of `LEVELS`."""


class Evidence(NamedTuple):
    """One answer."""

    strand: str
    grade: int
    is_right: bool
    luck: float = 0
    """The chance of guessing it."""
    is_passed: bool = False
    """Whether they said that they have not learned it, which is no slip."""


def scaled(odds: Iterable[float]) -> Belief:
    total = sum(listed := list(odds))
    return [each / total for each in listed]


@cache
def near(general: int) -> Belief:
    return scaled(NEAR_GENERAL[abs(level - general)] for level in LEVELS)


def share_known(grade: int, level: int) -> float:
    return KNOWN[max(-2, min(grade - level, 2))]


@cache
def chance_right(grade: int, level: int, luck: float = 0) -> float:
    known = share_known(grade, level)
    return known * (1 - SLIP) + (1 - known) * luck


def likelihood(answer: Evidence, level: int) -> float:
    if answer.is_passed:
        return 1 - share_known(answer.grade, level)
    chance = chance_right(answer.grade, level, answer.luck)
    return chance if answer.is_right else 1 - chance


def beliefs(
    strands: Iterable[str], grade: int | None, answers: Sequence[Evidence]
) -> Mapping[str, Belief]:
    """Work out the chance of each level in each strand."""
    fits = {
        strand: [
            prod(likelihood(each, level) for each in answers if each.strand == strand)
            for level in LEVELS
        ]
        for strand in strands
    }
    found = {strand: [0.0] * len(LEVELS) for strand in fits}
    for general in LEVELS:
        odds = {strand: list(map(mul, near(general), fit)) for strand, fit in fits.items()}
        weight = prod(map(sum, odds.values())) * (NEAR_GRADE[abs(general - grade)] if grade else 1)
        for strand, own in odds.items():
            found[strand] = [
                a + weight * b for a, b in zip(found[strand], scaled(own), strict=True)
            ]
    return {strand: scaled(odds) for strand, odds in found.items()}


def mean(belief: Belief) -> float:
    return sum(p * level for p, level in zip(belief, LEVELS, strict=True))


def best_level(belief: Belief) -> int:
    """Choose the grade at which to begin."""
    return min(round(mean(belief)), GRADES[-1])


def doubt(belief: Belief) -> float:
    """Return the chance that `best_level` is more than a grade out."""
    best = best_level(belief)
    return sum(p for p, level in zip(belief, LEVELS, strict=True) if abs(level - best) > 1)


def worth_asking(belief: Belief, grade: int, luck: float) -> float:
    """Work out by how much a question is expected to lower the variance of a level."""
    if_right = [
        p * chance_right(grade, level, luck) for p, level in zip(belief, LEVELS, strict=True)
    ]
    chance = sum(if_right)
    return (mean(scaled(if_right)) - mean(belief)) ** 2 * chance / (1 - chance)
