"""Reading a key, the cell that says which options are right, and finding when it is in doubt."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple
from unicodedata import normalize

from app.classroom.sets.formats.columns import LETTERS

DECIMAL = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,20})?")
NUMERIC = re.compile(r"[-−+$€£]?\.?\d[-\d.,/ %]*")


class Way(StrEnum):
    """What a column of keys can mean."""

    NUMBER = "number"
    LETTER = "letter"
    TEXT = "text"
    FROM_ZERO = "from-zero"
    OWN = "own"
    """It is the right answer itself, and the options are all wrong."""
    FIRST = "first"
    """It is no key, but one more wrong answer. The first option is right."""


class Keyed(NamedTuple):
    """A row's key, and its options in their places."""

    key: str
    options: Sequence[str]

    def right(self, way: Way) -> list[str]:
        """List the right answers if the key is read this way. There are none if it can't be."""
        places = READERS[way](*self) if self.key else set()
        return [each for n, each in enumerate([*self.options, self.key]) if n in places]

    def readings(self, ways: Sequence[Way]) -> dict[Way, tuple[str, ...]]:
        return {way: tuple(right) for way in ways if (right := self.right(way))}

    @property
    def looks_like_an_option(self) -> bool:
        """Whether the key is a number among numbers, or a letter among letters."""
        form = NUMERIC if NUMERIC.fullmatch(self.key) else re.compile(r"[a-zA-Z]")
        alike = [bool(form.fullmatch(each)) for each in self.options if each]
        return bool(form.fullmatch(self.key)) and 2 * sum(alike) >= len(alike)


def named(key: str, names: Sequence[str], options: Sequence[str]) -> set[int]:
    folded = normalize("NFKC", key[:200]).casefold()
    # A spreadsheet whose decimal sign is a comma takes 1,3 for the number 1.3.
    words = re.sub(r"[.,]0+$|\b(option|answer|choice|and|or)", " ", folded)
    parts = set(re.findall(r"[^\s,;.&|()\[\]#_]+", words))
    places = {name: place for place, name in enumerate(names) if options[place]}
    return {places[part] for part in parts} if parts <= places.keys() else set()


def by_number(key: str, options: Sequence[str]) -> set[int]:
    return named(key, [str(n) for n in range(1, len(options) + 1)], options)


def from_zero(key: str, options: Sequence[str]) -> set[int]:
    return named(key, [str(n) for n in range(len(options))], options)


def by_letter(key: str, options: Sequence[str]) -> set[int]:
    letters = LETTERS[: len(options)]
    if both := re.fullmatch(r"(\w)[.)] +(.+)", key):  # as in "B) Paris"
        return named(both[1], letters, options) & by_text(both[2], options)
    return named(key, letters, options)


def by_text(key: str, options: Sequence[str]) -> set[int]:
    def value(text: str) -> object:
        return Decimal(text) if DECIMAL.fullmatch(text) else " ".join(text.casefold().split())

    for fold in (str.strip, value):
        wanted = fold(key)
        if found := {n for n, text in enumerate(options) if text and fold(text) == wanted}:
            return found
    # Several texts with commas between them, as in Kahoot's reports.
    found = {n for n, text in enumerate(options) if text and f", {text}, " in f", {key}, "}
    return found if len(", ".join(options[n] for n in found)) == len(key) else set()


def is_an_answer(key: str, options: Sequence[str]) -> bool:
    """Whether a key could be one more answer beside the options."""
    is_a_name = by_number(key, options) or by_letter(key, options)
    fits_in = not is_a_name or Keyed(key, options).looks_like_an_option
    return fits_in and key not in options


READERS: dict[Way, Callable[[str, Sequence[str]], set[int]]] = {
    Way.NUMBER: by_number,
    Way.LETTER: by_letter,
    Way.TEXT: by_text,
    Way.FROM_ZERO: from_zero,
    Way.OWN: lambda key, options: {len(options)} if is_an_answer(key, options) else set(),
    Way.FIRST: lambda key, options: {0} if options[0] and is_an_answer(key, options) else set(),
}
USUAL = (Way.NUMBER, Way.LETTER, Way.TEXT)


def likely_ways(rows: Sequence[Keyed], ways: Sequence[Way], stated: Way | None) -> list[Way]:
    """List the ways in which a column of keys may be meant, the likeliest first.

    A way is ruled out if it fits at most half of the keys while another fits them all. `stated` is
    what the table's headings say, which holds unless the keys contradict it.
    """
    readable = [found for row in rows if (found := row.readings(ways))]
    fits = Counter(way for found in readable for way in found)
    best_first = sorted(fits, key=lambda way: (-fits[way], ways.index(way)))
    fit_all = [way for way in best_first if fits[way] == len(readable)]
    if stated and (stated in fit_all or not fit_all):
        return [stated]
    if fit_all:
        return [way for way in best_first if 2 * fits[way] > len(readable)]
    return best_first or [Way.TEXT]
