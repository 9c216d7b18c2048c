"""Part 2: judging a student's tests by the faulty versions that they catch."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from app.engine.coding.asserts import MAX_TESTS, TOO_MANY, Test, Tests, how_to_write, read_tests
from app.engine.coding.parsing import Unusable, line_of
from app.engine.coding.results import CallResult
from app.engine.coding.spec import Call, Fault, FunctionTask
from app.engine.coding.unrolling import LeftOut
from app.engine.coding.verdicts import Finding, PartVerdict
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import English, Text, _, joined, ngettext

POINTS = 50
MAX_NOTED = 3
LEFT_OUT = _("Line {line} was left out. {reason}")
MAX_CALLS = MAX_TESTS + 100  # that differ, since a test may make several


class OutsideTheTask(Unusable):
    """The task does not say what a call gives."""


class TriedTest(NamedTuple):
    test: Test
    call: Call
    """The last that it makes."""
    passing: int | None
    """The number of a right version that passes it, if any does."""


class Versions:
    """Recess's own versions of a task's functions. Each result is worked out only once."""

    def __init__(self, spec: FunctionTask) -> None:
        self.spec = spec
        self.calls: dict[str, Call] = {}
        self.faulty: dict[tuple[str, str], CallResult | None] = {}

    def known(self, call: Call) -> Call:
        """Return the first call that was the same as this one, which has its results cached."""
        if call.key not in self.calls:
            takes = call.function.takes
            for name, given in zip(takes, call.arguments, strict=True):
                if not takes[name].fits(given):
                    raise OutsideTheTask(takes[name].rule.format(name=English(name)))
            if len(self.calls) == MAX_CALLS:
                raise Unusable(TOO_MANY)
        return self.calls.setdefault(call.key, call)

    def right(self, number: int, call: Call) -> CallResult:
        fair = self.known(call).fair
        return fair[number % len(fair)]

    def with_fault(self, fault: Fault, number: int, call: Call) -> CallResult:
        if (key := (fault.id, call.key)) not in self.faulty:
            self.faulty[key] = fault.result(self.known(call))
        return self.faulty[key] or self.right(number, call)

    def try_out(self, test: Test) -> TriedTest:
        """Try a test on the right versions, or raise `Unusable`."""
        calls = []

        def noted(number: int, call: Call) -> CallResult:
            calls.append(call)
            return self.right(number, call)

        numbers = range(1 + max(len(each.also_fair) for each in self.spec.functions))
        passing = next((each for each in numbers if test.holds(partial(noted, each))), None)
        if not calls:
            raise Unusable(how_to_write(self.spec))
        return TriedTest(test, calls[-1], passing)

    def catches(self, tried: TriedTest, fault: Fault) -> bool:
        try:
            return not tried.test.holds(partial(self.with_fault, fault, tried.passing or 0))
        except Unusable:  # the faulty result led to a call that can't be worked out
            return False


def calls_in_examples(spec: FunctionTask) -> list[Call]:
    tests = read_tests(spec, "\n".join(spec.examples)).found
    return [Versions(spec).try_out(each).call for each in tests]


def tips(test: Test, right: Any) -> Iterator[Text]:
    """Give advice on a wrong test, if it would pass a result that is nearly the right one."""

    def passes(value: Any) -> bool:
        return test.holds(lambda call: CallResult(value))

    if isinstance(right, float):
        if any(passes(round(right, places)) for places in range(10)) and "round(" not in test.text:
            yield _("For a long decimal, compare round(call, 2) with the rounded answer.")
    elif right in (0, False) and (passes(0) or passes(False)):
        yield _("Here 0 and False are different answers.")


def sort_out(tests: Tests, versions: Versions) -> tuple[list[TriedTest], list[Text]]:
    """Return the tests that count, and a note on each line that is left out."""
    counting, unusable, notes = [], list(tests.left_out), dict[int, Text]()
    for test in tests.found:
        try:
            tried = versions.try_out(test)
        except OutsideTheTask as why:
            notes[test.line] = LEFT_OUT.format(line=test.line, reason=why.message)
        except Unusable as why:
            unusable.append(LeftOut(test.line, why.message))
        else:
            if tried.passing is not None or test.is_firm:
                counting.append(tried)
            else:
                notes[test.line] = _(
                    "Line {line} was left out, since a right function could fail it: {call} "
                    "{result}.",
                    line=test.line,
                    call=clipped(str(tried.call), 80),
                    result=versions.right(0, tried.call).described,
                )
    if not (counting or notes):
        if not unusable:
            raise BadInput(joined([_("There is no test in that."), how_to_write(versions.spec)]))
        line, reason = min(unusable, key=lambda each: each.line)
        raise BadInput(
            _(
                "Line {line} can't be used: “{code}”. {reason}",
                line=line,
                code=line_of(tests.text, line),
                reason=reason,
            )
        )
    notes |= {line: LEFT_OUT.format(line=line, reason=reason) for line, reason in unusable}
    return counting, [notes[line] for line in sorted(notes)[:MAX_NOTED]]


def mark_tests(spec: FunctionTask, tests: Tests) -> PartVerdict:
    versions = Versions(spec)
    counting, notes = sort_out(tests, versions)
    if wrong := [each for each in counting if each.passing is None]:
        test, call = wrong[0].test, wrong[0].call
        right = versions.right(0, call)
        return PartVerdict(
            0,
            ngettext(
                "A right function would fail {count} test of yours. The first is on line {line}.",
                "A right function would fail {count} tests of yours. The first is on line {line}.",
                len(wrong),
                line=test.line,
            ),
            shown=[
                (_("Your test"), test.text),
                (_("The call"), str(call)),
                (_("A right one"), right.described),
            ],
            notes=[*notes, *tips(test, right.value)],
        )
    checks = []
    for number, fault in enumerate(spec.faults, 1):
        if caught := next((each for each in counting if versions.catches(each, fault)), None):
            checks.append(
                Finding(fault.name, True, _("Caught by line {line}.", line=caught.test.line))
            )
        else:
            checks.append(
                Finding(
                    _("Faulty version {number} slips through", number=number), False, fault.hint
                )
            )
    if (count := sum(bool(check.passed) for check in checks)) == len(checks):
        headline = _(
            "Your tests are right, and they catch all {count} faulty versions.", count=count
        )
        return PartVerdict(POINTS, headline, checks=checks, notes=notes)
    headline = _(
        "Your tests catch {count} of {total} faulty versions. Add some more.",
        count=count,
        total=len(checks),
    )
    return PartVerdict(0, headline, checks=checks, notes=notes)


def check_tests(spec: FunctionTask, source: str) -> PartVerdict | None:
    """Mark a file's `my_tests`, unless it has no test but the examples that it came with."""
    tests, examples = read_tests(spec, source), {line_of(each, 1) for each in spec.examples}
    is_begun = tests.left_out or any(each.text not in examples for each in tests.found)
    return mark_tests(spec, tests) if is_begun else None
