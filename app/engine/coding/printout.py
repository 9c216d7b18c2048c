"""Reading what a starter file printed, however it was copied."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from app.engine.coding.parsing import BadSyntax, NotPlain, literal
from app.engine.coding.repairs import plain_spaces, straight_quotes
from app.engine.coding.results import CallResult
from app.engine.coding.spec import Call
from app.engine.coding.starter import END, tag
from app.engine.coding.task import Inputs
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import English, Text, _, joined

VERBS = ("returned", "printed", "raised")
VERB = "|".join(VERBS)
HEADING = re.compile(r"Recess\s+results\s+([0-9a-f]{8})")
LINE = re.compile(rf"^[ \t]*(\d{{1,4}})\. \w{{1,40}} ({VERB})\b", re.MULTILINE)
ANYWHERE = re.compile(rf"(\d{{1,4}})\.[ \t]*(\w{{1,40}}?)[ \t]*({VERB})")
MARGIN = re.compile(rf"^.*?(?={ANYWHERE.pattern}|{END})", re.MULTILINE)
PYTHONS_ERROR = re.compile(r"^\w{1,40}Error\b.*", re.MULTILINE)
# What VS Code, Colab, IDLE and others show in place of long output.
CUT = re.compile(
    r"(?im)^[ \t]*(?:\.\.\.|…)[ \t]*\n[ \t]*\d|\bsqueezed text\b"
    r"|\b(?:output|lines|characters) (?:is |was )?truncated\b|\boutput exceeds the size limit\b"
)
PASTE_ALL = _(
    "Run your file, and paste all that it prints, from “{start}” to “{end}”.",
    start=English("Recess results"),
    end=English(END),
)
WAS_CUT = _(
    "Your notebook or editor cut part of the output. Open the whole output (in VS Code, as a "
    "scrollable element; in IDLE, double-click “Squeezed text”), and copy it again."
)


def right_output(calls: Sequence[Call]) -> str:
    """Write the results that a right starter file would print."""
    lines = []
    for number, call in enumerate(calls, 1):
        start, (value, printed, error, _reason) = f"{number}. {call.function.name}", call.right
        lines.append(f"{start} raised {error!a}" if error else f"{start} returned {value!a}")
        lines += [f"{start} printed {printed!a}"] if printed else []
    return "\n".join(lines)


def crash_in(text: str) -> Text:
    """Quote the last line of a traceback in a sentence, if there is one."""
    errors = PYTHONS_ERROR.findall(text)
    return (
        _("Your program stopped with “{error}”.", error=clipped(errors[-1], 160)) if errors else ""
    )


def last_run(text: str, inputs: Inputs) -> str:
    """Return what follows the last heading in a paste, which must be this deal's."""
    *before, run = HEADING.split(text)
    if before and before[-1] != tag(inputs):
        raise BadInput(
            _(
                "That came from another starter file. Every start has its own inputs, so download "
                "this one's, and copy your code into it."
            )
        )
    return run


def one_on_each_line(text: str) -> str:
    """Start a new line at each result of a text that has no line ends.

    >>> one_on_each_line("1. f returned 22. f returned 0").splitlines()
    ['', '1. f returned 2', '2. f returned 0']
    """
    latest = 0

    def start_line(found: re.Match[str]) -> str:
        nonlocal latest
        digits, name, verb = found.groups()
        # A value's last digits may touch the next result's number, which is known.
        expected = str(latest if verb == "printed" else latest + 1)
        number = expected if digits.endswith(expected) else digits
        latest = int(number)
        return f"{digits.removesuffix(number)}\n{number}. {name} {verb}"

    return ANYWHERE.sub(start_line, text)


def layouts(run: str) -> Iterator[str]:
    """Yield a run as it was pasted, and then with each way of damaging its lines undone."""
    yield run
    run = plain_spaces(run)
    yield one_on_each_line(MARGIN.sub("", run))  # prompts, times or line numbers on the left
    lines = [line.rstrip() for line in run.split("\n")]
    width = max(map(len, lines))
    # Lines were lost or wrapped: between words, or at the window's edge with spaces trimmed.
    yield one_on_each_line(" ".join(" ".join(lines).split()))
    yield one_on_each_line("".join(line if len(line) == width else f"{line} " for line in lines))


def read_value(text: str, number: int) -> Any:
    """Read one result. A terminal may have broken a long line, or put another line after it."""
    with suppress(BadInput):
        return literal(text.replace("\n", ""))
    with suppress(BadInput):
        return literal(text.split("\n")[0])
    try:
        return literal(straight_quotes(text.split("\n")[0]))
    except BadInput as refusal:
        why = _("It must be just as the starter file printed it.")
        said = _(
            "Result {number} can't be read: “{text}”.",
            number=number,
            text=clipped(text.strip(), 60),
        )
        raise BadInput(
            joined([said, why if isinstance(refusal, BadSyntax | NotPlain) else refusal.message])
        ) from None


def nothing_found(run: str) -> Text:
    """Say what was pasted in place of results."""
    if re.search(r"(?m)^[ \t]*(?:def|assert) ", run):
        return _(
            "There are no results in that. It is code, and this box is for what the code prints."
        )
    if re.search(r"(?m)^[^\w\n]*[A-Za-z_]\w* returned ", run):
        return _("Those results have lost the numbers at the start of their lines.")
    return _("There are no results in that.")


def read_results(run: str, count: int) -> list[CallResult]:
    """Read a run's results, and skip whatever else the terminal showed."""
    pieces = LINE.split(run.partition(END)[0])[1:]
    lines = zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    found = {(int(number), verb): rest for number, verb, rest in lines}
    results = []
    for number in range(1, count + 1):
        said = {
            verb: read_value(found[number, verb], number)
            for verb in VERBS
            if (number, verb) in found
        }
        if not said.keys() & {"returned", "raised"}:
            missing = (
                _("Result {number} is missing.", number=number) if found else nothing_found(run)
            )
            raise BadInput(joined([crash_in(run) or missing, PASTE_ALL]))
        printed, raised = (str(said.get(verb, "")) for verb in ("printed", "raised"))
        results.append(CallResult(said.get("returned"), printed, raised))
    return results


def readings(run: str, count: int) -> Iterator[list[CallResult]]:
    """Yield a run's results, once for each layout in which all can be read."""
    refusals, is_read = [], False
    for layout in layouts(run):
        try:
            yield read_results(layout, count)
            is_read = True
        except BadInput as refusal:
            refusals.append((len(LINE.findall(layout)), refusal))
    if not is_read:
        # The layout that found the most lines knows best what is wrong.
        raise BadInput(WAS_CUT) if CUT.search(run) else max(refusals, key=lambda each: each[0])[1]


def has_a_gap(run: str) -> bool:
    """Whether a notebook left lines out from among a run's results."""
    return bool(CUT.search(run.partition(END)[0]))
