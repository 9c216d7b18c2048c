"""Checking a student's code: the dealt calls or runs, their own tests, and their game."""

import ast
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from app.engine.messages import Text, _
from app.runner.clock import RunClock
from app.runner.console import Console
from app.runner.errors import FLOOD, describe, summary_of
from app.runner.harness import as_plain_value
from app.runner.loading import MODULE_NAME, find_function, load, make_call, missing_function
from app.runner.playtest import PLANS, playtest
from app.runner.playtest_player import LastOutput, Respond
from app.runner.previews import clipped, preview, without_middle
from app.runner.protocol import Error, PageJob, Record
from app.runner.session import Exit, Session, open_session
from app.runner.source import TESTS

MAX_REPORTED = 48_000  # characters, in all the values, printed text and transcripts of a check
MAX_TOO_LONG = 80
OUT_OF_ANSWERS = "EOFError: EOF when reading a line"
TOO_LONG: Error = {
    "kind": "ValueTooLong",
    "message": "",
    "line": None,
    "traceback": "",
    "advice": _("It returned a value that is too long to check."),
}
SIZED = (list, dict, set, str)


def check(job: PageJob) -> Record:
    error = check_runs(job) if job.runs else check_calls(job)
    if not error and job.program in PLANS:
        job.send({"playtest": playtest(job.program, partial(play, job))})
    return {"state": "error" if error else "finished", "error": error}


def check_calls(job: PageJob) -> Error | None:
    """Send each call's result, and then how my_tests went. Return why the code didn't start."""
    with open_session(job, MODULE_NAME, RunClock(), job.seed) as session:
        error, names = load(session), [call[0] for call in job.calls]
        if error is None and names and all(find_function(session, n) is None for n in names):
            error = missing_function(names[0])
        if error is not None:
            return describe(error, job.file)
        job.send({"started": True})
        left, results, before = MAX_REPORTED, [], snapshot(session)
        for done, call in enumerate(job.calls):
            results.append(result := result_of(session, call, left // (len(job.calls) - done)))
            left -= len(result["value"]) + len(result["printed"]) + len(result["error"])
            job.send({"result": result})
        after = snapshot(session)
        changed = [advice for advice in before if before[advice] != after.get(advice)]
        # A cache changes too, but the first call then still gives what it did.
        if changed and result_of(session, job.calls[0], MAX_REPORTED // len(results)) != results[0]:
            job.send({"carried": changed[0]})
        if TESTS in job.file.functions and TESTS in session.namespace:
            ended = session.attempt(session.namespace[TESTS])
            job.send({"own_tests": session.report_on_tests(ended)})
    return None


def result_of(session: Session, call: Sequence[Any], limit: int) -> Record:
    """Make one call, and report it in `limit` characters. Its value comes before what it prints."""
    screen = Console(session.brake)
    ended = called = make_call(session, call, screen)
    if called.has_returned:  # converting a value can run the student's code too
        ended = session.attempt(lambda: ascii(as_plain_value(called.value)))
    value, detail = ended.value or "None", FLOOD if ended.halted else None
    if ended.raised is not None:
        detail = describe(ended.raised, session.file)
    if len(value) > limit:
        value, detail = "None", TOO_LONG | {"message": clipped(value, MAX_TOO_LONG)}
    error = f"{detail['kind']}: {detail['message']}" if detail else ""
    printed = without_middle(screen.text.strip(), limit - len(value) - len(error))
    return {"value": value, "printed": printed, "error": error, "detail": detail}


def lasting_values(session: Session) -> Iterator[tuple[Text, object]]:
    """Yield each global variable and default argument, as advice for if it carries over."""
    lines: dict[str, int] = {}
    for statement in session.file.tree.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    lines.setdefault(node.id, statement.lineno)
    for name, line in lines.items():
        advice = _(
            "{name} is made once, on line {line}, so each call starts with what the calls before "
            "left in it. Move that line inside your function.",
            name=name,
            line=line,
        )
        yield advice, session.namespace.get(name)
    for name, definition in session.file.functions.items():
        defaults = getattr(session.namespace.get(name), "__defaults__", None) or ()
        for argument, value in zip(definition.args.args[::-1], defaults[::-1], strict=False):
            advice = _(
                "The default for {name} is made once, on line {line}, so each call starts with "
                "what the calls before left in it. Make it inside the function.",
                name=argument.arg,
                line=definition.lineno,
            )
            yield advice, value


def snapshot(session: Session) -> dict[Text, object]:
    """Sum up each lasting value, well enough to see whether it changes."""
    return {
        advice: (preview(value), len(value) if type(value) in SIZED else 0)  # type: ignore[arg-type]
        for advice, value in lasting_values(session)
    }


def check_runs(job: PageJob) -> Error | None:
    """Send each run's transcript. Return the error of a file that crashes before it asks."""
    if error := transcript_of(job, ())[1]:
        return error
    job.send({"started": True})
    for answers in job.runs:
        transcript, error = transcript_of(job, answers)
        shown = without_middle(transcript, MAX_REPORTED // len(job.runs))
        job.send({"transcript": shown, "detail": error})
    return None


def transcript_of(job: PageJob, answers: Sequence[str]) -> tuple[str, Error | None]:
    """Run the file with these answers. Return what a terminal shows, and any crash."""
    with open_session(job, "__main__", clock := RunClock(), job.seed) as session:
        screen = Console(session.brake, clock.typist(answers))
        ended = session.attempt(partial(exec, job.file.code, session.namespace), screen)
        error, last_line = None, ""
        if ended.crash is not None:
            error, last_line = describe(ended.crash, job.file), summary_of(ended.crash)
        elif ended.halted:
            flood = f"{FLOOD['kind']}: {FLOOD['message']}"
            last_line = OUT_OF_ANSWERS if ended.halted == "waiting" else flood
    is_mid_line = last_line and screen.text and not screen.text.endswith("\n")
    return screen.text + ("\n" if is_mid_line else "") + last_line, error


def play(job: PageJob, respond: Respond, seed: int) -> LastOutput:
    """Load the code afresh, and play its game with `respond` at the keyboard."""
    job.send({"playing": True})
    unread: list[str] = []

    def next_line() -> str | None:
        if (answer := respond("".join(unread))) is not None:
            unread.clear()
        return answer

    with open_session(job, MODULE_NAME, RunClock(), seed) as session:
        screen, error = Console(session.brake, next_line, unread.append), load(session)
        ended = make_call(session, [job.program], screen) if error is None else Exit(raised=error)
        crash = "" if ended.crash is None else summary_of(ended.crash)
    return LastOutput("".join(unread), crash, finished=not ended.halted)
