"""What a try at a task came to. It is stored as JSON, and read back in anybody's language."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from app.engine.messages import Text, as_data, from_data


class Finding(NamedTuple):
    """One line of a checklist."""

    label: Text
    passed: bool | None
    """None if it was not judged."""
    note: Text = ""

    def as_data(self) -> list[Any]:
        return [as_data(self.label), self.passed, as_data(self.note)]

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> Self:
        label, passed, note = data
        return cls(from_data(label), passed, from_data(note))


class Miss(NamedTuple):
    """A dealt call or run that the student's code got wrong."""

    place: int
    """Which of the deal's it is, from 0."""
    call: Text
    expected: Text
    given: Text
    line: int | None = None
    """Where it raised an error."""

    def as_data(self) -> list[Any]:
        return [self.place, *map(as_data, (self.call, self.expected, self.given)), self.line]

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> Self:
        place, call, expected, given, line = data
        return cls(place, from_data(call), from_data(expected), from_data(given), line)


class PartVerdict(NamedTuple):
    points: int
    headline: Text
    shown: Sequence[tuple[Text, Text]] = ()
    """Pieces of code, each after its label."""
    checks: Sequence[Finding] = ()
    mistakes: Sequence[str] = ()
    notes: Sequence[Text] = ()
    misses: Sequence[Miss] = ()

    def as_data(self) -> dict[str, Any]:
        return {
            "points": self.points,
            "headline": as_data(self.headline),
            "shown": [list(map(as_data, each)) for each in self.shown],
            "checks": [each.as_data() for each in self.checks],
            "mistakes": list(self.mistakes),
            "notes": list(map(as_data, self.notes)),
            "misses": [each.as_data() for each in self.misses],
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            data["points"],
            from_data(data["headline"]),
            [(from_data(label), from_data(code)) for label, code in data["shown"]],
            list(map(Finding.from_data, data["checks"])),
            list(data["mistakes"]),
            list(map(from_data, data["notes"])),
            list(map(Miss.from_data, data["misses"])),
        )


class TryVerdict(NamedTuple):
    """On a paste, which is a try at one part, or on a Check, which is a try at all of them."""

    verdicts: Mapping[str, PartVerdict]
    """By part. A part that the student has not begun has none."""
    findings: Sequence[Finding] = ()
    """What else a Check saw, which changes no points."""

    def as_data(self) -> dict[str, Any]:
        verdicts = {part: verdict.as_data() for part, verdict in self.verdicts.items()}
        return {"verdicts": verdicts, "findings": [each.as_data() for each in self.findings]}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        verdicts = {part: PartVerdict.from_data(each) for part, each in data["verdicts"].items()}
        return cls(verdicts, list(map(Finding.from_data, data["findings"])))
