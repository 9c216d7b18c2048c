"""The template filters that draw the texts of a question."""

import re
from functools import lru_cache

from flask import Flask
from markupsafe import Markup

from app.engine.messages import English, Message, Text, _, as_math, quotes_english
from app.engine.number_style import NumberStyle
from app.engine.quiz.question import Authored, Question, adds_to_given
from app.engine.sets.typed import spoken
from app.web.formulas import with_formulas
from app.web.languages import speech
from app.web.languages.catalogs import ENGLISH
from app.web.languages.current import translate, translator
from app.web.languages.translator import Translator
from app.web.templating import math

NUMBERS = {
    NumberStyle.POINT: re.compile(r"([-−+]?\d[\d./]{0,11})"),
    NumberStyle.COMMA: re.compile(r"([-−+]?\d(?:[\d./]|,\d){0,11})"),
}
MATRIX = Markup('<span class="math drawn-matrix side-{}" role="img" aria-label="{}">{}</span>')


def add_filters(app: Flask) -> None:
    for each in (drawn, authored, as_matrix, spoken, said, said_question):
        app.add_template_filter(each)


def drawn(text: Text) -> Markup:
    """Draw a teacher's text as it was written, and one of Recess's own with its math stacked."""
    return authored(text) if isinstance(text, Authored) else math(text)


def authored(text: str) -> Markup:
    return Markup(f'<bdi class="written">{with_formulas(text)}</bdi>')  # which is escaped already


def said(text: Text) -> str:
    """Write a text as a voice should read it, on one line."""
    return in_words(marked(text), translator())


def marked(text: Text) -> str:
    """Write a text on one line, with `speech`'s marks around a teacher's words and any English."""
    if isinstance(text, Authored):
        return speech.TEACHERS + " ".join(spoken(text).splitlines()) + speech.END
    if quotes_english(text) and translator().language.code != ENGLISH:
        if not isinstance(text, Message):
            return f"{speech.ENGLISH}{text}{speech.END}"
        quotes = {name: each for name, each in text.arguments.items() if isinstance(each, English)}
        text = text.format(**{name: marked(each) for name, each in quotes.items()})
    return " ".join(translate(as_math(text)).splitlines())


@lru_cache(1024)  # a class is asked the same things, and most hints never change
def in_words(text: str, cache_key: Translator) -> str:
    return speech.spoken(text)


def said_question(question: Question) -> str:
    """Write all that a question shows, as a voice should read it. Each choice has its own line."""
    figure = question.figure
    described = figure.alt if figure and (adds_to_given(figure) or not question.given) else ""
    hint = speech.with_keys_named(marked(question.entry.hint))
    lines = [
        said(question.ask),
        said(question.given),
        said(described),
        said(question.entry.alt),
        in_words(hint, translator()),
    ]
    return "\n".join([*filter(None, lines), *map(said, question.entry.labels)])


def as_matrix(text: Text, side: int) -> Markup | None:
    """Lay a text's numbers out in rows, if they fill a square. The element keeps the whole text."""
    pieces = NUMBERS[translator().number_style].split(translate(text))
    numbers = pieces[1::2]
    if not side or len(numbers) != side * side:
        return None
    rows = "; ".join(", ".join(numbers[n : n + side]) for n in range(0, len(numbers), side))
    tags = Markup("<i>{}</i>"), Markup("<span>{}</span>")
    cells = Markup().join(tags[place % 2].format(piece) for place, piece in enumerate(pieces))
    label = _("the matrix with rows {rows}", rows=rows)
    return MATRIX.format(side, translate(label), cells)
