"""Which thread serves a request, and when.

Python runs one thread at a time, and changing threads is costly. So what a class sends all lesson
is served by one thread, moves first. Whatever may take long is kept out of its way.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from flask import Flask
from werkzeug.exceptions import HTTPException

from app.engine.catalog import CATALOG
from app.server.rsgi import Reply, Request

QUICK = {
    *("lesson.page", "lesson.start", "teacher.boards.board", "teacher.boards.projector"),
    *(f"{slug}.play_page" for slug in CATALOG),
    *(f"{slug}.start" for slug, game in CATALOG.items() if not game.homework),
    *(f"{slug}.move" for slug, game in CATALOG.items() if not game.homework),
    *(f"{slug}.choose_problem" for slug, game in CATALOG.items() if game.problems),
}
SLOW = {f"{slug}.review_page" for slug, game in CATALOG.items() if game.review}
"""These wait for each other, on one thread, since a thread keeps the memory that it once needed."""

OTHER_THREADS = 3
IN_A_TURN = {"moves": 16, "pages": 16, "polls": 4}
MAX_TURN_LENGTH = 0.5  # seconds, after which it must be waiting for the database
MAX_PATH_LENGTH, MAX_QUICK_BODY_LENGTH = 100, 8192

Waiting = tuple[Request, asyncio.Future[Reply | None]]


class Lanes:
    def __init__(self, app: Flask) -> None:
        self.app, self.urls = app, app.url_map.bind("")
        self.quick, self.slow = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self.others = ThreadPoolExecutor(OTHER_THREADS)
        self.waiting: dict[str, deque[Waiting]] = {kind: deque() for kind in IN_A_TURN}
        self.serving: asyncio.Task[None] | None = None
        self.watch: asyncio.TimerHandle
        self.endpoint = lru_cache(4096)(self.find_endpoint)

    def find_endpoint(self, path: str, method: str) -> str | None:
        with suppress(HTTPException):
            return str(self.urls.match(path, method)[0])
        return None

    async def answer(self, request: Request) -> Reply:
        loop, environ = asyncio.get_running_loop(), request.environ
        method = environ["REQUEST_METHOD"]
        endpoint = self.endpoint(environ["PATH_INFO"][:MAX_PATH_LENGTH], method[:10])
        if endpoint in QUICK and len(request.body) <= MAX_QUICK_BODY_LENGTH:
            is_poll = "HTTP_IF_NONE_MATCH" in environ
            kind = "moves" if method == "POST" else "polls" if is_poll else "pages"
            if reply := await self.in_turn(kind, request):
                return reply
        threads = self.slow if endpoint in SLOW else self.others
        return await loop.run_in_executor(threads, self.alone, request)

    def in_turn(self, kind: str, request: Request) -> asyncio.Future[Reply | None]:
        """It comes to None if the quick lane has sent it away."""
        loop = asyncio.get_running_loop()
        self.waiting[kind].append((request, reply := loop.create_future()))
        if self.serving is None or self.serving.done():
            self.serving = loop.create_task(self.take_turns())
        return reply

    async def take_turns(self) -> None:
        while any(self.waiting.values()):
            for kind, queue in self.waiting.items():
                turn = [queue.popleft() for _ in range(min(len(queue), IN_A_TURN[kind]))]
                if kind == "moves" and len(turn) > 1:
                    await self.take_together(turn)
                elif turn:
                    await self.take(self.one_by_one, turn)

    async def take_together(self, turn: Sequence[Waiting]) -> None:
        try:
            await self.take(self.together, turn)
        except Exception:  # none was saved, so each is served again for an answer of its own
            for each in turn:
                await self.take(self.one_by_one, [each])

    async def take(
        self, serve: Callable[[list[Request]], list[Reply]], turn: Sequence[Waiting]
    ) -> None:
        loop = asyncio.get_running_loop()
        self.watch = loop.call_later(MAX_TURN_LENGTH, self.send_readers_away)
        try:
            replies = await loop.run_in_executor(self.quick, serve, [each for each, _ in turn])
        finally:
            self.watch.cancel()
        for (_, future), reply in zip(turn, replies, strict=True):
            settle(future, reply)

    def send_readers_away(self) -> None:
        """A page need not wait behind a move that waits for another process's write."""
        for queue in (self.waiting["pages"], self.waiting["polls"]):
            while queue:
                settle(queue.popleft()[1], None)
        self.watch = asyncio.get_running_loop().call_later(
            MAX_TURN_LENGTH / 5, self.send_readers_away
        )

    def alone(self, request: Request) -> Reply:
        try:
            return request.sent_to(self.app)
        except Exception:  # Flask answers its own faults, so this one is in an error page
            self.app.logger.exception("A request could not be answered.")
            return Reply(500, [], b"")

    def one_by_one(self, requests: list[Request]) -> list[Reply]:
        return list(map(self.alone, requests))

    def together(self, requests: list[Request]) -> list[Reply]:
        """Moves that were waiting share one write to disk, and none is answered before it."""
        with self.app.extensions["database"].together():
            return self.one_by_one(requests)


def settle(future: asyncio.Future[Reply | None], reply: Reply | None) -> None:
    if not future.cancelled():
        future.set_result(reply)
