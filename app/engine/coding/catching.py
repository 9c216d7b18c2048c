"""Part 2: judging a student's tests by the faulty versions that they catch."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from app.engine.coding.asserts import MAX_TESTS, Test, Tests, how_to_write, read_tests
from app.engine.coding.parsing import line_of
from app.engine.coding.results import CallResult
from app.engine.coding.task import Call, Fault, Task
from app.engine.coding.unrolling import LeftOut
from app.engine.coding.verdicts import Check, Verdict
from app.engine.coding.working_out import TooMuchWork
from app.engine.errors import BadInput
from app.engine.formatting import clipped, counted

POINTS = 50
MAX_NOTED = 3
MAX_CALLS = MAX_TESTS + 100  # that differ, since a test may make several


class OutsideTheTask(BadInput):
    """The task does not say what a call gives."""


class Versions:
    """Recess's own versions of a task's functions. Each result is worked out only once."""

    def __init__(self, task: Task) -> None:
        self.count = 1 + max(len(each.also_fair) for each in task.functions)
        """How many right versions there are."""
        self.fair: dict[str, list[CallResult]] = {}
        self.faulty: dict[tuple[str, str], CallResult | None] = {}

    def fair_results(self, call: Call) -> list[CallResult]:
        if call.key not in self.fair:
            for (name, kind), given in zip(
                call.function.takes.items(), call.arguments, strict=True
            ):
                if not kind.fits(given):
                    raise OutsideTheTask(f"in this task {name} is {kind.text}")
            if len(self.fair) == MAX_CALLS:
                raise BadInput(f"Recess reads up to {MAX_TESTS} tests.")
            self.fair[call.key] = call.fair_results()
        return self.fair[call.key]

    def right(self, number: int, call: Call) -> CallResult:
        fair = self.fair_results(call)
        return fair[number % len(fair)]

    def with_fault(self, fault: Fault, number: int, call: Call) -> CallResult:
        if (key := (fault.id, call.key)) not in self.faulty:
            self.faulty[key] = fault.result(call, self.fair_results(call))
        return self.faulty[key] or self.right(number, call)


class Judged(NamedTuple):
    test: Test
    call: Call
    """The last that it makes."""
    passing: int | None
    """The number of a right version that passes it, if any does."""


def judge(task: Task, test: Test, versions: Versions) -> Judged:
    """Try a test on the right versions. It raises `BadInput` if the test can't be used."""
    calls = []

    def noted(number: int, call: Call) -> CallResult:
        calls.append(call)
        return versions.right(number, call)

    numbers = range(versions.count)
    passing = next((each for each in numbers if test.holds(partial(noted, each))), None)
    if not calls:
        raise BadInput(how_to_write(task))
    return Judged(test, calls[-1], passing)


def calls_in_examples(task: Task) -> list[Call]:
    tests = read_tests(task, "\n".join(task.examples)).found
    return [judge(task, each, Versions(task)).call for each in tests]


def tips(test: Test, right: Any) -> Iterator[str]:
    """Give advice on a wrong test, if it would pass a result that is nearly the right one."""

    def passes(value: Any) -> bool:
        return test.holds(lambda call: CallResult(value))

    if isinstance(right, float):
        if any(passes(round(right, places)) for places in range(10)) and "round(" not in test.text:
            yield "For a long decimal, compare round(call, 2) with the rounded answer."
    elif right in (0, False) and (passes(0) or passes(False)):
        yield "Here 0 and False are different answers."


def sort_out(task: Task, tests: Tests, versions: Versions) -> tuple[list[Judged], list[str]]:
    """Return the tests that count, and a note on each line that is left out."""
    judged, unusable, notes = [], list(tests.left_out), {}
    for test in tests.found:
        try:
            found = judge(task, test, versions)
        except TooMuchWork:
            raise
        except OutsideTheTask as why:
            notes[test.line] = f"Line {test.line} was left out, since {why}."
        except BadInput as why:
            unusable.append(LeftOut(test.line, str(why)))
        else:
            if found.passing is not None or test.is_firm:
                judged.append(found)
            else:
                notes[test.line] = (
                    f"Line {test.line} was left out, since a right function could fail it: "
                    f"{clipped(str(found.call), 80)} {versions.right(0, found.call)}."
                )
    if not (judged or notes):
        if not unusable:
            raise BadInput(f"There is no test in that. {how_to_write(task)}")
        line, reason = min(unusable)
        raise BadInput(f"Line {line} can't be used: “{line_of(tests.text, line)}”. {reason}")
    notes |= {line: f"Line {line} was left out. {reason}" for line, reason in unusable}
    return judged, [notes[line] for line in sorted(notes)[:MAX_NOTED]]


def catches(judged: Judged, fault: Fault, versions: Versions) -> bool:
    try:
        return not judged.test.holds(partial(versions.with_fault, fault, judged.passing or 0))
    except TooMuchWork:
        raise
    except BadInput:  # the faulty result led to a call that can't be worked out
        return False


def mark_tests(task: Task, tests: Tests) -> Verdict:
    versions = Versions(task)
    judged, notes = sort_out(task, tests, versions)
    if wrong := [each for each in judged if each.passing is None]:
        test, call, _ = wrong[0]
        right = versions.right(0, call)
        return Verdict(
            0,
            f"A right function would fail {counted(len(wrong), 'test')} of yours. "
            f"The first is on line {test.line}.",
            shown=(("Your test", test.text), ("The call", str(call)), ("A right one", str(right))),
            notes=[*notes, *tips(test, right.value)],
        )
    checks = []
    for number, fault in enumerate(task.faults, 1):
        if caught := next((each for each in judged if catches(each, fault, versions)), None):
            checks.append(Check(fault.name, True, f"Caught by line {caught.test.line}."))
        else:
            checks.append(Check(f"Faulty version {number} slips through", False, fault.hint))
    count = sum(check.passed for check in checks)
    if count == len(checks):
        headline = f"Your tests are right, and they catch all {count} faulty versions."
    else:
        headline = f"Your tests catch {count} of {len(checks)} faulty versions. Add some more."
    return Verdict(POINTS if count == len(checks) else 0, headline, checks=checks, notes=notes)
