"""The languages that Recess speaks. Each but English is a .po file, which is read as it is."""

import gettext
import logging
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from flask import current_app

from app.engine.messages import PLACEHOLDER, Message

ENGLISH = "en"
log = logging.getLogger(__name__)

Key = tuple[str, str]
"""A message's context, and its English."""


class Entry(NamedTuple):
    """A message's translation."""

    forms: tuple[str, ...]
    """One for each of the language's plural forms, if it has a count."""
    form_for: Callable[[int], int]
    files: frozenset[str]
    """The source files that use it."""


class Language:
    def __init__(self, code: str, files: Sequence[Path] = ()) -> None:
        """Where two of the files translate one message, the later one counts."""
        self.code, self.files = code, files
        self.locale = Locale.parse(code)
        self.tag = code.replace("_", "-")

    @cached_property
    def name(self) -> str:
        """Its own name for itself."""
        return (self.locale.display_name or self.code).capitalize()

    @cached_property
    def direction(self) -> str:
        return self.locale.text_direction

    @cached_property
    def entries(self) -> dict[Key, Entry]:
        return read_entries(self.code, self.files) if self.files else {}

    def wording(self, message: Message) -> str:
        """Look a message up, with its placeholders still in it. English stands in for a gap."""
        if not (entry := self.entries.get((message.context, message.english))):
            return message.english_form
        form = entry.form_for(message.count) if message.plural else 0
        return entry.forms[min(form, len(entry.forms) - 1)]


class Languages(dict[str, Language]):
    """Every language by its code, with English first."""

    def translations(self, message: Message) -> list[str]:
        """List a message's wording in each language."""
        return list(dict.fromkeys(each.wording(message) for each in self.values()))


def find_languages(*folders: Path) -> Languages:
    """Find a language for each name, such as es.po, that a file in these folders has."""
    files = [file for folder in folders for file in sorted(folder.glob("*.po"))]
    found = Languages()
    for code in dict.fromkeys([ENGLISH, *(file.stem for file in files)]):
        try:
            found[code] = Language(code, [file for file in files if file.stem == code])
        except (UnknownLocaleError, ValueError):
            log.warning("%s.po is not used. Name it for its language, like es.po or de.po.", code)
    return found


def languages() -> Languages:
    found: Languages = current_app.extensions["languages"]
    return found


def read_entries(code: str, files: Iterable[Path]) -> dict[Key, Entry]:
    """Read the finished translations in some files. Whatever can't be used is logged."""
    # Imported here, so that a class that needs only English never waits for them.
    from babel.messages.pofile import PoFileError, read_po

    entries: dict[Key, Entry] = {}
    for path in files:
        try:
            with path.open(encoding="utf-8-sig") as file:
                catalog = read_po(file, code, abort_invalid=True)
            form_for = gettext.c2py(catalog.plural_expr)
        except (OSError, PoFileError, ValueError) as error:
            log.warning("%s is not used: %s", path, error)
            continue
        for each in catalog:
            english, forms = filled_in(each.id), filled_in(each.string)
            if each.fuzzy or not (english and len(forms) >= min(len(english), catalog.num_plurals)):
                continue
            if not placeholders(forms) <= placeholders(english) | {"count"}:
                log.warning("%s: “%s” has a name in braces that its English lacks.", path, forms[0])
                continue
            key = each.context or "", english[0]
            used_in = entries[key].files if key in entries else [at for at, _ in each.locations]
            entries[key] = Entry(forms, form_for, frozenset(used_in))
    return entries


def filled_in(forms: str | Sequence[str] | None) -> tuple[str, ...]:
    return tuple(filter(None, [forms] if isinstance(forms, str) else forms or ()))


def placeholders(forms: Iterable[str]) -> set[str]:
    return {name for form in forms for name in PLACEHOLDER.findall(form)}
