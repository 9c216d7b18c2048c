"""Recording a run or a call line by line, for stepping through it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from json import dumps
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from app.runner.check import result_of
from app.runner.clipping import clipped
from app.runner.clock import Clock
from app.runner.console import Keyboard, Screen
from app.runner.errors import summary_of
from app.runner.loading import MODULE_NAME, find_function, load, missing_function, names_under_test
from app.runner.previews import MAX_PREVIEW, preview
from app.runner.protocol import Message, Request, Send, Step
from app.runner.run import ending, run_as_main, typist
from app.runner.session import Outcome, Session, open_session
from app.runner.source import Source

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

    def __init__(self, session: Session, screen: Screen) -> None:
        self.session = session
        self.screen = screen
        self.steps: list[Step] = []
        self.bytes_left = MAX_VARIABLE_BYTES
        self.is_unwinding = False
        self.last_place: tuple[int, int | None] | None = None

    @contextmanager
    def tracing(self) -> Iterator["Tracer"]:
        before = sys.gettrace()
        sys.settrace(self.on_event)
        try:
            yield self
        finally:
            sys.settrace(before)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != self.session.source.file_name or self.session.brake.reason:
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
        last, start = self.last_place, self.session.source.comprehensions.get(frame.f_lineno)
        self.last_place = id(frame), start
        return start is not None and self.last_place == last

    def add_step(
        self, frame: FrameType, returned: str | None = None, raised: str | None = None
    ) -> None:
        if len(self.steps) == MAX_STEPS:
            self.session.brake.pull("cut")
        name = frame.f_code.co_name
        if frame.f_lineno:  # an empty file has no line
            self.steps.append(
                {
                    "line": frame.f_lineno,
                    "function": "" if name == "<module>" else clipped(name, MAX_PREVIEW),
                    "variables": self.variables_that_fit(frame),
                    "printed": self.screen.length,
                    "returned": returned,
                    "raised": raised,
                }
            )

    def variables_that_fit(self, frame: FrameType) -> list[tuple[str, str]]:
        held_back = LEAST_STEP_BYTES * (MAX_STEPS - len(self.steps) - 1)
        room = min(MOST_STEP_BYTES, self.bytes_left - held_back)
        variables = []
        for name, value in variables_in(frame):
            variable = name, preview(value)
            size = len(dumps(variable))
            if size > room:
                break
            variables.append(variable)
            room -= size
            self.bytes_left -= size
        return variables


def trace(request: Request, source: Source, send: Send) -> Message:
    clock, name = Clock(request.log), "__main__" if request.place is None else MODULE_NAME
    with open_session(source, request.files, request.seed, clock, name) as session:
        screen = Screen(session.brake)
        tracer = Tracer(session, screen)
        if request.place is None:
            keyboard = Keyboard(screen, typist(request.answers, clock))
            with tracer.tracing():
                done = run_as_main(session, screen, keyboard)
        else:
            done = ending(trace_call(request, request.place, tracer, send), source)
    return {**done, "output": screen.text, "steps": tracer.steps}


def trace_call(request: Request, place: int, tracer: Tracer, send: Send) -> Outcome:
    """Do all that a check does before one call, unseen, and then record that call."""
    session = tracer.session
    if (error := load(session, names_under_test(request))) is not None:
        return Outcome(raised=error)
    for earlier in request.calls[:place]:
        result_of(session, request, earlier, room=0)
        send({"playing": True})  # so that the page goes on waiting
    name, *arguments = deepcopy(request.calls[place])
    if (function := find_function(session, request, name)) is None:
        return Outcome(raised=missing_function(name))
    with tracer.tracing():
        return session.attempt(lambda: function(*arguments), tracer.screen)
