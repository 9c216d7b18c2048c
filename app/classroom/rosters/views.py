"""Adding a roster. Nothing is stored until the teacher has seen the names that were read."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.classroom import rosters
from app.classroom.fields import refuse
from app.classroom.guard import own_class, to_class
from app.classroom.names import name_key
from app.classroom.people import members
from app.classroom.rosters.forms import RosterConfirmForm, RosterForm
from app.engine.errors import BadInput
from app.extensions import database
from app.store import classes, students
from app.store.classes import Naming

blueprint = Blueprint("rosters", __name__, url_prefix="/classes/<class_id>/roster")


@blueprint.route("", methods=["GET", "POST"])
def preview(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        room = own_class(connection, class_id)
        everyone = students.in_class(connection, class_id)
    form = RosterForm()
    if not (form.validate_on_submit() and (roster := read(form))):
        page = render_template("classroom/roster.html", room=room, roster=form)
        return page, 422 if form.errors else 200
    # Students who have been typing their names are not shut out unless the teacher says so.
    only_these = room.naming == Naming.ROSTER or not everyone
    confirm = MultiDict({"names": "\n".join(roster.names), "only_these": str(only_these)})
    taken = {each.name_key for each in everyone}
    return render_template(
        "classroom/roster-confirm.html",
        room=room,
        form=RosterConfirmForm(confirm),
        roster=roster,
        known=[name for name in roster.names if name_key(name) in taken],
    )


def read(form: RosterForm) -> rosters.Roster | None:
    file, pasted = form.roster.data, form.data["pasted"]
    try:
        if bool(file) == bool(pasted.strip()):
            raise BadInput("Choose a file or paste the names" + (", not both." if file else "."))
        return rosters.from_file(file.read()) if file else rosters.from_text(pasted)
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
                members.enroll(connection, room, form.data["names"])
                otherwise = Naming.TYPED if room.naming == Naming.ROSTER else room.naming
                naming = Naming.ROSTER if form.only_these.data else otherwise
                classes.change(connection, class_id, naming=naming)
                return to_class(class_id, "roster")
    except BadInput as error:
        refuse(form.names, error)
    return render_template("classroom/roster-confirm.html", room=room, form=form), 422
