"""Jinja's set-up: its options, and Recess's filters and globals."""

import re
from functools import cache, lru_cache

from flask import Flask
from markupsafe import Markup, escape
from werkzeug.local import LocalProxy

from app import resources
from app.engine.messages import Text, _, as_math, pgettext, quotes_english
from app.web.formulas import with_formulas
from app.web.languages import speech
from app.web.languages.current import translate, translator
from app.web.languages.speech_letters import VARIABLES
from app.web.languages.translator import Translator
from app.web.time_zones import day, day_and_time

SHORT_GROUP = re.compile(r"([\[(][^\[\]()]{1,14}[\])]|√\d+ [=≈] \d+(?:[.,]\d+)?|−\$\d)")
WITH_UNKNOWN = (
    r"(?<![\w./)])(?<!\d,)"
    rf"(?:(?:\d{{0,9}}[a-z]|\?)/(?:\d{{1,9}}|\?)|\d{{1,9}}/[?{VARIABLES}])"
    r"(?![\w/^(]|[.,]\d)"
)
"""A fraction such as x/4, ?/4 or 3/?."""
EXPONENT = r"\^(?:[-−]?(?:\d+|[a-z](?![a-z])|\?)|\([^()]{1,20}\))"
STACKED = re.compile(f"{speech.FRACTION.pattern}|{WITH_UNKNOWN}|{EXPONENT}")
MATH_RUN = re.compile(r"[-−+(\[√]*[\dA-Za-zπ](?:[^\u0590-\u08ff]*[\dA-Za-zπ)\]%°²³=])?")
"""What stands between the words of a language that is written from right to left."""
SPOKEN = Markup('<span class="math" role="img" aria-label="{}">{}</span>')
FRACTION = Markup('{}<span class="fraction"><span>{}</span><i>/</i><span>{}</span></span>')
POWER = Markup("<i>^</i><sup>{}</sup>")
LONG_POWER = Markup("<i>^(</i><sup>{}</sup><i>)</i>")
MACROS = {
    "fields": "fields.html",
    "parts": "play/parts.html",
    "quiz": "play/quiz/pieces.html",
}
"""Globals for the macros that most pages use. An import would be repeated at every rendering."""
ORDINALS = {
    "one": pgettext("ordinal, as for 1", "{number}st"),
    "two": pgettext("ordinal, as for 2", "{number}nd"),
    "few": pgettext("ordinal, as for 3", "{number}rd"),
    "other": pgettext("ordinal", "{number}th"),
}
"""By CLDR's categories, of which a language may use only some."""


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    for each in (unbroken, math, stacked, with_formulas, ordinal, day, day_and_time, qr_code):
        app.add_template_filter(each)
    app.jinja_env.globals |= {name: macros_of(app, file) for name, file in MACROS.items()}
    app.jinja_env.globals.update(if_present=if_present, svg=svg)


@cache
def if_present(template: str) -> list[str]:
    """Name a template for `include`, if it exists. Jinja would search the disk at every miss."""
    return [template] if (resources.folder("templates") / template).exists() else []


@cache
def svg(name: str) -> Markup:
    """Read a drawing that never varies, if there is one. To include it would be slower."""
    found = (resources.folder("templates") / each for each in if_present(name))
    return Markup("".join(each.read_text("utf-8").strip() for each in found))


def macros_of(app: Flask, file: str) -> object:
    """Stand for a template's macros, which are compiled when they are first used."""
    return LocalProxy(cache(lambda: app.jinja_env.get_template(file).module))


def unbroken(text: Text) -> Markup:
    """Keep a point, a short list, a square root or a negative price on one line."""
    pieces = enumerate(SHORT_GROUP.split(translate(text)))
    group = Markup('<span class="unbroken">{}</span>')
    return Markup().join(group.format(piece) if place % 2 else piece for place, piece in pieces)


def ordinal(number: int) -> str:
    form = ORDINALS.get(translator().language.locale.ordinal_form(number), ORDINALS["other"])
    return translate(form.format(number=number))


def qr_code(url: str) -> Markup:
    return drawn_code(url, translate(_("QR code to join")))


@lru_cache(64)
def drawn_code(url: str, title: str) -> Markup:
    import segno  # here, since it would slow every start

    code = segno.make_qr(url)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", title=title))


def math(text: Text) -> Markup:
    """Draw a text of Recess's own: translated, in the reader's number style, and `stacked`."""
    return translator().escaped(text) if quotes_english(text) else stacked(translate(as_math(text)))


def stacked(text: str) -> Markup:
    """Draw fractions stacked and powers raised. The element's text stays 3/4 or 2^3."""
    if translator().language.direction == "rtl":  # or 5 - 3 would be shown as 3 - 5
        text = MATH_RUN.sub("\N{LEFT-TO-RIGHT ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}", text)
    if not (STACKED.search(text) or SHORT_GROUP.search(text)):  # as in most of a long report
        return escape(text)
    pieces, start = [], 0
    for found in STACKED.finditer(text):
        pieces += [unbroken(text[start : found.start()]), fraction_or_power(found[0], translator())]
        start = found.end()
    return Markup().join([*pieces, unbroken(text[start:])])


@lru_cache(4096)
def fraction_or_power(text: str, cache_key: Translator) -> Markup:
    said = speech.spoken(text)
    if text.startswith("^("):
        return SPOKEN.format(said, LONG_POWER.format(text[2:-1]))
    if text.startswith("^"):
        return SPOKEN.format(said, POWER.format(text[1:]))
    whole, space, fraction = text.rpartition(" ")
    return SPOKEN.format(said, FRACTION.format(whole + space, *fraction.split("/")))
