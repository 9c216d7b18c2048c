"""Words that may be typed in any language. Each set of them is a message, with | between them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from app.engine.answers.text import plain
from app.engine.messages import Message, pgettext
from app.engine.spelling import Spelling

ACCENTS = re.compile("[\u0300-\u0337\u0339-\u036f]")  # but not the stroke that makes = into ≠
LETTER = re.compile(r"[^\W\d_]")
"""A text without one has no words, and so is read without loading any catalog."""

# Translators: a "typed" message lists what a student may type, with | between. Give as many as
# your language needs. Capitals and accents don't count.
AND = pgettext("typed: between items, and in 1 and 1/2", "and")
OR = pgettext("typed: between two answers", "or")
TO = pgettext("typed: in the ratio 2 to 3", "to")
WHOLES = pgettext("typed: between the parts of 1 and 1/2", "and")
OVER = pgettext("typed: in the fraction 3 over 5", "over")
LEAD_IN = pgettext("typed: before a number or a square, as in on d6", "in|on|at|by")
NO_ANSWER = pgettext(
    "typed: there is no answer",
    "none|nothing|no|false|never|impossible|not possible|empty"
    "|can't|cannot|can't be done|cannot be done",
)
THERE_IS = pgettext(
    "typed: before impossible or no solution", "there is|there's|there are|it is|it's"
)
NOT_ONE = pgettext("typed: before solution", "no|not a|not an")
SOLUTION = pgettext(
    "typed: what there is none of",
    "solution|solutions|real solution|real solutions|root|roots|real root|real roots"
    "|rotation|rotations|real rotation|real rotations|way|ways|real way|real ways"
    "|answer|answers|real answer|real answers",
)


def unaccented(text: str) -> str:
    return ACCENTS.sub("", unicodedata.normalize("NFD", text))


def bare(text: str) -> str:
    """Reduce a text to its words, without case, accents or punctuation.

    >>> bare("¡Égalité, c’est ça!")
    'egalite cest ca'
    """
    text = unaccented("".join(map(plain, text)).lower())
    return " ".join(re.findall(r"\w+", text.replace("'", "")))


def split_words(wording: str) -> list[str]:
    """Split a list of words that has | between them."""
    return [words for each in wording.split("|") if (words := " ".join(each.split()))]


def any_phrase(phrases: Iterable[str]) -> str:
    """Write a regex for any of some phrases, longest first, with or without each accent."""

    def spellings(letter: str) -> str:
        if (base := unaccented(letter)) != letter and len(base) == 1:
            return f"[{letter}{base}]{ACCENTS.pattern}*"
        return "['’]" if letter in "'’" else re.escape(letter)

    composed = (unicodedata.normalize("NFC", each) for each in phrases)
    ordered = sorted(composed, key=len, reverse=True)
    return f"(?:{'|'.join(''.join(map(spellings, each)) for each in ordered) or '(?!)'})"


@lru_cache(512)
def wordings(words: Message, spelling: Spelling) -> tuple[str, ...]:
    """List a message's words in every language, in lower case and without accents."""
    every = "".join(map(plain, "|".join(spelling.translations(words))))
    return tuple(dict.fromkeys(split_words(unaccented(every.lower()))))


def pattern(some: Iterable[Message], spelling: Spelling) -> str:
    """Write a regex for any of these words, in tidy text without accents."""
    return pattern_of(tuple(some), spelling)


@lru_cache(512)
def pattern_of(some: tuple[Message, ...], spelling: Spelling) -> str:
    return any_phrase(each for words in some for each in wordings(words, spelling))


def says(typed: str, words: Message, spelling: Spelling) -> bool:
    """Whether a text is one of these words, whatever its case, accents and punctuation."""
    return bare(typed) in bare_wordings(words, spelling)


@lru_cache(512)
def bare_wordings(words: Message, spelling: Spelling) -> frozenset[str]:
    return frozenset(filter(None, map(bare, wordings(words, spelling))))


def in_english(text: str, words: Message, spelling: Spelling) -> str:
    """Put a word in English wherever it stands alone in tidy text, which may lose its accents."""
    if not LETTER.search(text):
        return text
    return re.sub(rf"\b{pattern([words], spelling)}\b", words.english, unaccented(text))


def without_lead_in(text: str, spelling: Spelling) -> str:
    """Take off the words that start a spoken answer, as in "in 2 moves".

    >>> without_lead_in("on d6", Spelling())
    'd6'
    """
    if not LETTER.match(text):
        return text
    return re.sub(f"^{pattern([LEAD_IN], spelling)} ", "", unaccented(text))


def is_nothing(text: str, spelling: Spelling) -> bool:
    """Whether tidy text says that there is no answer.

    >>> is_nothing("there are no real roots.", Spelling()), is_nothing("0", Spelling())
    (True, False)
    """
    if re.search(r"\d", text):
        return False
    there_is, no_answer, not_one, solution = (
        pattern([each], spelling) for each in (THERE_IS, NO_ANSWER, NOT_ONE, SOLUTION)
    )
    nothing = rf"¡?(?:{there_is} )?(?:∅|{no_answer}|{not_one} ?{solution}) ?[.!]?"
    return bool(re.fullmatch(nothing, unaccented(text)))
