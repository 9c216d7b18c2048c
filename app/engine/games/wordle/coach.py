"""The Wordle coach. Only this module imports NumPy, and nothing imports it until it is needed.

The coach looks one guess ahead. It plays the word that splits the possible answers into the most
groups, where a group is the answers that would give the same marks.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from app.engine.answers import five_letter_word
from app.engine.errors import BadInput
from app.engine.games.wordle.marks import History, Mark, demands

Bytes = NDArray[np.uint8]
DIGITS = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.CORRECT: 2}
PATTERNS = 3**5
# Few, large steps: after each one, a busy server can keep this thread waiting for the interpreter.
PAIRS_AT_ONCE = 1_000_000
CACHE_SIZE = 4096
TIDY = re.compile("[a-z]{5}")


class WordleCoach:
    """Suggests guesses, from `guesses` and `answers`, for a secret that is one of `answers`.

    >>> coach = WordleCoach(["catch", "hatch", "latch", "match"], ["climb"])
    >>> coach.best_guess([])
    'climb'
    >>> coach.best_guess([("climb", ["present", "absent", "absent", "present", "absent"])])
    'match'
    """

    def __init__(self, answers: Iterable[str], guesses: Iterable[str]) -> None:
        self._answers = word_list(answers)
        if not self._answers:
            raise BadInput("The coach needs at least one answer.")
        # The answers come first, so that the more familiar of two equal guesses is played.
        self._guesses = tuple(dict.fromkeys(self._answers + word_list(guesses)))
        self._places = {word: place for place, word in enumerate(self._answers)}
        self._letters = letters(self._guesses)
        self._table = patterns(letters(self._answers), self._letters)
        self._cached = lru_cache(CACHE_SIZE)(self._work_out)

    def best_guess(self, history: History, *, hard: bool = False) -> str:
        """Suggest a guess after a `history` of (guess, marks). With `hard`, it keeps hard mode."""
        rows, left = [(five_letter_word(guess), marks) for guess, marks in history], self._answers
        for guess, marks in rows:
            left = fitting(left, guess, marks)
        if not left:
            raise BadInput("None of the answers gives those marks.")
        return self.best_among(left, rows if hard else ())

    def best_among(self, left: tuple[str, ...], to_obey: History) -> str:
        """Internal. `left` may hold a word that is not one of the answers, such as a teacher's."""
        fixed, needed = demands(to_obey)
        return self._cached(left, frozenset(fixed), frozenset(needed.items()))

    def _work_out(
        self,
        left: tuple[str, ...],
        fixed: frozenset[tuple[int, str]],
        needed: frozenset[tuple[str, int]],
    ) -> str:
        if len(left) <= 2:
            return left[0]
        known = [self._places[word] for word in left if word in self._places]
        others = [word for word in left if word not in self._places]
        rows = np.concatenate([self._table[known], patterns(letters(others), self._letters)])
        could_win = np.zeros(len(self._guesses), int)
        could_win[known] = 1
        worth = group_counts(rows) + could_win
        for place, letter in fixed:
            worth *= self._letters[:, place] == ord(letter)
        for letter, times in needed:
            worth *= (self._letters == ord(letter)).sum(axis=1) >= times
        tied = np.flatnonzero(worth == worth.max())
        best = np.lexsort((-could_win[tied], pairs_left(rows[:, tied])))[0]
        return self._guesses[int(tied[best])]


def group_counts(rows: Bytes) -> NDArray[np.intp]:
    """How many different patterns each column has."""
    count = rows.shape[1]
    seen, offsets = np.zeros(count * PATTERNS, bool), np.arange(count) * PATTERNS
    for start in range(0, len(rows), step := PAIRS_AT_ONCE // count + 1):
        seen[offsets + rows[start : start + step]] = True
    return np.asarray(seen.view(np.uint8).reshape(count, -1).sum(axis=1, dtype=np.uint8), np.intp)


def pairs_left(rows: Bytes) -> NDArray[np.intp]:
    """Count the pairs of rows that each column can't tell apart. An even split has the fewest."""
    ordered, places = np.sort(rows, axis=0), np.arange(len(rows))[:, np.newaxis]
    starts_a_group = np.diff(ordered, axis=0, prepend=ordered[:1]) != 0
    return np.asarray((places - np.maximum.accumulate(places * starts_a_group)).sum(axis=0))


def word_list(words: Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, str):
        raise BadInput("Expected a list of words, not one text.")
    return tuple(sorted({w if TIDY.fullmatch(w) else five_letter_word(w) for w in words}))


def letters(words: Sequence[str]) -> Bytes:
    return np.frombuffer("".join(words).encode("ascii"), np.uint8).reshape(-1, 5)


def patterns(answers: Bytes, guesses: Bytes) -> Bytes:
    """`mark_guess` for every pair, as a number in base 3, with a row for each answer."""
    table = np.zeros((len(answers), len(guesses)), np.uint8)
    guessed, step = np.ascontiguousarray(guesses.T), PAIRS_AT_ONCE // len(guesses) + 1
    for start in range(0, len(answers), step):
        wanted = answers[start : start + step].T[:, :, np.newaxis]
        rows = table[start : start + step]
        missed = wanted != guessed[:, np.newaxis]
        for place, letter in enumerate(guessed):
            spare = ((wanted == letter) & missed).sum(axis=0, dtype=np.uint8)
            earlier = (guessed[:place] == letter)[:, np.newaxis] & missed[:place]
            present = missed[place] & (spare > earlier.sum(axis=0, dtype=np.uint8))
            rows *= 3
            rows += present.view(np.uint8) + 2 * (~missed[place]).view(np.uint8)
    return table


@lru_cache(16)  # a review asks for each several times
def marked(words: tuple[str, ...], guess: str) -> list[int]:
    """The pattern that a guess gets from each of these answers."""
    found: list[int] = patterns(letters(words), letters([guess]))[:, 0].tolist()
    return found


def fitting(words: tuple[str, ...], guess: str, marks: Sequence[str]) -> tuple[str, ...]:
    if len(marks) != 5:
        raise BadInput(f"A guess has five marks, not {len(marks)}.")
    wanted = sum(DIGITS[Mark(mark)] * 3**place for place, mark in enumerate(reversed(marks)))
    return tuple(w for w, got in zip(words, marked(words, guess), strict=True) if got == wanted)
