"""The words that Wordle is played with. The app loads them, and passes them in the context."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WordLists:
    answers: tuple[str, ...]
    guesses: frozenset[str]
