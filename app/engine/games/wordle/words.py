"""The words that Wordle is played with. The app loads them, and passes them in the context."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from app.engine.games.word_languages import WordLanguage


@dataclass(frozen=True)
class WordList:
    """One language's words, as tiles spell them."""

    answers: tuple[str, ...]
    guesses: frozenset[str]
    accented: Mapping[str, str] = field(default_factory=dict)
    """How each answer that has an accent is really spelled."""

    def spelled(self, word: str) -> str:
        return self.accented.get(word, word)


@dataclass(frozen=True)
class WordLists:
    of: Callable[[WordLanguage], WordList]
    """Gives a language's words, which are loaded when they are first asked for."""
