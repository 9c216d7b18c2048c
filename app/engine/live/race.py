"""A race's rules: its code, how far each racer is, when it ends, and who has won."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from app.engine.grading import Scoring
from app.engine.settings import Settings

MIN_RACERS, MAX_RACERS = 2, 40
COUNTDOWN_SECONDS = 3
CODE_LENGTH = 4
# No vowels, and none of the letters from which rude words are made without them.
CODE_LETTERS = "BDGHJLMPQRVWXZ"
LONGEST = 15 * 60
AFTER_FIRST, AFTER_HALF = 120, 45
"""The seconds that the rest have, once one racer has ended and once half of them have."""


class Run(NamedTuple):
    """One racer's play, so far."""

    moves: int
    points: int
    ended_at: float | None
    gave_up: bool = False


def new_code(rng: Random) -> str:
    return "".join(rng.sample(CODE_LETTERS, CODE_LENGTH))


def ends_at(started_at: float, runs: Sequence[Run], held_until: float | None = None) -> float:
    """Work out when a race ends. Nobody can hurry the others by giving up."""
    finishes = sorted(each.ended_at for each in runs if each.ended_at and not each.gave_up)
    if all(each.ended_at for each in runs):
        return max((each.ended_at or 0 for each in runs), default=started_at)
    half = (sum(not each.gave_up for each in runs) + 1) // 2
    calls = [first + AFTER_FIRST for first in finishes[:1]]
    calls += [middle + AFTER_HALF for middle in finishes[half - 1 : half]]
    return max(min([started_at + LONGEST, *calls]), held_until or 0)


def progress(run: Run, length: int | None) -> int:
    """Say how far along the track a racer is, in percent. It goes by moves, and not by answers.

    >>> [progress(Run(moves, 0, None), 4) for moves in (0, 1, 3)]
    [0, 25, 75]
    """
    if run.ended_at and not run.gave_up:
        return 100
    return 100 * run.moves // (length or run.moves + 3)


def places(runs: Sequence[Run], scoring: Scoring, settings: Settings) -> list[int | None]:
    """Place some runs by their results, and then by time. One with no points has no place."""

    def merit(run: Run) -> tuple[float, float] | None:
        time = run.ended_at if run.ended_at and not run.gave_up else float("inf")
        return (-scoring.best(run.points, run.moves, settings).merit, time) if run.points else None

    merits = list(map(merit, runs))
    ordered = sorted(filter(None, merits))
    return [ordered.index(each) + 1 if each else None for each in merits]
