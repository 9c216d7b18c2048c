"""A game of guessing a number, guess by guess against best play."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from app.engine.game import Context
from app.engine.games.guessing import Guess, State
from app.engine.games.guessing.search import EVERY_NUMBER, NUMBERS, Search

Run = tuple[int, int]
"""The first and last of some numbers in a row."""

search_for = cache(Search)


@dataclass(frozen=True)
class RatedGuess:
    guess: Guess
    possible: int
    ruled_out: int
    excluded: bool
    """Whether earlier clues had shown that the guess could not be the secret."""
    best: int
    all_best: tuple[Run, ...]
    average: float
    """The guesses still to make, this one included, if best play follows it."""
    best_average: float
    before: tuple[Run, ...]
    after: tuple[Run, ...]

    @property
    def was_best(self) -> bool:
        return self.average == self.best_average


@dataclass(frozen=True)
class SearchReview:
    turns: tuple[RatedGuess, ...]
    best_average: float
    best_path: tuple[int, ...]
    """How best play finds this secret."""


def runs(numbers: Iterable[int]) -> tuple[Run, ...]:
    """Group ascending numbers into runs.

    >>> runs([1, 2, 3, 7])
    ((1, 3), (7, 7))
    """
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    return tuple((run[0][1], run[-1][1]) for _, group in groups if (run := list(group)))


def members(numbers: int) -> list[int]:
    """List the numbers in a set that is kept as bits."""
    return [number for number in NUMBERS if numbers >> number & 1]


def plainest(best: list[int], numbers: int) -> int:
    """Pick among equally good guesses one that could be the secret, near the middle of the rest."""
    left = members(numbers)
    return min(best, key=lambda guess: (guess not in left, abs(guess - left[(len(left) - 1) // 2])))


def review(clue_for: Callable[[int, int], str], state: State, context: Context) -> SearchReview:
    search, numbers, turns = search_for(clue_for), EVERY_NUMBER, []
    for guess in state.guesses:
        count, best = numbers.bit_count(), search.best_guesses(numbers)
        left = numbers & search.fitting[guess.number][guess.clue]
        turns.append(
            RatedGuess(
                guess=guess,
                possible=count,
                ruled_out=count - left.bit_count(),
                excluded=not numbers >> guess.number & 1,
                best=guess.number if guess.number in best else plainest(best, numbers),
                all_best=runs(best),
                average=search.cost_with(guess.number, numbers) / count,
                best_average=search.cost(numbers) / count,
                before=runs(members(numbers)),
                after=runs(members(left)),
            )
        )
        numbers = left
    numbers, path = EVERY_NUMBER, list[int]()
    while state.secret not in path:
        path.append(plainest(search.best_guesses(numbers), numbers))
        numbers &= search.fitting[path[-1]][clue_for(path[-1], state.secret)]
    return SearchReview(tuple(turns), search.cost(EVERY_NUMBER) / len(NUMBERS), tuple(path))
