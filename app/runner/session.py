"""One life of a student's module, from an empty namespace to the cleanup."""

import builtins
import importlib
import io
import linecache
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from traceback import clear_frames
from types import ModuleType
from typing import Any, NamedTuple

from app.engine.messages import Text, _
from app.runner import hidden_calls, isolation
from app.runner.clock import RunClock
from app.runner.console import Brake, Console, Reason
from app.runner.errors import FLOOD, MAX_MESSAGE, describe, own_frames
from app.runner.harness import helpers_for_tests
from app.runner.isolation import Snapshots, fresh_folder, restored_interpreter, seeded
from app.runner.previews import clipped, preview
from app.runner.protocol import PageJob, Record
from app.runner.source import TESTS

SPARE_BYTES = 2_000_000
CACHED_DEPTH = 2100  # each cached call takes two frames, and Python's usual limit is 1,000
NO_DEBUGGER = _(
    "Python in this page has no debugger, so your program goes on. Press Step through to see its "
    "variables line by line."
)


class Exit(NamedTuple):
    """How some of the student's code ended: with a value, an exception, or a halt."""

    value: Any = None
    raised: BaseException | None = None
    halted: Reason | None = None

    @property
    def has_returned(self) -> bool:
        return self.raised is None and self.halted is None

    @property
    def crash(self) -> BaseException | None:
        """The exception, unless it is exit(), which ends a program normally."""
        return None if isinstance(self.raised, SystemExit) else self.raised


class Session:
    """A student's module while it is loaded. `attempt` is the one way to run its code."""

    def __init__(self, job: PageJob, namespace: dict[str, Any]) -> None:
        self.job, self.file, self.namespace = job, job.file, namespace
        self.brake = Brake()
        self.called: set[str] = set()
        """Which of my_tests and the task's program have run."""
        self.compared: dict[int, str] = {}
        """What the call in each test last gave, by line."""
        self.spare_memory = bytearray(SPARE_BYTES)
        """Freed after a MemoryError, to leave room for reporting it."""
        self.say: Callable[[Text], None] = lambda sentence: None
        """Shows a sentence of Recess's own in the console, if there is one."""

    def skip_debugger(self, *arguments: object, **named: object) -> None:
        self.say(NO_DEBUGGER)

    def note_value(self, value: object, line: int) -> object:
        self.compared[line] = preview(value)
        return value

    def attempt(self, action: Callable[[], object], screen: Console | None = None) -> Exit:
        """Run some of the student's code. Unless the screen has a keyboard, input() fails."""
        depth, screen = sys.getrecursionlimit(), screen or Console(self.brake)
        sys.stdin, sys.stdout = screen.keyboard or io.StringIO(), screen
        sys.stderr = screen if screen.keyboard else Console(self.brake)
        try:
            ended = Exit(action())
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.spare_memory.clear()
                clear_frames(error.__traceback__)
            ended = Exit(raised=error)
        sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        halted = self.brake.release()
        return Exit(halted=halted) if halted else ended

    def report_on_tests(self, ended: Exit) -> Record:
        """Say how a call of my_tests went. The line is the test's, wherever the error arose."""
        if (error := ended.raised) is None:
            flood = FLOOD if ended.halted else None
            return {"passed": not flood, "line": None, "text": "", "given": "", "error": flood}
        frames = own_frames(error, self.file)
        line = frames[0][1] if frames else None
        in_tests = bool(frames) and frames[-1][0].f_code.co_name == TESTS
        simply_fails = in_tests and type(error) is AssertionError
        return {
            "passed": False,
            "line": line,
            "text": clipped(self.file.line(line).strip(), MAX_MESSAGE),
            "given": self.compared.get(line or 0, "") if simply_fails else "",
            "error": None if simply_fails else describe(error, self.file),
        }


def leave(code: object = None) -> None:
    """Stand in for exit() and quit(), which only the `site` module provides."""
    raise SystemExit(code)


@cache
def python_functools() -> Any:
    """Import `functools` afresh, without its parts that are written in C."""
    names = ("functools", "_functools")
    usual = {name: sys.modules.pop(name) for name in names}
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        return importlib.import_module("functools")
    finally:
        sys.modules.update(usual)


def importer(session: Session, snapshots: Snapshots, clock: RunClock) -> Callable[..., ModuleType]:
    """Make an `__import__` that snapshots the student's imports, and suits them to the page."""
    real_import, version_of = builtins.__import__, cache(clock.version_of)

    def import_module(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        module = real_import(name, globals, locals, fromlist, level)
        # Pyodide's own `js` is no real module.
        if globals is not session.namespace or not issubclass(type(module), ModuleType):
            return module
        snapshots.take(module)
        snapshots.take(sys.modules.get(name))
        if name == "getpass":  # it needs a terminal, which the console is not
            vars(module)["getpass"] = lambda prompt="Password: ", stream=None: input(prompt)
        elif name == "pdb":
            vars(module)["set_trace"] = session.skip_debugger
        elif name == "functools":
            # Recursion through the cache in C fills the browser's own stack in some 300 calls.
            plain = python_functools()
            vars(module).update(cache=plain.cache, lru_cache=plain.lru_cache)
            sys.setrecursionlimit(max(sys.getrecursionlimit(), CACHED_DEPTH))
        return version_of(module)

    return import_module


@contextmanager
def open_session(job: PageJob, name: str, clock: RunClock, seed: int) -> Iterator[Session]:
    """Prepare an empty module of this name. None of the student's code has run yet."""
    module, file = ModuleType(name), job.file
    module.__file__ = file.name
    session = Session(job, vars(module))
    added = {
        hidden_calls.CHECK: session.brake.check,
        hidden_calls.NOTE_CALL: session.called.add,
        hidden_calls.NOTE_VALUE: session.note_value,
        hidden_calls.STEADY: isolation.steady_hashes(seed),
        **{"breakpoint": session.skip_debugger, "exit": leave, "quit": leave},
        **helpers_for_tests(session.brake),
    }
    with fresh_folder(job.files), seeded(seed), restored_interpreter(module) as snapshots:
        vars(builtins).update(added, __import__=importer(session, snapshots, clock))
        sys.argv = [file.name]
        sys.unraisablehook = lambda unraisable: None  # such as a Halt inside __del__
        linecache.cache[file.name] = (0, None, [f"{line}\n" for line in file.lines], file.name)
        try:
            yield session
        finally:
            # Finalizers run now, and halt at once, so that none prints into a later run.
            session.brake.reason = "cut"
            sys.stdout = sys.stderr = Console(session.brake)
            session.namespace.clear()
            linecache.cache.pop(file.name, None)
