"""Adding, editing, moving, duplicating and deleting the questions of a set."""

from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.formats.sets.kinds import truth_words
from app.classroom.logic import library
from app.classroom.pages.sets import editing
from app.classroom.pages.sets.forms import QuestionForm, as_fields
from app.classroom.pages.sets.views import about_set, to_set
from app.classroom.shared.fields import refusing
from app.classroom.shared.guard import own_set, teacher
from app.classroom.shared.responses import go_to
from app.engine.errors import BadInput, BadSetting
from app.engine.sets.questions import SetQuestion, checked
from app.extensions import database
from app.files.pictures import prepared
from app.store.queries import pictures, rows
from app.web.body_limit import takes_uploads
from app.web.confirming import asks_first
from app.web.formulas import formula_notes
from app.web.languages.current import translate
from app.web.load import heavy

blueprint = Blueprint("set_editor", __name__, url_prefix="/sets/<set_id>/questions")
blueprint.add_app_template_filter(formula_notes)

MAX_ID = 16


@blueprint.get("/new")
def new(set_id: str) -> ResponseReturnValue:
    """Go to a new question's own URL, so that Back and a reload can't add it twice."""
    with database().read() as connection:
        question_id = editing.next_id(own_set(connection, set_id, to_change=True))
    return go_to(".page", set_id=set_id, question_id=question_id)


@blueprint.get(f"/<string(maxlength={MAX_ID}):question_id>")
def page(
    set_id: str,
    question_id: str,
    form: QuestionForm | None = None,
    preview: SetQuestion | None = None,
) -> str:
    with database().read() as connection:
        shown = own_set(connection, set_id, to_change=True)
    saved = editing.find(shown, question_id)
    last = editing.find(shown, request.args.get("saved", ""))
    fields = as_fields(saved) if saved else MultiDict({"kind": last.kind.value} if last else {})
    fields["version"] = editing.version(saved)
    return render_template(
        "sets/editor.html",
        set_id=set_id,
        question_id=question_id,
        shown=shown,
        place=editing.place_of(shown, question_id),
        last=last,
        saved=saved,
        form=form or QuestionForm(fields),
        preview=preview,
        truths=truth_words(),
    )


@blueprint.post(f"/<string(maxlength={MAX_ID}):question_id>")
@takes_uploads
@heavy("POST")
def save(set_id: str, question_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        saved = editing.find(own_set(connection, set_id, to_change=True), question_id)
    form = QuestionForm()
    is_valid = form.validate()
    form.accept_spellings()
    with refusing(form, "text"):
        take_picture(form)
        if is_valid:
            question = checked(form.question(question_id, saved))
            if request.form.get("do") == "preview":
                return page(set_id, question_id, form, question)
            return store(set_id, question, form)
    return page(set_id, question_id, form), 422


@blueprint.post("/pictures/new")
@takes_uploads
@heavy("POST")
def add_picture(set_id: str) -> ResponseReturnValue:
    """Store a picture as soon as it is chosen, since a browser's draft can't hold a file."""
    with database().read() as connection:
        own_set(connection, set_id, to_change=True)
    form = QuestionForm()
    try:
        take_picture(form)
    except BadInput as error:
        return {"error": translate(error.message)}, 422
    return {"picture": form.picture.data or ""}


def take_picture(form: QuestionForm) -> None:
    """Store a chosen picture at once, so that it outlasts an error elsewhere in the form."""
    if form.drops_picture.data:
        form.picture.data, form.drops_picture.data = "", False
    if form.file.data:
        try:
            data = prepared(form.file.data.read())
        except BadInput as error:
            raise BadSetting("file", error.message) from error
        with database().write() as connection:
            form.picture.data = pictures.add(connection, teacher().id, data)


def store(set_id: str, question: SetQuestion, form: QuestionForm) -> ResponseReturnValue:
    """Save a question. If another tab has changed it meanwhile, both versions are kept."""
    with database().write() as connection:
        old = own_set(connection, set_id, to_change=True)
        stored = editing.version(editing.find(old, question.id))
        if is_clash := stored not in {"", form.version.data, editing.version(question)}:
            changed = editing.put_after(old, question, editing.version(question))
        else:
            changed = editing.put(old, question, form.data["place"])
        library.save(connection, teacher().id, set_id, changed)
    if is_clash:
        return to_set(set_id, saved=question.id, done="both")
    if form.version.data or request.form.get("do") == "finish":
        return to_set(set_id, saved=question.id, _anchor=f"q-{question.id}")
    following = editing.next_id(changed)
    return go_to(".page", set_id=set_id, question_id=following, saved=question.id)


@blueprint.post("")
def arrange(set_id: str) -> ResponseReturnValue:
    """Move a question, given as its id and its new place, or duplicate one."""
    moved, _colon, place = request.form.get("move", "").partition(":")
    try:
        with database().write() as connection:
            old = own_set(connection, set_id, to_change=True)
            question = editing.find(old, moved or request.form.get("duplicate", "")) or abort(404)
            if moved and place.isdecimal():
                changed, shown = editing.put(old, question, int(place[:4])), question.id
            else:
                shown = rows.id_from(request.form.get("batch"), question.id)
                changed = editing.put_after(old, question, shown)
            library.save(connection, teacher().id, set_id, changed)
    except BadInput as error:
        abort(409, error.message)
    return to_set(set_id, _anchor=f"q-{shown}")


def about_question(connection: Connection, set_id: str, question_id: str) -> dict[str, Any]:
    about = about_set(connection, set_id)
    return about | {"question": editing.find(about["shown"], question_id) or abort(404)}


@blueprint.route("/<question_id>/delete", methods=["GET", "POST"])
@asks_first("sets/delete-question.html", about_question)
def delete(set_id: str, question_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        old = own_set(connection, set_id, to_change=True)
        library.save(connection, teacher().id, set_id, editing.without(old, question_id))
    return to_set(set_id, done="deleted")
