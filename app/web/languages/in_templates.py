"""What templates translate with. They write messages as the engine does, but may put tags in them.

{{ _("You said <b>{answer}</b>.", answer=typed) }}
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from flask import Flask
from markupsafe import Markup

from app.engine import messages
from app.engine.messages import Joined, Math, Message, Series
from app.web.languages.current import translate, translator
from app.web.languages.translator import Translator

MAX_CACHED = 8192
TRANSLATED = frozenset([Message, Math, Series, Joined])


def init_app(app: Flask) -> None:
    app.jinja_env.finalize = finalize
    for mark in (messages._, messages.ngettext, messages.pgettext):
        app.add_template_global(as_html(mark), mark.__name__)
    for each in (translate, messages.all_of, messages.any_of, messages.joined, number):
        app.add_template_filter(each)


def finalize(value: Any) -> Any:
    """Translate whatever message a template prints."""
    return translator().escaped(value) if type(value) in TRANSLATED else value


def as_html(mark: Callable[..., Message]) -> Callable[..., Markup]:
    """Make a template's version of `_`, `ngettext` or `pgettext`."""

    @lru_cache(MAX_CACHED)
    def without_arguments(writer: Translator, *texts: object) -> Markup:
        return writer.html(mark(*texts))

    def marked(*texts: object, **arguments: object) -> Markup:
        if arguments:
            return translator().html(mark(*texts, **arguments))
        return without_arguments(translator(), *texts)

    return marked


def number(value: float, spec: str = ",") -> Math:
    """Format a number, to be shown in the reader's style, as in `seconds|number(".1f")`."""
    return Math(format(value, spec))
