"""The three ways in which the classroom's views answer: a redirect, a form, and a pushed page."""

from functools import partial
from typing import Any

from flask import redirect, render_template, url_for
from werkzeug import Response
from wtforms import Form

from app.web.pushed import Pushed


def go_to(endpoint: str, **values: Any) -> Response:
    """Redirect to a page. A value named `done` picks the sentence that says what has happened."""
    return redirect(url_for(endpoint, **values), 303)


def form_page(template: str, form: Form, **shown: Any) -> tuple[str, int]:
    """Render a page with a form. Its status says whether the form was refused."""
    return render_template(template, form=form, **shown), 422 if form.errors else 200


def pushed_page(template: str, pushed: Pushed, **shown: Any) -> Response:
    """Render a page that keeps itself up to date, unless the browser has this version."""
    return pushed.respond(partial(render_template, template, **shown))
