"""The requests that the page sends, and the records that go back to it as JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

Message = dict[str, Any]
Send = Callable[[Message], None]


class Log(TypedDict):
    """What a run saw of the clock, so that a replay can see the same."""

    start: float
    turns: list[list[float]]
    """The readings, in seconds since the start. Each answer to input() begins a new turn."""
    printed: NotRequired[int]
    """A checksum of all that was shown, by which a replay knows that it went the same way."""


@dataclass(frozen=True)
class Request:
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


class Error(TypedDict):
    kind: str
    message: str
    line: int | None
    traceback: str
    advice: str


class OwnTests(TypedDict):
    passed: bool
    line: int | None
    text: str
    given: str
    """What the failing test's call gave, if that is known."""
    error: Error | None
    """None if the tests pass, or if one of their asserts simply fails."""


class Step(TypedDict):
    line: int
    function: str
    variables: list[tuple[str, str]]
    printed: int
    returned: str | None
    raised: str | None
