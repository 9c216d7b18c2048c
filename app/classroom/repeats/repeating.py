"""What a repeat would do in each class, and doing it."""

import time
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.activities import assigning, schedule, times
from app.classroom.activities.plans import Plan, Terms
from app.classroom.people.members import is_recent
from app.classroom.reports.standings import Stage, results_of
from app.classroom.rounds import hosted
from app.classroom.rounds.members import is_joinable
from app.classroom.units import setting
from app.classroom.units.grouping import Entry, entries
from app.engine.live.settings import is_live
from app.store.queries import activities, classes, live_rounds, students, units
from app.store.queries.activities import Activity
from app.store.queries.classes import Class


class Cutoff(NamedTuple):
    """The students whom closing some activities now would leave with work undone, by name."""

    playing: list[str]
    unfinished: list[str]
    """They have started, and have not been at it in this lesson."""
    missing: list[str]


class Repeat(NamedTuple):
    """What repeating would do in one class."""

    class_: Class
    old: Entry
    terms: list[Terms]
    """For each new activity."""
    cutoff: Cutoff
    twin: Entry | None
    """What the class has had today already, which is just what a repeat would open."""
    still_open: Entry | None
    """Another just like the old one, which a repeat leaves open."""

    @property
    def is_suggested(self) -> bool:
        """Whether it is safe to include this class, when another's was the one pressed."""
        is_in_use = any(each.is_open and opened_today(each) for each in self.old.activities)
        return not (is_in_use or self.cutoff.playing or self.old.is_planned)


def opened_today(activity: Activity) -> bool:
    opened_on = datetime.fromtimestamp(activity.opened_at, activity.zone).date()
    return opened_on == datetime.now(activity.zone).date()


def in_batch(connection: Connection, teacher_id: str, batch: str) -> list[Entry]:
    """Fetch the activities or the units that one form set, in classes that are not archived."""
    alone = activities.in_batch(connection, teacher_id, batch)
    return [Entry(None, [each]) for each in alone] + [
        Entry(unit, activities.in_unit(connection, unit.id))
        for unit in units.in_batch(connection, teacher_id, batch)
    ]


def repeats_of(connection: Connection, class_: Class, pressed: Entry) -> list[Repeat]:
    """Work out a repeat for each class that had something. The class of `pressed` comes first."""
    had = {each.class_id: each for each in in_batch(connection, class_.teacher_id, pressed.batch)}
    others = [
        each for each in classes.taught_by(connection, class_.teacher_id) if each.id != class_.id
    ]
    return [
        repeat_in(connection, class_, pressed),
        *(repeat_in(connection, each, had[each.id]) for each in others if each.id in had),
    ]


def repeat_in(connection: Connection, class_: Class, old: Entry) -> Repeat:
    moved = times.moved_along(old.activities, time.time(), old.activities[0].zone)
    terms = [
        Terms(
            is_planned=bool(new.opens_at) or (each.is_planned and not each.planned_opening),
            times=new,
            zone=each.zone,
            chosen=assigning.chosen_in(connection, [each]),
            own=each.own_terms,
        )
        for each, new in zip(old.activities, moved, strict=True)
    ]
    alike = open_alike(connection, old)
    twin = next((each for each in alike if is_fresh(connection, each, old)), None)
    still_open = next((each for each in alike if each != twin), None)
    return Repeat(class_, old, terms, cutoff(connection, old.activities), twin, still_open)


def cutoff(connection: Connection, some: Sequence[Activity]) -> Cutoff:
    playing, unfinished, missing = set[str](), set[str](), set[str]()
    for activity in (each for each in some if each.is_open):
        counts, standings = results_of(connection, activity)
        at_work = {e.student_id for e in counts if is_recent(e.last_move_at or e.started_at)}
        in_round = in_live_round(connection, activity)
        playing |= in_round
        counts_0 = activity.is_required and activity.counts_missing
        can_miss = counts_0 and schedule.could_be_done(connection, activity)
        for each in standings:
            if each.stage is Stage.PLAYING:
                (playing if each.student_id in at_work else unfinished).add(each.student_id)
            elif can_miss and each.is_blank:
                missing.add(each.student_id)
    members = students.in_class(connection, some[0].class_id)
    groups = playing, unfinished - playing, missing - playing - unfinished
    return Cutoff(*([each.name for each in members if each.id in group] for group in groups))


def in_live_round(connection: Connection, activity: Activity) -> set[str]:
    """Find the students who are in an activity's live round, which has no plays until it ends."""
    if not ((found := hosted.load(connection, activity)) and is_joinable(found)):
        return set()
    return {e.student_id for e in live_rounds.members(connection, activity.id) if not e.is_out}


def open_alike(connection: Connection, old: Entry) -> list[Entry]:
    """Find what else a class has open that is just like some work."""

    def likeness(entry: Entry) -> object:
        each_item = [(Plan.of(e), assigning.chosen_in(connection, [e])) for e in entry.activities]
        return entry.unit and entry.unit.title, each_item

    whole = (
        Entry(unit, activities.in_unit(connection, unit.id) if unit else some)
        for unit, some in entries(connection, activities.open_in(connection, old.class_id))
    )
    wanted = likeness(old)
    return [each for each in whole if each != old and likeness(each) == wanted]


def is_fresh(connection: Connection, entry: Entry, old: Entry) -> bool:
    """Whether some work can stand in for a repeat today. A live round that has begun can't."""
    return any(
        each.is_open
        and opened_today(each)
        and each.created_at > old.activities[0].created_at
        and not (is_live(each.settings) and assigning.has_started(connection, each))
        for each in entry.activities
    )


def replace(connection: Connection, repeat: Repeat, batch: str) -> None:
    """Close a class's old work, and set the new in this batch, unless it has it already."""
    old, class_id = repeat.old, repeat.class_.id
    schedule.close_all(connection, old.activities)
    planned = list(zip(map(Plan.of, old.activities), repeat.terms, strict=True))
    if repeat.twin:
        join_batch(connection, repeat.twin, batch)
    elif old.unit:
        setting.add(connection, setting.new_unit(class_id, batch, old.unit.title), planned)
    else:
        assigning.add(connection, *planned[0], time.time(), class_id=class_id, batch=batch)


def join_batch(connection: Connection, entry: Entry, batch: str) -> None:
    """Have the next repeat of a batch offer this class too."""
    if entry.unit:
        units.change(connection, entry.unit, batch=batch)
    else:
        activities.change(connection, entry.activities[0], batch=batch)
