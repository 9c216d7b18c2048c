"""The task of writing a worksheet's functions: the student's output, and the student's tests."""

from functools import partial
from random import Random
from typing import Any

from app.engine.coding import catching, checking, output
from app.engine.coding.asserts import read_tests
from app.engine.coding.coding_task import Brief, CodingTask, Editing
from app.engine.coding.parts import Part, State, task_game
from app.engine.coding.source import notes_on
from app.engine.coding.starter import first_draft, starter
from app.engine.coding.task import Task
from app.engine.game import Deal, Game

HOW = (
    "Write your code in the editor, and press Run to try it.",
    f"Press Check, and it is run on inputs of your own. That is {output.POINTS} points.",
    f"Add to my_tests until they catch every one of our faulty versions. That is {catching.POINTS} "
    "more. You can try again, or work in your own editor and paste what it prints.",
)


def rule(task: Task) -> str:
    if task.shortcuts is None:
        return ""
    also = ", and use no dictionary" if task.no_dictionaries else ""
    return f"Don't use a built-in or a library that does the whole job for you{also}."


def brief(task: Task) -> Brief:
    functions = [(each.signature, each.about) for each in task.functions]
    about = "Write this function." if len(functions) == 1 else "Write both of these functions."
    if task.program:
        about = "Write the whole game, around one function. That function is what is marked."
        functions.append((f"{task.program[0]}()", task.program[1]))
    example = "\n".join(task.examples)
    return Brief(about=(about,), functions=tuple(functions), example=example, rule=rule(task))


def job(task: Task, deal: Deal) -> dict[str, Any]:
    return {
        "calls": deal["inputs"],
        "aliases": {each.name: each.aliases for each in task.functions},
        "runs": [],
        "program": task.program and task.program[0],
    }


def function_task(of: Game[Any], task: Task) -> CodingTask[State]:
    module, title = of.slug.replace("-", "_"), f"{of.title} in Python"
    inputs = Part(
        id="inputs",
        name="Your output",
        points=output.POINTS,
        prompt=f"Write your code in {module}.py, run it, and paste all that it prints.",
        hint="It is fine to copy more of the terminal than that.",
        mark=lambda deal, text, _: output.mark_output(task, deal["inputs"], text),
        check=lambda deal, report: checking.check_calls(task, deal["inputs"], report),
        runs_code=True,
    )
    tests = Part(
        id="tests",
        name="Your tests",
        points=catching.POINTS,
        prompt=f"Write tests that catch all {len(task.faults)} of our faulty versions.",
        hint="Write each test as an assert. Each must be right. Besides ==, you can "
        "use “is False”, round(call, 2) ==, raises(function, …) and prints(function, …).",
        mark=lambda deal, text, _: catching.mark_tests(task, read_tests(task, text)),
        check=lambda deal, report: checking.check_tests(task, report),
        draft="\n".join(task.examples) + "\n",
    )
    return task_game(
        of,
        title=title,
        how_to_play=HOW,
        brief=brief(task),
        file_name=f"{module}.py",
        parts=(inputs, tests),
        mistakes=task.faults,
        deal=lambda number: {"inputs": task.draw(Random(number))},
        starter=lambda deal: starter(task, title, rule(task), deal["inputs"]),
        right_output=lambda deal: output.right_output(task, deal["inputs"]),
        notes=partial(notes_on, task),
        editing=Editing(
            first_draft=first_draft(task),
            hints=task.hints,
            job=partial(job, task),
            has_word_lists=bool(of.needs),
        ),
        findings=lambda deal, report: checking.findings(task, deal["inputs"], report),
    )
