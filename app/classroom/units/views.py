"""Setting a unit, its live grid, and what is done to all its activities at once."""

from collections.abc import Sequence
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.activities import editing, schedule, unit_terms
from app.classroom.activities.cards import SUBJECTS
from app.classroom.activities.terms_form import TermsForm, terms_as_fields
from app.classroom.fields import refuse
from app.classroom.guard import (
    active_classes,
    own_class,
    own_unit,
    require_active,
    teacher,
    to_class,
)
from app.classroom.repeats import asking
from app.classroom.reports.gradebook import gradebook_of
from app.classroom.units import setting
from app.classroom.units.forms import UnitForm, as_fields
from app.classroom.units.grouping import Entry
from app.engine.errors import BadSetting
from app.engine.worksheets import WORKSHEETS
from app.extensions import database
from app.store.queries import classes, rows, students, units
from app.store.queries.changes import Topic
from app.store.queries.classes import Class
from app.web.live import Live

blueprint = Blueprint("units", __name__)

UNTITLED = "Unit"


def to_unit(unit_id: str, done: str | None = None) -> ResponseReturnValue:
    return redirect(url_for("teacher.units.page", unit_id=unit_id, done=done), 303)


@blueprint.post("/classes/<class_id>/units")
def choose(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        own_class(connection, class_id)
    unit, kind = (request.form.get(name, "")[:20] for name in ("unit", "as"))
    # In the URL, so that the form is the same one after Back, and sets nothing more.
    url = url_for(".new", class_id=class_id, unit=unit, kind=kind, batch=rows.new_id())
    return redirect(url, 303)


@blueprint.get("/classes/<class_id>/units/new")
def new(class_id: str) -> str:
    fields = terms_as_fields()
    if sheet := WORKSHEETS.get(request.args.get("unit", "")):
        fields.update(as_fields(sheet, as_programming=request.args.get("kind") == "programming"))
    fields["batch"] = request.args.get("batch") or rows.new_id()
    return render_form(class_id, UnitForm(fields))


@blueprint.post("/classes/<class_id>/units/new")
def create(class_id: str) -> ResponseReturnValue:
    form, also = UnitForm(request.form), request.form.getlist("also")
    if form.validate():
        try:
            with database().write() as connection:
                ids = active_classes(connection, [class_id, *also])
                terms = form.terms(class_id, students.in_class(connection, class_id))
                plans, title = form.plans(connection, teacher().id), form.data["title"] or UNTITLED
                batch = rows.id_from(teacher().id, sorted(ids), form.data | {"csrf_token": ""})
                items = [(plan, terms) for plan in plans]
                for each in ids:
                    setting.add(connection, setting.new_unit(each, batch, title), items)
            return to_unit(setting.new_unit(class_id, batch, title).id)
        except BadSetting as error:
            refuse(form[error.name], error)
    return render_form(class_id, form, also), 422


def render_form(class_id: str, form: UnitForm, also: Sequence[str] = ()) -> str:
    with database().read() as connection:
        class_ = require_active(own_class(connection, class_id))
        others = [each for each in classes.taught_by(connection, teacher().id) if each != class_]
        members = students.in_class(connection, class_id)
    return render_template(
        "classroom/unit-new.html",
        class_=class_,
        form=form,
        subjects=SUBJECTS,
        members=members,
        others=others,
        also=also,
    )


@blueprint.get("/units/<unit_id>")
def page(unit_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, unit, items = own_unit(connection, unit_id)
        book = gradebook_of(connection, items, students.in_class(connection, class_.id))
        assigned = [row for row in book.rows if any(each.is_assigned for each in row.standings)]
        cells = [each for row in assigned for each in row.standings]
        topics = [Topic.ROSTER.of(class_.id), Topic.CLASS.of(class_.id)]
        topics += [Topic.ACTIVITY.of(each.id) for each in items]
        moments = [each.changes_at for each in cells]
        moments += [moment for each in items for moment in (each.opens_at, each.closes_at)]
        live = Live.of(connection, (class_, items, cells), topics, moments)
    render = partial(
        render_template,
        "classroom/unit.html",
        class_=class_,
        unit=unit,
        items=items,
        rows=assigned,
    )
    return live.respond(render)


@blueprint.post("/units/<unit_id>")
def control(unit_id: str) -> ResponseReturnValue:
    """Open or close all of a unit."""
    with database().write() as connection:
        class_, _, items = own_unit(connection, unit_id)
        if request.form.get("do") == "open":
            require_active(class_)
            done = "partly-reopened" if schedule.staying_closed(items) else None
            schedule.reopen_all(connection, items)
        else:
            done = None
            schedule.close_all(connection, items)
    return to_unit(unit_id, done)


@blueprint.route("/units/<unit_id>/repeat", methods=["GET", "POST"])
def repeat(unit_id: str) -> ResponseReturnValue:
    def load(connection: Connection) -> tuple[Class, Entry]:
        class_, unit, items = own_unit(connection, unit_id)
        return class_, Entry(unit, items)

    return asking.respond(load)


@blueprint.get("/units/<unit_id>/edit")
def edit(unit_id: str, form: TermsForm | None = None) -> str:
    with database().read() as connection:
        class_, unit, items = own_unit(connection, unit_id)
        members = students.in_class(connection, class_.id)
        shared = unit_terms.shared_by(connection, items)
    saved = shared.as_fields()
    saved["title"] = unit.title
    return render_template(
        "classroom/unit-edit.html",
        class_=class_,
        unit=unit,
        items=items,
        shared=shared,
        members=members,
        form=form or TermsForm.showing(saved),
    )


@blueprint.post("/units/<unit_id>/edit")
def save(unit_id: str) -> ResponseReturnValue:
    form = TermsForm(request.form)
    if form.validate():
        try:
            with database().write() as connection:
                class_, unit, items = own_unit(connection, unit_id)
                if form.opens_at.data:
                    require_active(class_)
                if "title" in form.changed:
                    units.change(connection, unit, title=form.data["title"] or UNTITLED)
                editing.save_unit_terms(connection, form, items)
                done = editing.notice(form, own_unit(connection, unit_id)[2])
            return to_unit(unit_id, done)
        except BadSetting as error:
            refuse(form[error.name], error)
    return edit(unit_id, form), 422


@blueprint.get("/units/<unit_id>/delete")
def ask_delete(unit_id: str) -> str:
    with database().read() as connection:
        class_, unit, items = own_unit(connection, unit_id)
    return render_template("classroom/delete-unit.html", class_=class_, unit=unit, items=items)


@blueprint.post("/units/<unit_id>/delete")
def delete(unit_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        class_, unit, _ = own_unit(connection, unit_id)
        units.delete(connection, unit)
    database().checkpoint()
    return to_class(class_.id, "deleted")
