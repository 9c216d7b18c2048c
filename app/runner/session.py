"""One life of a student's module, from an empty namespace to the cleanup."""

import builtins
import io
import linecache
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from traceback import clear_frames
from types import ModuleType
from typing import Any, NamedTuple

from app.runner.clock import Clock
from app.runner.console import Keyboard, Screen
from app.runner.halting import CHECK, Brake, Reason
from app.runner.harness import helpers_for_tests
from app.runner.hashing import STEADY, Hashes
from app.runner.isolation import Snapshots, fresh_folder, restored_interpreter, seeded
from app.runner.limits import NO_DEBUGGER
from app.runner.previews import preview
from app.runner.source import NOTE_CALL, NOTE_VALUE, Source
from app.runner.stand_ins import replace_parts

SPARE_BYTES = 2_000_000


class Outcome(NamedTuple):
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


@dataclass
class Session:
    source: Source
    namespace: dict[str, Any]
    brake: Brake = field(default_factory=Brake)
    called: set[str] = field(default_factory=set)
    """Which of my_tests and the task's program have run."""
    compared: dict[int, str] = field(default_factory=dict)
    """What the call in each test last gave, by line."""
    spare_memory: bytearray = field(default_factory=lambda: bytearray(SPARE_BYTES))
    """Freed after a MemoryError, to leave room for reporting it."""
    say: Callable[[str], None] = lambda sentence: None
    """Shows a sentence of Recess's own in the console, if there is one."""

    def skip_debugger(self, *arguments: object, **named: object) -> None:
        self.say(NO_DEBUGGER)

    def note_value(self, value: object, line: int) -> object:
        self.compared[line] = preview(value)
        return value

    def attempt(
        self, action: Callable[[], object], screen: Screen, keyboard: Keyboard | None = None
    ) -> Outcome:
        """Run some of the student's code. With no keyboard, input() raises EOFError."""
        depth = sys.getrecursionlimit()
        sys.stdin, sys.stdout = keyboard or io.StringIO(), screen
        sys.stderr = screen if keyboard else Screen(self.brake)
        value = None
        raised: BaseException | None = None
        try:
            value = action()
        except MemoryError as error:
            self.spare_memory.clear()
            clear_frames(error.__traceback__)
            raised = error
        except BaseException as error:
            raised = error
        sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        halted = self.brake.release()
        return Outcome(halted=halted) if halted else Outcome(value, raised)


def leave(code: object = None) -> None:
    """Stand in for exit() and quit(), which only the `site` module provides."""
    raise SystemExit(code)


def importer(session: Session, snapshots: Snapshots, clock: Clock) -> Callable[..., ModuleType]:
    """Make an `__import__` that snapshots the student's imports, and gives them the clock."""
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
        replace_parts(name, module, session.skip_debugger)
        return version_of(module)

    return import_module


@contextmanager
def open_session(
    source: Source, files: Mapping[str, str], seed: int, clock: Clock, name: str = "__main__"
) -> Iterator[Session]:
    """Prepare an empty module of this name. None of the student's code has run yet."""
    module = ModuleType(name)
    module.__file__ = source.file_name
    session = Session(source, vars(module))
    with fresh_folder(files), seeded(seed), restored_interpreter(module) as snapshots:
        vars(builtins).update(
            {
                CHECK: session.brake.check,
                NOTE_CALL: session.called.add,
                NOTE_VALUE: session.note_value,
                STEADY: Hashes(seed).steady,
            },
            __import__=importer(session, snapshots, clock),
            breakpoint=session.skip_debugger,
            exit=leave,
            quit=leave,
            **helpers_for_tests(session.brake),
        )
        sys.argv = [source.file_name]
        sys.unraisablehook = lambda unraisable: None  # such as a Halt inside __del__
        lines = [f"{line}\n" for line in source.lines]
        linecache.cache[source.file_name] = (0, None, lines, source.file_name)
        try:
            yield session
        finally:
            # Finalizers run now, and halt at once, so that none prints into a later run.
            session.brake.reason = "cut"
            sys.stdout = sys.stderr = Screen(session.brake)
            session.namespace.clear()
            linecache.cache.pop(source.file_name, None)
