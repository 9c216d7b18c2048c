"""Who is served next.

Only one thread holds the GIL, and threads that compete for it lose time in context switches. So
requests start one at a time, and the next starts early only if the last is slow, or is waiting
for a commit.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import cycle, islice

from app.server.fair_queue import FairQueue
from app.server.rsgi import Reply
from app.store.database.group_commit import before_waiting
from app.web.identity import Requester


class Kind(Enum):
    """The kinds of request. Each has its own queue and threads, and the kinds take turns."""

    POST = auto()
    PAGE = auto()
    REFRESH = auto()
    """A live page that asks whether it has changed."""
    HEAVY = auto()


THREADS = {Kind.POST: 8, Kind.PAGE: 4, Kind.REFRESH: 2, Kind.HEAVY: 4}
TURNS = [*[Kind.POST] * 8, *[Kind.PAGE] * 4, *[Kind.HEAVY] * 2, Kind.REFRESH]
"""One round. When every kind is waiting, moves get most of the time, and no kind is starved."""
HEAD_START = 0.015  # seconds that a request runs alone, at most
MAX_HEAVY_WAITING = 1000
REST_RATIO = 2  # after heavy work, so that one owner's takes a third of the time at most
COSTLY = 0.008  # seconds of CPU time. All owners of work that took longer share one such third
COSTLY_FOR = 60  # seconds


class Busy(Exception):
    """Heavy work was turned away, since too much of it is waiting."""


@dataclass(eq=False)
class Job:
    kind: Kind
    requester: Requester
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
    """Queues requests and runs them in threads. Use it only from its event loop."""

    def __init__(self) -> None:
        self._queues = {kind: FairQueue[Job]() for kind in Kind}
        self._threads = {kind: ThreadPoolExecutor(THREADS[kind], kind.name) for kind in Kind}
        self._running: dict[Kind, set[Requester]] = {kind: set() for kind in Kind}
        self._turns = cycle(TURNS)
        self._latest: tuple[Job, asyncio.TimerHandle] | None = None
        """The job that has its head start."""
        self._costly_until: dict[str, float] = {}
        """By owner."""
        self._resting: dict[str, Job] = {}
        """By share, the heavy job whose rest is going on."""

    async def run(self, kind: Kind, requester: Requester, work: Callable[[], Reply]) -> Reply:
        """Run work in its turn, or raise `Busy`. If this is cancelled first, it never runs."""
        queue = self._queues[kind]
        queue.push(requester, job := Job(kind, requester, work))
        if kind is Kind.HEAVY and len(queue) > MAX_HEAVY_WAITING:
            with suppress(asyncio.InvalidStateError):  # it has just been cancelled
                queue.pop_excess().reply.set_exception(Busy())
        self._start_next()
        try:
            return await job.reply
        except asyncio.CancelledError:
            queue.discard(requester, job)
            raise

    def _start_next(self) -> None:
        if self._latest or not (job := self._next_job()):
            return
        loop = asyncio.get_running_loop()
        self._running[job.kind].add(job.requester)
        self._latest = job, loop.call_later(HEAD_START, self._end_head_start, job)
        on_waiting = partial(loop.call_soon_threadsafe, self._end_head_start, job)
        running = loop.run_in_executor(self._threads[job.kind], job.run, on_waiting)
        running.add_done_callback(partial(self._finish, job))

    def _next_job(self) -> Job | None:
        for kind in islice(self._turns, len(TURNS)):
            queue, has_a_thread = self._queues[kind], len(self._running[kind]) < THREADS[kind]
            if queue and has_a_thread and (job := queue.pop(partial(self._may_go, kind))):
                return job
        return None

    def _may_go(self, kind: Kind, requester: Requester) -> bool:
        """Whether a request may start. A browser runs one of a kind, and a share one heavy one."""
        if kind is not Kind.HEAVY:
            return requester not in self._running[kind]
        busy = {*self._resting, *map(self._share_of, self._running[kind])}
        return self._share_of(requester) not in busy

    def _share_of(self, requester: Requester) -> str:
        """Name the share of time that a requester's heavy work comes out of."""
        is_costly = time.monotonic() < self._costly_until.get(requester.owner, 0)
        return "costly owners" if is_costly else requester.owner

    def _end_head_start(self, job: Job) -> None:
        if self._latest and self._latest[0] is job:
            self._latest[1].cancel()
            self._latest = None
        self._start_next()

    def _finish(self, job: Job, ran: asyncio.Future[Reply]) -> None:
        self._running[job.kind].remove(job.requester)
        if job.kind is Kind.HEAVY:
            self._rest_after(job)
        if not job.reply.done():
            if error := ran.exception():
                job.reply.set_exception(error)
            else:
                job.reply.set_result(ran.result())
        self._end_head_start(job)

    def _rest_after(self, job: Job) -> None:
        """Keep its share waiting for a while, so that most moves have the GIL to themselves."""
        if job.cpu_seconds > COSTLY:
            now = time.monotonic()
            self._costly_until = {who: end for who, end in self._costly_until.items() if end > now}
            self._costly_until[job.requester.owner] = now + COSTLY_FOR
        share, rest = self._share_of(job.requester), REST_RATIO * job.cpu_seconds
        self._resting[share] = job
        asyncio.get_running_loop().call_later(rest, self._end_rest, share, job)

    def _end_rest(self, share: str, job: Job) -> None:
        if self._resting.get(share) is job:
            del self._resting[share]
            self._start_next()
