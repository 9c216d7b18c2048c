"""A ghost: a player's own best play, which runs beside them again as it went.

It is made of times and points alone, so it can't hint at an answer.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from app.engine.grading import Scoring
from app.engine.modes.race import Effort, Race
from app.engine.settings import Settings


class Stride(NamedTuple):
    """A move: its seconds since the start, and the points that the play had after it."""

    seconds: float
    points: int


class Waypoint(NamedTuple):
    """From so many seconds on, the ghost is so many percent along the track."""

    seconds: float
    progress: int


class Lead(StrEnum):
    AHEAD = "ahead"
    LEVEL = "level"
    BEHIND = "behind"


def in_a_race(
    strides: Sequence[Stride], has_finished: bool, scoring: Scoring, settings: Settings
) -> list[Waypoint]:
    """Lay a play out as the track would have shown it."""
    steps = []
    for moves, (seconds, points) in enumerate(strides, 1):
        effort = Effort(moves, points, 1 if has_finished and moves == len(strides) else None)
        steps.append(Waypoint(round(seconds, 1), Race().progress(effort, scoring, settings)))
    return steps


def in_a_sprint(strides: Sequence[Stride], usual: float, allowed: float) -> list[Waypoint]:
    """Lay a sprint out over the seconds that are allowed now, whatever extra time it had then.

    The flag is one point past it, so whoever gets there has a new best.

    >>> in_a_sprint([Stride(10, 1), Stride(20, 1), Stride(50, 3)], usual=60, allowed=90)
    [Waypoint(seconds=15.0, progress=25), Waypoint(seconds=75.0, progress=75)]
    """
    lasted, best = strides[-1]
    stretch = allowed / max(usual, lasted)
    first_at = {points: seconds for seconds, points in reversed(strides) if points}
    return [
        Waypoint(round(stretch * first_at[n], 1), 100 * n // (best + 1)) for n in sorted(first_at)
    ]


def progress_at(steps: Sequence[Waypoint], seconds: float) -> int:
    return next((each.progress for each in reversed(steps) if each.seconds <= seconds), 0)


def lead(own: tuple[float, ...], ghost: tuple[float, ...]) -> Lead:
    """Compare two results, of which the greater is the better."""
    return Lead.AHEAD if own > ghost else Lead.LEVEL if own == ghost else Lead.BEHIND
