"""What a repeat would do in each class that had an activity or a unit, and doing it."""

import time
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.activities import assigning, schedule
from app.classroom.logic.activities.assigning import Audience, audience_of
from app.classroom.logic.activities.classwork import Classwork, in_batch, whole_unit, with_units
from app.classroom.logic.activities.plans import plan_of
from app.classroom.logic.activities.titles import title_of
from app.classroom.logic.activities.ways import way_of
from app.classroom.logic.results.standings import Stage, results_of
from app.classroom.pages.planning import times
from app.engine.messages import _
from app.store.queries import activities, classes, students, units
from app.store.queries.activities import Activity
from app.store.queries.classes import Class
from app.store.queries.clocks import is_recent

PLAYING_NOW = _("Somebody is playing now, so nothing has been closed. Check who, and try again.")


class Cutoff(NamedTuple):
    """The students whom closing some activities now would leave with work undone, by name."""

    playing: list[str]
    unfinished: list[str]
    """They have started, and have not been at it in this lesson."""
    missing: list[str]


class Repeat(NamedTuple):
    """What repeating would do in one class."""

    class_: Class
    old: Classwork
    new: list[tuple[Activity, Audience]]
    cutoff: Cutoff
    twin: Classwork | None
    """What the class has had today already, which is just what a repeat would open."""
    still_open: Classwork | None
    """Another just like the old one, which a repeat leaves open."""

    @property
    def is_suggested(self) -> bool:
        """Whether it is safe to include this class, when another's was the one pressed."""
        is_in_use = any(each.is_open and opened_today(each) for each in self.old.activities)
        return not (is_in_use or self.cutoff.playing or self.old.is_planned)


def opened_today(activity: Activity) -> bool:
    opened_on = datetime.fromtimestamp(activity.opened_at, activity.zone).date()
    return opened_on == datetime.now(activity.zone).date()


def cuts_off_unseen(repeats: Iterable[Repeat], shown_playing: Collection[str]) -> bool:
    """Whether somebody is playing in a class, besides the classes in which a page said so."""
    return any(each.cutoff.playing and each.class_.id not in shown_playing for each in repeats)


def repeats_of(connection: Connection, class_: Class, pressed: Classwork) -> list[Repeat]:
    """Work out a repeat for each class that had something. The class of `pressed` comes first."""
    had = in_batch(connection, class_.teacher_id, pressed.head.batch)
    others = [each for each in classes.taught_by(connection, class_.teacher_id) if each != class_]
    return [
        repeat_in(connection, class_, pressed),
        *(repeat_in(connection, each, had[each.id]) for each in others if each.id in had),
    ]


def repeat_in(connection: Connection, class_: Class, old: Classwork) -> Repeat:
    new, moved = [], times.moved_along(old.activities, time.time())
    for each, at in zip(old.activities, moved, strict=True):
        waits = bool(at["opens_at"]) or (each.is_planned and not each.planned_opening)
        plan = plan_of(each)._replace(**at, time_zone=each.time_zone, own_terms=each.own_terms)
        new.append((plan._replace(is_planned=waits), audience_of(connection, each)))
    alike = open_alike(connection, old)
    twin = next((each for each in alike if is_fresh(connection, each, old)), None)
    still_open = next((each for each in alike if each != twin), None)
    return Repeat(class_, old, new, cutoff(connection, old.activities), twin, still_open)


def cutoff(connection: Connection, some: Sequence[Activity]) -> Cutoff:
    playing, unfinished, missing = set[str](), set[str](), set[str]()
    for activity in (each for each in some if each.is_open):
        counts, standings = results_of(connection, activity)
        at_work = {e.student_id for e in counts if is_recent(e.last_move_at or e.started_at)}
        playing |= way_of(activity).present(connection)
        counts_0 = activity.is_required and activity.counts_missing
        can_miss = counts_0 and way_of(activity).could_be_done(connection)
        for each in standings:
            if each.stage is Stage.PLAYING:
                (playing if each.student_id in at_work else unfinished).add(each.student_id)
            elif can_miss and each.is_blank:
                missing.add(each.student_id)
    members = students.in_class(connection, some[0].class_id)
    groups = playing, unfinished - playing, missing - playing - unfinished
    return Cutoff(*([each.name for each in members if each.id in group] for group in groups))


def open_alike(connection: Connection, old: Classwork) -> list[Classwork]:
    """Find what else a class has open that is just like some work."""

    def likeness(work: Classwork) -> object:
        items = [(plan_of(each), audience_of(connection, each)) for each in work.activities]
        return work.unit and title_of(work.unit), items

    running = with_units(connection, activities.open_in(connection, old.head.class_id))
    whole = (whole_unit(connection, each.unit) if each.unit else each for each in running)
    wanted = likeness(old)
    return [each for each in whole if each != old and likeness(each) == wanted]


def is_fresh(connection: Connection, work: Classwork, old: Classwork) -> bool:
    """Whether some work can stand in for a repeat today. A live round that has begun can't."""
    return any(
        each.is_open
        and opened_today(each)
        and each.created_at > old.activities[0].created_at
        and not way_of(each).has_set_off(connection)
        for each in work.activities
    )


def carry_out(connection: Connection, repeat: Repeat, batch: str, *, is_wanted: bool) -> None:
    """Close a class's old work, and set the new in this batch, unless it has it already.

    A class that is left out joins the batch all the same, so that the next repeat offers it.
    """
    old, stays = repeat.old, repeat.twin or repeat.old
    if is_wanted:
        schedule.close_all(connection, old.activities)
    if is_wanted and not repeat.twin:
        assigning.add_work(connection, repeat.new, repeat.class_.id, batch, old.unit)
    elif stays.unit:
        units.change(connection, stays.unit, batch=batch)
    else:
        activities.change(connection, stays.activities[0], batch=batch)
