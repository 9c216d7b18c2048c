"""Importing a set. It is stored only once the teacher has seen every question as it was read."""

from functools import partial
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage, MultiDict

from app.classroom.formats.sets import archive
from app.classroom.formats.sets.items import NO_PICTURE, Item, Reading
from app.classroom.formats.sets.places import Place
from app.classroom.logic import library
from app.classroom.pages.sets import importing
from app.classroom.pages.sets.forms import ImportForm, NewSetForm, QuestionForm, as_fields
from app.classroom.pages.sets.importing import Brought
from app.classroom.pages.sets.views import index, to_set
from app.classroom.shared.fields import refuse, refusing
from app.classroom.shared.guard import teacher
from app.classroom.shared.upload_menus import Carrier, menu_form
from app.engine.errors import BadInput
from app.engine.messages import Text, _
from app.engine.sets.questions import checked
from app.extensions import database
from app.files.uploads import Upload
from app.store.queries import pictures, rows
from app.web.body_limit import takes_uploads
from app.web.load import heavy

blueprint = Blueprint("set_import", __name__, url_prefix="/sets")

CARRIER = Carrier(
    "questions and mends",
    _("That page was out of date. Choose the file or paste the questions again."),
)
UNANSWERED = _("Nothing was saved. First say what the right answers in this file mean.")


class Mending(NamedTuple):
    """The item that is open in the preview, to be mended."""

    place: Place
    form: QuestionForm


@blueprint.post("/")
@takes_uploads
@heavy("POST")
def preview() -> ResponseReturnValue:
    form = ImportForm()
    file, text = form.file.data, form.text.data or ""
    try:
        if file and text.strip():
            raise BadInput(_("Choose a file or paste the questions, not both."))
        if not (file or text.strip()):
            raise BadInput(_("Choose a file or paste the questions."))
        brought = from_file(file) if file else importing.from_paste(text)
        found = read(brought)
        if not (found.items or found.refusal):
            raise BadInput(_("There are no questions in that."))
    except BadInput as error:
        refuse(form.text if text.strip() else form.file, error)
        return index(import_form=form), 422
    fields = MultiDict({"batch": rows.new_id(), "title": brought.title})
    return render_preview(brought, found, NewSetForm(fields))


def from_file(file: FileStorage) -> Brought:
    """Take an upload. An exported set's pictures are stored at once, since the preview has them."""
    if not archive.is_archive(data := file.read()):
        return importing.from_file(data, file.filename or "")
    whole, picture_data = archive.read(data)
    with database().write() as connection:
        pictures.delete_unused(connection, teacher().id)
        ids = {
            name: pictures.add(connection, teacher().id, each)
            for name, each in picture_data.items()
        }
    return Brought(Upload(), whole.title, {}, {}, archive.with_pictures(whole, ids).as_data())


def read(brought: Brought) -> Reading:
    """Read what was brought. A workbook that Recess exported names pictures that it may have."""
    found = brought.read()
    if not (named := {each.question.picture for each in found.items} - {""}):
        return found
    with database().read() as connection:
        missing = named.difference(pictures.sizes(connection, teacher().id, named))
    for n, item in enumerate(found.items):
        if item.question.picture in missing:
            bare = item.question._replace(picture="", picture_description="")
            found.items[n] = item._replace(question=bare, notes=[*item.notes, NO_PICTURE])
    return found


@blueprint.post("/confirm")
@takes_uploads
@heavy("POST")
def confirm() -> ResponseReturnValue:
    """Save the set as it was shown. If anything was changed, show it again instead."""
    form, sent = NewSetForm(), request.form
    try:
        brought = Brought(*CARRIER.unpacked(sent.get("upload", "")))
        found = read(brought)
    except BadInput as error:
        refuse((first := ImportForm(None)).file, error)
        return index(import_form=first), 422
    try:
        chosen = CARRIER.chosen(found.choices, sent)
        if item := item_at(found, sent.get("mending")):
            mending = Mending(item.place, QuestionForm())
            if not (mended := with_mend(brought, found, item, mending.form)):
                return render_preview(brought, found, form, mending)
            brought, found = mended, read(mended)
        if is_again := chosen != brought.chosen:
            again = brought._replace(chosen=chosen)
            brought, found = again, read(again)
        if opened := item_at(found, sent.get("mend")):
            mending = Mending(opened.place, QuestionForm(as_fields(opened.question)))
            return render_preview(brought, found, form, mending, is_again=is_again)
        if is_again or item or "again" in sent or not (found.found or found.waiting):
            return render_preview(brought, found, form, is_again=is_again)
        return save(found, form) if form.validate() else render_preview(brought, found, form)
    except BadInput as error:
        return render_preview(brought, found, form, error=error.message)


def item_at(found: Reading, place: str | None) -> Item | None:
    return next((each for each in found.items if each.place.id == place), None)


def with_mend(brought: Brought, found: Reading, item: Item, form: QuestionForm) -> Brought | None:
    """Take in what the teacher made of an item. If it is refused, the form says why."""
    if (pressed := request.form.get("do")) == "cancel":
        return brought
    if pressed == "leave-out":
        return brought.with_mend(found, item, None)
    if form.validate():
        with refusing(form, "text"):
            question = form.question("", None if item.reason else item.question)._replace(
                picture=item.question.picture, picture_description=item.question.picture_description
            )
            return brought.with_mend(found, item, checked(question))
    return None


def save(found: Reading, form: NewSetForm) -> ResponseReturnValue:
    """Store the set, or raise `BadInput`."""
    if found.waiting:
        raise BadInput(UNANSWERED)
    new = importing.as_set(found, form.data["title"], request.form.getlist("number", type=int))
    set_id = rows.id_from(teacher().id, form.data["batch"], new.as_data())
    with database().write() as connection:
        library.add(connection, teacher().id, set_id, new)
    return to_set(set_id, done="imported")


def render_preview(
    brought: Brought,
    found: Reading,
    form: NewSetForm,
    mending: Mending | None = None,
    *,
    is_again: bool = False,
    error: Text = "",
) -> ResponseReturnValue:
    if not (error or mending or found.found or found.waiting):
        error = found.refusal or _("No question in that can be used as it is.")
    menus = found.choices.menus.items()
    roles = {int(name.removeprefix("column_")): menu for name, menu in menus if "column_" in name}
    page = render_template(
        "sets/preview.html",
        reading=found,
        form=form,
        mending=mending,
        choices=menu_form(found.choices),
        columns={n: menu.value and menu.options[menu.value] for n, menu in roles.items()},
        numbered={each.place: n for n, each in enumerate(found.items, 1)},
        upload=CARRIER.packed(*brought),
        as_number=partial(importing.as_number, found=found),
        numbers=set(request.form.getlist("number", type=int)),
        is_again=is_again,
        error=error,
    )
    return page, 422 if error or form.errors or (mending and mending.form.errors) else 200
