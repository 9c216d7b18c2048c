"""Checking a student's code: the dealt calls or runs, their own tests, and their game."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from app.runner import carrying
from app.runner.clipping import clipped, without_middle
from app.runner.clock import Clock
from app.runner.console import Keyboard, Screen
from app.runner.errors import FLOOD, describe, summary_of
from app.runner.harness import as_plain_value
from app.runner.loading import MODULE_NAME, find_function, load, missing_function, names_under_test
from app.runner.own_tests import report_on_tests
from app.runner.playing import play
from app.runner.playtest import PROGRAMS, playtest
from app.runner.protocol import Error, Message, Request, Send
from app.runner.run import typist
from app.runner.session import Outcome, Session, open_session
from app.runner.source import TESTS, Source

MAX_REPORTED = 48_000  # characters, in all the values, printed text and transcripts of a check
MAX_TOO_LONG = 80
OUT_OF_ANSWERS = "EOFError: EOF when reading a line"


def check(request: Request, source: Source, send: Send) -> Message:
    error = (check_runs if request.runs else check_calls)(request, source, send)
    if error:
        return {"state": "error", "error": error}
    if request.program in PROGRAMS:
        findings = playtest(request.program, partial(play, request, source, send))
        send({"playtest": findings})
    return {"state": "finished", "error": None}


def check_calls(request: Request, source: Source, send: Send) -> Error | None:
    """Send each call's result, and then how my_tests went. Return why the code didn't start."""
    with open_session(source, request.files, request.seed, Clock(), MODULE_NAME) as session:
        error = load(session, names_under_test(request))
        names = [call[0] for call in request.calls]
        found = [find_function(session, request, name) is not None for name in names]
        if error is None and names and not any(found):
            error = missing_function(names[0])
        if error is not None:
            return describe(error, source)
        send({"started": True})
        room, results, before = MAX_REPORTED, [], carrying.snapshot(session)
        for done, call in enumerate(request.calls):
            result = result_of(session, request, call, room // (len(request.calls) - done))
            room -= len(result["value"]) + len(result["printed"]) + len(result["error"])
            results.append(result)
            send({"result": result})
        if advice := carrying.first_change(before, carrying.snapshot(session)):
            # A cache changes too, but the first call then still gives what it did.
            again = result_of(session, request, request.calls[0], MAX_REPORTED // len(results))
            if again != results[0]:
                send({"carried": advice})
        if TESTS in source.functions and TESTS in session.namespace:
            outcome = session.attempt(session.namespace[TESTS], Screen(session.brake))
            send({"own_tests": report_on_tests(outcome, session)})
    return None


def result_of(session: Session, request: Request, call: Sequence[Any], room: int) -> Message:
    """Make one call, and report it in `room` characters. The value comes before what it printed."""
    name, *arguments = deepcopy(call)
    function, screen = find_function(session, request, name), Screen(session.brake)
    if function is None:
        outcome = Outcome(raised=missing_function(name))
    else:
        outcome = session.attempt(lambda: function(*arguments), screen)
    if outcome.has_returned:  # converting a value can run the student's code too
        returned = outcome.value
        outcome = session.attempt(lambda: ascii(as_plain_value(returned)), Screen(session.brake))
    value, detail = outcome.value or "None", FLOOD if outcome.halted else None
    if outcome.raised is not None:
        detail = describe(outcome.raised, session.source)
    if len(value) > room:
        value = ascii(f"a value too long to check, which starts {clipped(value, MAX_TOO_LONG)}")
    error = f"{detail['kind']}: {detail['message']}" if detail else ""
    printed = without_middle(screen.text.strip(), room - len(value) - len(error))
    return {"value": value, "printed": printed, "error": error, "detail": detail}


def check_runs(request: Request, source: Source, send: Send) -> Error | None:
    """Send each run's transcript. Return the error of a file that crashes before it asks."""
    if error := transcript_of(request, source, ())[1]:
        return error
    send({"started": True})
    for answers in request.runs:
        transcript, error = transcript_of(request, source, answers)
        room = MAX_REPORTED // len(request.runs)
        send({"transcript": without_middle(transcript, room), "detail": error})
    return None


def transcript_of(
    request: Request, source: Source, answers: Sequence[str]
) -> tuple[str, Error | None]:
    """Run the file with these answers. Return what a terminal shows, and any crash."""
    clock = Clock()
    with open_session(source, request.files, request.seed, clock) as session:
        screen = Screen(session.brake)
        keyboard = Keyboard(screen, typist(answers, clock))
        outcome = session.attempt(partial(exec, source.code, session.namespace), screen, keyboard)
        error, last_line = None, ""
        if outcome.crash is not None:
            error, last_line = describe(outcome.crash, source), summary_of(outcome.crash)
        elif outcome.halted:
            flood = f"{FLOOD['kind']}: {FLOOD['message']}"
            last_line = OUT_OF_ANSWERS if outcome.halted == "waiting" else flood
    shown = screen.text
    if last_line and shown and not shown.endswith("\n"):
        shown += "\n"
    return shown + last_line, error
