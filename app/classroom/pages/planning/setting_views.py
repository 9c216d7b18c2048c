"""Setting new work for one or more classes: an activity, a unit, or a repeat of either."""

from collections.abc import Sequence
from typing import Any

from flask import abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug import Response

from app.classroom.logic import library
from app.classroom.logic.activities import assigning, classwork, plans, schedule
from app.classroom.logic.activities.assigning import Audience
from app.classroom.logic.activities.classwork import Classwork
from app.classroom.logic.activities.titles import WORKSHEET_TITLES
from app.classroom.pages.planning import blueprint, cards, repeating
from app.classroom.pages.planning.finder_views import finder_url
from app.classroom.pages.planning.forms import (
    ActivityForm,
    UnitForm,
    activity_form,
    as_fields,
    plan_from,
)
from app.classroom.pages.planning.repeating import PLAYING_NOW, Repeat, cuts_off_unseen
from app.classroom.pages.planning.terms_form import TermsForm, chosen_among, terms_as_fields
from app.classroom.shared.fields import BatchForm, refusing, take_linked_skills
from app.classroom.shared.guard import own_class, own_work, require_active, teacher, to_class
from app.classroom.shared.responses import form_page, go_to
from app.engine.catalog import CATALOG, PRACTICE, TASK_FOR
from app.engine.coding.task import TASK_SUFFIX
from app.engine.errors import BadSetting
from app.engine.game import Game
from app.engine.messages import Text, _, joined
from app.engine.settings import skill_list
from app.engine.worksheets import WORKSHEETS
from app.extensions import database
from app.play.labels import title_for
from app.play.words import own_words
from app.store.queries import activities, classes, rows, students
from app.store.queries.activities import Activity
from app.store.queries.classes import Class
from app.store.queries.units import Unit
from app.web.languages.current import translate


@blueprint.get("/classes/<class_id>/activities")
def browse(class_id: str) -> str:
    """Show a card for each game. Its link holds a token, so that Back leads to the same form."""
    with database().read() as connection:
        class_ = own_class(connection, class_id)
    subjects = cards.by_subject()
    return render_template("classroom/activity-cards.html", class_=class_, subjects=subjects)


@blueprint.get("/classes/<class_id>/activities/<slug>")
def new(class_id: str, slug: str) -> ResponseReturnValue:
    game, fields = CATALOG.get(slug) or abort(404), terms_as_fields({}, None)
    fields["batch"] = request.args.get("batch") or fields["batch"]
    fields.update({name: request.args.get(name, "") for name in ("set", "pace", "rounds")})
    fields.update(own_words())
    if chosen := request.args.getlist("chosen"):
        fields["audience"] = "chosen"
        fields.setlist("chosen", chosen)
    if skill_list(game.settings) and "skills" not in request.args:
        with database().read() as connection:
            require_active(own_class(connection, class_id))
        return redirect(finder_url([]), 303)
    take_linked_skills(form := activity_form(game)(fields))
    return activity_page(class_id, game, form, [])


@blueprint.get("/activities/<activity_id>/copy")
def copy(activity_id: str) -> ResponseReturnValue:
    """Show the form for a new activity, filled in as a repeat of this one."""
    with database().read() as connection:
        repeats = repeating.repeats_of(connection, *own_work(connection, activity_id))
    [(plan, audience)] = repeats[0].new
    fields = terms_as_fields(plan._asdict() | {"audience": audience}, plan.zone)
    fields.update(as_fields(plan))
    fields["replaces"], game = activity_id, CATALOG[plan.game]
    also = [each.class_.id for each in repeats if each.is_suggested and not each.twin]
    take_linked_skills(form := activity_form(game)(fields))
    return activity_page(repeats[0].class_.id, game, form, also)


@blueprint.post("/classes/<class_id>/activities/<slug>")
def create(class_id: str, slug: str) -> ResponseReturnValue:
    game = CATALOG.get(slug) or abort(404)
    form, also = activity_form(game)(request.form), request.form.getlist("also")
    if form.validate():
        with refusing(form):
            with database().read() as connection:
                own_class(connection, class_id)
                plan = plans.checked(connection, teacher().id, plan_from(game, form.data))
            with database().write() as connection:
                old = replaced(connection, class_id, form.replaces.data)
                if not form.scheduled(plan).is_planned:
                    close_old(connection, [e for e in old if e.class_.id in {class_id, *also}])
                return set_as_asked(connection, class_id, form, [plan])
    return activity_page(class_id, game, form, also)


def replaced(connection: Connection, class_id: str, activity_id: str | None) -> list[Repeat]:
    """Find what a form that repeats an activity with changes would close, in each class."""
    if not activity_id:
        return []
    class_, old = own_work(connection, activity_id)
    return repeating.repeats_of(connection, class_, old) if class_.id == class_id else abort(404)


def close_old(connection: Connection, repeats: Sequence[Repeat]) -> None:
    if cuts_off_unseen(repeats, request.form.getlist("playing")):
        raise BadSetting("title", PLAYING_NOW)
    for each in repeats:
        schedule.close(connection, each.old.activities[0])


def activity_page(
    class_id: str, game: Game[Any], form: ActivityForm, also: Sequence[str]
) -> ResponseReturnValue:
    with database().read() as connection:
        shown = about_class(connection, class_id)
        shown["repeats"] = replaced(connection, class_id, replaces := form.replaces.data)
        running = activities.open_in(connection, class_id)
    shown["title"] = title = title_for(game, form.data)
    alike = (e for e in running if e.game == game.slug and title_for(game, e.settings) == title)
    shown["running"] = [each for each in alike if each.id != replaces]
    return form_page("classroom/activity-new.html", form, game=game, also=also, **shown)


def about_class(connection: Connection, class_id: str) -> dict[str, Any]:
    """Load the students and the other classes that a form for new work offers."""
    class_ = require_active(own_class(connection, class_id))
    others = [each for each in classes.taught_by(connection, teacher().id) if each != class_]
    return {"class_": class_, "others": others, "members": students.in_class(connection, class_id)}


@blueprint.post("/classes/<class_id>/units")
def choose_unit(class_id: str) -> Response:
    with database().read() as connection:
        own_class(connection, class_id)
    unit, kind = (request.form.get(name, "")[:20] for name in ("unit", "as"))
    # In the URL, so that the form is the same one after Back, and sets nothing more.
    return go_to(".new_unit", class_id=class_id, unit=unit, kind=kind, batch=rows.new_id())


@blueprint.get("/classes/<class_id>/units/new")
def new_unit(class_id: str) -> ResponseReturnValue:
    fields = terms_as_fields({}, None)
    fields["batch"] = request.args.get("batch") or fields["batch"]
    if sheet := WORKSHEETS.get(name := request.args.get("unit", "")):
        in_python = request.args.get("kind") == "programming"
        fields["worksheet"] = name + TASK_SUFFIX if in_python else name
        fields["title"] = translate(WORKSHEET_TITLES[fields["worksheet"]])
        fields.setlist("item", [TASK_FOR[e].slug if in_python else e for e in sheet.slugs])
        fields.setlist("bonus", [str(sheet.slugs.index(each) + 1) for each in sheet.bonus])
    return unit_page(class_id, UnitForm(fields))


@blueprint.post("/classes/<class_id>/units/new")
def create_unit(class_id: str) -> ResponseReturnValue:
    form = UnitForm(request.form)
    if form.validate():
        with refusing(form), database().write() as connection:
            items = form.plans(connection, teacher().id)
            return set_as_asked(connection, class_id, form, items, form.unit())
    return unit_page(class_id, form)


def unit_page(class_id: str, form: UnitForm) -> ResponseReturnValue:
    with database().read() as connection:
        shown = about_class(connection, class_id) | {"also": request.form.getlist("also")}
        subjects = cards.picks(library.picks(connection, teacher().id))
    return form_page("classroom/unit-new.html", form, subjects=subjects, **shown)


@blueprint.post("/classes/<class_id>/practice")
def practice(class_id: str) -> ResponseReturnValue:
    """Open an activity in which each student gets their own weak and due skills."""
    form = BatchForm()
    plan = Activity("", PRACTICE.slug, {}, many_attempts=True, is_counted=False)
    with database().write() as connection:
        own_class(connection, class_id)
        if not form.validate():
            abort(400)
        return set_once(connection, [plan], {class_id: None}, form.data["batch"])


def set_as_asked(
    connection: Connection,
    class_id: str,
    form: TermsForm,
    planned: Sequence[Activity],
    unit: Unit | None = None,
) -> Response:
    """Set plans on a valid form's terms, for a class and for everyone in the others ticked."""
    audiences: dict[str, Audience] = dict.fromkeys([class_id, *request.form.getlist("also")])
    if form.audience.data == "chosen":
        members = students.in_class(connection, own_class(connection, class_id).id)
        audiences[class_id] = chosen_among(members, form.chosen.data or ())
    scheduled = [form.scheduled(each) for each in planned]
    return set_once(connection, scheduled, audiences, form.data["batch"], unit)


def set_once(
    connection: Connection,
    planned: Sequence[Activity],
    audiences: dict[str, Audience],
    token: str,
    unit: Unit | None = None,
) -> Response:
    """Set plans for some classes, idempotently, and go to what the first of those classes got."""
    whom = sorted((class_id, sorted(chosen or ())) for class_id, chosen in audiences.items())
    batch = rows.id_from(teacher().id, token, planned, whom, unit)
    earlier, made = classwork.in_batch(connection, teacher().id, batch), {}
    for class_id, audience in audiences.items():
        require_active(own_class(connection, class_id))
        if class_id not in earlier:
            items = [(plan, audience) for plan in planned]
            made[class_id] = assigning.add_work(connection, items, class_id, batch, unit)
    first = next(iter(audiences))
    if planned[0].is_planned and not unit:
        return to_class(first, "planned" if made else "already")
    return to_board((earlier | made)[first], None if unit or first in made else "already")


def to_board(work: Classwork, done: str | None) -> Response:
    return go_to(
        "teacher.units.page" if work.unit else "teacher.boards.board", done=done, **work.ids
    )


@blueprint.get("/activities/<activity_id>/repeat")
@blueprint.get("/units/<unit_id>/repeat")
def repeat(**ids: str) -> str:
    with database().read() as connection:
        repeats = repeatable(connection, *own_work(connection, **ids))
    return repeat_page(repeats, [each.class_.id for each in repeats if each.is_suggested])


@blueprint.post("/activities/<activity_id>/repeat")
@blueprint.post("/units/<unit_id>/repeat")
def send_repeat(**ids: str) -> ResponseReturnValue:
    """Repeat for a class, and for the others that were ticked. This is idempotent."""
    form, also = BatchForm(), request.form.getlist("also")
    with database().write() as connection:
        class_, pressed = own_work(connection, **ids)
        if not form.validate():
            abort(400)
        repeats = repeatable(connection, class_, pressed)
        batch = rows.id_from(pressed.activities[0].id, form.data["batch"])
        if made := classwork.in_batch(connection, teacher().id, batch):
            return to_board(made.get(class_.id, pressed), "already")
        wanted = [e for e in repeats if e.class_.id in {class_.id, *also} and not e.old.is_planned]
        if cuts_off_unseen(wanted, request.form.getlist("playing")):
            return repeat_page(repeats, also, PLAYING_NOW), 422
        try:
            for each in repeats:
                repeating.carry_out(connection, each, batch, is_wanted=each in wanted)
        except BadSetting as error:
            abort(409, joined([_("This can't be repeated as it was."), error.message]))
        made = classwork.in_batch(connection, teacher().id, batch)
    return to_board(made[class_.id], "already" if repeats[0].twin else None)


def repeatable(connection: Connection, class_: Class, pressed: Classwork) -> list[Repeat]:
    require_active(class_)
    if pressed.is_planned:
        abort(409, _("This has not been opened yet, so there is nothing to repeat."))
    return repeating.repeats_of(connection, class_, pressed)


def repeat_page(repeats: Sequence[Repeat], also: Sequence[str], error: Text | None = None) -> str:
    shown = {"class_": repeats[0].class_, "repeats": repeats, "also": also, "error": error}
    return render_template("classroom/repeat.html", **shown)
