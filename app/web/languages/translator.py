"""Writing the engine's messages in one language and one number style."""

import re
from functools import lru_cache, partial
from typing import NamedTuple

from babel.lists import format_list
from markupsafe import Markup, escape

from app.engine.messages import English, Joined, Math, Message, Series, _, fill, quotes_english
from app.engine.number_style import NumberStyle
from app.web.languages.catalogs import ENGLISH, Language

DECIMAL_COMMA = re.compile(r"\d,\d")
PERCENT = re.compile(r"(\d+(?:[.,]\d+)?)%")


class Translator(NamedTuple):
    language: Language
    number_style: NumberStyle

    @property
    def key(self) -> str:
        """What a cache or an ETag must include, if it stands for anything that was translated."""
        return f"{self.language.code} {self.number_style}"

    def text(self, value: object) -> str:
        """Write any text, or a whole number, as plain text."""
        if type(value) in {str, int}:
            return str(value)
        if isinstance(value, Message):
            return fill(self.language.wording(value), value.arguments, self.text)
        if isinstance(value, Math):
            written = self.number_style.write(value)
            return PERCENT.sub(self.percent, written) if "%" in written else written
        if isinstance(value, Series):
            return self.series(value, list(map(self.text, value.items)))
        if isinstance(value, Joined):
            return self.text(value.separator).join(map(self.text, value.parts))
        return str(value)

    def percent(self, found: re.Match[str]) -> str:
        """Write a bare percent as this language's sentences do, on one line."""
        return self.text(_("{percent}%", percent=found[1])).replace(" ", "\N{NO-BREAK SPACE}")

    def html(self, message: Message) -> Markup:
        """Write a template's message, whose wording is HTML. Its arguments are escaped."""
        return Markup(fill(self.language.wording(message), message.arguments, self.escaped))

    def escaped(self, value: object) -> Markup:
        """Write any text as HTML. What is HTML already stays so, in a series too."""
        if isinstance(value, Markup):
            return value
        if isinstance(value, Message) and not (value.arguments or value.plural):
            return escaped_wording(self.language, value.english, value.context)
        if isinstance(value, Series):
            return Markup(self.series(value, list(map(self.escaped, value.items))))
        if isinstance(value, Joined):
            return self.escaped(value.separator).join(map(self.escaped, value.parts))
        if isinstance(value, English):
            return Markup('<span lang="{}">{}</span>').format(value.lang, value)
        if isinstance(value, Message) and quotes_english(value):
            return Markup(fill(escape(self.language.wording(value)), value.arguments, self.escaped))
        return escape(self.text(value))

    def series(self, series: Series, items: list[str]) -> str:
        # Recess's English has no comma before "and", which is CLDR's British pattern.
        locale = "en_GB" if self.language.code == ENGLISH else self.language.locale
        listed = partial(
            format_list, style="or" if series.conjunction == "or" else "standard", locale=locale
        )
        if self.number_style is NumberStyle.COMMA and any(map(DECIMAL_COMMA.search, items)):
            return "; ".join([*items[:-2], listed(items[-2:])])
        return listed(items)


@lru_cache(8192)
def escaped_wording(language: Language, english: str, context: str) -> Markup:
    """Write a message that has no arguments, as most of those on a page have none."""
    return escape(language.wording(Message(english, context=context)))
