"""A clock that shows a replay the same times as the first run saw."""

import time
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

from app.runner.protocol import Log

MAX_READINGS = 100  # in one turn: a loop that watches the clock reads it without end
TICK = 0.001


class RunClock:
    """Replays the turns that are in the log, and records the later ones.

    A sleep is skipped, though the clock moves on, unless there is a `wait` and the turn is new.
    """

    def __init__(self, log: Log | None = None, wait: Callable[[float], None] | None = None) -> None:
        self.start = log["start"] if log else time.time()
        self.turns = list(log["turns"]) if log else []
        self.replayed_turns = len(self.turns)
        self.wait = wait
        self.offset = time.time() - self.start - time.perf_counter()
        self.latest = 0.0
        self.turn = -1
        self.next_turn()

    @property
    def is_replaying(self) -> bool:
        return self.turn < self.replayed_turns

    def next_turn(self) -> None:
        self.turn += 1
        if not self.is_replaying:
            self.turns.append([])
        self.recorded = iter(self.turns[self.turn])

    def typist(self, answers: Iterable[str]) -> Callable[[], str | None]:
        """Make a keyboard's source of lines. Each answer begins a turn, and then come Nones."""
        left = iter(answers)

        def next_line() -> str | None:
            if (line := next(left, None)) is not None:
                self.next_turn()
            return line

        return next_line

    def elapsed(self) -> float:
        """Read the seconds since the run began."""
        if self.is_replaying:
            self.latest = next(self.recorded, self.latest + TICK)
        else:
            self.latest = max(self.latest, round(time.perf_counter() + self.offset, 7))
            # Past the limit, each reading replaces the last, so that a replayed wait still ends.
            self.turns[self.turn][MAX_READINGS - 1 :] = [self.latest]
        return self.latest

    def now(self) -> float:
        return self.start + self.elapsed()

    def sleep(self, seconds: float) -> None:
        if not isinstance(seconds, int | float) or not seconds >= 0:
            time.sleep(seconds)  # raises Python's own error
        if self.is_replaying:
            return
        if self.wait:
            self.wait(seconds)
        else:
            self.offset += seconds

    def version_of(self, module: ModuleType) -> ModuleType:
        """Copy `time` or `datetime` so that it reads this clock. Return any other as it is."""
        if module.__name__ not in {"time", "datetime"}:
            return module
        copy = ModuleType(module.__name__)
        changes = self._time_functions() if module is time else self._datetime_classes()
        vars(copy).update(vars(module), **changes)
        return copy

    def _time_functions(self) -> dict[str, Any]:
        def in_nanoseconds(read: Callable[[], float]) -> Callable[[], int]:
            return lambda: int(read() * 1e9)

        def of_now(convert: Callable[[float], object]) -> Callable[..., object]:
            return lambda seconds=None: convert(self.now() if seconds is None else seconds)

        def strftime(pattern: str, moment: time.struct_time | None = None) -> str:
            return time.strftime(pattern, moment or time.localtime(self.now()))

        timers = dict.fromkeys(("monotonic", "perf_counter", "process_time"), self.elapsed)
        timers["time"] = self.now
        return {
            **timers,
            **{f"{name}_ns": in_nanoseconds(read) for name, read in timers.items()},
            **{name: of_now(getattr(time, name)) for name in ("ctime", "gmtime", "localtime")},
            "strftime": strftime,
            "sleep": self.sleep,
        }

    def _datetime_classes(self) -> dict[str, Any]:
        import datetime as real  # slow to load in Pyodide, and few programs need it

        now = self.now

        class datetime(real.datetime):  # noqa: N801
            __module__, __qualname__ = "datetime", "datetime"

            @classmethod
            def now(cls, tz: real.tzinfo | None = None) -> Any:
                return cls.fromtimestamp(now(), tz)

            @classmethod
            def today(cls) -> Any:
                return cls.now()

            @classmethod
            def utcnow(cls) -> Any:
                return cls.now(real.UTC).replace(tzinfo=None)

            def __repr__(self) -> str:
                return "datetime." + super().__repr__()

        return {"datetime": datetime}
