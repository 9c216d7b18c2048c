"""How a play becomes a mark from 0 to 100. It takes counts of stored moves, and no replay."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from app.engine.formatting import counted
from app.engine.settings import Settings


@dataclass(frozen=True)
class Tally:
    """One player's moves in one play."""

    won: bool
    moves: int
    right: Mapping[str, int]
    """By skill."""
    top_level: int | None
    points: int


@dataclass(frozen=True)
class Grade:
    mark: int
    note: str
    """What stands beside the mark."""
    place: str
    """How far an unfinished play has got."""
    complete: bool = False
    """Whether it has done all that was asked, even if the play goes on."""


def percent(part: float, whole: float) -> int:
    """Halves go up, as a teacher rounds them.

    >>> percent(1, 8), percent(2, 3), percent(7, 5)
    (13, 67, 100)
    """
    return min(int((200 * part + whole) // (2 * whole)), 100)


def average(marks: Iterable[int | None]) -> int | None:
    """Of those that were given.

    >>> average([50, None, 75]), average([None])
    (63, None)
    """
    given = [mark for mark in marks if mark is not None]
    return percent(sum(given), 100 * len(given)) if given else None


def grade_guessing(tally: Tally, settings: Settings) -> Grade:
    guesses = counted(tally.moves, "guess", "guesses")
    return Grade(100 if tally.won else 0, guesses, f"{guesses} so far")
