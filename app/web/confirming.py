"""Asking first. A view's GET shows what it would do, and its POST does it."""

from collections.abc import Callable, Mapping
from functools import wraps

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.engine.errors import BadInput
from app.engine.messages import Text
from app.extensions import database

View = Callable[..., ResponseReturnValue]


def asks_first(template: str, about: Callable[..., Mapping[str, object]]) -> Callable[[View], View]:
    """Call a view only for a POST, and otherwise show a template that extends `confirm.html`.

    `about` takes a connection and the URL's values, checks the owner, and returns what the template
    needs. If the view raises `BadInput`, the page asks again with that sentence.
    """

    def ask(error: Text | None = None, **values: str) -> str:
        with database().read() as connection:
            shown = about(connection, **values)
        return render_template(template, error=error, **shown)

    def decorate(act: View) -> View:
        @wraps(act)
        def view(**values: str) -> ResponseReturnValue:
            try:
                return act(**values) if request.method == "POST" else ask(**values)
            except BadInput as refusal:
                return ask(refusal.message, **values), 422

        return view

    return decorate
