"""Reading a student's tests as claims about what the task's functions give. None is run."""

import ast
import builtins
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from textwrap import dedent
from typing import Any, NamedTuple

from app.engine.coding.parsing import BadSyntax, NotPlain, Unusable, line_of, parse
from app.engine.coding.repairs import bare_asserts
from app.engine.coding.results import CallResult
from app.engine.coding.spec import Call, Function, FunctionTask
from app.engine.coding.unrolling import Assertion, LeftOut, Unroller
from app.engine.coding.working_out import NOT_KNOWN, Calculator, Evaluate, WouldRaise
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import English, Text, _, all_of

MAX_TESTS = 300
TOO_MANY = _("Recess reads up to {count} tests.", count=MAX_TESTS)
INDENT = re.compile(r'^[ \t]+(?=assert\b|""")', re.MULTILINE)
ONE_EQUALS_SIGN = re.compile(r"\s*assert\b.*\) ?=(?!=)")
OUTPUT = re.compile(r"^Recess results \w|^\d+\. \w+ returned ", re.MULTILINE)

Version = Callable[[Call], CallResult]
"""A right or a faulty version of the task's functions."""
Claim = Callable[[Version], bool]


class Test(NamedTuple):
    line: int
    text: str
    holds: Claim
    """It raises `Unusable` if some of the test can't be worked out."""
    is_firm: bool
    """Whether it is surely wrong if Recess's own right version fails it."""


class Tests(NamedTuple):
    text: str
    """What the lines are counted in."""
    found: list[Test]
    left_out: list[LeftOut]


def parse_tests(text: str) -> tuple[str, list[ast.stmt]]:
    """Parse pasted tests, mending them if need be. Return the text that parsed, and its code."""
    # A selection often starts at the first word, and so leaves out that line's indent alone.
    for attempt in (dedent(text), dedent(f"    {text}"), INDENT.sub("", text)):
        with suppress(BadSyntax):
            return attempt, parse(attempt).body
    if OUTPUT.search(text):
        raise BadInput(_("That is your output. This box is for the assert lines from my_tests."))
    try:
        return (mended := bare_asserts(text)), parse(mended).body
    except BadSyntax as error:
        if ONE_EQUALS_SIGN.match(error.line):
            line = clipped(error.line.strip(), 80)
            raise BadInput(_("Compare with == and not =, in “{code}”.", code=line)) from None
        raise


def read_tests(spec: FunctionTask, pasted: str) -> Tests:
    """Read tests that are pasted alone, or that are in a whole file."""
    text, body = parse_tests(pasted)
    names = {name for each in spec.functions for name in each.names}
    if any(isinstance(each, ast.FunctionDef) and each.name in names for each in body):
        body = [each for each in body if isinstance(each, ast.FunctionDef | ast.Assign)]
    reader, tests, lines = ClaimReader(spec), Tests(text, [], []), text.split("\n")
    for found in Unroller(reader.calculator, names).module(body):
        if isinstance(found, LeftOut):
            tests.left_out.append(found)
        elif len(tests.found) == MAX_TESTS:
            tests.left_out.append(LeftOut(found.line, TOO_MANY))
            break
        else:
            try:
                tests.found.extend(reader.tests_in(found, line_of(lines[found.line - 1], 1)))
            except Unusable as refusal:
                tests.left_out.append(LeftOut(found.line, refusal.message))
    return tests


def unsorted(node: ast.expr) -> ast.expr:
    """Take away `sorted(…)` or `sorted(map(sorted, …))`. Where order is open, it is ignored."""
    match node:
        case ast.Call(
            ast.Name("sorted"), [ast.Call(ast.Name("map"), [ast.Name("sorted"), inner], [])], []
        ) | ast.Call(ast.Name("sorted"), [inner], []):
            return inner
    return node


def depends_on_form(test: ast.expr) -> bool:
    """Whether a test looks at an answer's order, wording or type, which a task may leave open."""
    for node in ast.walk(test):
        match node:
            case ast.Subscript() | ast.Name("isinstance" | "type"):
                return True
            case ast.Attribute(owner) if getattr(owner, "id", "") != "math":
                return True
            case ast.Compare(left, _, others):
                if any(isinstance(getattr(each, "value", 0), str) for each in [left, *others]):
                    return True
    return False


class ClaimReader:
    """Turns assertions into claims."""

    def __init__(self, spec: FunctionTask) -> None:
        self.spec = spec
        self.calculator = Calculator()

    def tests_in(self, assertion: Assertion, text: str) -> Iterator[Test]:
        match assertion.test:
            case ast.BoolOp(ast.And(), parts):
                self.calculator.spend(100 * len(parts))
                for part in parts:
                    yield from self.tests_in(assertion._replace(test=part), text)
            case test:
                usual = None
                with suppress(NotPlain):
                    usual = self.usual_claim(test)
                is_firm = assertion.is_asserted and bool(usual or not depends_on_form(test))
                yield Test(assertion.line, text, usual or self.any_claim(test), is_firm)

    def usual_claim(self, test: ast.expr) -> Claim | None:
        """Read a test of one call, in a shape that allows for every fair form of the answer."""
        match test:
            case ast.Call(ast.Name("raises" | "prints")):
                return self.truth_of(test, True)
            case ast.UnaryOp(ast.Not(), ast.Call(ast.Name("raises" | "prints")) as helper):
                return self.truth_of(helper, False)
            case ast.Compare(
                ast.Constant(str(part)),
                [ast.In() | ast.NotIn() as sign],
                [ast.Call(ast.Name("prints")) as helper],
            ):
                call, wanted = self.helped(helper, self.calculator.value), isinstance(sign, ast.In)
                return lambda version: (part in version(call).printed) == wanted
            case ast.Compare(left, [ast.NotEq() | ast.IsNot()], [right]):
                if equal := self.usual_claim(ast.Compare(left, [ast.Eq()], [right])):
                    return lambda version: not equal(version)
            case ast.Compare(left, [ast.Eq() | ast.Is()], [right]):
                for subject, other in [(left, right), (right, left)]:
                    if isinstance(subject, ast.Call):
                        with suppress(NotPlain):
                            expected = self.calculator.value(unsorted(other))
                            if claim := self.equality(subject, expected):
                                return claim
        return None

    def truth_of(self, helper: ast.Call, wanted: object) -> Claim:
        call = self.helped(helper, self.calculator.value)
        match helper.func:
            case ast.Name("raises"):
                return lambda version: version(call).is_refusal == wanted
        return lambda version: bool(version(call).printed) == wanted

    def equality(self, subject: ast.Call, expected: Any) -> Claim | None:
        value = self.calculator.value
        match unsorted(subject):
            case ast.Call(ast.Name("raises")) as helper:
                return self.truth_of(helper, expected)
            case ast.Call(ast.Name("prints")) as helper if isinstance(expected, str):
                call, said = self.helped(helper, value), CallResult(printed=expected)
                if call.function.message:
                    return lambda version: call.function.same_message(version(call), said)
                # A function may print its answer in place of returning it.
                return lambda version: call.function.same_answer(version(call), said)
            case ast.Call(ast.Name(name)) as inner if self.spec.function(name):
                call, wanted = self.direct(inner, value), CallResult(expected)
                return lambda version: call.function.same_answer(version(call), wanted)
        return None

    def any_claim(self, test: ast.expr) -> Claim:
        """Read any other test, which is worked out from what each of its calls gives."""

        def holds(version: Version) -> bool:
            def call_value(call: ast.Call, value: Evaluate) -> Any:
                match call.func:
                    case ast.Name("prints"):
                        return version(self.helped(call, value)).printed
                    case ast.Name("raises"):
                        return version(self.helped(call, value)).is_refusal
                if (result := version(self.direct(call, value))).error:
                    raise WouldRaise(NOT_KNOWN)
                return result.value

            try:
                return bool(self.calculator.value(test, call_value))
            except WouldRaise:
                return False

        return holds

    def direct(self, call: ast.Call, value: Evaluate) -> Call:
        function, given = self.named(call.func), arguments(call.args, value)
        by_name = {each.arg: value(each.value) for each in call.keywords}
        later = list(function.takes)[len(given) :]
        given += [by_name.pop(name) for name in later if name in by_name]
        return with_arguments(function, [] if by_name else given)

    def helped(self, helper: ast.Call, value: Evaluate) -> Call:
        match helper:
            case ast.Call(args=[ast.Name(name), *given], keywords=[]):
                if function := self.spec.function(name):
                    return with_arguments(function, arguments(given, value))
        example = f"raises({self.spec.functions[-1].signature.replace('(', ', ')}"
        raise Unusable(
            _(
                "Give raises and prints the function's name and then its arguments, like "
                "{example}.",
                example=English(example),
            )
        )

    def named(self, name: ast.expr) -> Function:
        if isinstance(name, ast.Name) and (function := self.spec.function(name.id)):
            return function
        if isinstance(name, ast.Name) and name.id not in vars(builtins):
            names = all_of(English(each.name) for each in self.spec.functions)
            raise Unusable(
                _("This task has {names}, and no {name}.", names=names, name=clipped(name.id, 40))
            )
        raise Unusable(how_to_write(self.spec))


def how_to_write(spec: FunctionTask) -> Text:
    return _("Write each test like “{example}”.", example=English(spec.examples[0]))


def arguments(given: Sequence[ast.expr], value: Evaluate) -> list[Any]:
    lists = [
        value(each.value) if isinstance(each, ast.Starred) else [value(each)] for each in given
    ]
    if not all(isinstance(each, list) for each in lists):
        raise NotPlain(NOT_KNOWN)
    return [item for each in lists for item in each]


def with_arguments(function: Function, given: Sequence[Any]) -> Call:
    if len(given) != len(function.takes):
        raise Unusable(_("Call it as {signature}.", signature=English(function.signature)))
    return Call(function, given)
