"""The pages that print a set and its answer key."""

from random import Random
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form

from app.classroom.fields import refuse, with_settings
from app.classroom.guard import own_set
from app.classroom.printing.forms import PrintForm
from app.engine.sets import dealing
from app.engine.sets.questions import QuestionSet
from app.engine.sets.quiz import ORDER
from app.engine.settings import as_query, describe
from app.extensions import database
from app.play.dealing import draw_number
from app.store.queries import rows
from app.web.load import heavy

blueprint = Blueprint("set_printing", __name__, url_prefix="/sets/<set_id>/print")

MAX_PRINTED = 4000  # questions, in all the versions together


class VersionsForm(Form):
    versions = PrintForm.versions
    number = PrintForm.number


SetPrintForm = with_settings(VersionsForm, ORDER)


@blueprint.get("")
def options(set_id: str) -> ResponseReturnValue:
    shown, form = filled(set_id)
    page = render_template("sets/print.html", set_id=set_id, shown=shown, form=form)
    return page, 422 if form.errors else 200


@blueprint.get("/<any(sheets, key):part>")
@heavy("GET")
def printed(set_id: str, part: str) -> ResponseReturnValue:
    shown, form = filled(set_id)
    if form.errors:
        return options(set_id)
    chosen = form.data
    number = draw_number() if chosen["number"] is None else chosen["number"]
    query: dict[str, Any] = {"versions": chosen["versions"], "number": number}
    query |= as_query(ORDER, chosen)
    if chosen["number"] is None:  # drawn once, into the URL, so that the key fits the sheets
        return redirect(url_for(".printed", set_id=set_id, part=part, **query), 303)
    rng = Random(number)
    # A key that is printed after the set was edited would not fit, and this mark shows it.
    edition = f"Edition {rows.id_from(shown.as_data()['questions'])[:4]}"
    return render_template(
        f"sets/{part}.html",
        set_id=set_id,
        shown=shown,
        sheets=[dealing.draw(shown, rng, chosen) for _ in range(chosen["versions"])],
        query=query,
        label=" · ".join(filter(None, [f"Set {number}", edition, describe(ORDER, chosen)])),
    )


def filled(set_id: str) -> tuple[QuestionSet, Any]:
    with database().read() as connection:
        shown = own_set(connection, set_id)
    form = SetPrintForm(request.args)
    if form.validate():
        count = min(form.questions.data or len(shown.questions), len(shown.questions))
        if count * form.versions.data > MAX_PRINTED:
            refuse(form.versions, f"Print up to {MAX_PRINTED:,} questions at a time.")
    return shown, form
