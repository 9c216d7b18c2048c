"""The phrases in each language. Each is well known, suits a school, and outlasts the head start."""

from typing import NamedTuple

from app.engine.games.the_game.phrases import english, french, spanish
from app.engine.messages import Text, _, pgettext

NO_CATEGORY = "From your teacher"
CATEGORIES = {
    "A saying": pgettext("kind of phrase", "A saying"),
    "A figure of speech": pgettext("kind of phrase", "A figure of speech"),
    "Math": pgettext("kind of phrase", "Math"),
    "Science": pgettext("kind of phrase", "Science"),
    "Computers": pgettext("kind of phrase", "Computers"),
    "A place": pgettext("kind of phrase", "A place"),
    "A story": pgettext("kind of phrase", "A story"),
    "Something to eat": pgettext("kind of phrase", "Something to eat"),
    "Animals": pgettext("kind of phrase", "Animals"),
    "Fun and games": pgettext("kind of phrase", "Fun and games"),
}
"""By the ids that deals store, so those never change."""


class Phrase(NamedTuple):
    category: str
    text: str

    @property
    def clue(self) -> Text:
        """The category, as it is shown. One that a teacher typed is not translated."""
        if self.category == NO_CATEGORY:
            return _("From your teacher")
        return CATEGORIES[self.category] if self in OUR_OWN else self.category


PHRASES = {
    code: tuple(
        Phrase(category, text) for category, texts in module.BY_CATEGORY.items() for text in texts
    )
    for code, module in {"en": english, "es": spanish, "fr": french}.items()
}
OUR_OWN = frozenset[Phrase]().union(*PHRASES.values())
