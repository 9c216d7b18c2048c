"""A teacher's classes, and what is done to a whole class."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.logic.activities import schedule
from app.classroom.logic.activities.classwork import class_listing
from app.classroom.logic.people import members
from app.classroom.logic.people.throttle import WRONG_TRIES
from app.classroom.pages.managing import merging
from app.classroom.pages.managing.forms import NewClassForm, RosterForm, class_form
from app.classroom.shared.guard import deleting, own_class, teacher, to_class
from app.classroom.shared.responses import form_page, go_to, pushed_page
from app.engine.curriculum.start import chosen_grade
from app.engine.messages import _
from app.engine.worksheets import WORKSHEETS
from app.extensions import database
from app.play.rewards import goals
from app.store.queries import activities, changes, classes, join_requests, students
from app.store.queries.changes import Topic
from app.store.queries.clocks import is_recent
from app.store.queries.students import Student
from app.web.confirming import asks_first
from app.web.languages.catalogs import ENGLISH
from app.web.languages.current import (
    students_translator,
    translator,
)
from app.web.pushed import Pushed

blueprint = Blueprint("classes", __name__)


def topics_of(class_id: str) -> list[str]:
    return [Topic.ROSTER.of(class_id), Topic.CLASS.of(class_id)]


def about_class(connection: Connection, class_id: str) -> dict[str, object]:
    class_ = own_class(connection, class_id)
    return {"class_": class_, "students": students.in_class(connection, class_id)}


def first_settings() -> dict[str, str | None]:
    """Give a new class its teacher's language and number style.

    English is left to each browser instead, so that a newcomer's own phone speaks their language.
    """
    language, style = translator()
    return {
        "language": None if language.code == ENGLISH else language.code,
        "number_style": style.value,
    }


@blueprint.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    form = NewClassForm()
    if form.validate_on_submit():
        with database().write() as connection:
            name, token = form.data["name"], request.form.get("batch", "")
            chosen = {"grade": chosen_grade(form.data["grade"]), **first_settings()}
            made = members.new_class(connection, teacher().id, name, token, **chosen)
            return to_class(made.id)
    with database().read() as connection:
        taught = classes.taught_by(connection, teacher().id)
        archived = classes.taught_by(connection, teacher().id, archived=True)
        sizes = students.class_sizes(connection, teacher().id)
    return form_page("classroom/classes.html", form, taught=taught, archived=archived, sizes=sizes)


@blueprint.get("/classes/<class_id>")
def page(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, everyone = own_class(connection, class_id), students.in_class(connection, class_id)
        locked = WRONG_TRIES.used_up_by(connection, [each.id for each in everyone])
        listing = class_listing(connection, class_id)
        asking = join_requests.in_class(connection, class_id)
        here = [each.id for each in everyone if is_recent(each.seen_at)]
        shown = {"here": here, "locked": locked, "asking": asking, "listing": listing}
        names = [(each.id, each.name, each.claimed) for each in everyone]
        moments = [*locked.values(), *map(members.here_until, everyone), *listing.moments]
        moments += [each.expires_at for each in asking]
        goal = goals.of_class(connection, class_)
        topics = [*topics_of(class_id), Topic.GOAL.of(class_id)]
        pushed = Pushed.of(connection, (names, shown, goal and goal.step), topics, moments)
    more = {"class_": class_, "students": everyone, "worksheets": WORKSHEETS, "goal": goal}
    return pushed_page("classroom/class.html", pushed, roster=RosterForm(), **shown, **more)


@blueprint.get("/classes/<class_id>/join")
def projector(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, everyone = own_class(connection, class_id), students.in_class(connection, class_id)
        here = [each.name for each in everyone if is_recent(each.seen_at)]
        shown = {"here": here, "reached": is_recent(class_.reached_at)}
        state = class_.name, class_.code, class_.locked, shown
        pushed = Pushed.of(
            connection, state, topics_of(class_id), map(members.here_until, everyone)
        )
    return pushed_page("classroom/join-projector.html", pushed, class_=class_, **shown)


@blueprint.route("/classes/<class_id>/settings", methods=["GET", "POST"])
def settings(class_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_ = own_class(connection, class_id)
    saved = {"name": class_.name, "naming": class_.naming, "locked": str(class_.locked)}
    saved |= {"language": class_.language or "", "number_style": class_.number_style}
    saved |= {"grade": str(class_.grade or ""), "no_rewards": str(not class_.has_rewards)}
    form = class_form()() if request.method == "POST" else class_form().showing(MultiDict(saved))
    if form.validate_on_submit():
        # A menu that was not sent at all has not gone back to its first option.
        names = form.changed - {"grade", "language", "number_style"}.difference(request.form)
        if changed := {name: form[name].data for name in names}:
            if "language" in changed:
                changed["language"] = changed["language"] or None
            if "grade" in changed:
                changed["grade"] = chosen_grade(changed["grade"])
            if "no_rewards" in changed:
                changed["has_rewards"] = not changed.pop("no_rewards")
            with database().write() as connection:
                classes.change(connection, class_id, **changed)
        return to_class(class_id, "saved")
    return form_page("classroom/settings.html", form, class_=class_)


@blueprint.route("/classes/<class_id>/code", methods=["GET", "POST"])
@asks_first("classroom/change-code.html", about_class)
def change_code(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        class_ = own_class(connection, class_id)
        classes.change(connection, class_.id, code=members.unused_code(connection))
    return to_class(class_id, "code")


@blueprint.route("/classes/<class_id>/end-lesson", methods=["GET", "POST"])
@asks_first("classroom/end-lesson.html", about_class)
def end_lesson(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        students.sign_out_class(connection, own_class(connection, class_id).id)
        for each in join_requests.in_class(connection, class_id):
            join_requests.drop(connection, id=each.id)
        classes.change(connection, class_id, reached_at=None)
    return to_class(class_id, "ended")


@blueprint.get("/classes/<class_id>/cards")
def cards(class_id: str) -> str:
    """Show the cards. Nothing says when a page is printed, so from now on they count as printed."""
    with database().write() as connection:
        class_, everyone = own_class(connection, class_id), students.in_class(connection, class_id)
        students.note_cards(connection, class_id)
    own = translator().language
    cards = [(each, students_translator(each.language, class_, own)) for each in everyone]
    labels = {"code": _("Class code"), "pin": _("Your PIN")}
    return render_template("classroom/cards.html", class_=class_, cards=cards, labels=labels)


@blueprint.post("/classes/<class_id>/unlock")
def unlock(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        for student in students.in_class(connection, own_class(connection, class_id).id):
            WRONG_TRIES.reset(connection, student.id)
        changes.announce(connection, Topic.ROSTER.of(class_id))
    return to_class(class_id, "unlocked")


@blueprint.route("/classes/<class_id>/remove", methods=["GET", "POST"])
def ask_remove(class_id: str) -> ResponseReturnValue:
    """Show the class to choose from, or ask about those who were chosen."""
    with database().read() as connection:
        shown = about_class(connection, class_id)
        chosen = among(connection, class_id, request.form.getlist("student"))
    if chosen:
        return render_template("classroom/remove-students.html", chosen=chosen, **shown)
    error = _("Choose at least one student.") if request.method == "POST" else None
    html = render_template("classroom/choose-students.html", error=error, **shown)
    return html, 422 if error else 200


@blueprint.post("/classes/<class_id>/remove/confirm")
def remove(class_id: str) -> ResponseReturnValue:
    with deleting() as connection:
        own_class(connection, class_id)
        chosen = among(connection, class_id, request.form.get("students", "").split())
        merging.remove(connection, chosen)
    return to_class(class_id, "deleted")


def among(connection: Connection, class_id: str, student_ids: list[str]) -> list[Student]:
    """Fetch those of these students who are in the class."""
    wanted = set(student_ids)
    return [each for each in students.in_class(connection, class_id) if each.id in wanted]


@blueprint.route("/classes/<class_id>/archive", methods=["GET", "POST"])
@asks_first("classroom/archive-class.html", about_class)
def archive(class_id: str) -> ResponseReturnValue:
    """Close a class to its students and put it out of the way, or bring it back."""
    is_archived = "undo" not in request.form
    with database().write() as connection:
        classes.change(connection, own_class(connection, class_id).id, is_archived=is_archived)
        if is_archived:
            students.sign_out_class(connection, class_id)
            schedule.close_all(connection, activities.open_in(connection, class_id))
            schedule.close_all(connection, activities.waiting_in(connection, class_id))
    return to_class(class_id, None if is_archived else "saved")


@blueprint.route("/classes/<class_id>/delete", methods=["GET", "POST"])
@asks_first("classroom/delete-class.html", about_class)
def delete(class_id: str) -> ResponseReturnValue:
    with deleting(landing := go_to(".index", done="deleted")) as connection:
        classes.delete(connection, own_class(connection, class_id).id)
    return landing
