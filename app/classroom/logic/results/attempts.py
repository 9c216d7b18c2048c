"""A student's attempts at an activity: their grades, and what Recheck has found of their code."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from app.engine.catalog import CATALOG
from app.engine.coding.rechecking import Agreement
from app.engine.grading import Grade, Tally
from app.engine.grouping import grouped
from app.engine.messages import Text
from app.store.queries.activities import Activity
from app.store.queries.plays import Status
from app.store.queries.results import MoveCounts


class Attempt:
    """One student's part in one play, added up from the counts of their moves."""

    def __init__(self, counts: Sequence[MoveCounts]) -> None:
        self.counts, self.first = counts, counts[0]
        self.status = Status(self.first.status)
        self.last_active, self.last_right_turn = 0.0, 0
        moves, points, top_level, right = 0, 0, None, dict[str, int]()
        for each in counts:  # in one pass, as every board does this for everyone, again and again
            self.last_active = max(self.last_active, each.last_move_at or each.started_at)
            if each.skill:
                moves += each.moves
                points += each.points
                right[each.skill] = right.get(each.skill, 0) + each.right
                self.last_right_turn = max(self.last_right_turn, each.last_right_turn)
            if each.top_level is not None:
                top_level = max(top_level or 0, each.top_level)
        is_won, was_stopped = self.status is Status.WON, self.status is Status.GAVE_UP
        self.tally = Tally(is_won, moves, right, top_level, points, self.first.maximum, was_stopped)

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def tally_in_time(self) -> Tally | None:
        """Its tally at the due time, if it had a move by then."""
        in_time = [each for each in self.counts if each.moves and not each.is_late]
        is_won = self.tally.won and not any(each.is_late for each in self.counts)
        return replace(Attempt(in_time).tally, won=is_won) if in_time else None

    def stuck(self, idle_seconds: float) -> Text:
        misses = self.tally.moves - self.last_right_turn
        return CATALOG[self.first.game].scoring.struggle.reason(misses, idle_seconds)


def attempts_in(counts: Iterable[MoveCounts]) -> list[Attempt]:
    """List a student's plays, problems included."""
    return list(map(Attempt, grouped(counts, attrgetter("play_id")).values()))


def graded(activity: Activity, plays: Iterable[Attempt]) -> dict[Attempt, Grade]:
    """Grade each attempt, leaving out its problems. The best comes first."""
    game = CATALOG[activity.game]
    grades = {
        each: game.scoring.grade(each.tally, activity.settings)
        for each in plays
        if not each.first.parent_id
    }

    def merit(each: Attempt) -> tuple[int, ...]:
        # With marks equal, fewer moves are better once it is over, and more are further on.
        moves = -each.tally.moves if each.is_over else each.tally.moves
        return grades[each].mark, each.is_over, each.tally.top_level or 0, moves

    return {each: grades[each] for each in sorted(grades, key=merit, reverse=True)}


def is_late(activity: Activity, grades: Mapping[Attempt, Grade]) -> bool:
    """Whether a student's best mark, or else their source, came only after the due time."""
    if not activity.due_at:
        return False
    if not any(each.tally.moves for each in grades):
        return any((each.first.handed_at or 0) > activity.due_at for each in grades)
    if not any(counts.is_late for each in grades for counts in each.counts):
        return False
    game, best = CATALOG[activity.game], max(each.mark for each in grades.values())
    in_time = (each.tally_in_time for each in grades)
    return not any(e and game.scoring.grade(e, activity.settings).mark >= best for e in in_time)


class Rechecked(NamedTuple):
    play_ids: Sequence[str] = ()
    """The plays of programming tasks that their mark rests on."""
    due: Sequence[str] = ()
    """Those of them that are still to be rechecked."""
    agreement: Agreement = Agreement.AGREES
    """The worst that was found."""
    doubted_play: Attempt | None = None


def agreement_of(play: Attempt) -> Agreement:
    return Agreement[play.first.recheck] if play.first.recheck else Agreement.AGREES


def rechecked(plays: Sequence[Attempt]) -> Rechecked:
    """Sum up a student's plays in one activity. At each task, any of their best will do."""
    earning = [each for each in plays if each.tally.points and CATALOG[each.first.game].task]
    if not earning:
        return Rechecked()
    counted = [
        max(tries, key=lambda each: (each.tally.points, agreement_of(each)))
        for tries in grouped(earning, lambda each: each.first.game).values()
    ]
    worst = min(counted, key=agreement_of)
    return Rechecked(
        play_ids=[each.first.play_id for each in counted],
        due=[each.first.play_id for each in counted if not each.first.is_rechecked],
        agreement=agreement_of(worst),
        doubted_play=None if agreement_of(worst) is Agreement.AGREES else worst,
    )
