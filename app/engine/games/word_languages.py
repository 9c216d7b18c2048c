"""The languages that Wordle and The GAME are played in. A player's own may be any other."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from app.engine.answers.text import tidy
from app.engine.errors import BadInput
from app.engine.messages import Text, _, pgettext
from app.engine.settings import Choice, Option, Settings

LIGATURES = str.maketrans({"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"})
ACCENTS = re.compile("[\u0300-\u036f]")
ONLY_A_TO_Z = _("Use only the letters A to Z.")


@dataclass(frozen=True, kw_only=True, eq=False)
class WordLanguage:
    code: str
    name: Text
    played_in: Text
    """Says so in a play's heading."""
    keyboard: tuple[str, ...]
    alphabet: str = ascii_lowercase
    only_its_letters: Text = ONLY_A_TO_Z
    has_accents: bool = True

    @cached_property
    def as_setting(self) -> Mapping[str, str]:
        """Name it in a deal or a link. Those in English name no language."""
        return {} if self is ENGLISH else {WORDS.name: self.code}

    def unaccented(self, text: str) -> str:
        """Write lower-case text as tiles do. A letter of the alphabet, such as ñ, stays as it is.

        >>> SPANISH.unaccented("cañón"), FRENCH.unaccented("cañón, cœur")
        ('cañon', 'canon, coeur')
        """
        if text.isascii():
            return text
        return "".join(
            each if each in self.alphabet else ACCENTS.sub("", unicodedata.normalize("NFD", each))
            for each in text.translate(LIGATURES)
        )

    def letters(self, text: str) -> str:
        """Return the letters alone, in lower case and without accents.

        >>> ENGLISH.letters("Déjà vu, it's 9!")
        'dejavuits'
        """
        return "".join(filter(str.isalpha, self.unaccented(tidy(text))))

    def check(self, letters: str) -> None:
        """Raise `BadInput` unless all of these are in the alphabet."""
        if letters.strip(self.alphabet):
            raise BadInput(self.only_its_letters)

    def word(self, typed: str) -> str:
        """Read a word of five letters.

        >>> ENGLISH.word("CRANE "), SPANISH.word("Árbol")
        ('crane', 'arbol')
        """
        word = self.unaccented(tidy(typed)) if self.has_accents else tidy(typed)
        self.check(word)
        if len(word) != 5:
            raise BadInput(
                _("A guess needs five letters. That one has {number}.", number=len(word))
            )
        return word


ENGLISH = WordLanguage(
    code="en",
    name=pgettext("language", "English"),
    played_in=_("In English"),
    keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    has_accents=False,
)
SPANISH = WordLanguage(
    code="es",
    name=pgettext("language", "Spanish"),
    played_in=_("In Spanish"),
    keyboard=("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    alphabet="abcdefghijklmnñopqrstuvwxyz",
    only_its_letters=_("Use only the letters A to Z, and Ñ."),
)
FRENCH = WordLanguage(
    code="fr",
    name=pgettext("language", "French"),
    played_in=_("In French"),
    keyboard=("azertyuiop", "qsdfghjklm", "wxcvbn"),
)
WORD_LANGUAGES = {each.code: each for each in (ENGLISH, SPANISH, FRENCH)}


class LanguageChoice(Choice):
    def describe(self, value: str) -> Text:
        return WORD_LANGUAGES[value].played_in


WORDS = LanguageChoice(
    name="words",
    label=_("Language of the words"),
    hint=_("There is no need to type accents."),
    options=tuple(Option(each.code, each.name) for each in WORD_LANGUAGES.values()),
)


def language_of(chosen: Mapping[str, Any]) -> WordLanguage:
    """Return the language of a game's settings or of its deal."""
    return WORD_LANGUAGES[chosen.get(WORDS.name, ENGLISH.code)]


def in_language_of(parent: Settings, problem: Settings) -> Settings:
    """Give a problem the language of the game that sets it, if it is played in one."""
    return {**problem, **language_of(parent).as_setting} if WORDS.name in problem else problem
