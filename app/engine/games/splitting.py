"""Skill and luck in a game where each guess splits the possible secrets into groups."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

from app.engine.grading import percent

Possible = TypeVar("Possible", bound=Hashable)


def left_by_each(
    secrets: Sequence[Possible], guess: Possible, clues: Sequence[int]
) -> tuple[int, dict[Possible, int]]:
    """Count the groups that a guess makes, and the secrets that it leaves if each is the one.

    `clues` has the clue that the guess would get from each secret.
    """
    sizes = Counter(clues)
    pairs = zip(secrets, clues, strict=True)
    return len(sizes), {each: 0 if each == guess else sizes[clue] for each, clue in pairs}


def skill(worth: int, coachs_worth: int) -> int:
    return percent(worth, coachs_worth) if worth < coachs_worth else 100


def luck(left: Mapping[Possible, int], secret: Possible) -> int | None:
    """Rank a clue among all that a guess could get. There is no luck if all leave as many."""
    worse = sum(count > left[secret] for count in left.values())
    same = sum(count == left[secret] for count in left.values())
    return None if same == len(left) else percent(worse + same / 2, len(left))
