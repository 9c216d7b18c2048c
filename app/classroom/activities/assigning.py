"""Setting, changing and dealing activities. Whatever writes runs in a write transaction."""

import math
import time
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection

from app.classroom.activities.plans import Plan, Terms, follows_from_number, is_shared
from app.classroom.rounds import hosted
from app.classroom.sets import library
from app.engine.catalog import CATALOG
from app.engine.picks import sets_in
from app.engine.settings import secrets_in
from app.play import dealing
from app.play.context import copied_sets
from app.store.queries import activities, assignments, classes, question_sets, results, rows
from app.store.queries.activities import Activity
from app.store.queries.plays import PlayRow
from app.store.queries.students import Student


def columns(plan: Plan) -> dict[str, Any]:
    """Turn a plan into the values that an activity stores."""
    # Drawn for each class, since closing it for one shows the number.
    drawn = dealing.draw_number() if plan.same_deal else None
    return {
        "title": plan.title,
        "game": plan.game.slug,
        "settings": plan.settings,
        "number": drawn if plan.number is None else plan.number,
        "number_drawn": plan.number is None,
        "many_attempts": plan.many_attempts,
        "minutes": plan.minutes,
        "closes_workbench": plan.closes_workbench,
        "is_counted": plan.is_counted,
    }


def add(connection: Connection, plan: Plan, terms: Terms, now: float, **place: Any) -> Activity:
    """Set a plan for one class. `place` has its `class_id`, `batch` and any place in a unit."""
    chosen = terms.chosen.get(place["class_id"])
    activity = Activity(
        id=rows.new_id(),
        created_at=now,
        opened_at=now,
        is_open=not terms.is_planned,
        is_planned=terms.is_planned,
        time_zone=terms.zone.key if terms.zone else None,
        is_for_chosen=chosen is not None,
        own_terms=terms.own,
        **terms.times._asdict(),
        **columns(plan),
        **place,
    )
    activities.add(connection, activity)
    assignments.choose(connection, activity.id, chosen or ())
    copy_sets(connection, activity)
    deal_if_shared(connection, activity)
    hosted.prepare(connection, activity)
    return activity


def open_for(
    connection: Connection,
    plan: Plan,
    class_ids: Sequence[str],
    batch: str,
    terms: Terms | None = None,
) -> list[Activity]:
    now, terms = time.time(), terms or Terms()
    return [add(connection, plan, terms, now, class_id=each, batch=batch) for each in class_ids]


def copy_sets(connection: Connection, activity: Activity) -> None:
    """Give an activity its own copy of each set that it names. Raises `BadSetting`."""
    named = sets_in(CATALOG[activity.game].activity_settings, activity.settings)
    if named and (class_ := classes.get(connection, activity.class_id)):
        for set_id, each in library.playable(connection, class_.teacher_id, named).items():
            question_sets.add_copy(connection, activity.id, set_id, each.as_data(), each.pictures)


def deal_if_shared(connection: Connection, activity: Activity) -> None:
    if is_shared(CATALOG[activity.game], activity.settings):
        dealing.start(connection, deal(connection, activity), None)


def who_started(connection: Connection, activity: Activity) -> set[str]:
    return {each.student_id for each in results.counts_in(connection, activity.id)}


def has_started(connection: Connection, activity: Activity) -> bool:
    """Whether it is too late to change an activity's settings."""
    found = hosted.load(connection, activity)
    return bool((found and found.live.step) or who_started(connection, activity))


def change_plan(connection: Connection, activity: Activity, plan: Plan) -> None:
    """Change the settings of an activity that nobody has started."""
    values = columns(plan)
    secrets = secrets_in(plan.game.activity_settings, activity.settings)
    if any(plan.settings[each.name] != activity.settings[each.name] for each in secrets):
        values["is_revealed"] = False
    activities.change(connection, activity, **values)
    activities.delete_plays(connection, activity)  # the one that a class would have shared
    question_sets.delete_copies(connection, activity.id)
    copy_sets(connection, changed := activity._replace(**values))
    deal_if_shared(connection, changed)
    hosted.prepare(connection, changed)


def chosen_in(connection: Connection, some: Iterable[Activity]) -> dict[str, list[str]]:
    """Collect whom these activities are for, as `Terms.chosen` has it."""
    return {
        each.class_id: sorted(assignments.chosen_for(connection, each.id))
        for each in some
        if each.is_for_chosen
    }


def is_assigned(connection: Connection, activity: Activity, student: Student) -> bool:
    """Whether a student has been given an activity, be it open or closed."""
    if activity.class_id != student.class_id or activity.is_planned:
        return False
    return (
        not activity.is_for_chosen or assignments.get(connection, activity.id, student.id).is_chosen
    )


def seconds_allowed(activity: Activity, student: Student) -> float | None:
    """Work out a student's time limit in an activity, with any extra time."""
    limit = time_limit(activity)
    return limit * student.time_factor if limit and student.time_factor < math.inf else None


def time_limit(activity: Activity) -> int | None:
    """Return the seconds that an activity allows: a sprint's own, or those that were set."""
    own = CATALOG[activity.game].time_limit
    usual = own(activity.settings) if own else 60 * (activity.minutes or 0)
    return usual + 60 * activity.extra_minutes if usual else None


def deal(
    connection: Connection,
    activity: Activity,
    student: Student | None = None,
    *,
    afresh: bool = False,
) -> PlayRow:
    """Deal a student's play of an activity, or the one that a class shares. This writes nothing.

    `afresh` is for another try, which must not meet the answers of a set that all were dealt.
    """
    game, settings = CATALOG[activity.game], activity.settings
    number = dealing.draw_number() if afresh or activity.number is None else activity.number
    own = student if activity.number is None else None  # or it is the same deal for all
    sets = copied_sets(connection, activity.id, game, settings)
    row = dealing.deal(connection, game, number, settings, sets, own.id if own else None)
    seconds = student and seconds_allowed(activity, student)
    return row._replace(
        activity_id=activity.id,
        number=row.number if follows_from_number(game, settings) else None,
        deadline=row.started_at + seconds if seconds else None,
    )
