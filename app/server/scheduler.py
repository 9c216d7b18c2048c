"""Who is served next.

Only one thread holds the GIL, and threads that compete for it lose time in context switches. So
requests start one at a time, and the next starts early only if the last is slow, or is waiting
for a commit.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import cycle, islice

from app.server.rsgi import Reply
from app.store.database.group_commit import before_waiting


class Lane(Enum):
    """The kinds of request. Each has its own queue and threads, and the lanes take turns."""

    POST = auto()
    PAGE = auto()
    HEAVY = auto()
    REFRESH = auto()
    """A pushed page that asks whether it has changed."""


THREADS = {Lane.POST: 8, Lane.PAGE: 4, Lane.HEAVY: 4, Lane.REFRESH: 2}
TURNS = [*[Lane.POST] * 16, *[Lane.PAGE] * 4, *[Lane.HEAVY] * 2, Lane.REFRESH]
"""One round. When every lane is waiting, moves get most of the time, and no lane is starved."""
HEAD_START = 0.015  # seconds that a request runs alone, at most
MAX_HEAVY_WAITING = 1000
COSTLY = 0.002  # seconds of CPU time, beyond which heavy work earns a rest
REST_RATIO = 2  # so that one sender's costly work takes about a third of the time


class Busy(Exception):
    """Heavy work was turned away, since too much of it is waiting."""


@dataclass(eq=False)
class Job:
    lane: Lane
    sender: str
    work: Callable[[], Reply]
    reply: asyncio.Future[Reply] = field(default_factory=asyncio.Future)
    cpu_seconds: float = 0

    def run(self, on_waiting: Callable[[], object]) -> Reply:
        before_waiting.set(on_waiting)
        began = time.thread_time()
        try:
            return self.work()
        finally:
            self.cpu_seconds = time.thread_time() - began


class Scheduler:
    """Queues requests and runs them in threads. Use it only from its event loop.

    In each lane the senders take turns, however much each has queued, and each runs one at a time.
    """

    def __init__(self) -> None:
        self._queues: dict[Lane, dict[str, deque[Job]]] = {lane: {} for lane in Lane}
        self._threads = {lane: ThreadPoolExecutor(THREADS[lane], lane.name) for lane in Lane}
        self._running: dict[Lane, set[str]] = {lane: set() for lane in Lane}
        self._resting: set[tuple[Lane, str]] = set()
        self._turns = cycle(TURNS)
        self._latest: tuple[Job, asyncio.TimerHandle] | None = None
        """The job that has its head start."""

    async def run(self, lane: Lane, sender: str, work: Callable[[], Reply]) -> Reply:
        """Run work in its turn, or raise `Busy`. If this is cancelled first, it never runs."""
        queue, job = self._queues[lane], Job(lane, sender, work)
        queue.setdefault(sender, deque()).append(job)
        if lane is Lane.HEAVY and sum(map(len, queue.values())) > MAX_HEAVY_WAITING:
            self._remove(excess := max(queue.values(), key=len)[-1])
            with suppress(asyncio.InvalidStateError):  # it has just been cancelled
                excess.reply.set_exception(Busy())
        self._start_next()
        try:
            return await job.reply
        except asyncio.CancelledError:
            self._remove(job)
            raise

    def _remove(self, job: Job) -> None:
        """Take a job out of its queue, if it is still there, and send its sender to the back."""
        queue = self._queues[job.lane]
        if job in queue.get(job.sender, ()):
            (jobs := queue.pop(job.sender)).remove(job)
            if jobs:
                queue[job.sender] = jobs

    def _next_job(self) -> Job | None:
        for lane in islice(self._turns, len(TURNS)):
            if len(running := self._running[lane]) < THREADS[lane]:
                for sender, jobs in self._queues[lane].items():
                    if sender not in running and (lane, sender) not in self._resting:
                        return jobs[0]
        return None

    def _start_next(self) -> None:
        if self._latest or not (job := self._next_job()):
            return
        loop = asyncio.get_running_loop()
        self._remove(job)
        self._running[job.lane].add(job.sender)
        self._latest = job, loop.call_later(HEAD_START, self._end_head_start, job)
        on_waiting = partial(loop.call_soon_threadsafe, self._end_head_start, job)
        running = loop.run_in_executor(self._threads[job.lane], job.run, on_waiting)
        running.add_done_callback(partial(self._finish, job))

    def _end_head_start(self, job: Job) -> None:
        if self._latest and self._latest[0] is job:
            self._latest[1].cancel()
            self._latest = None
        self._start_next()

    def _finish(self, job: Job, ran: asyncio.Future[Reply]) -> None:
        self._running[job.lane].remove(job.sender)
        if job.lane is Lane.HEAVY and job.cpu_seconds > COSTLY:
            # The sender rests, so that most moves have the GIL to themselves.
            rest = REST_RATIO * (job.cpu_seconds - COSTLY)
            self._resting.add((job.lane, job.sender))
            asyncio.get_running_loop().call_later(rest, self._wake, job)
        if not job.reply.done():
            if error := ran.exception():
                job.reply.set_exception(error)
            else:
                job.reply.set_result(ran.result())
        self._end_head_start(job)

    def _wake(self, job: Job) -> None:
        self._resting.remove((job.lane, job.sender))
        self._start_next()
