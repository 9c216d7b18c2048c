"""Saving an edit of an activity, or of a unit's items. Only what was changed on the page changes.

A unit has no times or students of its own. It has those that most of its items have, and an item
that differs keeps what it has. A single activity is edited as a unit of one.
"""

import time
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.classroom.activities import assigning, plans
from app.classroom.activities.forms import as_fields, options_of, plan_from
from app.classroom.activities.plans import Plan
from app.classroom.activities.terms_form import NOBODY, TermsForm, terms_as_fields
from app.classroom.activities.times import Times
from app.classroom.rounds.members import reassign
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.settings import complete
from app.store import activities, assignments, rows, students
from app.store.activities import Activity

STARTED_MEANWHILE = "A student has just started, so the game's settings can't be changed now."
OPENED_MEANWHILE = "It has opened since this page was loaded. Save again for your other changes."

Audience = frozenset[str] | None
"""The ids of the chosen students, or None for everyone."""


class Item(NamedTuple):
    activity: Activity
    audience: Audience
    kept: frozenset[str]
    """Those who have started it or been given a mark, and so keep their place."""

    def is_for(self, audience: Audience) -> bool:
        """Whether it has this audience, apart from those who kept their place."""
        if self.audience is None or audience is None:
            return self.audience == audience
        return audience <= self.audience <= audience | self.kept


class Shared(NamedTuple):
    """Some items, and the times and students that most of them have."""

    items: list[Item]
    times: Times
    audience: Audience

    def own_terms(self, item: Item) -> set[str]:
        """Name the fields in which an item differs from the others."""
        theirs = times_of(item.activity)._asdict()
        own = {name for name, usual in self.times._asdict().items() if theirs[name] != usual}
        if item.activity.is_open:
            own.discard("opens_at")
        return own if item.is_for(self.audience) else own | {"audience"}

    def as_fields(self) -> MultiDict[str, str]:
        """Return what the edit form would send if nothing were changed."""
        some = [each.activity for each in self.items]
        is_set_to_open = any(each.opens_at == self.times.opens_at for each in some)
        shown = self.times if is_set_to_open else self.times._replace(opens_at=None)
        fields = terms_as_fields(shown, self.audience, some[0].zone)
        fields["batch"] = rows.new_id()
        return fields


def times_of(activity: Activity) -> Times:
    return Times.of(activity)._replace(opens_at=activity.planned_opening)


def load_item(connection: Connection, activity: Activity) -> Item:
    decided = assignments.in_activity(connection, activity.id)
    chosen = frozenset(student_id for student_id, each in decided.items() if each.is_chosen)
    marked = {student_id for student_id, each in decided.items() if each.mark is not None}
    kept = frozenset(marked | assigning.who_started(connection, activity))
    return Item(activity, chosen if activity.is_for_chosen else None, kept)


def shared_by(connection: Connection, some: Sequence[Activity]) -> Shared:
    items = [load_item(connection, each) for each in some]
    usual = Times(
        opens_at=mode([each.planned_opening for each in some if not each.is_open] or [None]),
        closes_at=mode(each.closes_at for each in some),
        due_at=mode(each.due_at for each in some),
    )
    audiences = (each.audience for each in items)
    audience = max(audiences, key=lambda one: sum(each.is_for(one) for each in items))
    return Shared(items, usual, audience)


def save_terms(connection: Connection, form: TermsForm, some: Sequence[Activity]) -> None:
    """Save the times and students that a valid form has changed, or raise `BadSetting`."""
    changed, shared = form.changed, shared_by(connection, some)
    if "opens_at" in changed and all(each.is_open for each in some):
        raise BadSetting("title", OPENED_MEANWHILE)
    for item in shared.items:
        activity, wanted = item.activity, changed - (own := shared.own_terms(item))
        try:
            set_times(connection, form, activity, wanted)
        except BadSetting as error:
            if not own & {*Times._fields}:
                raise
            raise BadSetting(error.name, f"For “{activity.title}”: {error}") from error
        if changed & {"audience", "chosen"} and "audience" not in own:
            set_audience(connection, item, audience_asked(connection, form, item))


def notice(form: TermsForm, some: Sequence[Activity]) -> str:
    """Pick what a saved edit says. A new closing time alone does not reopen anything."""
    is_extended = "closes_at" in form.changed and form.closes_at.data and not form.opens_at.data
    is_closed = not any(each.is_open or each.is_planned or each.opens_at for each in some)
    return "still-closed" if is_extended and is_closed else "saved"


def set_times(connection: Connection, form: TermsForm, activity: Activity, names: set[str]) -> None:
    new = {name: form[name].data for name in Times._fields if name in names}
    if activity.is_open:
        new.pop("opens_at", None)
    if new:
        form.check_times(Times.of(activity)._replace(**new), new)
        unheld = {"held_opens_at": None} if "opens_at" in new else {}
        zone = form.zone and form.zone.key
        activities.change(connection, activity, **new, **unheld, time_zone=zone)


def audience_asked(connection: Connection, form: TermsForm, item: Item) -> Audience:
    """Apply the ticks that a form has added and removed to an item's audience as it is now."""
    is_whole = "audience" in form.changed
    if form.audience.data != "chosen":
        return None if is_whole else item.audience
    ticked, shown = {*(form.chosen.data or ())}, {*form.shown_texts.get("chosen", ())}
    if not is_whole and item.audience is not None:
        ticked = {*item.audience, *(ticked - shown)} - (shown - ticked)
    members = students.in_class(connection, item.activity.class_id)
    if not (chosen := frozenset(each.id for each in members) & ticked):
        raise BadSetting("audience", NOBODY)
    return chosen


def set_audience(connection: Connection, item: Item, audience: Audience) -> None:
    """Change whom an activity is for. Whoever is added after it closed has not missed it."""
    activity = item.activity
    chosen = None if audience is None else audience | item.kept
    if item.audience is not None and not (activity.is_open or activity.is_planned):
        members = {each.id for each in students.in_class(connection, activity.class_id)}
        for added in (members if chosen is None else members & chosen) - item.audience:
            assignment = assignments.get(connection, activity.id, added)
            assignments.change(connection, assignment, set_at=time.time())
    reassign(connection, activity, chosen)
    activities.change(connection, activity, is_for_chosen=chosen is not None)
    assignments.choose(connection, activity.id, chosen or ())


def save_plan(connection: Connection, teacher_id: str, form: TermsForm, activity: Activity) -> None:
    """Save the title and settings that a valid form has changed, or raise `BadSetting`."""
    game = CATALOG[activity.game]
    saved = options_of(Plan.of(activity)) | complete(game.activity_settings, activity.settings)
    changes = {name: form[name].data for name in form.changed if name in saved}
    old, new = plan_from(game, saved), plan_from(game, saved | changes)
    if not plays_alike(old, new):
        if assigning.has_started(connection, activity):
            raise BadSetting("title", STARTED_MEANWHILE)
        new = plans.checked(connection, teacher_id, new)
        assigning.change_plan(connection, activity, new)
    values = {name: getattr(new, name) for name in ("title", "closes_workbench", "is_counted")}
    activities.change(connection, activity, **values)


def plays_alike(one: Plan, other: Plan) -> bool:
    """Whether two plans differ at most in what can change while students play."""
    ours, theirs = as_fields(one), as_fields(other)
    names = {*ours, *theirs} - {"title", "close_workbench", "counted", "not_counted"}
    return all(ours.getlist(name) == theirs.getlist(name) for name in names)
