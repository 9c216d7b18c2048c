"""Reading what a browser says came of running a student's code. None of it is trusted."""

import json
import re
from collections.abc import Sequence, Sized
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from app.engine.coding.parsing import MAX_PASTED, literal
from app.engine.coding.results import CallResult
from app.engine.coding.verdicts import Finding
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import PLACEHOLDER, English, Joined, Message, Series, Text, _

MAX_REPORT = 400_000  # as JSON, which can take six characters for one
MAX_OUTPUT = 60_000
MAX_ITEMS = 100
MAX_SENTENCE = 400
MAX_MESSAGE = 2000  # characters, as `size` counts them
MAX_DEPTH = 4  # of messages inside messages
UNSHOWABLE = re.compile(r"[\x00\ud800-\udfff]")
UNREADABLE = _("Recess can't read the results of that Check. Reload the page, and try again.")


class Stop(StrEnum):
    """Why the page had to stop Python."""

    STUCK = "stuck"
    FLOODED = "flooded"
    TOO_DEEP = "too-deep"
    CRASHED = "crashed"

    def about(self, call: str) -> Text:
        """Say that a call was stopped, and why."""
        return STOPPED_CALL[self].format(call=call)


STOPPED_CALL = {
    Stop.STUCK: _("{call} never returned, so it was stopped. Look for a loop that never ends."),
    Stop.FLOODED: _("{call} printed so much that it was stopped. Look for a loop that never ends."),
    Stop.TOO_DEEP: _(
        "{call} went more calls deep than Python in the page can. Use a loop, or your own editor."
    ),
    Stop.CRASHED: _("{call} made Python stop working. It may have used too much memory."),
}


class Crash(NamedTuple):
    line: int | None = None
    advice: Text = ""


class Report(NamedTuple):
    source: str
    results: Sequence[CallResult] = ()
    crashes: Sequence[Crash] = ()
    """One for each result, which is empty if it raised nothing."""
    carried: Text = ""
    """Advice on a variable that carries over from one call to the next, and changes results."""
    transcripts: Sequence[str] = ()
    own_tests: Finding | None = None
    playtest: Sequence[Finding] = ()
    stop: Stop | None = None
    """Why whatever came next was stopped."""

    def expect(self, count: int, made: Sized) -> None:
        """Refuse a report with more results or runs than were dealt, or fewer and no stop."""
        if len(made) > count or (len(made) < count and not self.stop):
            raise BadInput(UNREADABLE)


def text(value: object, longest: int = MAX_PASTED) -> str:
    if not isinstance(value, str):
        raise TypeError
    return clipped(UNSHOWABLE.sub("\ufffd", value), longest)


def line_number(value: object) -> int | None:
    return value if type(value) is int and 0 < value <= MAX_PASTED else None


def items(value: object) -> list[Any]:
    if not isinstance(value, list) or len(value) > MAX_ITEMS:
        raise TypeError
    return value


def message(data: object, depth: int = 0) -> Text:
    """Read one of the runner's messages. Unlike `from_data`, this checks its shape and its size."""

    def inner(each: object) -> Text:
        if depth == MAX_DEPTH:
            raise ValueError
        part = message(each, depth + 1)
        # The words that the runner quotes are code, Python's errors and what a game prints.
        return English(part) if isinstance(part, str) and re.search("[A-Za-z]", part) else part

    found: Text
    match data:
        case {"english": english, "arguments": dict(given)}:
            found = Message(text(english), {text(name): inner(given[name]) for name in given})
        case {"english": english}:
            found = Message(text(english))
        case {"parts": parts}:
            found = Joined(tuple(map(inner, items(parts))), " ")
        case {"items": listed, "conjunction": "and" | "or" as conjunction}:
            found = Series(tuple(map(inner, items(listed))), conjunction)
        case _:
            return text(data, MAX_SENTENCE)
    if size(found) > MAX_MESSAGE:
        raise ValueError
    return found


def size(value: object) -> int:
    """Count a text's characters, with each argument once as stored and once for each use."""
    match value:
        case Message(english, arguments):
            used = [*arguments, *PLACEHOLDER.findall(english)]
            return len(english) + sum(len(name) + size(arguments.get(name, "")) for name in used)
        case Joined(parts) | Series(parts):
            return sum(size(each) + 1 for each in parts)
    return len(str(value))


def call_result(data: dict[str, Any]) -> CallResult:
    """Read one result. A value past the parser's limits stays text, and so is simply wrong."""
    value: Any = text(data["value"])
    error = text(data["error"], MAX_SENTENCE)
    with suppress(BadInput):
        value = None if error else literal(value)
    return CallResult(value, text(data["printed"]), error)


def crash(data: dict[str, Any] | None) -> Crash:
    return Crash(line_number(data["line"]), message(data["advice"])) if data else Crash()


def own_tests(data: dict[str, Any]) -> Finding:
    if data["passed"] is True:
        return Finding(_("Your own tests pass on your code"), True)
    return Finding(_("One of your own tests fails on your code"), False, failure(data))


def failure(data: dict[str, Any]) -> Text:
    """Say which of a student's own tests failed, and with what error or value."""
    line, raised = line_number(data["line"]), data["error"]
    error = English(f"{text(raised['kind'], 40)}: {text(raised['message'], 200)}") if raised else ""
    if not line:
        return error
    test = English(text(data["text"], 200))
    if error:
        return _("Line {line}: {test} gives {error}", line=line, test=test, error=error)
    if data.get("given"):
        value = English(text(data["given"], 200))
        return _(
            "Line {line}: {test}, but your code gives {value}", line=line, test=test, value=value
        )
    return _("Line {line}: {test}", line=line, test=test)


def finding(data: list[Any]) -> Finding:
    label, passed, note = data
    judged = passed if isinstance(passed, bool) else None
    return Finding(message(label), judged, message(note))


def read_report(source: str, sent: str) -> Report:
    """Read the JSON that the page gathers from the runner's messages, or raise `BadInput`."""
    try:
        if len(sent) > MAX_REPORT:
            raise ValueError
        data = json.loads(sent)
        results, transcripts = items(data["results"]), list(map(text, items(data["transcripts"])))
        output = [*transcripts, *(each["value"] + each["printed"] for each in results)]
        if sum(map(len, output)) > MAX_OUTPUT:
            raise ValueError
        return Report(
            source=source,
            carried=message(data["carried"]),
            results=list(map(call_result, results)),
            crashes=[crash(each["detail"]) for each in results],
            transcripts=transcripts,
            own_tests=own_tests(data["own_tests"]) if data["own_tests"] else None,
            playtest=list(map(finding, items(data["playtest"])[:10])),
            stop=Stop(data["stop"]) if data["stop"] else None,
        )
    except (KeyError, RecursionError, TypeError, ValueError):
        raise BadInput(UNREADABLE) from None
