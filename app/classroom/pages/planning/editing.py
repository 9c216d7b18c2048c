"""Saving an edit of an activity, or of a unit's items. Only what was changed on the page changes.

A single activity is edited as a unit of one. Whatever saves raises `BadSetting` to refuse.
"""

import time
from collections.abc import Sequence

from sqlalchemy import Connection

from app.classroom.logic.activities import assigning, plans
from app.classroom.logic.activities.assigning import Audience
from app.classroom.logic.activities.titles import title_of
from app.classroom.logic.activities.ways import way_of
from app.classroom.pages.planning.forms import as_fields, options_of, plan_from
from app.classroom.pages.planning.terms_form import TermsForm, chosen_among
from app.classroom.pages.planning.times import TIMES
from app.classroom.pages.planning.unit_terms import TERMS, UnitItem, UnitTerms, shared_by
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.messages import _
from app.engine.settings import complete
from app.store.queries import activities, assignments, students
from app.store.queries.activities import Activity

STARTED_MEANWHILE = _("A student has just started, so the game's settings can't be changed now.")
OPENED_MEANWHILE = _("It has opened since this page was loaded. Save again for your other changes.")
ALL_THEIR_OWN = _(
    "Every item has its own, so this would change nothing. Edit the items one by one."
)


def terms_changed(form: TermsForm) -> set[str]:
    return {"audience" if name == "chosen" else name for name in form.changed} & TERMS


def save_terms(connection: Connection, form: TermsForm, shared: UnitTerms) -> None:
    """Save the times and students that a valid form has changed, in each item that follows."""
    changed = terms_changed(form)
    if "opens_at" in changed and all(each.activity.is_open for each in shared.items):
        raise BadSetting("title", OPENED_MEANWHILE)
    if unfollowed := changed - shared.followed:
        raise BadSetting(min(unfollowed), ALL_THEIR_OWN)
    for item in shared.items:
        own = shared.own_terms(item)
        try:
            save_times(connection, form, item.activity, changed - own - {"audience"})
        except BadSetting as error:
            if own.isdisjoint(TIMES):
                raise
            title, reason = title_of(item.activity), error.message
            said = _("For “{title}”: {reason}", title=title, reason=reason)
            raise BadSetting(error.name, said) from error
        if "audience" in changed - own:
            save_audience(connection, item, audience_asked(connection, form, item))


def save_activity_terms(connection: Connection, form: TermsForm, activity: Activity) -> None:
    """Save one activity's terms. In a unit, what is changed becomes its own, unless it matches."""
    unit = activities.in_unit(connection, activity.unit_id) if activity.unit_id else []
    before, changed = shared_by(connection, unit), terms_changed(form)
    save_terms(connection, form, shared_by(connection, [activity]))
    if not (activity.unit_id and changed):
        return
    after = shared_by(connection, activities.in_unit(connection, activity.unit_id))
    for old, new in zip(before.items, after.items, strict=True):
        own = {*old.activity.own_terms.split()} | before.own_terms(old)
        if new.activity.id == activity.id:
            own = (own - changed) | {name for name in changed if not before.matches(new, name)}
        activities.change(connection, new.activity, own_terms=" ".join(sorted(own)))
    is_unit_closed = not any(each.is_open or each.opens_at for each in unit)
    if "opens_at" in changed and activity.held_opens_at and is_unit_closed:
        activities.change(connection, activity, opens_at=None, held_opens_at=form.opens_at.data)


def save_unit_terms(connection: Connection, form: TermsForm, some: Sequence[Activity]) -> None:
    """Save a unit's terms. If it is set to open again, items that were held wait for their time."""
    save_terms(connection, form, shared := shared_by(connection, some))
    if "opens_at" in form.changed and (opens_at := form.opens_at.data):
        for item in shared.items:
            if (held := item.activity.held_opens_at) and "opens_at" in shared.own_terms(item):
                moment = max(held, opens_at)
                activities.change(connection, item.activity, opens_at=moment, held_opens_at=None)


def notice(form: TermsForm, some: Sequence[Activity]) -> str:
    """Pick the notice to show after an edit. It warns if a new time has reopened nothing."""
    if "opens_at" in form.changed and all(each.held_opens_at for each in some):
        return "still-held"
    is_extended = "closes_at" in form.changed and form.closes_at.data
    is_closed = not any(each.is_open or each.is_planned or each.opens_at for each in some)
    return "still-closed" if is_extended and is_closed else "saved"


def save_times(connection: Connection, form: TermsForm, old: Activity, names: set[str]) -> None:
    if names := names - {"opens_at"} if old.is_open else names:
        new = form.with_times(old, names)
        values = {name: getattr(new, name) for name in (*names, "held_opens_at", "time_zone")}
        activities.change(connection, old, **values)


def audience_asked(connection: Connection, form: TermsForm, item: UnitItem) -> Audience:
    """Apply the ticks that a form has added and removed to an item's audience as it is now."""
    is_whole = "audience" in form.changed
    if form.audience.data != "chosen":
        return None if is_whole else item.audience
    ticked, shown = {*(form.chosen.data or ())}, {*form.shown_texts.get("chosen", ())}
    if not is_whole and item.audience is not None:
        ticked = {*item.audience, *(ticked - shown)} - (shown - ticked)
    return chosen_among(students.in_class(connection, item.activity.class_id), ticked)


def save_audience(connection: Connection, item: UnitItem, audience: Audience) -> None:
    """Change whom an activity is for. Whoever is added after it closed has not missed it."""
    activity = item.activity
    chosen = None if audience is None else audience | item.kept
    if item.audience is not None and not (activity.is_open or activity.is_planned):
        members = {each.id for each in students.in_class(connection, activity.class_id)}
        for added in (members if chosen is None else members & chosen) - item.audience:
            assignment = assignments.get(connection, activity.id, added)
            assignments.change(connection, assignment, set_at=time.time())
    way_of(activity).reassign(connection, chosen)
    activities.change(connection, activity, is_for_chosen=chosen is not None)
    assignments.choose(connection, activity.id, chosen or ())


def save_plan(connection: Connection, teacher_id: str, form: TermsForm, activity: Activity) -> None:
    """Save the title and settings that a valid form has changed."""
    game = CATALOG[activity.game]
    saved = options_of(activity) | complete(game.activity_settings, activity.settings)
    changes = {name: form[name].data for name in form.changed if name in saved}
    old, new = plan_from(game, saved), plan_from(game, saved | changes)
    if not plays_alike(old, new):
        if assigning.has_started(connection, activity):
            raise BadSetting("title", STARTED_MEANWHILE)
        new = plans.checked(connection, teacher_id, new)
        assigning.change_plan(connection, activity, new)
    values = {name: getattr(new, name) for name in ("title", "closes_workbench", "is_counted")}
    activities.change(connection, activity, **values)


def plays_alike(one: Activity, other: Activity) -> bool:
    """Whether two plans differ at most in what can change while students play."""
    ours, theirs = as_fields(one), as_fields(other)
    names = {*ours, *theirs} - {"title", "close_workbench", "counted", "not_counted"}
    return all(ours.getlist(name) == theirs.getlist(name) for name in names)
