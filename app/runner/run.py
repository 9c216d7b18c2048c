"""Running a whole file. input() can't wait in a browser, so each answer replays the run."""

import ast
import builtins
import re
import sys
import time
from functools import partial
from itertools import cycle
from time import monotonic
from traceback import walk_stack
from zlib import crc32

from app.engine.messages import Text, _
from app.runner.clock import RunClock
from app.runner.console import Batches, Console
from app.runner.errors import describe
from app.runner.hidden_calls import ENTER, IS_DUE, LOOK
from app.runner.protocol import PageJob, Record
from app.runner.session import Exit, Session, open_session
from app.runner.source import TESTS

ROUNDS_BETWEEN_LOOKS = 61  # a prime, so that nested loops all get their turn
SECONDS_BETWEEN_REPORTS = 0.25
ADDRESS = re.compile(r" at 0x[0-9a-f]+")  # in how an object is shown
STRAYED = _(
    "Python in this page runs your program again from the top after each answer, and this time it "
    "went differently. So what follows may not fit what is above. That is not a bug in your code."
)


class LoopWatch:
    """Tells the page the line of the innermost loop that has gone on since its last report.

    The page can't ask where a run is stuck, since Stop ends the worker at once.
    """

    def __init__(self, job: PageJob) -> None:
        loops = (node for node in ast.walk(job.file.tree) if isinstance(node, ast.For | ast.While))
        self.spans = sorted(((each.lineno, each.end_lineno or 0) for each in loops), reverse=True)
        self.job, self.looked_at = job, monotonic()
        self.entered: set[int] = set()
        self.line: int | None = None
        rounds = cycle([True, *[False] * (ROUNDS_BETWEEN_LOOKS - 1)])
        self.hidden_names = {ENTER: self.entered.add, IS_DUE: rounds.__next__, LOOK: self.look}
        """What the hidden calls call. The frequent ones run no Python code, so they are quick."""

    def look(self) -> None:
        if monotonic() - self.looked_at < SECONDS_BETWEEN_REPORTS:
            return
        frames = walk_stack(sys._getframe())
        lines = (line for frame, line in frames if frame.f_code.co_filename == self.job.file_name)
        around = [first for line in lines for first, last in self.spans if first <= line <= last]
        lasting = (first for first in around if first not in self.entered)
        if (line := next(lasting, around[-1] if around else None)) != self.line:
            self.line = line
            self.job.send({"loop": line})
        self.entered.clear()
        self.looked_at = monotonic()


def ending(ended: Exit, job: PageJob) -> Record:
    """Give the `state` and `error` of a done message."""
    if ended.crash is not None:
        return {"state": "error", "error": describe(ended.crash, job.file)}
    return {"state": ended.halted or "finished", "error": None}


def run_as_main(session: Session, screen: Console) -> Record:
    """Run the file, and then the task's program or else my_tests, if the file didn't call it."""
    file, namespace = session.file, session.namespace

    def is_due(name: str) -> bool:
        return file.is_written(name) and name in namespace and name not in session.called

    ended, tests = session.attempt(partial(exec, file.code, namespace), screen), None
    if ended.has_returned and file.program and is_due(file.program):
        ended = session.attempt(namespace[file.program], screen)
    elif ended.has_returned and is_due(TESTS):
        tested = session.attempt(namespace[TESTS], screen)
        ended = Exit(halted=tested.halted)
        tests = None if tested.halted else session.report_on_tests(tested)
    if isinstance(ended.raised, SystemExit) and isinstance(ended.raised.code, str):
        # This is how Python shows exit("Bye").
        session.attempt(partial(screen.write, f"{ended.raised.code}\n"), screen)
    return {**ending(ended, session.job), "tests": tests}


def checksum(screen: Console) -> int:
    return crc32(ADDRESS.sub("", screen.text).encode(errors="replace"))


def run(job: PageJob) -> Record:
    batches, watch = Batches(lambda text: job.send({"out": text})), LoopWatch(job)
    log, answered, said = job.log, len(job.answers), set[Text]()

    def is_new() -> bool:
        """Whether the replay is over. The page has all that came before."""
        return clock.turn == answered

    def wait(seconds: float) -> None:
        if is_new():
            batches.flush()
            watch.look()
            time.sleep(seconds)

    def show(text: str) -> None:
        if is_new():
            batches.add(text)

    def say(sentence: Text) -> None:
        if is_new() and sentence not in said:
            batches.flush()
            job.send({"note": sentence})
        said.add(sentence)

    def next_line() -> str | None:
        line = next_answer()
        if line is not None and is_new() and log and log["printed"] != checksum(screen):
            say(STRAYED)
        return line

    clock = RunClock(log and {**log, "turns": log["turns"][:answered]}, wait)
    next_answer = clock.typist(job.answers)
    with open_session(job, "__main__", clock, job.seed) as session:
        vars(builtins).update(watch.hidden_names)
        session.say, screen = say, Console(session.brake, next_line, show)
        done = run_as_main(session, screen)
    batches.flush()
    return done | {"log": {"start": clock.start, "turns": clock.turns, "printed": checksum(screen)}}
