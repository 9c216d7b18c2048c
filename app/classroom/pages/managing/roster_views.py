"""Adding a roster. Nothing is stored until the teacher has seen the names that were read."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.classroom.formats.rosters import reading
from app.classroom.formats.rosters.notes import notes_on
from app.classroom.logic.people import members
from app.classroom.logic.people.names import name_key
from app.classroom.pages.managing.forms import RosterConfirmForm, RosterForm
from app.classroom.shared.fields import refuse, refusing
from app.classroom.shared.guard import own_class, to_class
from app.classroom.shared.responses import form_page
from app.classroom.shared.upload_menus import Carrier, menu_form
from app.config import MAX_REQUEST
from app.engine.errors import BadInput
from app.engine.messages import _
from app.extensions import database
from app.files import uploads
from app.store.queries import classes, students
from app.store.queries.classes import Naming
from app.web.load import heavy

blueprint = Blueprint("rosters", __name__, url_prefix="/classes/<class_id>/roster")

CARRIER = Carrier(
    "roster and choices", _("That page was out of date. Choose the file or paste the names again.")
)
MAX_CARRIED = MAX_REQUEST - 32 * 1024  # which leaves room for the form's other fields


@blueprint.route("", methods=["GET", "POST"])
@heavy("POST")
def preview(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_ = own_class(connection, class_id)
        taken = students.name_keys(connection, class_id)
    form = RosterForm()
    if not (form.validate_on_submit() and (roster := read(form))):
        return form_page("classroom/roster.html", form, class_=class_)
    shown = {"class_": class_, **as_shown(roster)}
    if roster.refusal:
        return render_template("classroom/roster.html", form=form, **shown), 422
    # Students who have been typing their names are not shut out unless the teacher says so.
    only_these = class_.naming == Naming.ROSTER or not taken
    confirm = MultiDict({"names": "\n".join(roster.names), "only_these": str(only_these)})
    shown["known"] = [name for name in roster.names if name_key(name) in taken]
    return form_page("classroom/roster-confirm.html", RosterConfirmForm(confirm), **shown)


def read(form: RosterForm) -> reading.Roster | None:
    """Read a new upload, or the one that the preview sent back. A refusal goes on its field."""
    file, pasted = form.roster.data, form.data["pasted"]
    try:
        if "upload" in request.form:
            return read_again()
        if file and pasted.strip():
            raise BadInput(_("Choose a file or paste the names, not both."))
        if not (file or pasted.strip()):
            raise BadInput(_("Choose a file or paste the names."))
        return reading.read(uploads.from_file(file.read()) if file else uploads.from_paste(pasted))
    except BadInput as error:
        refuse(form.pasted if pasted.strip() else form.roster, error)
        return None


def read_again() -> reading.Roster:
    shown = reading.read(*CARRIER.unpacked(request.form["upload"]))
    ticked = set(request.form.getlist("keep", type=int))
    keep = " ".join(str(row.number) for row in shown.table.rows if row.number in ticked)
    shown.choices.chosen = {**shown.choices.chosen, "keep": keep}
    return reading.read(shown.upload, CARRIER.chosen(shown.choices, request.form))


def as_shown(roster: reading.Roster) -> dict[str, object]:
    """Gather what roster-reading.html shows."""
    notes, packed = notes_on(roster), CARRIER.packed(roster.upload, roster.choices.chosen)
    has_chosen = roster.choices.chosen.keys() - {"encoding", "keep"}
    return {
        "roster": roster,
        "notes": notes,
        "menus": menu_form(roster.choices),
        "is_unfolded": has_chosen or roster.refusal or any(note.needs_choices for note in notes),
        "carried": packed if len(packed) <= MAX_CARRIED else None,
        "names": {entry.row.number: ", ".join(entry.names) for entry in roster.used_entries},
    }


@blueprint.post("/confirm")
def confirm(class_id: str) -> ResponseReturnValue:
    form = RosterConfirmForm()
    is_valid = form.validate()
    with refusing(form, "names"), database().write() as connection:
        class_ = own_class(connection, class_id)
        if is_valid:
            added = members.enroll(connection, class_, form.data["names"])
            otherwise = Naming.TYPED if class_.naming == Naming.ROSTER else class_.naming
            naming = Naming.ROSTER if form.only_these.data else otherwise
            classes.change(connection, class_id, naming=naming)
            return to_class(class_id, "roster" if added else "no-names")
    return form_page("classroom/roster-confirm.html", form, class_=class_)
