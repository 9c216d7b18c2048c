"""A live round's times, points, levels and places."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

RIGHT_POINTS = 800
SPEED_POINTS = 200
MAX_FACTOR = 2
UP_FROM, DOWN_BELOW = 70, 40  # percent of the class who were right
SILENCES = 2
"""After this many questions in a row with no answer, nobody waits for that student."""
MAX_PROJECTED = 5


def time_for_all(usual: float, factors: Iterable[float]) -> float:
    """Stretch a question's time for the longest allowance in a class, so nobody can tell whose.

    >>> time_for_all(20, [1, 1.5]), time_for_all(20, [float("inf")]), time_for_all(20, [])
    (30.0, 40, 20)
    """
    return usual * min(max(factors, default=1), MAX_FACTOR)


def seconds_counted(taken: float, factor: float) -> float:
    return max(taken, 0) / min(factor, MAX_FACTOR)


def points(seconds: float, allowed: float, *, counts_speed: bool) -> int:
    """Score a right answer.

    >>> [points(seconds, 20, counts_speed=True) for seconds in (0, 5, 20)]
    [1000, 950, 800]
    """
    share_left = max(1 - seconds / allowed, 0) if counts_speed else 0
    return RIGHT_POINTS + round(SPEED_POINTS * share_left)


def level_change(right: int, asked: int) -> int:
    """
    >>> [level_change(right, 10) for right in (7, 6, 4, 3)], level_change(0, 0)
    ([1, 0, 0, -1], 0)
    """
    if not asked:
        return 0
    return (100 * right >= UP_FROM * asked) - (100 * right < DOWN_BELOW * asked)


def places(totals: Iterable[int]) -> dict[int, int]:
    """Find the place that each total has. Equal totals share one. Until someone scores, none has.

    >>> places([5, 9, 9]), places([0, 0])
    ({9: 1, 5: 3}, {})
    """
    found: dict[int, int] = {}
    for place, total in enumerate(sorted(totals, reverse=True), 1):
        found.setdefault(total, place)
    return found if any(found) else {}


class Score(NamedTuple):
    name: str
    points: int
    gained: int = 0
    """By the last question."""
    team: int | None = None


class Ranked(NamedTuple):
    place: int
    score: Score
    rose: int
    """How many rows it has moved up since the last question."""


def ranked(scores: Sequence[Score]) -> list[Ranked]:
    def order(points: Mapping[int, int]) -> list[int]:
        return sorted(points, key=lambda index: -points[index])

    before = order({n: each.points - each.gained for n, each in enumerate(scores)})
    row_before = {index: row for row, index in enumerate(before)}
    place_of = places(each.points for each in scores)
    return [
        Ranked(place_of[scores[index].points], scores[index], row_before[index] - row)
        for row, index in enumerate(order({n: each.points for n, each in enumerate(scores)}))
        if place_of
    ]


def projected(scores: Sequence[Score]) -> list[Ranked]:
    """Rank the top five, but at most the upper half. A tie past that is counted, and not named."""
    most, found = min(max(len(scores) // 2, 1), MAX_PROJECTED), list[Ranked]()
    scoring = (each for each in ranked(scores) if each.score.points)
    for _, equals in groupby(scoring, lambda each: each.place):
        first, *others = equals
        if len(found) + 1 + len(others) <= most:
            found += [first, *others]
        elif len(found) < most:
            tie = Score(f"{1 + len(others)} students, tied", first.score.points)
            return [*found, Ranked(first.place, tie, 0)]
    return found
