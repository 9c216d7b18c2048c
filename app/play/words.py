"""Wordle's words: the lists in wordlists/, and those that this installation has imported."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache

from flask import current_app
from sqlalchemy import Connection

from app import resources
from app.engine.games.word_languages import ENGLISH, WORD_LANGUAGES, WordLanguage
from app.engine.games.wordle.words import WordList, WordLists
from app.store.queries import words as imported
from app.web.languages.current import translator

SEPARATORS = re.compile(r"[\s,;:|/\\=()\[\]{}，；、\ufeff\u200b]+")
AROUND = re.compile(r"^\d+\.|^\W+|(?<=\w)\W+$")  # numbering, quotes and bullets


@cache
def shipped(name: str, language: WordLanguage = ENGLISH) -> tuple[str, ...]:
    folder = resources.folder("wordlists") / ("" if language is ENGLISH else language.code)
    return tuple((folder / f"{name}.txt").read_text("utf-8").split())


@cache
def shipped_list(language: WordLanguage) -> WordList:
    spelled = {language.unaccented(word): word for word in shipped("answers", language)}
    accented = {plain: word for plain, word in spelled.items() if plain != word}
    return WordList(tuple(spelled), frozenset(shipped("guesses", language)), accented)


def own_words() -> dict[str, str]:
    """Return the setting that plays a word game in the reader's language, if there is one."""
    return dict(WORD_LANGUAGES.get(translator().language.locale.language, ENGLISH).as_setting)


@cache
def suggestions() -> tuple[str, ...]:
    """Return the guesses that the coach may suggest. Imported words are unscreened, so none is."""
    return tuple(sorted(set(shipped("guesses")) - set(shipped("offensive"))))


class WordListCache:
    """The word lists in memory. It notices an import, even one by another process."""

    def __init__(self) -> None:
        self._cached: tuple[int, WordLists] | None = None

    def load(self, connection: Connection) -> WordLists:
        edition = imported.edition(connection)
        if self._cached is None or self._cached[0] != edition:
            self._cached = edition, with_imported(imported.all_words(connection))
        return self._cached[1]


def with_imported(words: frozenset[str] = frozenset()) -> WordLists:
    """Return the shipped lists, with these words allowed as English guesses too."""
    english = replace(shipped_list(ENGLISH), guesses=shipped_list(ENGLISH).guesses | words)
    return WordLists(lambda language: english if language is ENGLISH else shipped_list(language))


@dataclass(frozen=True)
class ParsedList:
    words: frozenset[str]
    skipped: tuple[str, ...]


def parse_list(text: str) -> ParsedList:
    """Find the five-letter words of a list, in any letter case and with any separators.

    An entry is kept or skipped whole, so "o'clock" never becomes "clock".
    """
    pieces = SEPARATORS.split(unicodedata.normalize("NFKC", text).lower())
    entries = [entry for piece in pieces if (entry := AROUND.sub("", piece))]
    words = frozenset(entry for entry in entries if re.fullmatch("[a-z]{5}", entry))
    return ParsedList(words, tuple(entry for entry in entries if entry not in words))


def import_words(connection: Connection, words: frozenset[str]) -> frozenset[str]:
    """Allow these as guesses, and return those that were not allowed already."""
    new = words - with_imported(imported.all_words(connection)).of(ENGLISH).guesses
    # Shipped words are stored too, so that they stay if a later release drops them.
    imported.add_words(connection, words)
    return new


def word_lists(connection: Connection) -> WordLists:
    cached: WordListCache = current_app.extensions["word_lists"]
    return cached.load(connection)
