"""Comparing what a student was marked for with what their code gives in the teacher's browser."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple, Self

from app.engine.coding.report import Report, read_report
from app.engine.coding.rules import PartTry, TaskState
from app.engine.coding.task import Task
from app.engine.coding.verdicts import Miss, PartVerdict
from app.engine.errors import BadInput
from app.engine.messages import Text, _, as_data, from_data, pgettext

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
    def flag(self) -> Text:
        """The words that stand beside a mark."""
        if self is Agreement.AGREES:
            return ""
        if self <= Agreement.ONLY_ON_OWN_INPUTS:
            return pgettext("a mark for code", "not borne out")
        return pgettext("a mark for code", "unconfirmed")


class Conclusion(NamedTuple):
    agreement: Agreement
    reason: Text = ""
    miss: Miss | None = None
    was_pasted: bool = False
    """Whether the points are for pasted output, and not for a Check."""

    @classmethod
    def from_data(cls, agreement: str, data: Mapping[str, Any]) -> Self:
        miss = Miss.from_data(data["miss"]) if data["miss"] else None
        return cls(Agreement[agreement], from_data(data["reason"]), miss, data["was_pasted"])

    def as_data(self) -> dict[str, Any]:
        miss = self.miss.as_data() if self.miss else None
        return {"reason": as_data(self.reason), "miss": miss, "was_pasted": self.was_pasted}


def earning_try(task: Task, state: TaskState) -> PartTry | None:
    """Find the try that last raised the points which rest on the student's word."""
    return next((each for each in state.parts[task.output_part].tries[::-1] if each.gained), None)


def never_started(error: str) -> Conclusion:
    """Conclude from the error that kept code from starting. It is empty if that took too long."""
    is_excused = not error or error.startswith(NEEDS_MORE)
    return Conclusion(Agreement.CANNOT_TELL if is_excused else Agreement.DIFFERS, error)


def shortfall(report: Report, verdict: PartVerdict, agreement: Agreement) -> Conclusion:
    last_lines = [each.rpartition("\n")[2] for each in report.transcripts]
    errors = [*(each.error for each in report.results), *last_lines]
    if lacking := next((each for each in errors if each.startswith(NEEDS_MORE)), None):
        return Conclusion(Agreement.CANNOT_TELL, lacking)
    # A slow computer can't be told from an endless loop.
    agreement = Agreement.CANNOT_TELL if report.stop else agreement
    return Conclusion(agreement, verdict.headline, next(iter(verdict.misses), None))


def conclude(task: Task, state: TaskState, number: int, on_own: str, on_new: str) -> Conclusion:
    """Judge code by the page's reports on the student's own inputs, and on those of `number`."""
    part = state.parts[task.output_part]
    try:
        own, new = read_report("", on_own), read_report("", on_new)
        if (verdict := task.check(state.inputs, own).verdicts[part.id]).points < part.earned:
            return shortfall(own, verdict, Agreement.DIFFERS)
        verdict = task.check(task.draw(number), new).verdicts[part.id]
    except BadInput:
        return Conclusion(Agreement.CANNOT_TELL, _("What their code gave could not be read."))
    # Code that earned only part of the points is known to be faulty, so new inputs prove nothing.
    if verdict.points < part.points == part.earned:
        return shortfall(new, verdict, Agreement.ONLY_ON_OWN_INPUTS)
    return Conclusion(Agreement.AGREES)
