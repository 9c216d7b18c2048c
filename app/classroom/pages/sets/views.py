"""A teacher's list of sets, a set's page, and what is done to a whole set."""

from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.formats.sets import archive, own_table
from app.classroom.logic import library
from app.classroom.logic.people.names import MAX_NAME
from app.classroom.pages.sets.forms import ImportForm, NewSetForm, SetForm
from app.classroom.shared.fields import refusing
from app.classroom.shared.guard import deleting, own_set, teacher
from app.classroom.shared.responses import form_page, go_to
from app.engine.catalog import OWN_QUESTIONS, PROBLEMS
from app.engine.errors import BadInput
from app.engine.messages import _, ngettext
from app.engine.sets.questions import QuestionSet, SetQuestion, as_shown
from app.engine.sets.sample import SAMPLE_ID
from app.engine.settings import Option, complete
from app.extensions import database
from app.files import spreadsheets
from app.play import dealing
from app.play.views.start import begin
from app.store.queries import classes, pictures, rows
from app.web.confirming import asks_first
from app.web.languages.current import translate, translator
from app.web.load import heavy
from app.web.responses import download, picture_response

blueprint = Blueprint("sets", __name__, url_prefix="/sets")

MAX_SEARCH = 200
COPY = _("{title} (copy)")


def to_set(set_id: str, **query: Any) -> ResponseReturnValue:
    return go_to("teacher.sets.page", set_id=set_id, **query)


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
        with refusing(form), database().write() as connection:
            library.add(connection, teacher().id, set_id, new)
            return go_to("teacher.set_editor.new", set_id=set_id)
    return index(new_form=form), 422


@blueprint.get("/<set_id>")
def page(set_id: str, form: SetForm | None = None) -> ResponseReturnValue:
    with database().read() as connection:
        shown, taught = own_set(connection, set_id), classes.taught_by(connection, teacher().id)
    saved = MultiDict({"title": shown.title, "ignores_accents": "on" * shown.ignores_accents})
    about = {"set_id": set_id, "shown": shown, "is_sample": set_id == SAMPLE_ID, "taught": taught}
    return form_page("sets/set.html", form or SetForm(saved), **about)


@blueprint.post("/<set_id>")
def change(set_id: str) -> ResponseReturnValue:
    form = SetForm()
    if not form.validate():
        return page(set_id, form)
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
            room = MAX_NAME - len(translate(COPY.format(title="")))
            title = translate(COPY.format(title=old.title[:room]))
            library.add(connection, teacher().id, new_id, old._replace(title=title))
    except BadInput as error:
        abort(409, error.message)
    return to_set(new_id, done="copied")


def about_set(connection: Connection, set_id: str) -> dict[str, Any]:
    return {"set_id": set_id, "shown": own_set(connection, set_id, to_change=True)}


@blueprint.route("/<set_id>/delete", methods=["GET", "POST"])
@asks_first("sets/delete-set.html", about_set)
def delete(set_id: str) -> ResponseReturnValue:
    with deleting(landing := go_to(".index", done="deleted")) as connection:
        old = own_set(connection, set_id, to_change=True)
        library.delete(connection, teacher().id, set_id, old)
    return landing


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


@blueprint.get("/<set_id>/export.<any(csv, xlsx, recess):kind>")
@heavy("GET")
def export(set_id: str, kind: str) -> ResponseReturnValue:
    """Send a set as a table, or with its pictures as a file for another Recess."""
    with database().read() as connection:
        whole = own_set(connection, set_id)
        wanted = whole.pictures if kind == "recess" else []
        data = [pictures.get(connection, each) or abort(404) for each in wanted]
    if kind == "recess":
        return download(archive.write(whole, data), "application/octet-stream", whole.title, kind)
    table = own_table.as_csv(whole) if kind == "csv" else own_table.as_xlsx(whole)
    return download(table, spreadsheets.MEDIA_TYPES[kind], whole.title, kind)


@blueprint.get("/pictures/<picture_id>")
def picture(picture_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        return picture_response(pictures.get(connection, picture_id, teacher().id) or abort(404))


@blueprint.app_template_filter("as_shown")
def in_own_style(question: SetQuestion) -> SetQuestion:
    return as_shown(question, translator().number_style)


@blueprint.app_template_global()
def set_options() -> list[Option]:
    """List the sets that have questions, by id."""
    with database().read() as connection:
        found = library.listed(connection, teacher().id)
    return [
        Option(
            each.id,
            each.title,
            ngettext("{count} question", "{count} questions", each.question_count),
        )
        for each in found
        if each.question_count
    ]


@blueprint.app_template_global()
def problem_options() -> list[Option]:
    """List all that can be a problem in The GAME."""
    with database().read() as connection:
        sets = [Option(*each, _("Your set")) for each in library.picks(connection, teacher().id)]
    return [*sets, *(Option(game.slug, game.title) for game in PROBLEMS)]
