"""A teacher's list of sets, a set's page, and what is done to a whole set."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.classroom.fields import refuse
from app.classroom.guard import own_set, teacher
from app.classroom.names import MAX_NAME
from app.classroom.sets import library
from app.classroom.sets.formats import archive, own_table
from app.classroom.sets.forms import ImportForm, NewSetForm, SetForm
from app.engine.catalog import OWN_QUESTIONS
from app.engine.errors import BadInput
from app.engine.sets.questions import QuestionSet
from app.engine.sets.sample import SAMPLE_ID
from app.engine.settings import complete
from app.extensions import database
from app.files import spreadsheets
from app.play import dealing
from app.play.views.start import begin
from app.store.queries import classes, pictures, rows
from app.web.load import heavy
from app.web.responses import download, picture_response

blueprint = Blueprint("sets", __name__, url_prefix="/sets")

MAX_SEARCH = 200
COPY = " (copy)"


def to_set(set_id: str, **query: Any) -> ResponseReturnValue:
    return redirect(url_for("teacher.sets.page", set_id=set_id, **query), 303)


@blueprint.get("/")
def index(import_form: ImportForm | None = None, new_form: NewSetForm | None = None) -> str:
    search = request.args.get("q", "")[:MAX_SEARCH]
    with database().read() as connection:
        if words := search.split():
            found = library.search(connection, teacher().id, words)
        else:
            found = library.listed(connection, teacher().id)
    return render_template(
        "sets/index.html",
        found=found,
        search=search,
        import_form=import_form or ImportForm(None),
        new_form=new_form or NewSetForm(MultiDict({"batch": rows.new_id()})),
    )


@blueprint.post("/new")
def create() -> ResponseReturnValue:
    form = NewSetForm()
    if form.validate():
        new = QuestionSet(form.data["title"])
        set_id = rows.id_from(teacher().id, form.data["batch"], new.title)
        try:
            with database().write() as connection:
                library.add(connection, teacher().id, set_id, new)
            return redirect(url_for("teacher.set_editor.new", set_id=set_id), 303)
        except BadInput as error:
            refuse(form.title, error)
    return index(new_form=form), 422


@blueprint.get("/<set_id>")
def page(set_id: str, form: SetForm | None = None) -> str:
    with database().read() as connection:
        shown = own_set(connection, set_id)
        taught = classes.taught_by(connection, teacher().id)
    saved = MultiDict({"title": shown.title, "ignores_accents": "on" * shown.ignores_accents})
    return render_template(
        "sets/set.html",
        set_id=set_id,
        shown=shown,
        is_sample=set_id == SAMPLE_ID,
        taught=[each for each in taught if not each.is_archived],
        form=form or SetForm(saved),
        batch=rows.new_id(),
    )


@blueprint.post("/<set_id>")
def change(set_id: str) -> ResponseReturnValue:
    form = SetForm()
    if not form.validate():
        return page(set_id, form), 422
    with database().write() as connection:
        old = own_set(connection, set_id, to_change=True)
        changed = QuestionSet(form.data["title"], old.questions, form.data["ignores_accents"])
        library.save(connection, teacher().id, set_id, changed)
    return to_set(set_id, done="saved")


@blueprint.post("/<set_id>/copy")
def copy(set_id: str) -> ResponseReturnValue:
    new_id = rows.id_from(teacher().id, request.form.get("batch"), set_id)
    try:
        with database().write() as connection:
            old = own_set(connection, set_id)
            title = old.title[: MAX_NAME - len(COPY)] + COPY
            library.add(connection, teacher().id, new_id, old._replace(title=title))
    except BadInput as error:
        abort(409, str(error))
    return to_set(new_id, done="copied")


@blueprint.get("/<set_id>/delete")
def ask_delete(set_id: str) -> str:
    with database().read() as connection:
        shown = own_set(connection, set_id, to_change=True)
    return render_template("sets/delete-set.html", set_id=set_id, shown=shown)


@blueprint.post("/<set_id>/delete")
def delete(set_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        old = own_set(connection, set_id, to_change=True)
        library.delete(connection, teacher().id, set_id, old)
    return redirect(url_for(".index", done="deleted"), 303)


@blueprint.post("/<set_id>/try")
@heavy("POST")
def try_out(set_id: str) -> ResponseReturnValue:
    """Let the teacher play a set as a student would."""
    settings = complete(OWN_QUESTIONS.settings, {"set": set_id, "in_order": True})
    with database().read() as connection:
        if not (tried := own_set(connection, set_id)).questions:
            return to_set(set_id)
        number = dealing.draw_number()
        dealt = dealing.deal(connection, OWN_QUESTIONS, number, settings, {set_id: tried})
    return begin(dealt)


@blueprint.get("/<set_id>/export.csv")
def as_csv(set_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        whole = own_set(connection, set_id)
    return download(own_table.as_csv(whole), "text/csv", whole.title, "csv")


@blueprint.get("/<set_id>/export.xlsx")
@heavy("GET")
def as_xlsx(set_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        whole = own_set(connection, set_id)
    _, mimetype = spreadsheets.FORMATS["xlsx"]
    return download(own_table.as_xlsx(whole), mimetype, whole.title, "xlsx")


@blueprint.get("/<set_id>/export.recess")
@heavy("GET")
def as_file(set_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        whole = own_set(connection, set_id)
        data = [pictures.get(connection, each) or abort(404) for each in whole.pictures]
    return download(archive.write(whole, data), "application/octet-stream", whole.title, "recess")


@blueprint.get("/pictures/<picture_id>")
def picture(picture_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        return picture_response(pictures.get(connection, picture_id, teacher().id) or abort(404))
