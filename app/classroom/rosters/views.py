"""Adding a roster. Nothing is stored until the teacher has seen the names that were read."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.classroom.fields import refuse
from app.classroom.guard import own_class, to_class
from app.classroom.names import name_key
from app.classroom.people import members
from app.classroom.rosters import choosing, reading
from app.classroom.rosters.forms import RosterConfirmForm, RosterForm
from app.classroom.rosters.preview import make_preview
from app.engine.errors import BadInput
from app.extensions import database
from app.files import uploads
from app.store.queries import classes, students
from app.store.queries.classes import Naming
from app.web.load import heavy

blueprint = Blueprint("rosters", __name__, url_prefix="/classes/<class_id>/roster")


@blueprint.route("", methods=["GET", "POST"])
@heavy("POST")
def preview(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        room = own_class(connection, class_id)
        taken = students.name_keys(connection, class_id)
    form = RosterForm()
    if not (form.validate_on_submit() and (roster := read(form))):
        page = render_template("classroom/roster.html", room=room, upload_form=form)
        return page, 422 if form.errors else 200
    shown = {"room": room, "roster": roster, "preview": make_preview(roster)}
    if roster.refusal:
        page = render_template(
            "classroom/roster.html", upload_form=form, error=roster.refusal, **shown
        )
        return page, 422
    # Students who have been typing their names are not shut out unless the teacher says so.
    only_these = room.naming == Naming.ROSTER or not taken
    confirm = MultiDict({"names": "\n".join(roster.names), "only_these": str(only_these)})
    return render_template(
        "classroom/roster-confirm.html",
        form=RosterConfirmForm(confirm),
        known=[name for name in roster.names if name_key(name) in taken],
        **shown,
    )


def read(form: RosterForm) -> reading.Roster | None:
    """Read a new upload, or the one that the preview sent back. A refusal goes on its field."""
    file, pasted = form.roster.data, form.data["pasted"]
    try:
        if "upload" in request.form:
            return choosing.read_again(request.form)
        if bool(file) == bool(pasted.strip()):
            raise BadInput("Choose a file or paste the names" + (", not both." if file else "."))
        return reading.read(uploads.from_file(file.read()) if file else uploads.from_paste(pasted))
    except BadInput as error:
        refuse(form.pasted if pasted.strip() else form.roster, error)
        return None


@blueprint.post("/confirm")
def confirm(class_id: str) -> ResponseReturnValue:
    form = RosterConfirmForm()
    is_valid = form.validate()
    try:
        with database().write() as connection:
            room = own_class(connection, class_id)
            if is_valid:
                added = members.enroll(connection, room, form.data["names"])
                otherwise = Naming.TYPED if room.naming == Naming.ROSTER else room.naming
                naming = Naming.ROSTER if form.only_these.data else otherwise
                classes.change(connection, class_id, naming=naming)
                return to_class(class_id, "roster" if added else "no-names")
    except BadInput as error:
        refuse(form.names, error)
    return render_template("classroom/roster-confirm.html", room=room, form=form), 422
