"""Part 1: reading and marking what a student's starter file printed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from app.engine.coding.parsing import BadSyntax, NotPlain, literal
from app.engine.coding.parts import Verdict
from app.engine.coding.results import CallResult
from app.engine.coding.starter import END, Inputs, tag
from app.engine.coding.task import Call, Fault, Task
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.mistakes import the_only

POINTS = 50
HEADING = re.compile(r"Recess results ([0-9a-f]{8})")
LINE = re.compile(r"^[ \t]*(\d{1,4})\. \w{1,40} (returned|printed|raised)\b", re.MULTILINE)
PYTHONS_ERROR = re.compile(r"^\w{1,40}Error\b.*", re.MULTILINE)


def crash_in(text: str) -> str:
    """The last line of a traceback, as a sentence."""
    errors = PYTHONS_ERROR.findall(text)
    return f"Your program stopped with “{clipped(errors[-1], 160)}”." if errors else ""


def read_value(text: str, number: int) -> Any:
    """Read one result. A terminal may have broken a long line, or put another line after it."""
    with suppress(BadInput):
        return literal(text.replace("\n", ""))
    try:
        return literal(text.split("\n")[0])
    except BadInput as refusal:
        why = "It must be just as the starter file printed it."
        raise BadInput(
            f"Result {number} can't be read: “{clipped(text.strip(), 60)}”. "
            + (why if isinstance(refusal, BadSyntax | NotPlain) else str(refusal))
        ) from None


def read_results(text: str, inputs: Inputs) -> list[CallResult]:
    """Read the results of the last run in a paste, and skip whatever else the terminal showed."""
    *before, run = HEADING.split(text)
    if before and before[-1] != tag(inputs):
        raise BadInput(
            "That came from another starter file. Every start has its own inputs, "
            "so download this one's, and copy your code into it."
        )
    _, *pieces = LINE.split(run.partition(END)[0])
    lines = zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    found = {(int(number), verb): rest for number, verb, rest in lines}
    results = []
    for number in range(1, len(inputs) + 1):
        said = {
            verb: read_value(found[number, verb], number)
            for verb in ("returned", "printed", "raised")
            if (number, verb) in found
        }
        if not said.keys() & {"returned", "raised"}:
            missing = f"Result {number} is missing." if found else "There are no results in that."
            raise BadInput(
                f"{crash_in(run) or missing} Run your file, and paste all that it prints, "
                f"from “Recess results” to “{END}”."
            )
        printed, raised = (str(said.get(verb, "")) for verb in ("printed", "raised"))
        results.append(CallResult(said.get("returned"), printed, raised))
    return results


def written(number: int, call: Call, result: CallResult) -> str:
    start = f"{number}. {call.function.name}"
    lines = [f"raised {result.error!a}" if result.error else f"returned {result.value!a}"]
    lines += [f"printed {result.printed!a}"] if result.printed else []
    return "\n".join(f"{start} {line}" for line in lines)


def right_output(task: Task, inputs: Inputs) -> str:
    calls = enumerate(task.calls(inputs), 1)
    return "\n".join(written(number, call, call.fair_results()[0]) for number, call in calls)


def alike(
    fault: Fault, call: Call, given: CallResult, faulty: CallResult, right: CallResult
) -> bool:
    if faulty.error:  # which error depends on how it was written
        return bool(given.error)
    function = replace(call.function, read=fault.seen_as or call.function.read)
    # A wrong answer may bring a wrong message with it, which is then no second fault.
    is_in_message = call.function.same_answer(faulty, right)
    return (function.agrees if is_in_message else function.same_answer)(given, faulty)


def known_fault(
    faults: Sequence[Fault],
    rows: Sequence[tuple[Call, CallResult, Sequence[CallResult]]],
    wrong: Sequence[int],
) -> str | None:
    """Find a fault that explains the first wrong result, and shows wherever it would."""
    showing = {}
    for each in faults:
        made = {
            place: alike(each, call, given, faulty, fair[0])
            for place, (call, given, fair) in enumerate(rows)
            if (faulty := each.result(call, fair))
        }
        if wrong[0] in made and all(made.values()):
            showing[each] = list(made)
    explaining_all = (each for each, places in showing.items() if places == wrong)
    return the_only(explaining_all) or the_only(showing)


def tips(given: CallResult, right: CallResult) -> list[str]:
    """Give advice on the slips that any function can have."""
    roundings = [round(right.value, n) for n in range(7)] if isinstance(right.value, float) else []
    tried = {
        "It gave nothing back. Is a return missing?": given == CallResult(),
        "Don't call input() in it. Its values come as arguments.": given.error.startswith("EOF"),
        "If the right answer is in what it prints, return that answer instead.": (
            given.value is None and given.printed and not given.error
        ),
        "It is rounded. Return it with all its decimals.": given.value in roundings,
    }
    return [tip for tip, applies in tried.items() if applies]


def mark_output(task: Task, inputs: Inputs, text: str) -> Verdict:
    pairs = zip(task.calls(inputs), read_results(text, inputs), strict=True)
    rows = [(call, given, call.fair_results()) for call, given in pairs]
    wrong = [
        place
        for place, (call, given, fair) in enumerate(rows)
        if not any(call.function.agrees(given, each) for each in fair)
    ]
    if not wrong:
        return Verdict(POINTS, f"All {len(rows)} results are right.")
    call, given, fair = rows[wrong[0]]
    if given.error.startswith("NotImplementedError"):
        return Verdict(0, f"{call.function.name} is not written yet. Save your file, and run it.")
    mistake = known_fault(task.faults, rows, wrong)
    return Verdict(
        0,
        f"{len(rows) - len(wrong)} of {len(rows)} results are right. "
        f"The first wrong one is number {wrong[0] + 1}.",
        shown=(("The call", str(call)), ("Yours", str(given)), ("A right one", str(fair[0]))),
        mistakes=[mistake] if mistake else [],
        notes=[] if mistake else tips(given, fair[0]),
    )
