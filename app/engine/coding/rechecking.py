"""Comparing what a student was marked for with what their code gives in the teacher's browser."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple, Self, cast

from app.engine.coding.coding_task import CodingTask
from app.engine.coding.parts import PartProgress, State, Try, View
from app.engine.coding.report import Report
from app.engine.coding.verdicts import Miss, Verdict

# Honest code from a student's own computer can need what the page's Python lacks.
NEEDS_MORE = (
    "ModuleNotFoundError",
    "ImportError",
    "FileNotFoundError",
    "OSError",
    "URLError",
    "MemoryError",
    "NotInThisPage",
)


class Agreement(IntEnum):
    """How well some code bears out a mark. Of a student's versions, the highest counts."""

    DIFFERS = 0
    ONLY_ON_OWN_INPUTS = 1
    NO_CODE = 2
    CANNOT_TELL = 3
    AGREES = 4

    @property
    def flag(self) -> str:
        """The words that stand beside a mark."""
        if self is Agreement.AGREES:
            return ""
        return "not borne out" if self <= Agreement.ONLY_ON_OWN_INPUTS else "unconfirmed"


class Conclusion(NamedTuple):
    agreement: Agreement
    reason: str = ""
    miss: Miss | None = None
    was_pasted: bool = False
    """Whether the points are for pasted output, and not for a Check."""

    @classmethod
    def from_data(cls, agreement: str, data: Mapping[str, Any]) -> Self:
        miss = Miss(*data["miss"]) if data["miss"] else None
        return cls(Agreement[agreement], data["reason"], miss, data["was_pasted"])

    def as_data(self) -> dict[str, Any]:
        return {"reason": self.reason, "miss": self.miss, "was_pasted": self.was_pasted}


def output_progress(game: CodingTask[State], state: State) -> PartProgress:
    view = cast(View, game.view(state))
    return next(part for part in view.parts if part.id == game.output_part)


def earning_try(game: CodingTask[State], state: State) -> Try | None:
    """Find the try that last raised the points which rest on the student's word."""
    return next((each for each in output_progress(game, state).tries[::-1] if each.gained), None)


def output_verdict(game: CodingTask[State], state: State, report: Report) -> Verdict:
    return game.check(state, report).verdicts[game.output_part]


def never_started(error: str) -> Conclusion:
    """Conclude from the error that kept code from starting. It is empty if that took too long."""
    is_excused = not error or error.startswith(NEEDS_MORE)
    return Conclusion(Agreement.CANNOT_TELL if is_excused else Agreement.DIFFERS, error)


def shortfall(report: Report, verdict: Verdict, agreement: Agreement) -> Conclusion:
    last_lines = [each.rpartition("\n")[2] for each in report.transcripts]
    errors = [*(each.error for each in report.results), *last_lines]
    if lacking := next((each for each in errors if each.startswith(NEEDS_MORE)), None):
        return Conclusion(Agreement.CANNOT_TELL, lacking)
    # A slow computer can't be told from an endless loop.
    agreement = Agreement.CANNOT_TELL if report.stop else agreement
    return Conclusion(agreement, verdict.headline, next(iter(verdict.misses), None))


def conclude(
    game: CodingTask[State], state: State, own: Report, fresh_state: State, fresh: Report
) -> Conclusion:
    """Judge code by its reports on the student's own deal and on a fresh one.

    Code that earned only part of the points is known to be faulty, so a fresh deal proves nothing.
    """
    marked = output_progress(game, state)
    if (verdict := output_verdict(game, state, own)).points < marked.earned:
        return shortfall(own, verdict, Agreement.DIFFERS)
    if (
        (verdict := output_verdict(game, fresh_state, fresh)).points
        < marked.points
        == marked.earned
    ):
        return shortfall(fresh, verdict, Agreement.ONLY_ON_OWN_INPUTS)
    return Conclusion(Agreement.AGREES)
