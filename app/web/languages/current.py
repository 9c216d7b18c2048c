"""The language and the number style of whoever is asking."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol
from flask import g, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from app.engine.number_style import NumberStyle
from app.engine.spelling import Spelling
from app.store.queries.classes import Class
from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from app.web.identity import current_class, current_student, current_teacher
from app.web.languages.catalogs import ENGLISH, Language, languages
from app.web.languages.translator import Translator
from app.web.urls import TEACHERS_PAGES

COOKIE = "language"
"""Holds a visitor's choice. A student's or a teacher's is stored with their account."""


def translator() -> Translator:
    """Return this request's translator, which is chosen when it is first needed."""
    found: Translator | None = g.get("translator")
    if found is None:
        found = g.translator = choose_translator()
    return found


def translate(text: object) -> str:
    """Write any text in the language of whoever is asking. A template does this unasked."""
    return translator().text(text)


def spelling() -> Spelling:
    """Say how to read what whoever is asking has typed."""
    return Spelling(translator().number_style, languages().translations)


def use_number_style(style: str) -> None:
    """Write and read numbers in a class's style, for the rest of this request."""
    g.translator = translator()._replace(number_style=NumberStyle(style))


@contextmanager
def translating(other: Translator) -> Iterator[None]:
    """Write for somebody else for a while, as for a worksheet or another student's scene."""
    own, g.translator = g.get("translator"), other
    try:
        yield
    finally:
        g.translator = own


def account_at(path: str) -> Student | Teacher | None:
    """Tell who reads a page. A teacher who has also joined as a student is each on their pages."""
    if path.startswith(TEACHERS_PAGES):
        return current_teacher() or current_student()
    return current_student() or current_teacher()


def choose_translator() -> Translator:
    language, number_style = browsers_translator()
    account = account_at(request.path)
    if isinstance(account, Student) and (class_ := current_class()):
        return students_translator(account.language, class_, language)
    if account:
        language = languages().get(account.language or "", language)
    return Translator(language, number_style)


def students_translator(own: str | None, class_: Class, browsers: Language) -> Translator:
    """Pick the student's own language, or else their class's, or else their browser's."""
    language = languages().get(own or class_.language or "", browsers)
    return Translator(language, NumberStyle(class_.number_style))


def browsers_translator() -> Translator:
    """Pick what was chosen in this browser, or else what it asks for."""
    if "browsers_translator" not in g:
        spoken = languages()
        asked, style = accepted(request.headers.get("Accept-Language", ""), tuple(spoken))
        language = spoken.get(request.cookies.get(COOKIE, ""), spoken[asked])
        g.browsers_translator = Translator(language, style)
    found: Translator = g.browsers_translator
    return found


@lru_cache(256)
def accepted(header: str, codes: tuple[str, ...]) -> tuple[str, NumberStyle]:
    """Read Accept-Language. The number style is that of its first choice, spoken here or not.

    >>> accepted("es-MX,en;q=0.5", ("en", "es")), accepted("de,es;q=0.5", ("en", "es"))
    (('es', <NumberStyle.POINT: 'point'>), ('es', <NumberStyle.COMMA: 'comma'>))
    """
    # Werkzeug's best_match would prefer an exact "en" to the "es-MX" before it.
    tags = [tag for tag, quality in parse_accept_header(header, LanguageAccept) if quality]
    spoken = filter(
        None, (Locale.negotiate([tag], codes, aliases={}) for tag in map(code_of, tags))
    )
    return str(next(spoken, ENGLISH)), number_style_of(tags[0] if tags else ENGLISH)


def code_of(tag: str) -> str:
    return tag.replace("-", "_")


def number_style_of(tag: str) -> NumberStyle:
    """Look up how a region writes numbers, or else how its language usually does."""
    for code in (code_of(tag), code_of(tag).partition("_")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return NumberStyle.COMMA if get_decimal_symbol(code) == "," else NumberStyle.POINT
    return NumberStyle.POINT
