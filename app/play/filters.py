"""What the play pages' templates need in order to lay out questions and their texts."""

from collections.abc import Iterable
from operator import attrgetter

from flask import Flask, current_app

from app.engine.grouping import grouped
from app.engine.messages import Text, as_math
from app.engine.quiz.question import Entry
from app.store.queries.collation import sort_key
from app.web.languages.current import translate

LONGEST_SUM = 31


def init_app(app: Flask) -> None:
    for each in (words_and_sum, by_name):
        app.add_template_filter(each)
    app.add_template_global(answer_macro)


def answer_macro(entry: Entry, name: str) -> object:
    """Find a macro of a kind of answer, or else a line's. An import would be slower."""
    templates = (f"answers/{each}.html" for each in (entry.template, "line"))
    modules = (current_app.jinja_env.get_template(each).module for each in templates)
    return next(getattr(each, name) for each in modules if hasattr(each, name))


def words_and_sum(step: Text) -> tuple[str, str]:
    """Split a step before the short sum that ends it, if any, which is kept on one line."""
    written = translate(as_math(step))
    words, colon, last = written.rpartition(": ")
    is_sum = colon and "=" in last and len(last) <= LONGEST_SUM
    return (words + colon, last) if is_sum else (written, "")


def by_name(items: Iterable[object], attribute: str) -> list[tuple[Text, list[object]]]:
    """Group items by a text, in the reader's alphabetical order. `groupby` can't sort messages."""
    groups = grouped(items, attrgetter(attribute))
    return sorted(groups.items(), key=lambda group: sort_key(translate(group[0])))
