"""What a try at a task came to. It is stored as JSON, so each can be read back from that."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self


class Finding(NamedTuple):
    """One line of a checklist."""

    label: str
    passed: bool | None
    """None if it was not judged."""
    note: str = ""


class Miss(NamedTuple):
    """A dealt call or run that the student's code got wrong."""

    place: int
    """Which of the deal's it is, from 0."""
    call: str
    expected: str
    given: str
    line: int | None = None
    """Where it raised an error."""


class PartVerdict(NamedTuple):
    points: int
    headline: str
    shown: Sequence[Sequence[str]] = ()
    """Pieces of code, each after its label."""
    checks: Sequence[Finding] = ()
    mistakes: Sequence[str] = ()
    notes: Sequence[str] = ()
    misses: Sequence[Miss] = ()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            data["points"],
            data["headline"],
            [tuple(each) for each in data["shown"]],
            [Finding(*each) for each in data["checks"]],
            list(data["mistakes"]),
            list(data["notes"]),
            [Miss(*each) for each in data["misses"]],
        )


class TryVerdict(NamedTuple):
    """On a paste, which is a try at one part, or on a Check, which is a try at all of them."""

    verdicts: Mapping[str, PartVerdict]
    """By part. A part that the student has not begun has none."""
    findings: Sequence[Finding] = ()
    """What else a Check saw, which changes no points."""

    def as_data(self) -> dict[str, Any]:
        verdicts = {part: verdict._asdict() for part, verdict in self.verdicts.items()}
        return {"verdicts": verdicts, "findings": self.findings}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        verdicts = {part: PartVerdict.from_data(each) for part, each in data["verdicts"].items()}
        return cls(verdicts, [Finding(*each) for each in data["findings"]])
