"""Where each student stands in an activity: their mark, their place, and whether they are stuck."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from app.engine.catalog import CATALOG
from app.engine.game import Ranking
from app.engine.grading import Grade, Tally
from app.store.activities import Activity
from app.store.plays import Status
from app.store.results import Count
from app.store.students import Student

LOW_MARK = 60
MISSES_IN_A_ROW = 2
MANY_GUESSES = 10
IDLE_MINUTES = 3
TRIES_IN_A_ROW = 4
IDLE_CODING_MINUTES = 20
ENDINGS = {Status.GAVE_UP: "Gave up", Status.TIMED_OUT: "Out of time", Status.LOST: "Lost"}

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


class Stage(StrEnum):
    NOT_STARTED = "not-started"
    PLAYING = "playing"
    DONE = "done"


@dataclass(frozen=True, kw_only=True)
class Standing:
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
    game: str = ""
    play_id: str | None = None
    """Their play of `game`: the one that they are in, or once they are done, their best."""


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> defaultdict[Key, list[Item]]:
    groups: defaultdict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def tally(play: Sequence[Count]) -> Tally:
    return Tally(
        won=any(each.status == Status.WON for each in play),
        moves=sum(each.moves for each in play),
        right={each.skill: each.right for each in play if each.skill},
        top_level=max((n for each in play if (n := each.top_level) is not None), default=None),
        points=sum(each.points for each in play),
    )


def last_active(play: Sequence[Count]) -> float:
    return max(each.last_move_at or each.started_at for each in play)


def stuck(play: Sequence[Count], idle_seconds: float) -> str:
    game, moves = CATALOG[play[0].game], tally(play).moves
    misses = moves - max(each.last_right_turn for each in play)
    if game.skills and misses >= MISSES_IN_A_ROW:
        return f"{misses} wrong in a row"
    if game.ranking is Ranking.FEWEST_GUESSES and misses > MANY_GUESSES:
        return f"{misses} guesses, and still looking"
    if game.homework and misses >= TRIES_IN_A_ROW:
        return f"{misses} tries in a row"
    minutes = IDLE_CODING_MINUTES if game.homework else IDLE_MINUTES
    return f"No move for {minutes} minutes or more" if idle_seconds >= 60 * minutes else ""


def status(play: Sequence[Count]) -> Status:
    return Status(play[0].status) if play else Status.PLAYING


def standing(activity: Activity, student: Student, counts: Sequence[Count], now: float) -> Standing:
    if not counts:
        return Standing(student_id=student.id, name=student.name)

    def grade(play: Sequence[Count]) -> Grade:
        return CATALOG[activity.game].grade(tally(play), activity.settings)

    def merit(play: Sequence[Count]) -> tuple[int, ...]:
        counted = tally(play)
        return grade(play).mark, play in ended, counted.top_level or 0, -counted.moves

    plays = list(grouped(counts, lambda each: each.play_id).values())
    # In a shared play, a student has no move of their own until they have solved a problem.
    attempts = [play for play in plays if not play[0].parent_id] or [[]]
    ended = [play for play in attempts if status(play) is not Status.PLAYING]
    unfinished = [play for play in attempts if play not in ended]
    goes_on = bool(unfinished) and (not ended or (activity.many_attempts and activity.is_open))
    done = not goes_on or grade(unfinished[-1]).complete
    best, current = max(attempts, key=merit), max(plays, key=last_active)
    attempted = any(each.moves or each.status == Status.GAVE_UP for each in counts)
    earned = grade(best)
    own = [each for each in counts if not each.parent_id]
    given = [each.teachers_mark for each in own if each.teachers_mark is not None]
    mark = max(given) if given else earned.mark if attempted else None

    if activity.is_open and not done:
        trouble = stuck(current, now - max(last_active(current), activity.opened_at))
    else:
        trouble = f"Mark of {mark}" if mark is not None and mark < LOW_MARK else ""
    shown = best if done and best else current
    return Standing(
        student_id=student.id,
        name=student.name,
        stage=Stage.DONE if done else Stage.PLAYING,
        mark=mark,
        note=earned.note if attempted else "",
        place=ENDINGS.get(status(best), "Finished") if done else grade(unfinished[-1]).place,
        trouble=trouble,
        attempts=len(attempts),
        unfinished=not (done or ended or given),
        handed_in=any(each.handed_at for each in own),
        by_teacher=bool(given),
        goes_on=goes_on,
        game=shown[0].game,
        play_id=shown[0].play_id,
    )


def standings(
    activity: Activity, students: Iterable[Student], counts: Iterable[Count], now: float
) -> list[Standing]:
    by_student = grouped(counts, lambda each: each.student_id)
    return [standing(activity, student, by_student[student.id], now) for student in students]
