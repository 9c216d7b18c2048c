"""Reading a key, the cell that says which options are right, and finding when it is in doubt."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from itertools import count
from typing import NamedTuple
from unicodedata import normalize

from app.classroom.formats.sets.cells import is_most
from app.classroom.formats.sets.columns import LETTERS
from app.classroom.formats.vocabulary import Vocabulary, words_of
from app.engine.messages import pgettext
from app.web.languages.catalogs import Language, languages

# But not 1,000, which may be either a decimal or a thousand.
DECIMAL = re.compile(r"-?(?![1-9][0-9]*,[0-9]{3}$)[0-9]{1,20}(?:[.,][0-9]{1,20})?")
NUMERIC = re.compile(r"[-−+$€£]?\.?\d[-\d.,/\s%€]*")
AMOUNT = re.compile(r"-?[0-9]*\.?[0-9]+")
NOT_OF_AN_AMOUNT = re.compile(r"[_^]\{?\d+|:00|[$€£]|(?<=\d)(?<!\b0)[,\s](?=\d{3}\b)")
NUMBER_WORDS = pgettext("in a file: from 0 up", "zero|one|two|three|four|five|six|seven|eight|nine")
AND = pgettext("in a file: between two right answers", "and")
KEY_WORDS = Vocabulary(
    AND,
    pgettext("in a file: between two right answers", "or"),
    pgettext("in a file: before a choice's number", "option|answer|choice"),
)


class KeyMeaning(StrEnum):
    """What a column of keys can mean."""

    NUMBER = "number"
    LETTER = "letter"
    TEXT = "text"
    FROM_ZERO = "from-zero"
    OWN = "own"
    """It is the right answer itself, and the options are all wrong."""
    FIRST = "first"
    """It is no key, but one more wrong answer. The first option is right."""


USUAL = (KeyMeaning.NUMBER, KeyMeaning.LETTER, KeyMeaning.TEXT)


class Keyed(NamedTuple):
    """A row's key, and its options in their places."""

    key: str
    options: Sequence[str]

    def readings(self, ways: Iterable[KeyMeaning]) -> dict[KeyMeaning, tuple[str, ...]]:
        """List the right answers for each of these ways in which the key can be read."""
        texts = [*self.options, self.key]
        found = {way: sorted(self.places(way)) for way in ways if self.key}
        return {way: tuple(texts[n] for n in places) for way, places in found.items() if places}

    def places(self, way: KeyMeaning) -> set[int]:
        """Find the options that the key names. The place after them is the key's own."""
        key, options = self
        match way:
            case KeyMeaning.NUMBER | KeyMeaning.FROM_ZERO:
                return named(key, map(str, count(1 if way is KeyMeaning.NUMBER else 0)), options)
            case KeyMeaning.LETTER:
                if both := re.fullmatch(r"(\w)[.)] +(.+)", key):  # as in "B) Paris"
                    return named(both[1], LETTERS, options) & by_text(both[2], options)
                return named(key, LETTERS, options)
            case KeyMeaning.TEXT:
                return by_text(key, options) or by_value(key, options)
            case KeyMeaning.OWN:
                return set() if key in options else {len(options)}
            case KeyMeaning.FIRST:
                return {0} if options[0] and self.is_an_answer else set()

    @property
    def looks_like_an_option(self) -> bool:
        """Whether the key is a number among numbers, or a letter among letters."""
        form = NUMERIC if NUMERIC.fullmatch(self.key) else re.compile(r"[a-zA-Z]")
        alike = [bool(form.fullmatch(each)) for each in self.options if each]
        return bool(form.fullmatch(self.key)) and 2 * sum(alike) >= len(alike)

    @property
    def is_among_amounts(self) -> bool:
        """Whether the key is a number, and the options are such as 4 legs or six."""
        amounts = (amount(each) is not None for each in self.options if each)
        return bool(DECIMAL.fullmatch(self.key)) and is_most(amounts)

    @property
    def names_a_place(self) -> bool:
        return bool(self.places(KeyMeaning.NUMBER) or self.places(KeyMeaning.LETTER))

    @property
    def is_an_answer(self) -> bool:
        """Whether the key could be one more answer beside the options."""
        fits_in = not self.names_a_place or self.looks_like_an_option
        return fits_in and self.key not in self.options


def named(key: str, names: Iterable[str], options: Sequence[str]) -> set[int]:
    """Find the options that a key lists by these names, if it says nothing else."""
    parts = names_in(with_english_words(key[:200]))
    places = {name: n for n, name in zip(range(len(options)), names, strict=False) if options[n]}
    return {places[part] for part in parts} if parts <= places.keys() else set()


def with_english_words(key: str) -> str:
    """Translate the words before a key's last. That one is no conjunction, as in "2 y"."""
    first, space, last = key.rpartition(" ")
    return KEY_WORDS.replaced(first) + space + last if first else key


@lru_cache(256)
def names_in(key: str) -> frozenset[str]:
    # A spreadsheet whose decimal sign is a comma takes 1,3 for the number 1.3.
    words = re.sub(
        r"[.,]0+$|\b(option|answer|choice|and|or)", " ", normalize("NFKC", key).casefold()
    )
    return frozenset(re.findall(r"[^\s,;.&|()\[\]#_]+", words))


def decimal(text: str) -> Decimal:
    return Decimal(text.replace(",", "."))


@lru_cache(2048)
def value_of(text: str) -> object:
    return decimal(text) if DECIMAL.fullmatch(text) else " ".join(text.casefold().split())


def by_text(key: str, options: Sequence[str]) -> set[int]:
    for fold in (str.strip, value_of):
        wanted = fold(key)
        if found := {n for n, text in enumerate(options) if text and fold(text) == wanted}:
            return found
    # Several texts with commas between them, as in Kahoot's reports.
    found = {n for n, text in enumerate(options) if text and f", {text}, " in f", {key}, "}
    return found if len(", ".join(options[n] for n in found)) == len(key) else set()


def amount(text: str) -> Decimal | None:
    """Find the one number in a text, whatever its unit.

    >>> [str(amount(each)) for each in ("$1,000", "x = −3", "2,5 m^2", "3:00", "0,125 kg")]
    ['1000', '-3', '2.5', '3', '0.125']
    """
    text = NOT_OF_AN_AMOUNT.sub("", text[:200].casefold())
    found = AMOUNT.findall(text.replace("−", "-").replace(",", "."))
    if not found:
        numbers = in_words(*languages().values())
        found = list({numbers[word] for word in text.split() if word in numbers})
    return Decimal(found[0]) if len(found) == 1 else None


@lru_cache(8)
def in_words(*spoken: Language) -> dict[str, int]:
    return {word: n for each in spoken for n, word in enumerate(words_of(NUMBER_WORDS, each))}


def by_value(key: str, options: Sequence[str]) -> set[int]:
    """Find the one option that is the key with a unit or a label, as $2 is 2 and Point B is B."""
    if DECIMAL.fullmatch(key):
        number, amounts = decimal(key), list(enumerate(map(amount, options)))
        found = {n for n, each in amounts if each == number}
        found = found or {n for n, each in amounts if each == 100 * number and "%" in options[n]}
    elif re.fullmatch("[a-zA-Z]", key):
        labeled = re.compile(rf"(?:\w+ )?(?:\\\()?{key}(?:\\\))?")
        found = {n for n, text in enumerate(options) if labeled.fullmatch(text)}
    else:
        return set()
    return found if len(found) == 1 else set()


def may_be_own(rows: Sequence[Keyed]) -> bool:
    """Whether a column of keys that comes before the options may hold the answers themselves."""
    return any(row.key and not row.readings(USUAL) for row in rows) or is_most(
        row.is_an_answer or row.is_among_amounts or not row.options[0] for row in rows
    )


def likely_ways(
    rows: Sequence[Keyed], ways: Sequence[KeyMeaning], stated: KeyMeaning | None
) -> list[KeyMeaning]:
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
        # That it could be an answer, as anything could, does not rule out a plain number or letter.
        names = [row for row in rows if fit_all == [KeyMeaning.OWN] and not row.is_an_answer]
        kept = {way for row in names for way in row.readings(ways)}
        return [way for way in best_first if 2 * fits[way] > len(readable) or way in kept]
    return best_first or [KeyMeaning.TEXT]
