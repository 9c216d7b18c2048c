"""The task of writing a worksheet's functions: the student's output, and the student's tests."""

import ast
import re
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
from app.engine.messages import English, Message, Text, _, joined
from app.engine.mistakes import by_id

HOW = (
    _("Write your code in the editor, and press Run to try it."),
    _(
        "Press Check, and it is run on inputs of your own. That is {points} points.",
        points=output.POINTS,
    ),
    _(
        "Add to my_tests until they catch every one of our faulty versions. That is {points} "
        "more. You can try again, or work in your own editor and paste what it prints.",
        points=catching.POINTS,
    ),
)
INDENT = _("Only tests inside my_tests are marked. Indent it by four spaces, under that def.")
IN_ENGLISH = _(
    "Keep function names, and any text that your code must return or print, in English and just "
    "as they are written here. Python's own error messages are in English too."
)
GAME_IN_ENGLISH = _("Recess can test your whole game best if all that it prints is in English.")
DICTIONARIES = {"dict", "collections.Counter", "collections.defaultdict", "collections.OrderedDict"}


def forbidden(spec: FunctionTask, source: ParsedSource) -> Iterator[tuple[Message, int]]:
    """Yield a note on each use of something that the worksheet forbids, and its line to put in."""
    for node in source.every(ast.expr):
        meanings = source.meanings(node)
        for name in meanings.intersection(spec.shortcuts or ()):
            yield (
                _("Line {line} uses {name}, which does the job for you.", name=English(name)),
                node.lineno,
            )
        is_dictionary = isinstance(node, ast.Dict | ast.DictComp) or meanings & DICTIONARIES
        if spec.no_dictionaries and is_dictionary:
            yield (
                _("Line {line} uses a dictionary, which the worksheet does not allow."),
                node.lineno,
            )


def notes(spec: FunctionTask, typed: str) -> list[Text]:
    source = ParsedSource(pasted(typed))
    missing = [each.name for each in spec.functions if each.names.isdisjoint(source.functions)]
    if len(missing) == len(spec.functions):
        raise BadInput(
            _(
                "There is no “def {name}” in that. Send the file with your code.",
                name=English(missing[0]),
            )
        )
    first_lines = dict(sorted(forbidden(spec, source), key=lambda found: -found[1]))
    return [
        *(_("{name} is not in this file.", name=English(name)) for name in missing),
        *(note.format(line=line) for note, line in reversed(first_lines.items())),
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
        note = _("Your tests, and any code that calls it, get None. Use return in place of print.")
        yield Finding(_("{name} prints, and returns nothing", name=English(name)), False, note)
    if re.search(r"\d,\d", report.source) and any(
        isinstance(given.value, list) and type(call.right.value) in {int, float}
        for call, given in zip(spec.calls(inputs), report.results, strict=False)
    ):
        note = _("In Python a comma separates two values. A decimal has a point, as in 1.8.")
        yield Finding(_("Several values are returned in place of one number"), False, note)
    with suppress(BadInput):
        if strays := [each for each in parse(report.source).body if isinstance(each, ast.Assert)]:
            yield Finding(
                _("The test on line {line} is outside my_tests", line=strays[0].lineno),
                False,
                INDENT,
            )
    yield from filter(None, [report.own_tests, *report.playtest])
    if report.stop and len(report.results) == len(inputs):
        is_past_the_tests = report.own_tests or "def my_tests" not in report.source
        name = spec.program[0] if spec.program and is_past_the_tests else "my_tests"
        yield Finding(report.stop.about(f"{name}()"), False)


def function_task(of: Game[Any], spec: FunctionTask) -> Game[TaskState]:
    file_name, title = of.slug.replace("-", "_") + ".py", _("{title} in Python", title=of.title)
    about = _("Write both of these functions.") if spec.functions[1:] else _("Write this function.")
    if spec.program:
        about = _("Write the whole game, around one function. That function is what is marked.")
    results = TaskPart(
        id="inputs",
        name=_("Your output"),
        points=output.POINTS,
        prompt=lambda inputs: _(
            "Write your code in {file}, run it, and paste all that it prints.", file=file_name
        ),
        hint=_("It is fine to copy more of the terminal than that."),
        mark=lambda inputs, text, last: output.mark_output(spec, inputs, text),
        check=partial(output.check_calls, spec),
    )
    tests = TaskPart(
        id="tests",
        name=_("Your tests"),
        points=catching.POINTS,
        prompt=lambda inputs: _(
            "Write tests that catch all {count} of our faulty versions.", count=len(spec.faults)
        ),
        hint=_(
            "Write each test as an assert. Each must be right. Besides ==, you can use “is "
            "False”, round(call, 2) ==, raises(function, …) and prints(function, …)."
        ),
        mark=lambda inputs, text, last: catching.mark_tests(spec, read_tests(spec, text)),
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
        in_english=joined([IN_ENGLISH, GAME_IN_ENGLISH if spec.program else None]),
        hints=spec.hints,
        first_draft=partial(first_draft, spec),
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
