"""How large a request may be, which is decided from its headers before its body is held."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar
from wsgiref.types import WSGIEnvironment

from flask import Flask, abort, request
from werkzeug.wsgi import get_content_length

from app.config import MAX_UPLOAD
from app.engine.messages import _
from app.store.errors import Unavailable
from app.web.gate import REFUSAL, Gate
from app.web.identity import current_teacher

View = TypeVar("View", bound=Callable[..., Any])

LIMIT = "recess.body_limit"
FILE_FIELDS = {"file", "roster"}


def init_app(app: Flask) -> None:
    """Check each request's body. Call it before the CSRF check is set up, which reads the form."""
    app.wsgi_app = Gate(app.wsgi_app, partial(limit_for, app))  # type: ignore[method-assign]
    app.before_request(check_body)


def check_body() -> None:
    """Refuse what the gate has, or a file in a text field's place, and keep to the limit."""
    if refusal := request.environ.get(REFUSAL):
        abort(*refusal)
    if limit := request.environ.get(LIMIT):
        request.max_content_length = request.max_form_memory_size = limit
    # Flask-WTF would hand such a file to the text field.
    if request.method == "POST" and not FILE_FIELDS.issuperset(request.files):
        abort(400, _("This form takes text there, and not a file."))


def takes_uploads(view: View) -> View:
    """Mark a view to which a signed-in teacher may send up to `MAX_UPLOAD`."""
    vars(view)["takes_uploads"] = True
    return view


def limit_for(app: Flask, environ: WSGIEnvironment) -> int:
    """Return a request's limit in bytes. For a large request this queries the database."""
    usual: int = app.config["MAX_CONTENT_LENGTH"]
    if LIMIT not in environ and (get_content_length(environ) or 0) > usual:
        environ[LIMIT] = usual
        with suppress(Unavailable), app.request_context(dict(environ)):
            view = app.view_functions.get(request.endpoint or "")
            if hasattr(view, "takes_uploads") and current_teacher():
                environ[LIMIT] = MAX_UPLOAD
    return int(environ.get(LIMIT, usual))
