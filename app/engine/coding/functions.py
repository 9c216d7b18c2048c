"""The task of writing a worksheet's functions: the student's output, and the student's tests."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from app.engine.coding import catching, output, printout
from app.engine.coding.asserts import read_tests
from app.engine.coding.parsing import parse, pasted
from app.engine.coding.report import Report
from app.engine.coding.results import CallResult
from app.engine.coding.rules import TaskState, task_game
from app.engine.coding.source import ParsedSource
from app.engine.coding.spec import FunctionTask
from app.engine.coding.starter import first_draft, starter
from app.engine.coding.task import Inputs, Task, TaskPart
from app.engine.coding.verdicts import Finding
from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.mistakes import by_id

HOW = (
    "Write your code in the editor, and press Run to try it.",
    f"Press Check, and it is run on inputs of your own. That is {output.POINTS} points.",
    f"Add to my_tests until they catch every one of our faulty versions. That is {catching.POINTS} "
    "more. You can try again, or work in your own editor and paste what it prints.",
)
INDENT = "Only tests inside my_tests are marked. Indent it by four spaces, under that def."
DICTIONARIES = {"dict", "collections.Counter", "collections.defaultdict", "collections.OrderedDict"}


def forbidden(spec: FunctionTask, source: ParsedSource) -> Iterator[tuple[str, int]]:
    """Yield each use of something that the worksheet forbids, with its line."""
    for node in source.every(ast.expr):
        meanings = source.meanings(node)
        for name in meanings.intersection(spec.shortcuts or ()):
            yield f"{name}, which does the job for you", node.lineno
        is_dictionary = isinstance(node, ast.Dict | ast.DictComp) or meanings & DICTIONARIES
        if spec.no_dictionaries and is_dictionary:
            yield "a dictionary, which the worksheet does not allow", node.lineno


def notes(spec: FunctionTask, typed: str) -> list[str]:
    source = ParsedSource(pasted(typed))
    missing = [each.name for each in spec.functions if each.names.isdisjoint(source.functions)]
    if len(missing) == len(spec.functions):
        raise BadInput(f"There is no “def {missing[0]}” in that. Send the file with your code.")
    first_lines = dict(sorted(forbidden(spec, source), key=lambda found: -found[1]))
    return [
        *(f"{name} is not in this file." for name in missing),
        *(f"Line {line} uses {what}." for what, line in reversed(first_lines.items())),
    ]


def findings(spec: FunctionTask, inputs: Inputs, report: Report) -> Iterator[Finding]:
    """Yield what else a Check saw: answers that are printed, own tests, and the whole game."""
    report.expect(len(inputs), report.results)
    printing = (
        call.function.name
        for call, given in zip(spec.calls(inputs), report.results, strict=False)
        if given.printed and given == CallResult(None, given.printed)
        if call.right.value not in (None, [])
    )
    for name in dict.fromkeys(printing):
        note = "Your tests, and any code that calls it, get None. Use return in place of print."
        yield Finding(f"{name} prints, and returns nothing", False, note)
    with suppress(BadInput):
        if strays := [each for each in parse(report.source).body if isinstance(each, ast.Assert)]:
            yield Finding(f"The test on line {strays[0].lineno} is outside my_tests", False, INDENT)
    yield from filter(None, [report.own_tests, *report.playtest])
    if report.stop and len(report.results) == len(inputs):
        is_past_the_tests = report.own_tests or "def my_tests" not in report.source
        name = spec.program[0] if spec.program and is_past_the_tests else "my_tests"
        yield Finding(f"{name}() {report.stop}", False)


def function_task(of: Game[Any], spec: FunctionTask) -> Game[TaskState]:
    file_name, title = of.slug.replace("-", "_") + ".py", f"{of.title} in Python"
    about = "Write both of these functions." if spec.functions[1:] else "Write this function."
    if spec.program:
        about = "Write the whole game, around one function. That function is what is marked."
    results = TaskPart(
        id="inputs",
        name="Your output",
        points=output.POINTS,
        prompt=lambda _: f"Write your code in {file_name}, run it, and paste all that it prints.",
        hint="It is fine to copy more of the terminal than that.",
        mark=lambda inputs, text, _: output.mark_output(spec, inputs, text),
        check=partial(output.check_calls, spec),
    )
    tests = TaskPart(
        id="tests",
        name="Your tests",
        points=catching.POINTS,
        prompt=lambda _: f"Write tests that catch all {len(spec.faults)} of our faulty versions.",
        hint="Write each test as an assert. Each must be right. Besides ==, you can "
        "use “is False”, round(call, 2) ==, raises(function, …) and prints(function, …).",
        mark=lambda inputs, text, _: catching.mark_tests(spec, read_tests(spec, text)),
        check=lambda inputs, report: catching.check_tests(spec, report.source),
        draft="\n".join(spec.examples) + "\n",
    )
    aliases = {each.name: each.aliases for each in spec.functions}
    program = spec.program and spec.program[0]
    task = Task(
        of=of.slug,
        file_name=file_name,
        about=[about],
        functions=spec.to_write,
        example="\n".join(spec.examples),
        rule=spec.rule,
        hints=spec.hints,
        first_draft=first_draft(spec),
        mistakes=by_id(spec.faults),
        parts=[results, tests],
        output_part=results.id,
        draw=lambda number: spec.draw(Random(number)),
        job=lambda inputs: {"calls": inputs, "aliases": aliases, "runs": [], "program": program},
        starter=partial(starter, spec, title),
        right_output=lambda inputs: printout.right_output(spec.calls(inputs)),
        notes=partial(notes, spec),
        findings=partial(findings, spec),
    )
    return task_game(of, title, HOW, task)
