"""Which thread serves a request, and when.

Python runs one thread at a time, and changing threads is costly. So what a class sends all lesson
is served by one thread, moves first. Whatever may take long is kept out of its way.
"""

import asyncio
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from flask import Flask
from werkzeug.exceptions import HTTPException

from app.engine.catalog import CATALOG
from app.server.rsgi import Reply, Request
from app.store.database import Unavailable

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
LONGEST_PATH = 100


class Lanes:
    def __init__(self, app: Flask) -> None:
        self.app, self.urls = app, app.url_map.bind("")
        self.quick, self.slow = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self.others = ThreadPoolExecutor(OTHER_THREADS)
        self.waiting: dict[str, deque[tuple[Request, asyncio.Future[Reply]]]] = {
            kind: deque() for kind in IN_A_TURN
        }
        self.serving: asyncio.Task[None] | None = None
        self.endpoint = lru_cache(4096)(self.find_endpoint)

    def find_endpoint(self, path: str, method: str) -> str | None:
        with suppress(HTTPException):
            return str(self.urls.match(path, method)[0])
        return None

    async def answer(self, request: Request) -> Reply:
        loop, environ = asyncio.get_running_loop(), request.environ
        method = environ["REQUEST_METHOD"]
        endpoint = self.endpoint(environ["PATH_INFO"][:LONGEST_PATH], method[:10])
        if endpoint not in QUICK:
            threads = self.slow if endpoint in SLOW else self.others
            return await loop.run_in_executor(threads, request.sent_to, self.app)
        is_poll = "HTTP_IF_NONE_MATCH" in environ
        kind = "moves" if method == "POST" else "polls" if is_poll else "pages"
        reply: asyncio.Future[Reply] = loop.create_future()
        self.waiting[kind].append((request, reply))
        if self.serving is None or self.serving.done():
            self.serving = loop.create_task(self.take_turns())
        return await reply

    async def take_turns(self) -> None:
        while any(self.waiting.values()):
            for kind, queue in self.waiting.items():
                if turn := [queue.popleft() for _ in range(min(len(queue), IN_A_TURN[kind]))]:
                    await self.take_turn(kind, *zip(*turn, strict=True))

    async def take_turn(
        self, kind: str, requests: Sequence[Request], futures: Sequence[asyncio.Future[Reply]]
    ) -> None:
        serve = self.together if kind == "moves" and len(requests) > 1 else self.one_by_one
        try:
            replies = await asyncio.get_running_loop().run_in_executor(self.quick, serve, requests)
        except Exception:  # Flask answers its own faults, so this one is in an error page
            self.app.logger.exception("A request could not be answered.")
            replies = [Reply(500, [], b"")] * len(requests)
        for future, reply in zip(futures, replies, strict=True):
            if not future.cancelled():
                future.set_result(reply)

    def one_by_one(self, requests: Sequence[Request]) -> list[Reply]:
        return [request.sent_to(self.app) for request in requests]

    def together(self, requests: Sequence[Request]) -> list[Reply]:
        """Moves that were waiting share one write to disk, and none is answered before it."""
        try:
            with self.app.extensions["database"].together():
                return self.one_by_one(requests)
        except Unavailable:  # nothing was saved, so each can be sent again for its own answer
            return self.one_by_one(requests)
