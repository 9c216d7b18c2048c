"""Perfect play in Higher or Lower: always guess the middle of what is left."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.engine.games.guessing import HIGHEST, LOWEST


@dataclass(frozen=True)
class Node:
    """The guess to make on this turn, when `low` to `high` are still possible."""

    guess: int
    turn: int
    low: int
    high: int
    after: int | None


def halve(low: int, high: int, turn: int = 1, after: int | None = None) -> Iterator[Node]:
    """Yield every guess that halving can make, each before those that follow from it.

    >>> [(node.guess, node.turn) for node in halve(1, 3)]
    [(2, 1), (1, 2), (3, 2)]
    """
    if low <= high:
        guess = (low + high) // 2
        yield Node(guess, turn, low, high, after)
        yield from halve(low, guess - 1, turn + 1, guess)
        yield from halve(guess + 1, high, turn + 1, guess)


TREE = tuple(halve(LOWEST, HIGHEST))
PAR = max(node.turn for node in TREE)


def path_to(secret: int) -> list[Node]:
    """List the guesses by which halving finds a secret.

    >>> [node.guess for node in path_to(62)]
    [50, 75, 62]
    """
    return [node for node in TREE if node.low <= secret <= node.high]
