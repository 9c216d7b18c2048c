"""Recording a run or a call line by line, for stepping through it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from json import dumps
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from app.runner.check import result_of
from app.runner.clock import RunClock
from app.runner.console import Console
from app.runner.errors import summary_of
from app.runner.loading import MODULE_NAME, load, make_call
from app.runner.previews import MAX_PREVIEW, clipped, preview
from app.runner.protocol import PageJob, Record
from app.runner.run import ending, run_as_main
from app.runner.session import Exit, Session, open_session

MAX_STEPS = 1000
MAX_VARIABLE_BYTES = 600_000  # in the whole trace
LEAST_STEP_BYTES = 400  # are held back for the variables of each later step
MOST_STEP_BYTES = 2000
COMPREHENSION_FRAMES = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
NOT_DATA = (ModuleType, FunctionType, BuiltinFunctionType, MethodType, type)


def variables_in(frame: FrameType) -> Iterator[tuple[str, object]]:
    """Yield a frame's own variables, and then the global ones that its code uses."""
    own, shared = dict(frame.f_locals), frame.f_globals
    used = {name: shared[name] for name in frame.f_code.co_names if name in shared}
    for name, value in (own | used | own).items():
        is_hidden = not name.isidentifier() or (name.startswith("__") and name.endswith("__"))
        is_decorated = type(value).__module__ == "functools"
        if not (is_hidden or is_decorated or issubclass(type(value), NOT_DATA)):
            yield name, value


class Tracer:
    """Adds a step before each line, and at each return and exception."""

    def __init__(self, session: Session, screen: Console) -> None:
        self.session = session
        self.screen = screen
        self.steps: list[Record] = []
        self.bytes_left = MAX_VARIABLE_BYTES
        self.is_unwinding = False
        self.last_place: tuple[int, int | None] | None = None

    @contextmanager
    def tracing(self) -> Iterator[None]:
        before = sys.gettrace()
        sys.settrace(self.on_event)
        try:
            yield
        finally:
            sys.settrace(before)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != self.session.file.name or self.session.brake.reason:
            return None
        name = frame.f_code.co_name
        if name in COMPREHENSION_FRAMES:
            return None
        if event == "line":
            self.is_unwinding = False
            if not self.is_in_same_comprehension(frame):
                self.add_step(frame)
        elif event == "exception" and not issubclass(argument[0], StopIteration):
            self.is_unwinding = True
            if not issubclass(argument[0], GeneratorExit | SystemExit):
                self.add_step(frame, raised=clipped(summary_of(argument[1]), 2 * MAX_PREVIEW))
        elif event == "return" and not self.is_unwinding:
            self.last_place = None
            self.add_step(frame, returned=None if name == "<module>" else preview(argument))
        return self.on_event

    def is_in_same_comprehension(self, frame: FrameType) -> bool:
        """Whether the last step began this comprehension, which is one step however long it is."""
        last, start = self.last_place, self.session.file.comprehensions.get(frame.f_lineno)
        self.last_place = id(frame), start
        return start is not None and self.last_place == last

    def add_step(self, frame: FrameType, **event: str | None) -> None:
        """Add a step, with any value that is `returned` or error that is `raised`."""
        if len(self.steps) == MAX_STEPS:
            self.session.brake.pull("cut")
        name = frame.f_code.co_name
        if frame.f_lineno:  # an empty file has no line
            step = {
                "line": frame.f_lineno,
                "function": "" if name == "<module>" else clipped(name, MAX_PREVIEW),
                "variables": self.variables_that_fit(frame),
                "printed": self.screen.length,
            }
            self.steps.append({**step, "returned": None, "raised": None, **event})

    def variables_that_fit(self, frame: FrameType) -> list[tuple[str, str]]:
        held_back = LEAST_STEP_BYTES * (MAX_STEPS - len(self.steps) - 1)
        left = min(MOST_STEP_BYTES, self.bytes_left - held_back)
        variables = []
        for name, value in variables_in(frame):
            variable = name, preview(value)
            size = len(dumps(variable))
            if size > left:
                break
            variables.append(variable)
            left -= size
            self.bytes_left -= size
        return variables


def trace(job: PageJob) -> Record:
    """Record the whole file, or else one call, after all that a check does before it."""
    clock, name = RunClock(job.log), "__main__" if job.place is None else MODULE_NAME
    with open_session(job, name, clock, job.seed) as session:
        screen = Console(session.brake, clock.typist(job.answers) if job.place is None else None)
        tracer = Tracer(session, screen)
        if job.place is None:
            with tracer.tracing():
                done = run_as_main(session, screen)
        elif (error := load(session)) is not None:
            done = ending(Exit(raised=error), job)
        else:
            for earlier in job.calls[: job.place]:
                result_of(session, earlier, limit=0)
                job.send({"playing": True})  # so that the page goes on waiting
            with tracer.tracing():
                ended = make_call(session, job.calls[job.place], screen)
            done = ending(ended, job)
    return {**done, "output": screen.text, "steps": tracer.steps}
