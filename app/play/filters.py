"""What the play pages' templates need in order to lay out questions, their texts and endings."""

import re
from collections.abc import Iterable
from operator import attrgetter

from flask import Flask, current_app
from markupsafe import Markup

from app.engine.grouping import grouped
from app.engine.messages import Text, as_math, quotes_english
from app.engine.quiz.question import Entry, StandIn, adds_to_given
from app.play.ghosts import ghost_in
from app.play.screen import Ending
from app.store.queries.collation import sort_key
from app.store.queries.plays import Status
from app.web.drawings import layers
from app.web.languages.current import translate
from app.web.templating import math, stacked

LONGEST_SUM = 31
FOR_A_MEDAL = 0.6  # of the points that were to be had
TERM = r"(?:[^ ]*\d (?=\d+/\d))?[^ ]+"  # which may be a mixed number
CALCULATION = re.compile(rf"(?<![^ ])({TERM}(?: [-−+×÷=<>≤≥≈≠] {TERM})+)")
SUM = Markup('<span class="sum">{}</span>')


def init_app(app: Flask) -> None:
    for each in (as_math, as_step, by_name, layers, prize):
        app.add_template_filter(each)
    app.add_template_global(answer_macro)
    app.add_template_global(adds_to_given)
    app.add_template_global(ghost_in)
    app.add_template_test(lambda figure: isinstance(figure, StandIn), "stand_in")


def answer_macro(entry: Entry, name: str) -> object:
    """Find a macro of a kind of answer, or else a line's. An import would be slower."""
    templates = (f"answers/{each}.html" for each in (entry.template, "line"))
    modules = (current_app.jinja_env.get_template(each).module for each in templates)
    return next(getattr(each, name) for each in modules if hasattr(each, name))


def prize(ending: Ending, is_withheld: bool, answers: int = 0) -> str:
    """Choose the prize that fits how a play went, of those in play/cheer.html.

    A sprint has no most points, so it gives its count of `answers` to be measured by.
    """
    if ending.hold or is_withheld:
        return "flag"
    maximum = None if ending.status is Status.GAVE_UP else ending.maximum
    is_perfect = bool(maximum) and ending.points == maximum
    if ending.status is Status.WON or is_perfect or (ending.new_best and ending.best):
        return "trophy"
    out_of = answers or maximum
    return "medal" if out_of and ending.points / out_of >= FOR_A_MEDAL else "sprout"


def as_step(step: Text) -> Markup:
    """Draw a worked step. Each short sum in it is kept on one line."""
    if quotes_english(step):
        return math(step)
    written = translate(as_math(step))
    words, colon, last = written.rpartition(": ")
    if colon and set(last) & set("=<>≤≥") and len(last) <= LONGEST_SUM:
        return with_whole_sums(words + colon) + SUM.format(stacked(last))
    return with_whole_sums(written)


def with_whole_sums(written: str) -> Markup:
    return Markup().join(
        SUM.format(stacked(piece)) if place % 2 and len(piece) <= LONGEST_SUM else stacked(piece)
        for place, piece in enumerate(CALCULATION.split(written))
    )


def by_name(items: Iterable[object], attribute: str) -> list[tuple[Text, list[object]]]:
    """Group items by a text, in the reader's alphabetical order. `groupby` can't sort messages."""
    groups = grouped(items, attrgetter(attribute))
    return sorted(groups.items(), key=lambda group: sort_key(translate(group[0])))
