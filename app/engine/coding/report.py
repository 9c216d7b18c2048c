"""Reading what a browser says came of running a student's code. None of it is trusted."""

import json
import re
from collections.abc import Sequence, Sized
from contextlib import suppress
from typing import Any, NamedTuple

from app.engine.coding.parsing import MAX_PASTED, literal
from app.engine.coding.results import CallResult
from app.engine.coding.verdicts import Finding
from app.engine.errors import BadInput
from app.engine.formatting import clipped

MAX_REPORT = 400_000  # as JSON, which can take six characters for one
MAX_OUTPUT = 60_000
MAX_ITEMS = 100
MAX_SENTENCE = 400
UNSHOWABLE = re.compile(r"[\x00\ud800-\udfff]")
UNREADABLE = "Recess can't read the results of that Check. Reload the page, and try again."
# Why the page had to stop Python, as the end of a sentence about what was running.
STOPS = {
    "stuck": "never returned, so it was stopped. Look for a loop that never ends.",
    "flooded": "printed so much that it was stopped. Look for a loop that never ends.",
    "too-deep": "went more calls deep than Python in the page can. Use a loop, or your own editor.",
    "crashed": "made Python stop working. It may have used too much memory.",
}


class Crash(NamedTuple):
    line: int | None = None
    advice: str = ""


class Report(NamedTuple):
    source: str
    results: Sequence[CallResult] = ()
    crashes: Sequence[Crash] = ()
    """One for each result, which is empty if it raised nothing."""
    carried: str = ""
    """Advice on a variable that carries over from one call to the next, and changes results."""
    transcripts: Sequence[str] = ()
    own_tests: Finding | None = None
    playtest: Sequence[Finding] = ()
    stop: str = ""
    """Why whatever came next was stopped, from `STOPS`."""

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


def call_result(data: dict[str, Any]) -> CallResult:
    """Read one result. A value past the parser's limits stays text, and so is simply wrong."""
    value: Any = text(data["value"])
    error = text(data["error"], MAX_SENTENCE)
    with suppress(BadInput):
        value = None if error else literal(value)
    return CallResult(value, text(data["printed"]), error)


def crash(data: dict[str, Any] | None) -> Crash:
    return Crash(line_number(data["line"]), text(data["advice"], MAX_SENTENCE)) if data else Crash()


def own_tests(data: dict[str, Any]) -> Finding:
    if data["passed"] is True:
        return Finding("Your own tests pass on your code", True)
    line, error = line_number(data["line"]), data["error"]
    note = f"Line {line}: {text(data['text'], 200)}" if line else ""
    if error:
        note += f" gives {text(error['kind'], 40)}: {text(error['message'], 200)}"
    elif data.get("given"):
        note += f", but your code gives {text(data['given'], 200)}"
    return Finding("One of your own tests fails on your code", False, note.strip())


def finding(data: list[Any]) -> Finding:
    label, passed, note = data
    judged = passed if isinstance(passed, bool) else None
    return Finding(text(label, MAX_SENTENCE), judged, text(note, MAX_SENTENCE))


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
            carried=text(data["carried"], MAX_SENTENCE),
            results=list(map(call_result, results)),
            crashes=[crash(each["detail"]) for each in results],
            transcripts=transcripts,
            own_tests=own_tests(data["own_tests"]) if data["own_tests"] else None,
            playtest=list(map(finding, items(data["playtest"])[:10])),
            stop=STOPS[data["stop"]] if data["stop"] else "",
        )
    except (KeyError, RecursionError, TypeError, ValueError):
        raise BadInput(UNREADABLE) from None
