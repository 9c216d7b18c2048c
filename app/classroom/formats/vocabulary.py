"""The words that a teacher's file may have, in any language that Recess speaks.

A message lists some words that mean the same, with | between them. A reader puts each that it finds
into English, for which it has patterns already. Accents and case don't count.
"""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from app.engine.answers.typed_words import any_phrase, split_words
from app.engine.messages import Message
from app.web.languages.catalogs import Language, languages
from app.web.languages.current import translator

MAX_PHRASE = 60
NOT_COMPARED = re.compile(r"[^\w#°]|_")


class Lookup(NamedTuple):
    english: dict[str, str]
    """The English for each phrase of another language, by its `key`."""
    pattern: str
    within_text: re.Pattern[str]


class Vocabulary:
    """Some messages that list words. Where two have the same word, the first counts."""

    def __init__(self, *messages: Message) -> None:
        self.messages = messages

    @property
    def lookup(self) -> Lookup:
        return lookup_for(self, *languages().values())

    @property
    def pattern(self) -> str:
        """A regular expression for any of its phrases, in any language."""
        return self.lookup.pattern

    def in_english(self, phrase: str) -> str:
        """Put a phrase into English, or return it as it is if it is not listed."""
        is_worth_a_look = 0 < len(phrase) <= MAX_PHRASE and not phrase.isdigit()
        return self.lookup.english.get(key(phrase), phrase) if is_worth_a_look else phrase

    def replaced(self, text: str) -> str:
        """Put each listed phrase within a text into English."""
        return self.lookup.within_text.sub(lambda found: self.in_english(found[0]), text)


def words_of(message: Message, language: Language) -> list[str]:
    return split_words(language.wording(message))


def own_word(message: Message) -> str:
    """Return the word that is written for whoever is asking, which is the first in the list."""
    return words_of(message, translator().language)[0]


def key(phrase: str) -> str:
    """Reduce a phrase to its letters and digits, in lower case and without accents.

    >>> key("Nom de l’élève") == key("NOM DE L'ELEVE")
    True
    """
    return NOT_COMPARED.sub("", normalize("NFKD", phrase).casefold())


@lru_cache(128)
def lookup_for(vocabulary: Vocabulary, english: Language, *others: Language) -> Lookup:
    own = [word for message in vocabulary.messages for word in words_of(message, english)]
    foreign = [
        (word, words_of(message, english)[0].casefold())
        for message in vocabulary.messages
        for language in others
        for word in words_of(message, language)
    ]
    # A word that is English but for its accents, such as "tolérance", means what the English does.
    alike = {key(word): word.casefold() for word in own}
    found = {
        key(word): alike.get(key(word), meaning)
        for word, meaning in reversed(foreign)
        if key(word) and word.casefold() not in alike.values()
    }
    pattern = f"(?i:{any_phrase({*own, *(word for word, _meaning in foreign)})})"
    return Lookup(found, pattern, re.compile(rf"(?<!\w){pattern}(?!\w)"))
