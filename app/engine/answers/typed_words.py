"""Words that may be typed in any language. Each set of them is a message, with | between them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from app.engine.answers.text import plain
from app.engine.messages import Message
from app.engine.spelling import Spelling

ACCENTS = re.compile("[\u0300-\u0337\u0339-\u036f]")  # but not the stroke that makes = into ≠


def unaccented(text: str) -> str:
    return ACCENTS.sub("", unicodedata.normalize("NFD", text))


def bare(text: str) -> str:
    """Reduce a text to its words, without case, accents or punctuation.

    >>> bare("¡Égalité, c’est ça!")
    'egalite cest ca'
    """
    text = unaccented("".join(map(plain, text)).lower())
    return " ".join(re.findall(r"\w+", text.replace("'", "")))


@lru_cache(512)
def wordings(words: Message, spelling: Spelling) -> tuple[str, ...]:
    """List a message's words in every language, in lower case and without accents."""
    every = "".join(map(plain, "|".join(spelling.translations(words))))
    found = (" ".join(each.split()) for each in unaccented(every.lower()).split("|"))
    return tuple(dict.fromkeys(filter(None, found)))


def pattern(some: Iterable[Message], spelling: Spelling) -> str:
    """Write a regex for any of these words, in tidy text without accents."""
    found = sorted((each for words in some for each in wordings(words, spelling)), key=len)
    return f"(?:{'|'.join(map(re.escape, reversed(found))) or '(?!)'})"


def says(typed: str, words: Message, spelling: Spelling) -> bool:
    """Whether a text is one of these words, whatever its case, accents and punctuation."""
    return bare(typed) in bare_wordings(words, spelling)


@lru_cache(512)
def bare_wordings(words: Message, spelling: Spelling) -> frozenset[str]:
    return frozenset(filter(None, map(bare, wordings(words, spelling))))
