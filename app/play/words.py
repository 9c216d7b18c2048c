"""Wordle's words: the lists in wordlists/, and those that this installation has imported."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from flask import current_app
from sqlalchemy import Connection

from app import resources
from app.store import words as imported

SEPARATORS = re.compile(r"[\s,;:|/\\=()\[\]{}，；、\ufeff\u200b]+")
AROUND = re.compile(r"^\d+\.|^\W+|(?<=\w)\W+$")  # numbering, quotes and bullets


@cache
def shipped(name: str) -> tuple[str, ...]:
    return tuple((resources.folder("wordlists") / f"{name}.txt").read_text("ascii").split())


@cache
def suggestions() -> tuple[str, ...]:
    """No imported word is among them, since nobody has screened those."""
    return tuple(sorted(set(shipped("guesses")) - set(shipped("offensive"))))


class WordLists:
    """Notices an import, even one by another process, without reading every word each time."""

    def __init__(self) -> None:
        self.answers = shipped("answers")
        self._cached = (0, frozenset(shipped("guesses")))

    def guesses(self, connection: Connection) -> frozenset[str]:
        edition, words = self._cached
        if edition != (latest := imported.edition(connection)):
            words = imported.all_words(connection).union(shipped("guesses"))
            self._cached = (latest, words)
        return words


@dataclass(frozen=True)
class ParsedList:
    words: frozenset[str]
    skipped: tuple[str, ...]


def parse_list(text: str) -> ParsedList:
    """The five-letter words of a list in any letter case and with any separators.

    An entry is kept or skipped whole, so "o'clock" never becomes "clock".
    """
    pieces = SEPARATORS.split(unicodedata.normalize("NFKC", text).lower())
    entries = [entry for piece in pieces if (entry := AROUND.sub("", piece))]
    words = frozenset(entry for entry in entries if re.fullmatch("[a-z]{5}", entry))
    return ParsedList(words, tuple(entry for entry in entries if entry not in words))


def import_words(connection: Connection, words: frozenset[str]) -> frozenset[str]:
    """Allow these as guesses, and return those that were not allowed already."""
    new = words - WordLists().guesses(connection)
    # Shipped words are stored too, so that they stay if a later release drops them.
    imported.add_words(connection, words)
    return new


def word_lists() -> WordLists:
    found: WordLists = current_app.extensions["word_lists"]
    return found
