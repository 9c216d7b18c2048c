"""The page of a class's skills, and its downloads."""

from datetime import date, timedelta

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import Form

from app.classroom.logic.results.skill_grid import grid
from app.classroom.pages.reports.forms import RECENT_DAYS, read_date
from app.classroom.shared.fields import ReadField
from app.classroom.shared.guard import own_class
from app.classroom.shared.responses import form_page, spreadsheet
from app.engine.facts.fluency import class_map
from app.engine.messages import _
from app.extensions import database
from app.play import records
from app.store.queries import students

blueprint = Blueprint("mastery", __name__, url_prefix="/classes/<class_id>")


class SinceForm(Form):
    since = ReadField(_("Show what has changed since"), read_date, "date")


@blueprint.get("/skills")
@blueprint.get("/skills.<any(csv, xlsx):kind>")
def page(class_id: str, kind: str | None = None) -> ResponseReturnValue:
    """Show the grid, or send it as a file."""
    today = date.today()
    usual = today - timedelta(RECENT_DAYS)
    form = SinceForm(MultiDict({"since": request.args.get("since") or str(usual)}))
    since = form.data["since"] if form.validate() else usual
    with database().read() as connection:
        class_, members = own_class(connection, class_id), students.in_class(connection, class_id)
        found = grid(connection, members, since, today)
        facts = records.facts(connection, [each.id for each in members])
    if kind and not form.errors:
        return spreadsheet(found.table(), _("{class_name} skills", class_name=class_.name), kind)
    fact_map = class_map(facts.values())
    return form_page("classroom/skills.html", form, class_=class_, grid=found, facts=fact_map)
