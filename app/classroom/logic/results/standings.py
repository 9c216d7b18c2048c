"""Where each student stands in an activity: their mark, their place, and whether they are stuck."""

import time
from collections.abc import Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.people.members import here_until
from app.classroom.logic.results.attempts import Rechecked, attempts_in, graded, is_late, rechecked
from app.engine.catalog import CATALOG
from app.engine.grouping import grouped
from app.engine.messages import Text, _, pgettext
from app.store.queries import assignments, results, students
from app.store.queries.activities import Activity
from app.store.queries.assignments import USUAL, Assignment
from app.store.queries.clocks import is_recent
from app.store.queries.plays import Status
from app.store.queries.results import MoveCounts
from app.store.queries.students import Student

LOW_MARK = 60
OUT_OF_TIME = _("Ran out of time with no answer")
NO_ANSWER = _("Opened it, and gave no answer")
WITHHELD = _("Done. You will see your mark when your teacher closes it.")
NOT_STARTED = pgettext("a student's work", "Not started")
STARTED = pgettext("a student's work", "Started")
FINISHED = pgettext("a student's work", "Finished")


class Stage(StrEnum):
    NOT_STARTED = "not-started"
    PLAYING = "playing"
    DONE = "done"


class Standing(NamedTuple):
    """One student's mark and progress in one activity."""

    student_id: str
    name: str
    stage: Stage = Stage.NOT_STARTED
    mark: int | None = None
    """The one that counts: the teacher's if any, none if they are excused, 0 if it is missing."""
    earned: int | None = None
    """The best attempt's mark. There is none until something has been answered, or given up."""
    note: Text = ""
    place: Text = NOT_STARTED
    is_finished: bool = False
    """They are done, and did not give up, run out of time or lose."""
    trouble: Text = ""
    """Why they need help, if they do."""
    attempts: int = 0
    unfinished: bool = False
    """The mark is only what a first attempt has earned so far."""
    goes_on: bool = False
    """They have a play to go back to. One that a class shares goes on after they are done."""
    handed_in: bool = False
    by_teacher: bool = False
    """The mark is one that the teacher gave, which stands whatever any attempt earns."""
    comment: str = ""
    is_excused: bool = False
    is_late: bool = False
    is_assigned: bool = True
    is_skipped: bool = False
    """It closed while it was asked of them, and they have nothing to show for it."""
    is_missing: bool = False
    """It is skipped and counts 0, as it does unless the activity's `counts_missing` is off."""
    may_retry: bool = False
    """They have been given another try, and have not begun it."""
    away: bool = False
    """They have not started, and have not been seen in this lesson."""
    guesses: int = 0
    """The guesses that the best attempt took, in a game where fewer is better."""
    game: str = ""
    play_id: str | None = None
    """Their play of `game`: the one that they are in, or once they are done, their best."""
    is_shared: bool = False
    """That play is the whole class's."""
    rechecked: Rechecked = Rechecked()
    deadline: float | None = None
    changes_at: float | None = None
    """When this changes if nothing is done: they go idle, run out of time, or count as away."""

    @property
    def attempted(self) -> bool:
        return self.by_teacher or self.earned is not None or self.handed_in

    @property
    def is_blank(self) -> bool:
        return not (self.attempted or self.is_excused)

    @property
    def ran_out_unanswered(self) -> bool:
        return self.stage is Stage.DONE and self.is_blank

    @property
    def is_settled(self) -> bool:
        """Whether nothing more is asked of them."""
        return self.stage is Stage.DONE or self.is_excused or self.by_teacher

    @property
    def has_record(self) -> bool:
        """Whether there is anything to show the student."""
        return bool(self.play_id or self.is_settled or self.comment or self.is_missing)

    def without_verdict(self) -> "Standing":
        """Leave out all that tells the student how many of their answers were right."""
        place = WITHHELD if self.stage is Stage.DONE else STARTED
        mark = self.mark if self.by_teacher else None
        return self._replace(mark=mark, earned=None, note="", place=place, play_id=None)

    @property
    def doubt(self) -> Text:
        """What Recheck has against the mark, until the teacher gives one or excuses the work."""
        return "" if self.by_teacher or self.is_excused else self.rechecked.agreement.flag


def standing(
    activity: Activity,
    student: Student,
    counts: Sequence[MoveCounts],
    assignment: Assignment,
    now: float,
) -> Standing:
    """Work out a standing from a student's moves, and then give the teacher the last word."""
    found = from_moves(activity, student, counts, assignment.attempts_allowed, now)
    if activity.is_for_chosen and not (assignment.is_chosen or counts):
        return found._replace(is_assigned=False, changes_at=None)
    found = as_marked(activity, found, assignment)
    if not (found.is_blank and closed_on(activity, student, assignment)):
        return found
    if not activity.counts_missing:
        return found._replace(is_skipped=True)
    return found._replace(is_skipped=True, is_missing=True, mark=0, unfinished=False)


def closed_on(activity: Activity, student: Student, assignment: Assignment) -> bool:
    """Whether an activity is closed, and was required of a student when it closed.

    It never is of one who joined while it was closed, though it be reopened for others.
    """
    if activity.is_open or not (activity.is_required and activity.closed_at):
        return False
    if any(start < student.joined_at < end for start, end in activity.closed_spans or ()):
        return False
    return max(student.joined_at, assignment.set_at or 0) <= activity.closed_at


def as_marked(activity: Activity, found: Standing, assignment: Assignment) -> Standing:
    if not assignment.is_marked:
        return found
    found = found._replace(comment=assignment.comment)
    if assignment.is_excused:
        return found._replace(
            mark=None, is_excused=True, unfinished=False, is_late=False, trouble=""
        )
    if (mark := assignment.mark) is None:
        return found
    is_at_work = activity.is_open and found.stage is Stage.PLAYING
    trouble = found.trouble if is_at_work else low_mark(mark, unfinished=False)
    return found._replace(mark=mark, by_teacher=True, unfinished=False, trouble=trouble)


def low_mark(mark: int, *, unfinished: bool) -> Text:
    if mark >= LOW_MARK:
        return ""
    return (
        _("Mark of {mark}, unfinished", mark=mark) if unfinished else _("Mark of {mark}", mark=mark)
    )


def from_moves(
    activity: Activity, student: Student, counts: Sequence[MoveCounts], allowed: int, now: float
) -> Standing:
    if not counts:
        away = not is_recent(student.seen_at)
        return Standing(student.id, student.name, away=away, changes_at=here_until(student))
    plays, game = attempts_in(counts), CATALOG[activity.game]
    grades = graded(activity, plays)
    ended = [each for each in grades if each.is_over]
    going = next((each for each in grades if not each.is_over), None)
    if ended and not (activity.is_open and (activity.many_attempts or len(ended) < allowed)):
        going = None
    to_finish = going if going and not grades[going].complete else None
    best, current = next(iter(grades)), max(plays, key=attrgetter("last_active"))

    answered = any(each.tally.moves or each.status is Status.GAVE_UP for each in plays)
    mark = grades[best].mark if answered else None
    handed_in = any(each.first.handed_at for each in grades)
    unfinished = bool(to_finish) and not ended

    moments = [each.first.deadline for each in plays]
    if activity.is_open and to_finish:
        idle_since = max(current.last_active, activity.opened_at)
        trouble: Text = current.stuck(now - idle_since)
        moments.append(idle_since + 60 * CATALOG[current.first.game].scoring.struggle.idle_minutes)
    elif mark is not None:
        trouble = low_mark(mark, unfinished=unfinished)
    else:
        trouble = "" if handed_in else OUT_OF_TIME if ended else NO_ANSWER

    ending = game.scoring.shortfalls.get(best.status)
    shown = to_finish or best
    if activity.is_open and to_finish and current.first.parent_id and not current.is_over:
        shown = current
    return Standing(
        student_id=student.id,
        name=student.name,
        stage=Stage.PLAYING if to_finish else Stage.DONE,
        mark=mark,
        earned=mark,
        note=grades[best].note if answered else "",
        place=grades[to_finish].place if to_finish else ending or FINISHED,
        is_finished=not (to_finish or ending),
        trouble=trouble,
        attempts=len(grades),
        unfinished=unfinished,
        handed_in=handed_in,
        is_late=is_late(activity, grades),
        may_retry=len(grades) < allowed,
        goes_on=going is not None,
        guesses=grades[best].guesses,
        game=shown.first.game,
        play_id=shown.first.play_id,
        is_shared=shown.first.is_shared,
        rechecked=rechecked(plays),
        deadline=to_finish.first.deadline if to_finish else None,
        changes_at=min((each for each in moments if each and each > now), default=None),
    )


class Results(NamedTuple):
    counts: list[MoveCounts]
    standings: list[Standing]


def results_of(connection: Connection, activity: Activity) -> Results:
    """Gather an activity's results, for the students whom it was set for."""
    everyone = students.in_class(connection, activity.class_id)
    counts, now = results.counts(connection, [activity.id]), time.time()
    theirs = grouped(counts, attrgetter("student_id"))
    decided = assignments.in_activity(connection, activity.id)
    found = (
        standing(activity, each, theirs[each.id], decided.get(each.id, USUAL), now)
        for each in everyone
    )
    return Results(counts, [each for each in found if each.is_assigned])
