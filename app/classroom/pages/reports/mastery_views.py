"""The page of a class's skills, its downloads, and the class's number facts."""

from collections import Counter
from datetime import date, timedelta
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict
from wtforms import Form

from app.classroom.logic.results import skill_columns
from app.classroom.logic.results.skill_columns import GridColumn
from app.classroom.logic.results.skill_grid import grid
from app.classroom.logic.results.small_groups import suggest
from app.classroom.pages.reports.forms import RECENT_DAYS, read_date
from app.classroom.shared.fields import ReadField
from app.classroom.shared.guard import own_class
from app.classroom.shared.responses import form_page, spreadsheet
from app.engine.catalog import SKILLS
from app.engine.curriculum.domains import GRADES
from app.engine.curriculum.standards import STANDARDS
from app.engine.facts.fluency import class_map
from app.engine.messages import _
from app.extensions import database
from app.play import records
from app.store.queries import learning, students

blueprint = Blueprint("mastery", __name__, url_prefix="/classes/<class_id>")

OTHER, FACTS = "other", "facts"
"""What `show` can be, besides a grade or a standard's code."""


class SinceForm(Form):
    since = ReadField(_("Show what has changed since"), read_date, "date")


@blueprint.get("/skills")
@blueprint.get("/skills.<any(csv, xlsx):kind>")
def page(class_id: str, kind: str | None = None) -> ResponseReturnValue:
    """Show one part of the grid, or send it as a file. A file with no `show` has every skill."""
    today, show = date.today(), request.args.get("show", "")
    usual = today - timedelta(RECENT_DAYS)
    form = SinceForm(MultiDict({"since": request.args.get("since") or str(usual)}))
    since = form.data["since"] if form.validate() else usual
    with database().read() as connection:
        class_, members = own_class(connection, class_id), students.in_class(connection, class_id)
        ids = [each.id for each in members]
        tried = learning.skills_tried(connection, ids) & SKILLS.keys()
        if kind and not form.errors:
            columns = columns_for(show, tried) if show else skill_columns.of_every_skill(tried)
            table = grid(connection, members, columns, since, today).table()
            return spreadsheet(table, _("{class_name} skills", class_name=class_.name), kind)
        tabs = Counter(str(skill_columns.grade_of_skill(key) or OTHER) for key in sorted(tried))
        show = show or str(class_.grade or max(tabs, key=tabs.__getitem__, default=OTHER))
        shown: dict[str, Any] = {"class_": class_, "show": show, "tabs": tabs, "since": since}
        if show == FACTS:
            return facts_page(connection, ids, shown)
        found = grid(connection, members, columns_for(show, tried), since, today)
        groups = list(suggest(connection, found))
    shown |= {"grid": found, "groups": groups, "standard": STANDARDS.get(show)}
    return form_page("classroom/skills.html", form, **shown)


def columns_for(show: str, tried: set[str]) -> list[GridColumn]:
    if show in skill_columns.by_standard():
        return skill_columns.of_standard(show)
    if show in map(str, GRADES):
        return skill_columns.of_grade(int(show))
    return skill_columns.without_standard(tried) if show == OTHER else abort(404)


def facts_page(connection: Connection, ids: list[str], shown: dict[str, Any]) -> str:
    facts = class_map(records.facts(connection, ids).values())
    return render_template("classroom/skills.html", facts=facts, **shown)
