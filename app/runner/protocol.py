"""The requests that the page sends, and the records that go back to it as JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypedDict

from app.engine.messages import Text
from app.runner.source import StudentFile

Record = dict[str, Any]


class Log(TypedDict):
    """What a run saw of the clock, so that a replay can see the same."""

    start: float
    turns: list[list[float]]
    """The readings, in seconds since the start. Each answer to input() begins a new turn."""
    printed: int
    """A checksum of all that was shown, by which a replay knows that it went the same way."""


@dataclass(frozen=True)
class PageJob:
    """One request from the page, and the way to answer it."""

    send: Callable[[Record], None]
    do: str
    source: str
    file_name: str = "program.py"
    files: Mapping[str, str] = field(default_factory=dict)
    program: str | None = None
    """The name of the task's game function."""
    seed: int = 0
    answers: Sequence[str] = ()
    log: Log | None = None
    calls: Sequence[Sequence[Any]] = ()
    """Each is a function's name and then its arguments."""
    place: int | None = None
    """Which of the calls to trace. Without it, a trace is of the whole file."""
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    runs: Sequence[Sequence[str]] = ()
    """The lines to type in each run of the whole file."""

    @cached_property
    def file(self) -> StudentFile:
        return StudentFile(self.source, self.file_name, self.program, self.do == "run")


class Error(TypedDict):
    kind: str
    message: str
    line: int | None
    traceback: str
    advice: Text
