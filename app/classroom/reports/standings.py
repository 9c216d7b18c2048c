"""Where each student stands in an activity: their mark, their place, and whether they are stuck."""

import time
from collections.abc import Iterable, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.classroom.people.members import is_recent
from app.engine.catalog import CATALOG
from app.engine.game import Ranking
from app.engine.grading import Tally
from app.store import results, students
from app.store.activities import Activity
from app.store.plays import Status
from app.store.results import MoveCounts
from app.store.students import Student

LOW_MARK = 60
MISSES_IN_A_ROW = 2
MANY_GUESSES = 10
IDLE_MINUTES = 3
TRIES_IN_A_ROW = 4
IDLE_CODING_MINUTES = 20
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
    """Of the best attempt. There is none until something has been answered, or given up."""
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
    """Of the best attempt, in a game where fewer is better."""
    game: str = ""
    play_id: str | None = None
    """Their play of `game`: the one that they are in, or once they are done, their best."""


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
        game, misses = CATALOG[self.first.game], self.tally.moves - self.last_right_turn
        if game.skills and misses >= MISSES_IN_A_ROW:
            return f"{misses} wrong in a row"
        if game.ranking is Ranking.FEWEST_GUESSES and misses > MANY_GUESSES:
            return f"{misses} guesses, and still looking"
        if game.homework and misses >= TRIES_IN_A_ROW:
            return f"{misses} tries in a row"
        minutes = IDLE_CODING_MINUTES if game.homework else IDLE_MINUTES
        return f"No move for {minutes} minutes or more" if idle_seconds >= 60 * minutes else ""


def attempts_in(counts: Iterable[MoveCounts]) -> list[Attempt]:
    return list(map(Attempt, grouped(counts, attrgetter("play_id")).values()))


def standing(
    activity: Activity, student: Student, counts: Sequence[MoveCounts], now: float
) -> Standing:
    if not counts:
        return Standing(
            student_id=student.id, name=student.name, away=not is_recent(student.seen_at)
        )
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

    if activity.is_open and not done:
        trouble = current.stuck(now - max(current.last_active, activity.opened_at))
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
    )


class Results(NamedTuple):
    counts: list[MoveCounts]
    standings: list[Standing]


def results_of(connection: Connection, activity: Activity) -> Results:
    everyone = students.in_class(connection, activity.class_id)
    counts, now = results.counts_in(connection, activity.id), time.time()
    theirs = grouped(counts, attrgetter("student_id"))
    return Results(counts, [standing(activity, each, theirs[each.id], now) for each in everyone])
