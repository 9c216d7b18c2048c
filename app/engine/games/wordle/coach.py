"""The Wordle coach. Only this module imports NumPy, and nothing imports it until it is needed.

The coach looks one guess ahead. It plays the word that splits the possible answers into the most
groups, where a group is the answers that would give the same marks. Hard mode can trap that
rule among words like CATCH, HATCH and MATCH, so there the coach plays each game out first.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine.errors import BadInput
from app.engine.games.word_languages import ENGLISH, WordLanguage
from app.engine.games.wordle.marks import History, Mark, demands, marks_for
from app.engine.games.wordle.rules import MAX_GUESSES

Bytes = NDArray[np.uint8]
Words = tuple[str, ...]
Guessed = tuple[str, Sequence[str]]
DIGITS = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.CORRECT: 2}
PATTERNS = 3**5
# Few, large steps: after each one, a busy server can keep this thread waiting for the interpreter.
PAIRS_AT_ONCE = 1_000_000
CACHE_SIZE = 4096
GUESSES_TRIED = 20  # in each position, in search of a safe one
TIDY = re.compile("[a-z]{5}")


class Rule(NamedTuple):
    """What hard mode demands of a guess: letters in their places, and how often each is used."""

    fixed: frozenset[tuple[int, str]] = frozenset()
    needed: frozenset[tuple[str, int]] = frozenset()

    def after(self, history: History) -> "Rule":
        fixed, needed = demands(history)
        return Rule(self.fixed.union(fixed), self.needed.union(needed.items()))

    def kept_by(self, words: Bytes) -> NDArray[np.intp]:
        """Find the places of the words that keep it."""
        keeps = np.ones(len(words), bool)
        for place, letter in self.fixed:
            keeps &= words[:, place] == ord(letter)
        for letter, times in self.needed:
            keeps &= (words == ord(letter)).sum(axis=1) >= times
        return np.flatnonzero(keeps)


class WordleCoach:
    """Suggests guesses, from `guesses` and `answers`, for a secret that is one of `answers`.

    >>> coach = WordleCoach(["catch", "hatch", "latch", "match"], ["climb"])
    >>> coach.best_guess([])
    'climb'
    >>> coach.best_guess([("climb", ["present", "absent", "absent", "present", "absent"])])
    'match'
    """

    def __init__(
        self, answers: Iterable[str], guesses: Iterable[str], *, language: WordLanguage = ENGLISH
    ) -> None:
        """`language` is internal."""
        self._language, self._answers = language, word_list(answers, language)
        if not self._answers:
            raise BadInput("The coach needs at least one answer.")
        # The answers come first, so that the more familiar of two equal guesses is played.
        self._guesses = tuple(dict.fromkeys(self._answers + word_list(guesses, language)))
        self._places = {word: place for place, word in enumerate(self._answers)}
        self._letters = letters(self._guesses)
        self._table = patterns(letters(self._answers), self._letters)
        self._best_guesses = lru_cache(CACHE_SIZE)(self._rank_guesses)
        self._safe_guess = lru_cache(CACHE_SIZE)(self._find_safe_guess)

    def best_guess(self, history: History, *, hard: bool = False) -> str:
        """Suggest a guess after a `history` of (guess, marks). With `hard`, it keeps hard mode."""
        rows = [(self._language.word(guess), marks) for guess, marks in history]
        left = self._answers
        for guess, marks in rows:
            left = fitting(left, guess, marks)
        if not left:
            raise BadInput("None of the answers gives those marks.")
        return self.best_among(left, rows, hard=hard)

    def best_among(self, left: Words, history: Sequence[Guessed], *, hard: bool) -> str:
        """Internal. `left` may hold a word that is not one of the answers, such as a teacher's."""
        rule = Rule().after(history if hard else ())
        safe = hard and self._safe_guess(left, rule, MAX_GUESSES - len(history))
        return safe or self._best_guesses(left, rule, 1)[0]

    def _find_safe_guess(self, left: Words, rule: Rule, turns: int) -> str | None:
        """Find the best guess after which hard mode still finds every word in time, if any."""
        if len(left) <= turns:  # each guess rules out at least one
            return self._best_guesses(left, rule, 1)[0]
        if turns < 2:
            return None
        for guess in self._best_guesses(left, rule, GUESSES_TRIED):
            if all(
                self._safe_guess(
                    group, rule.after([(guess, marks_for(guess, group[0]))]), turns - 1
                )
                for group in split(left, guess)
                if len(group) >= turns
            ):
                return guess
        return None

    def _rank_guesses(self, left: Words, rule: Rule, count: int) -> Words:
        """List up to `count` of the guesses that keep a rule, the best split first."""
        if len(left) <= 2:
            return left[:count]
        allowed = rule.kept_by(self._letters)
        known = [self._places[word] for word in left if word in self._places]
        others = [word for word in left if word not in self._places]
        rows = np.concatenate([self._table[known], patterns(letters(others), self._letters)])
        rows, could_win = rows[:, allowed], np.isin(allowed, known).astype(int)
        worth = group_counts(rows) + could_win
        good = np.flatnonzero(worth >= np.sort(worth)[-count:][0])
        order = np.lexsort((-could_win[good], pairs_left(rows[:, good]), -worth[good]))
        return tuple(self._guesses[place] for place in allowed[good[order[:count]]])


def split(words: Words, guess: str) -> list[Words]:
    """Group some answers by the marks that a guess gets from them, the largest group first."""
    groups = defaultdict(list)
    for word, pattern in zip(words, marked(words, guess), strict=True):
        groups[pattern].append(word)
    return sorted(map(tuple, groups.values()), key=len, reverse=True)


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


def word_list(words: Iterable[str], language: WordLanguage) -> Words:
    if isinstance(words, str):
        raise BadInput("Expected a list of words, not one text.")
    return tuple(sorted({w if TIDY.fullmatch(w) else language.word(w) for w in words}))


def letters(words: Sequence[str]) -> Bytes:
    """Write words as rows of their letters' code points. That of ñ fits a byte too."""
    return np.frombuffer("".join(words).encode("latin-1"), np.uint8).reshape(-1, 5)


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
def marked(words: Words, guess: str) -> list[int]:
    """The pattern that a guess gets from each of these answers."""
    found: list[int] = patterns(letters(words), letters([guess]))[:, 0].tolist()
    return found


def fitting(words: Words, guess: str, marks: Sequence[str]) -> Words:
    if len(marks) != 5:
        raise BadInput(f"A guess has five marks, not {len(marks)}.")
    wanted = sum(DIGITS[Mark(mark)] * 3**place for place, mark in enumerate(reversed(marks)))
    return tuple(w for w, got in zip(words, marked(words, guess), strict=True) if got == wanted)
