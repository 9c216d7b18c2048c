"""The foot of every page, with the forms for the language and the aids to reading."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from urllib.parse import quote, urlsplit

from flask import Flask, current_app, render_template, request, session
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from app.web.aids import LABELS, Aid
from app.web.languages.catalogs import Language, languages
from app.web.languages.current import translator
from app.web.urls import TEACHERS_PAGES

HIDDEN = Markup('<input type="hidden" name="{}" value="{}">')
BLANK = Markup("<hidden fields>")


def init_app(app: Flask) -> None:
    app.add_template_global(footer)


def footer(aids: Sequence[Aid]) -> Markup:
    """Draw the footer. All but its hidden fields is the same for many readers, and is cached."""
    hidden = HIDDEN.format("next", this_page())
    if "student" in session or "teacher" in session:
        hidden += HIDDEN.format("csrf_token", generate_csrf())
    return with_blanks(translator().language, tuple(aids)).replace(BLANK, hidden)


@lru_cache(256)
def with_blanks(language: Language, aids: tuple[Aid, ...]) -> Markup:
    shown = {"languages": languages().values(), "labels": LABELS, "hidden": BLANK}
    return Markup(render_template("footer.html", language=language, aids=aids, **shown))


def this_page() -> str:
    """Tell where to come back to. A page that answers a form stands for the page with that form."""
    if request.method != "POST":
        return f"{quote(request.path)}?{request.query_string.decode('latin-1')}".removesuffix("?")
    came_from = urlsplit(request.referrer or request.path)
    if not can_be_opened(came_from.path):  # since it answered a form too
        return f"{TEACHERS_PAGES}/" if request.path.startswith(TEACHERS_PAGES) else "/"
    return f"{came_from.path}?{came_from.query}".removesuffix("?")


def can_be_opened(path: str) -> bool:
    """Whether a path has a page. A form's /sets/new must not be taken for a set's /sets/<id>."""
    urls, rules = current_app.url_map.bind(""), {}
    for method in ("GET", "POST"):
        with suppress(HTTPException):
            rules[method] = urls.match(path, method, return_rule=True)[0].rule
    return "GET" in rules and len(set(rules.values())) == 1
