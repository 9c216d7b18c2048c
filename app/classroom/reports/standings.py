"""Where each student stands in an activity: their mark, their place, and whether they are stuck."""

import time
from collections.abc import Iterable, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.classroom.people.members import here_until, is_recent
from app.engine.catalog import CATALOG
from app.engine.game import Ranking
from app.engine.grading import Tally
from app.store import results, students
from app.store.activities import Activity
from app.store.plays import Status
from app.store.results import MoveCounts
from app.store.students import Student

LOW_MARK = 60
NOTHING_YET = Tally(won=False, moves=0, right={}, top_level=None, points=0)
ENDINGS = {Status.GAVE_UP: "Gave up", Status.TIMED_OUT: "Out of time", Status.LOST: "Lost"}


class Stage(StrEnum):
    NOT_STARTED = "not-started"
    PLAYING = "playing"
    DONE = "done"


class Standing(NamedTuple):
    student_id: str
    name: str
    stage: Stage = Stage.NOT_STARTED
    mark: int | None = None
    """The best attempt's. There is none until something has been answered, or given up."""
    note: str = ""
    place: str = "Not started"
    trouble: str = ""
    """Why they need help, if they do."""
    attempts: int = 0
    unfinished: bool = False
    """The mark is only what a first attempt has earned so far."""
    goes_on: bool = False
    """They have a play to go back to. One that a class shares goes on after they are done."""
    handed_in: bool = False
    by_teacher: bool = False
    """The mark is one that the teacher gave, which stands whatever any attempt earns."""
    away: bool = False
    """They have not started, and have not been seen in this lesson."""
    guesses: int = 0
    """The guesses that the best attempt took, in a game where fewer is better."""
    game: str = ""
    play_id: str | None = None
    """Their play of `game`: the one that they are in, or once they are done, their best."""
    changes_at: float | None = None
    """When this changes if nothing is done: they go idle, run out of time, or count as away."""


class Attempt:
    """One student's part in one play, from the counts of its skills."""

    def __init__(self, counts: Sequence[MoveCounts]) -> None:
        self.first = counts[0]
        self.status = Status(self.first.status)
        self.last_active, self.last_right_turn = self.first.started_at, 0
        moves, points, top_level, right = 0, 0, None, {}
        for each in counts:  # in one pass, as every board does this for everyone, again and again
            if each.skill and each.last_move_at:
                moves += each.moves
                points += each.points
                right[each.skill] = each.right
                self.last_active = max(self.last_active, each.last_move_at)
                self.last_right_turn = max(self.last_right_turn, each.last_right_turn)
            if each.top_level is not None:
                top_level = max(top_level or 0, each.top_level)
        self.tally = Tally(self.status is Status.WON, moves, right, top_level, points)

    def stuck(self, idle_seconds: float) -> str:
        misses = self.tally.moves - self.last_right_turn
        return CATALOG[self.first.game].struggle.reason(misses, idle_seconds)


def attempts_in(counts: Iterable[MoveCounts]) -> list[Attempt]:
    return list(map(Attempt, grouped(counts, attrgetter("play_id")).values()))


def standing(
    activity: Activity, student: Student, counts: Sequence[MoveCounts], now: float
) -> Standing:
    if not counts:
        away = not is_recent(student.seen_at)
        return Standing(student.id, student.name, away=away, changes_at=here_until(student))
    plays, game = attempts_in(counts), CATALOG[activity.game]
    grades = {
        each: game.grade(each.tally, activity.settings)
        for each in plays
        if not each.first.parent_id
    }
    ended = [each for each in grades if each.status is not Status.PLAYING]
    unfinished = [grades[each] for each in grades if each.status is Status.PLAYING]
    if not grades:  # in a shared play, a student has no move until they have solved a problem
        unfinished = [game.grade(NOTHING_YET, activity.settings)]

    def merit(each: Attempt) -> tuple[int, ...]:
        return grades[each].mark, each in ended, each.tally.top_level or 0, -each.tally.moves

    goes_on = bool(unfinished) and (not ended or (activity.many_attempts and activity.is_open))
    done = not goes_on or unfinished[-1].complete
    best, current = max(grades, key=merit, default=None), max(plays, key=attrgetter("last_active"))
    attempted = any(each.tally.moves or each.status is Status.GAVE_UP for each in plays)
    earned = grades[best] if best else unfinished[0]
    given = [mark for each in grades if (mark := each.first.teachers_mark) is not None]
    mark = max(given) if given else earned.mark if attempted else None

    moments = [each.first.deadline for each in plays]
    if activity.is_open and not done:
        idle_since = max(current.last_active, activity.opened_at)
        trouble = current.stuck(now - idle_since)
        moments.append(idle_since + 60 * CATALOG[current.first.game].struggle.idle_minutes)
    else:
        cut_short = "" if done or ended or given else ", unfinished"
        trouble = f"Mark of {mark}{cut_short}" if mark is not None and mark < LOW_MARK else ""
    shown = best if done and best else current
    return Standing(
        student_id=student.id,
        name=student.name,
        stage=Stage.DONE if done else Stage.PLAYING,
        mark=mark,
        note=earned.note if attempted else "",
        place=ENDINGS.get(shown.status, "Finished") if done else unfinished[-1].place,
        trouble=trouble,
        attempts=len(grades) or 1,
        unfinished=not (done or ended or given),
        handed_in=any(each.first.handed_at for each in grades),
        by_teacher=bool(given),
        goes_on=goes_on,
        guesses=best.tally.moves if best and game.ranking is Ranking.FEWEST_GUESSES else 0,
        game=shown.first.game,
        play_id=shown.first.play_id,
        changes_at=min((each for each in moments if each and each > now), default=None),
    )


class Results(NamedTuple):
    counts: list[MoveCounts]
    standings: list[Standing]


def results_of(connection: Connection, activity: Activity) -> Results:
    everyone = students.in_class(connection, activity.class_id)
    counts, now = results.counts_in(connection, activity.id), time.time()
    theirs = grouped(counts, attrgetter("student_id"))
    return Results(counts, [standing(activity, each, theirs[each.id], now) for each in everyone])
