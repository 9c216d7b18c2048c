"""The languages that Recess speaks. Each but English is a .po file, which is read as it is."""

import gettext
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale, localedata
from flask import current_app

from app.engine.messages import PLACEHOLDER, Message
from app.files.text_files import decode

ENGLISH = "en"
UNCLOSED = re.compile(r'(?m)^ *msg.*[^"\s](?=\s*?$)')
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
        return read_entries(self.code, self.files)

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
    """Find a language for each name, such as es.po, that a file in these folders has.

    Those with a file outside the first folder are read now, so that a start names any fault.
    """
    files = [file for folder in folders for file in sorted(folder.glob("*.po*"))]
    found = Languages({ENGLISH: Language(ENGLISH)})
    for file in files:
        if file.suffix == ".po" and localedata.exists(file.stem):
            found[file.stem] = Language(
                file.stem, [each for each in files if each.name == file.name]
            )
        else:
            log.warning("%s is not used. Name it for its language, like es.po or de.po.", file)
    for language in found.values():
        if any(file.parent != folders[0] for file in language.files):
            log.info("%s has %d translations.", language.name, len(language.entries))
    return found


def languages() -> Languages:
    found: Languages = current_app.extensions["languages"]
    return found


def read_entries(code: str, files: Iterable[Path]) -> dict[Key, Entry]:
    """Read a language's file, and then any that corrects it."""
    entries: dict[Key, Entry] = {}
    for path in files:
        found = dict(entries_in(path, code))
        if entries:
            for _context, english in found.keys() - entries.keys():
                log.warning("%s: Recess has no “%s”. Check its msgid and msgctxt.", path, english)
            found = {
                key: each._replace(files=entries[key].files)
                for key, each in found.items()
                if key in entries
            }
        entries |= found
    return entries


def entries_in(path: Path, code: str) -> Iterator[tuple[Key, Entry]]:
    """Read the finished translations in a file. Whatever can't be used is logged."""
    from babel.messages.pofile import PoFileError, read_po  # here, since English needs neither

    try:
        text = decode(path.read_bytes())
        if unclosed := UNCLOSED.search(text):  # from which Babel would drop the last letter
            raise ValueError(f"this line must end with a quote: {unclosed[0]}")
        catalog = read_po(StringIO(text, newline=None), code, abort_invalid=True)
        form_for = gettext.c2py(catalog.plural_expr)
    except (OSError, PoFileError, ValueError) as error:
        log.warning("%s is not used: %s %s", path, error, getattr(error, "line", ""))
        return
    for each in catalog:
        english, forms = filled_in(each.id), filled_in(each.string)
        if each.fuzzy or not (english and len(forms) >= min(len(english), catalog.num_plurals)):
            continue
        if placeholders(forms) - {"count"} == placeholders(english) - {"count"}:
            used_in = frozenset(file for file, _line in each.locations)
            yield (each.context or "", english[0]), Entry(forms, form_for, used_in)
        else:
            log.warning("%s: “%s” must have just the names in braces of its msgid.", path, forms[0])


def filled_in(forms: str | Sequence[str] | None) -> tuple[str, ...]:
    return tuple(filter(None, [forms] if isinstance(forms, str) else forms or ()))


def placeholders(forms: Iterable[str]) -> set[str]:
    return {name for form in forms for name in PLACEHOLDER.findall(form)}
