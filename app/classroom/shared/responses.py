"""How the classroom's views answer: with a redirect, a form, a pushed page or a spreadsheet."""

from functools import partial
from typing import Any

from flask import redirect, render_template, url_for
from werkzeug import Response
from wtforms import Form

from app.engine.messages import Text, _
from app.files import spreadsheets
from app.web.languages.current import translate, translator
from app.web.pushed import Pushed
from app.web.responses import download


def go_to(endpoint: str, **values: Any) -> Response:
    """Redirect to a page. A value named `done` picks the sentence that says what has happened."""
    return redirect(url_for(endpoint, **values), 303)


def form_page(template: str, form: Form, **shown: Any) -> tuple[str, int]:
    """Render a page with a form. Its status says whether the form was refused."""
    return render_template(template, form=form, **shown), 422 if form.errors else 200


def pushed_page(template: str, pushed: Pushed, **shown: Any) -> Response:
    """Render a page that keeps itself up to date, unless the browser has this version."""
    return pushed.respond(partial(render_template, template, **shown))


def spreadsheet(table: spreadsheets.Cells, name: Text, kind: str) -> Response:
    """Send a table of marks as a file, whose kind is "csv" or "xlsx"."""
    if kind == "csv":
        data = spreadsheets.as_csv(table, translator().number_style)
    else:
        data = spreadsheets.as_xlsx(table, translate(_("Marks")))
    return download(data, spreadsheets.MEDIA_TYPES[kind], name, kind)
