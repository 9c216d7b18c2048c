"""Exact best play at guessing a number: the fewest guesses on average.

A set of numbers is an int with a bit for each. Its cost is the guesses that best play takes to find
each of them, added up. The search tries the most promising guess first, and drops any that can't
beat the best so far even if all goes perfectly from there.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, count, islice

from app.engine.games.guessing import CORRECT, HIGHEST, LOWEST

NUMBERS = range(LOWEST, HIGHEST + 1)
EVERY_NUMBER = sum(1 << number for number in NUMBERS)
NO_LIMIT = 10**9
CACHE_SIZE = 200_000


class Least(dict[int, int]):
    """The least that each set can cost, as far as is known."""

    def __init__(self, clues: int) -> None:
        # With c clues for a miss, turn t can end the game for no more than c^(t - 1) numbers.
        turns = (turn + 1 for turn in count() for _ in range(clues**turn))
        self.ideal = [0, *accumulate(islice(turns, len(NUMBERS)))]
        self.exact: set[int] = set()

    def __missing__(self, numbers: int) -> int:
        return self.setdefault(numbers, self.ideal[numbers.bit_count()])


class Search:
    """Finds and caches best play for one game, given the clue that a guess gets."""

    def __init__(self, clue_for: Callable[[int, int], str]) -> None:
        self.fitting: dict[int, dict[str, int]] = {guess: {} for guess in NUMBERS}
        """The numbers that give each clue to each guess."""
        for guess, by_clue in self.fitting.items():
            for secret in NUMBERS:
                clue = clue_for(guess, secret)
                by_clue[clue] = by_clue.get(clue, 0) | 1 << secret
        misses = {
            guess: [numbers for clue, numbers in by_clue.items() if clue != CORRECT]
            for guess, by_clue in self.fitting.items()
        }
        self.clues = max(map(len, misses.values()))
        # Always four parts, some of them empty: a loop over them would take twice as long.
        self.misses = {guess: each + [0] * (4 - len(each)) for guess, each in misses.items()}
        self.least = Least(self.clues)
        self.worth_trying = cache(self.splitting)

    def splitting(self, lowest: int, highest: int) -> list[list[int]]:
        """The guesses that tell apart any of the numbers between two bits, counted from 1."""
        span = (1 << highest) - (1 << lowest - 1)
        return [miss for miss in self.misses.values() if all(each & span != span for each in miss)]

    def cost(self, numbers: int, limit: int = NO_LIMIT) -> int:
        """Exact if it is below the limit. Otherwise, some number that is not."""
        size, least = numbers.bit_count(), self.least
        if size <= 2 or numbers in least.exact or least[numbers] >= limit:
            return least[numbers]
        hopes, most = [], limit - size
        for a, b, c, d in self.worth_trying(
            (numbers & -numbers).bit_length(), numbers.bit_length()
        ):
            a, b, c, d = split = a & numbers, b & numbers, c & numbers, d & numbers
            if (hope := least[a] + least[b] + least[c] + least[d]) < most and numbers not in split:
                hopes.append((hope, split))
        best = limit
        for hope, split in sorted(hopes):
            if size + hope >= best:
                break
            best = min(best, size + self.cost_of_all(split, best - size))
        # Both games are the same seen from the other end, which halves the work.
        for each in (numbers, int(f"{numbers:0{len(NUMBERS)}b}"[::-1], 2)):
            least[each] = best
            if best < limit:
                least.exact.add(each)
        return best

    def cost_of_all(self, parts: Sequence[int], limit: int) -> int:
        hopes = [self.least[part] for part in parts]
        total = sum(hopes)
        for part, hope in zip(parts, hopes, strict=True):
            if total < limit:
                total += self.cost(part, limit - total + hope) - hope
        return total

    def cost_with(self, guess: int, numbers: int, limit: int = NO_LIMIT) -> int:
        """The cost if this guess comes first, and best play follows."""
        size, parts = numbers.bit_count(), [numbers & each for each in self.misses[guess]]
        return size + self.cost_of_all(parts, limit - size)

    def best_guesses(self, numbers: int) -> list[int]:
        if len(self.least) > CACHE_SIZE:
            self.least = Least(self.clues)
        best = self.cost(numbers)
        return [guess for guess in NUMBERS if self.cost_with(guess, numbers, best + 1) == best]
