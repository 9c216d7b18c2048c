"""Describing an exception with only the student's part of its traceback."""

from traceback import StackSummary, walk_tb
from types import FrameType

from app.engine.messages import _
from app.runner.advice import advice_on, limit_met
from app.runner.console import MAX_OUTPUT
from app.runner.previews import clipped
from app.runner.protocol import Error
from app.runner.source import StudentFile

MAX_MESSAGE = 300
MAX_LINE = 160
MAX_ENTRIES = 10
LIMIT_MET = "NotInThisPage"  # the kind of error by which Recheck knows not to blame the code

FLOOD: Error = {
    "kind": "TooMuchOutput",
    "message": f"> {MAX_OUTPUT}",
    "line": None,
    "traceback": "",
    "advice": _(
        "It printed more than {count} characters, so it was stopped. Look for a loop that prints "
        "and never ends.",
        count=MAX_OUTPUT,
    ),
}


def kind_of(error: BaseException) -> str:
    return LIMIT_MET if limit_met(error) else clipped(type(error).__name__, MAX_LINE)


def message_of(error: BaseException) -> str:
    if module := limit_met(error):  # in place of a message about Pyodide's workings
        return module
    try:
        return clipped(str(error.msg if isinstance(error, SyntaxError) else error), MAX_MESSAGE)
    except BaseException:  # the student's own __str__ failed, or was halted
        return ""


def summary_of(error: BaseException) -> str:
    """Write the last line of a traceback, such as "ValueError: not square"."""
    kind, message = kind_of(error), message_of(error)
    return f"{kind}: {message}" if message else kind


def own_frames(error: BaseException, file: StudentFile) -> list[tuple[FrameType, int]]:
    """List the student's frames with their lines, outermost first."""
    frames = walk_tb(error.__traceback__)
    return [each for each in frames if each[0].f_code.co_filename == file.name]


def frame_entries(frames: list[tuple[FrameType, int]], file: StudentFile) -> list[str]:
    """Format frames as Python does, with the middle of a long traceback left out."""
    stack = StackSummary.from_list(
        (file.name, line, frame.f_code.co_name, clipped(file.line(line).strip(), MAX_LINE))
        for frame, line in frames
    )
    entries = [each.rstrip() for each in stack.format()]
    if len(entries) > MAX_ENTRIES:
        half = MAX_ENTRIES // 2
        entries[half:-half] = ["  ..."]
    return entries


def syntax_entry(error: SyntaxError, file: StudentFile) -> str:
    """Show the line of a syntax error, with a caret under the place."""
    line = file.line(error.lineno)
    entry = f'  File "{file.name}", line {error.lineno}'
    if line.strip():
        entry += f"\n    {clipped(line.strip(), MAX_LINE)}"
    column = (error.offset or 0) - 1 - (len(line) - len(line.lstrip()))
    return f"{entry}\n    {' ' * column}^" if line.strip() and 0 <= column < MAX_LINE else entry


def describe(error: BaseException, file: StudentFile) -> Error:
    frames = own_frames(error, file)
    frame, line = frames[-1] if frames else (None, None)
    entries = []
    if frames:
        entries = ["Traceback (most recent call last):", *frame_entries(frames, file)]
    elif isinstance(error, SyntaxError) and error.lineno:
        line, entries = min(error.lineno, len(file.lines)), [syntax_entry(error, file)]
    message = message_of(error)
    return {
        "kind": kind_of(error),
        "message": message,
        "line": line,
        "traceback": "\n".join([*entries, summary_of(error)]),
        "advice": advice_on(error, message, file, frame, line),
    }
