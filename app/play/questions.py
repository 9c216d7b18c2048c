"""The template filters that draw the texts of a question."""

import re

from flask import Flask
from markupsafe import Markup

from app.engine.messages import Text
from app.engine.quiz.question import Authored
from app.engine.sets.typed import spoken
from app.web.formulas import with_formulas
from app.web.templating import math

NUMBER = re.compile(r"([-−+]?\d[\d./]{0,11})")
MATRIX = Markup('<span class="math drawn-matrix side-{}" role="img" aria-label="{}">{}</span>')


def add_filters(app: Flask) -> None:
    app.jinja_env.filters.update(drawn=drawn, authored=authored, as_matrix=as_matrix, spoken=spoken)


def drawn(text: Text) -> Markup:
    """Draw a teacher's text as it was written, and one of Recess's own with its math stacked."""
    return authored(text) if isinstance(text, Authored) else math(text)


def authored(text: str) -> Markup:
    return Markup(f'<bdi class="written">{with_formulas(text)}</bdi>')  # which is escaped already


def as_matrix(text: str, side: int) -> Markup | None:
    """Lay a text's numbers out in rows, if they fill a square. The element's text stays as it was.

    >>> as_matrix("[[1, 2], [3, 4]]", 2).striptags(), as_matrix("1, 2, 3", 2)
    ('[[1, 2], [3, 4]]', None)
    """
    pieces = NUMBER.split(text)
    numbers = pieces[1::2]
    if not side or len(numbers) != side * side:
        return None
    rows = "; ".join(", ".join(numbers[n : n + side]) for n in range(0, len(numbers), side))
    tags = Markup("<i>{}</i>"), Markup("<span>{}</span>")
    cells = Markup().join(tags[place % 2].format(piece) for place, piece in enumerate(pieces))
    return MATRIX.format(side, f"the matrix with rows {rows}", cells)
