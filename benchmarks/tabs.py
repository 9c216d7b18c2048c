"""A simulated tab, which loads a page's files and keeps it up to date as `pushed.js` does."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from html import unescape
from typing import Protocol

from benchmarks.loopback import LOOPBACK, Browser, Page
from benchmarks.students import SCRIPT

STATIC = re.compile(r'(?:src|href)="(/static/[^"]+)"')


class Viewer(Protocol):
    browser: Browser
    page: Page


def attribute(page: Page, name: str) -> str:
    return unescape(page.text.partition(f' data-{name}="')[2].partition('"')[0])


class Tab:
    def __init__(
        self, viewer: Viewer, tasks: asyncio.TaskGroup, on_refresh: Callable[[float], None]
    ) -> None:
        self.viewer, self.tasks, self.on_refresh = viewer, tasks, on_refresh
        self.cached: set[str] = set()
        self.busy = asyncio.Lock()
        self.running: list[asyncio.Task[None]] = []
        self.announced, self.changed = 0, asyncio.Event()

    @asynccontextmanager
    async def navigating(self) -> AsyncIterator[None]:
        """Leave this page for the one that the block opens, then load its files and listen."""
        async with self.busy:
            self.close()
            yield
            for url in set(STATIC.findall(self.viewer.page.text)) - self.cached:
                if (await self.viewer.browser.request(url)).status != 200:
                    raise RuntimeError(f"{url} failed.")
                self.cached.add(url)
        if url := attribute(self.viewer.page, "events"):
            self.running = list(map(self.tasks.create_task, (self.listen(url), self.stay_fresh())))

    def close(self) -> None:
        for task in self.running:
            task.cancel()

    async def listen(self, url: str) -> None:
        page, browser = self.viewer.page, self.viewer.browser
        url += f"&after={attribute(page, 'last-change')}"
        reader, writer = await asyncio.open_connection(LOOPBACK, browser.port)
        try:
            writer.write(browser.encoded(url, None, ()))
            if b" 200 " not in await reader.readline():
                raise RuntimeError("A stream was refused.")
            while (line := await reader.readline()) not in {b"", b"0\r\n"}:
                if line.startswith(b"data: ") and line[6:].strip():
                    self.announced = int(line[6:])
                    self.changed.set()
            raise RuntimeError("A stream ended.")
        finally:
            writer.close()

    async def stay_fresh(self) -> None:
        browser = Browser(self.viewer.browser.port)  # a second connection, so no move waits for it
        browser.cookies = self.viewer.browser.cookies
        with closing(browser):
            while await self.changed.wait():
                async with self.busy:
                    self.changed.clear()
                page, began = self.viewer.page, time.perf_counter()
                if self.announced > int(attribute(page, "last-change")):
                    await self.refresh(browser, page)
                    self.on_refresh(began)
                    gap = int(attribute(page, "gap")) / 1000
                    await asyncio.sleep(began + gap - time.perf_counter())

    async def refresh(self, browser: Browser, page: Page) -> None:
        asking = [f'If-None-Match: W/"{attribute(page, "pushed")}"', *SCRIPT]
        fresh = await browser.request(page.url, None, asking)
        if fresh.status not in {200, 304}:
            raise RuntimeError(f"{page.url} answered {fresh.status}.")
        if fresh.status == 200 and self.viewer.page is page and not self.busy.locked():
            self.viewer.page = fresh
