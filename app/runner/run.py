"""Running a whole file. input() can't wait in a browser, so each answer replays the run."""

import builtins
import re
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from zlib import crc32

from app.runner.clock import Clock
from app.runner.console import Batches, Keyboard, Screen
from app.runner.errors import describe
from app.runner.loops import LoopWatch
from app.runner.own_tests import report_on_tests
from app.runner.protocol import Message, Request, Send
from app.runner.session import Outcome, Session, open_session
from app.runner.source import TESTS, Source

ADDRESS = re.compile(r" at 0x[0-9a-f]+")  # in how an object is shown
STRAYED = (
    "Python in this page runs your program again from the top after each answer, and this time it "
    "went differently. So what follows may not fit what is above. That is not a bug in your code."
)


def typist(answers: Sequence[str], clock: Clock) -> Callable[[], str | None]:
    """Make a keyboard's source of lines. It gives the answers in turn, and then None."""
    left = deque(answers)

    def next_line() -> str | None:
        if not left:
            return None
        clock.next_turn()
        return left.popleft()

    return next_line


def ending(outcome: Outcome, source: Source) -> Message:
    """Give the `state` and `error` of a done message."""
    if outcome.crash is not None:
        return {"state": "error", "error": describe(outcome.crash, source)}
    return {"state": outcome.halted or "finished", "error": None}


def run_as_main(session: Session, screen: Screen, keyboard: Keyboard) -> Message:
    """Run the file, and then the task's program or else my_tests, if the file didn't call it."""
    source, namespace = session.source, session.namespace
    attempt = partial(session.attempt, screen=screen, keyboard=keyboard)

    def is_due(name: str) -> bool:
        return source.is_written(name) and name in namespace and name not in session.called

    outcome, tests = attempt(partial(exec, source.code, namespace)), None
    if outcome.has_returned and source.program and is_due(source.program):
        outcome = attempt(namespace[source.program])
    elif outcome.has_returned and is_due(TESTS):
        tested = attempt(namespace[TESTS])
        outcome = Outcome(halted=tested.halted)
        tests = None if tested.halted else report_on_tests(tested, session)
    if isinstance(outcome.raised, SystemExit) and isinstance(outcome.raised.code, str):
        attempt(partial(screen.write, f"{outcome.raised.code}\n"))  # as Python shows exit("Bye")
    return {**ending(outcome, source), "tests": tests}


def checksum(screen: Screen) -> int:
    return crc32(ADDRESS.sub("", screen.text).encode(errors="replace"))


def run(request: Request, source: Source, send: Send) -> Message:
    batches = Batches(lambda text: send({"out": text}))
    watch = LoopWatch(source.tree, source.file_name, lambda line: send({"loop": line}))
    said: set[str] = set()

    def is_new() -> bool:
        """Whether the replay is over. The page has all that came before."""
        return clock.turn == len(request.answers)

    def wait(seconds: float) -> None:
        if is_new():
            batches.flush()
            watch.look()
            time.sleep(seconds)

    def show(text: str) -> None:
        if is_new():
            batches.add(text)

    def say(sentence: str) -> None:
        if is_new() and sentence not in said:
            batches.flush()
            send({"note": sentence})
        said.add(sentence)

    def next_line() -> str | None:
        is_last = clock.turn == len(request.answers) - 1
        has_strayed = is_last and log and log.get("printed") not in {None, checksum(screen)}
        line = next_answer()
        if has_strayed:
            say(STRAYED)
        return line

    log = request.log
    clock = Clock(log and {**log, "turns": log["turns"][: len(request.answers)]}, wait)
    next_answer = typist(request.answers, clock)
    with open_session(source, request.files, request.seed, clock) as session:
        vars(builtins).update(watch.hidden_names)
        session.say, screen = say, Screen(session.brake, show)
        done = run_as_main(session, screen, Keyboard(screen, next_line))
    batches.flush()
    return {**done, "log": {**clock.log, "printed": checksum(screen)}}
