"""Sentences as data. The engine says what is to be said, and the web layer picks the language.

Babel extracts the English from calls of `_`, `ngettext` and `pgettext`, so give it as a literal.
Write each sentence whole, with a name in braces for whatever varies.

>>> step = _("Divide both sides by {number}.", number=4)
>>> step.arguments
{'number': 4}
>>> print(ngettext("{count} list", "{count} lists", 1956))
1,956 lists
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Math(str):
    """Numbers and signs with no words, written with a decimal point, and ", " between items.

    They are shown in the reader's number style, so "(0.5, 2)" may become "(0,5; 2)".
    """


class English(str):
    """Words that are English for every reader, such as a passage whose words are to be counted."""

    lang = "en"


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence or a label that is yet to be translated. Its `str` is the English."""

    english: str
    arguments: Mapping[str, object] = field(default_factory=dict, hash=False)
    """Each is a text or a whole number. A plain `str`, such as a name, is shown just as it is."""
    context: str = ""
    """Tells apart two uses of the same English, which other languages may word differently."""
    plural: str = ""
    count: int = 1

    @property
    def english_form(self) -> str:
        return self.english if self.count == 1 else self.plural

    def format(self, **arguments: object) -> "Message":
        """Give its arguments to a message that was marked without them, as in a table."""
        return replace(self, arguments={**self.arguments, **arguments})

    def __str__(self) -> str:
        return as_english(self)


@dataclass(frozen=True, slots=True)
class Series:
    """Several items, which each language lists in its own way, as in "2, 3 and 5"."""

    items: tuple[object, ...]
    conjunction: Literal["and", "or"]

    def __str__(self) -> str:
        return as_english(self)


@dataclass(frozen=True, slots=True)
class Joined:
    """Whole sentences or labels, one after another."""

    parts: tuple[object, ...]
    separator: str
    """`Math(", ")` keeps items that hold numbers apart in either number style."""

    def __str__(self) -> str:
        return as_english(self)


Text = str | Message | Series | Joined
"""Anything that a user reads. A plain `str` is never translated."""


def _(english: str, /, **arguments: object) -> Message:
    """Mark a sentence or a label for translation."""
    return Message(english, arguments)


def pgettext(context: str, english: str, /, **arguments: object) -> Message:
    """Mark a text whose English has more than one meaning. `context` says which is meant."""
    return Message(english, arguments, context)


def ngettext(singular: str, plural: str, count: int, /, **arguments: object) -> Message:
    """Mark a text whose wording depends on a count, which it can show as {count}."""
    return Message(singular, {"count": Math(f"{count:,}"), **arguments}, "", plural, count)


def all_of(items: Iterable[object]) -> Series:
    """List items with "and".

    >>> print(all_of([2, 3, 5]))
    2, 3 and 5
    """
    return Series(tuple(items), "and")


def any_of(items: Iterable[object]) -> Series:
    """List items with "or"."""
    return Series(tuple(items), "or")


def joined(parts: Iterable[Text | None], separator: str = " ") -> Text:
    """Put whole sentences or labels in a row, leaving out the empty ones.

    >>> print(joined([_("Survival"), "", _("Hard mode")], " · "))
    Survival · Hard mode
    """
    kept = tuple(filter(None, parts))
    return Joined(kept, separator) if len(kept) > 1 else kept[0] if kept else ""


def as_english(text: object) -> str:
    """Write a text's English, to name it or to read it by. It is never for a reader."""
    match text:
        case Message():
            return fill(text.english_form, text.arguments, as_english)
        case Series():
            *first, last = list(map(as_english, text.items)) or [""]
            return f"{', '.join(first)} {text.conjunction} {last}" if first else last
        case Joined():
            return text.separator.join(map(as_english, text.parts))
    return str(text)


def as_math(text: Text) -> Text:
    """Take a plain `str` for `Math`, as it is in a question or a step that needs no words."""
    return Math(text) if type(text) is str else text


def quotes_english(text: object) -> bool:
    """Whether a text is `English`, or has some among its arguments or its items."""
    if isinstance(text, Message):
        return any(map(quotes_english, text.arguments.values()))
    if isinstance(text, Series):
        return any(map(quotes_english, text.items))
    return isinstance(text, English)


def fill(wording: str, arguments: Mapping[str, object], write: Callable[[Any], str]) -> str:
    """Put arguments in their places. Unlike `str.format`, it is safe with any wording."""
    if not arguments:
        return wording
    return PLACEHOLDER.sub(lambda found: write(arguments.get(found[1], found[0])), wording)


def as_data(text: object) -> Any:
    """Turn a text into data for JSON, so that it can be stored and then read in any language.

    >>> as_data(_("It gave {value}.", value=Math("0.5")))
    {'english': 'It gave {value}.', 'arguments': {'value': {'math': '0.5'}}}
    """
    match text:
        case Message():
            data: dict[str, Any] = {"english": text.english}
            if text.arguments:
                data["arguments"] = {name: as_data(each) for name, each in text.arguments.items()}
            if text.context:
                data["context"] = text.context
            return data | {"plural": text.plural, "count": text.count} if text.plural else data
        case Series():
            return {"items": list(map(as_data, text.items)), "conjunction": text.conjunction}
        case Joined():
            return {"parts": list(map(as_data, text.parts)), "separator": text.separator}
        case Math():
            return {"math": str(text)}
        case English():
            return {"in_english": str(text)}
    return str(text)


def from_data(data: Any) -> Text:
    """Read what `as_data` wrote. Text that was stored as plain English stays as it is."""
    match data:
        case {"english": _}:
            arguments = {name: from_data(each) for name, each in data.get("arguments", {}).items()}
            return Message(**{**data, "arguments": arguments})
        case {"items": items, "conjunction": conjunction}:
            return Series(tuple(map(from_data, items)), conjunction)
        case {"parts": parts, "separator": separator}:
            return Joined(tuple(map(from_data, parts)), separator)
        case {"math": math}:
            return Math(math)
        case {"in_english": words}:
            return English(words)
    return str(data)
