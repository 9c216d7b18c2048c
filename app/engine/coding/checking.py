"""Marking a Check of a task's functions, by the rules that mark pasted output and tests."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from app.engine.coding import catching, output
from app.engine.coding.advice import Row
from app.engine.coding.asserts import read_tests
from app.engine.coding.parsing import line_of, parse
from app.engine.coding.report import UNREADABLE, Finding, Report
from app.engine.coding.results import CallResult
from app.engine.coding.starter import Inputs
from app.engine.coding.task import Task
from app.engine.coding.verdicts import Miss, Verdict
from app.engine.errors import BadInput

MAX_MISSES = 3


def rows_of(task: Task, inputs: Inputs, report: Report) -> list[Row]:
    """Pair each call with its result, as far as the code got before it was stopped."""
    if len(report.results) > len(inputs) or (len(report.results) < len(inputs) and not report.stop):
        raise BadInput(UNREADABLE)
    calls = zip(task.calls(inputs), report.results, strict=False)
    return [Row(call, given, call.fair_results()) for call, given in calls]


def check_calls(task: Task, inputs: Inputs, report: Report) -> Verdict:
    rows = rows_of(task, inputs, report)
    wrong = [place for place, row in enumerate(rows) if not row.is_right]
    misses = [
        Miss(place, str(call), str(fair[0]), str(given), report.crashes[place].line)
        for place in wrong[:MAX_MISSES]
        for call, given, fair in [rows[place]]
    ]
    if len(rows) < len(inputs):
        call = task.calls(inputs)[len(rows)]
        stopped = Miss(len(rows), str(call), str(call.fair_results()[0]), "was stopped")
        return Verdict(0, f"{call} {report.stop}", misses=[stopped, *misses][:MAX_MISSES])
    if not wrong:
        return Verdict(output.POINTS, f"All {len(rows)} calls are right.")
    mistakes, notes = output.explain(task, rows, wrong)
    if report.carried and not mistakes:
        notes = [report.carried]
    return Verdict(
        0,
        f"{len(rows) - len(wrong)} of {len(rows)} calls are right.",
        mistakes=mistakes,
        notes=notes or list(filter(None, [report.crashes[wrong[0]].advice])),
        misses=misses,
    )


def check_tests(task: Task, report: Report) -> Verdict | None:
    """Mark `my_tests`, unless it has no test but the examples that it came with."""
    tests = read_tests(task, report.source)
    examples = {line_of(each, 1) for each in task.examples}
    if not tests.left_out and all(each.text in examples for each in tests.found):
        return None
    return catching.mark_tests(task, tests)


def stray_tests(source: str) -> list[int]:
    """Find the lines of any asserts that are not indented, and so are outside `my_tests`."""
    with suppress(BadInput):
        return [each.lineno for each in parse(source).body if isinstance(each, ast.Assert)]
    return []


def findings(task: Task, inputs: Inputs, report: Report) -> Iterator[Finding]:
    """Yield what else a Check saw: answers that are printed, own tests, and the whole game."""
    printing = (
        row.call.function.name
        for row in rows_of(task, inputs, report)
        if row.given.printed
        and row.given == CallResult(None, row.given.printed)
        and row.fair[0].value not in (None, [])
    )
    for name in dict.fromkeys(printing):
        note = "Your tests, and any code that calls it, get None. Use return in place of print."
        yield Finding(f"{name} prints, and returns nothing", False, note)
    for line in stray_tests(report.source)[:1]:
        note = "Only tests inside my_tests are marked. Indent it by four spaces, under that def."
        yield Finding(f"The test on line {line} is outside my_tests", False, note)
    if report.own_tests:
        yield report.own_tests
    yield from report.playtest
    if report.stop and len(report.results) == len(inputs):
        is_in_game = task.program and (report.own_tests or "def my_tests" not in report.source)
        name = task.program[0] if task.program and is_in_game else "my_tests"
        yield Finding(f"{name}() {report.stop}", False)
