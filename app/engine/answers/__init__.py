"""Typed text to numbers, lists, squares and words, for every game.

Each reader returns what the student meant, or raises `BadInput` with a sentence that says how to
write it. Nothing typed is ever evaluated. A `Spelling` gives the number style, and the words of
every language.
"""

from app.engine.answers.decimal_comma import as_given
from app.engine.answers.items import item_list, word_counts
from app.engine.answers.lists import groups, number_list
from app.engine.answers.numbers import (
    MAX_DIGITS,
    count_or_none,
    is_fraction,
    number,
    ratio,
    whole_number,
)
from app.engine.answers.text import MAX_ANSWER
from app.engine.answers.words import one_of, square, square_or_none

__all__ = [
    "MAX_ANSWER",
    "MAX_DIGITS",
    "as_given",
    "count_or_none",
    "groups",
    "is_fraction",
    "item_list",
    "number",
    "number_list",
    "one_of",
    "ratio",
    "square",
    "square_or_none",
    "whole_number",
    "word_counts",
]
