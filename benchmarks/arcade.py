"""An arcade game on a real server: how soon an answer is acknowledged, and is on the projector.

python benchmarks/arcade.py [--players N] [--mode NAME] [--seconds N]
"""

import argparse
import asyncio
import random
import re
import statistics
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine.modes.arcade import ARCADE
from app.engine.modes.arcade.arcade import MAX_MINUTES
from app.engine.modes.mode import COUNTDOWN_SECONDS
from benchmarks import school_data
from benchmarks.live import Viewer, last_change
from benchmarks.loopback import Browser, Page, recess, serving
from benchmarks.students import PROMPT, SCRIPT, solved
from benchmarks.tabs import attribute

MAX_PLAYERS, MAX_SECONDS = 1000, 600
PACE, GLANCE, ACCURACY = 10, 1, 0.8
ALONE = 12  # answers, for the baseline
CHOICE = re.compile(r'<button(?![^>]* disabled)(?=[^>]*name="choice")[^>]* value="([^"]*)"')
PUSHED_URL = re.compile(r'data-url="([^"]*)"[^>]* data-pushed=')


class Timing(NamedTuple):
    """The seconds from the sending of an answer."""

    acknowledged: float
    projected: float


class Follower(Viewer):
    """A page that also fetches its pushed part when `data-stale-in` says, as `pushed.js` does."""

    def __init__(self, browser: Browser, page: Page) -> None:
        super().__init__(browser, page)
        self.whole, self.shown_at = page, time.perf_counter()

    def show(self, page: Page) -> None:
        super().show(page)
        if 'id="phase"' in page.text:  # and not just a player's strip
            self.whole = page

    async def falls_due(self) -> None:
        """Wait until the stream tells of a change that is not shown, or the page is stale."""
        while self.announced <= last_change(self.page):
            self.news.clear()
            stale_at = self.shown_at + float(attribute(self.page, "stale-in") or "inf")
            if (left := stale_at - time.perf_counter()) <= 0:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(self.news.wait(), min(left, 1))

    async def stay_fresh(self) -> None:
        # On a second connection, so that no answer waits for it.
        with closing(school_data.browser(self.browser.port, self.browser.cookies)) as browser:
            while True:
                await self.falls_due()
                async with self.busy:
                    page, began = self.page, time.perf_counter()
                asking = [*SCRIPT, f'If-None-Match: W/"{attribute(page, "pushed")}"']
                fresh = await browser.request(PUSHED_URL.findall(page.text)[0], None, asking)
                if fresh.status not in {200, 304}:
                    sys.exit(f"{fresh.url} answered {fresh.status}.")
                if self.page is page and not self.busy.locked():
                    self.show(fresh if fresh.status == 200 else page)
                gap = int(attribute(page, "gap")) / 1000
                await asyncio.sleep(began + gap - time.perf_counter())

    async def post(self, form: str, **typed: str) -> float:
        self.page = self.whole
        return await super().post(form, **typed)

    async def shows(self, change: int) -> float:
        while last_change(self.page) < change:
            self.changed.clear()
            await self.changed.wait()
        return time.perf_counter()

    async def take_turn(self, projector: "Follower", accuracy: float, glance: float) -> Timing:
        """Answer, and make any choices that come before the next question."""
        if not (prompts := PROMPT.findall(self.whole.text)):
            sys.exit("The game ended early.")
        right = solved(re.sub("<.*?>", "", prompts[0]))
        began = time.perf_counter()
        taken = await self.post("move", answer=str(right) if random.random() < accuracy else "-777")
        timing = Timing(taken, await projector.shows(last_change(self.whole)) - began)
        while choices := CHOICE.findall(self.whole.text):
            await asyncio.sleep(max(float(attribute(self.whole, "wait") or 0), glance))
            await self.post("choose", choice=random.choice(choices))
        return timing

    async def play(self, projector: "Follower", seconds: float) -> list[Timing]:
        timings, ends_at = [], time.perf_counter() + seconds
        answers_at = time.perf_counter() + random.uniform(0, PACE)
        while answers_at < ends_at:
            await asyncio.sleep(answers_at - time.perf_counter())
            timings.append(await self.take_turn(projector, ACCURACY, GLANCE))
            answers_at += PACE * random.uniform(0.5, 1.5)
        return timings


async def joined(port: int, cookie: school_data.Cookie) -> Follower:
    browser = school_data.browser(port, cookie)
    return Follower(browser, await browser.submit(await browser.request("/class"), "activity"))


async def measure(port: int, room: school_data.Room, seconds: int) -> list[list[Timing]]:
    """Time one player while the others' pages are closed, and then everyone."""
    players = [await joined(port, cookie) for cookie in room.students.values()]
    browser = school_data.browser(port, room.teacher)
    host = Follower(browser, await browser.request(f"/teacher/activities/{room.activity_id}"))
    tasks, alone = list[asyncio.Task[None]](), []

    async def follow(one: Follower) -> None:
        tasks.extend(map(group.create_task, (one.listen(), one.stay_fresh())))
        await one.has_stream.wait()

    async with asyncio.TaskGroup() as group, asyncio.timeout(seconds + 180):
        await follow(host)
        await host.post("host", command="next")
        await asyncio.sleep(COUNTDOWN_SECONDS)
        for each in players:
            each.show(await each.browser.request(each.url))
        for _ in range(ALONE):
            await asyncio.sleep(random.uniform(0.2, 0.3))
            alone.append(await players[0].take_turn(host, accuracy=1, glance=0))
        for each in players:
            await follow(each)
        played = await asyncio.gather(*(each.play(host, seconds) for each in players))
        for task in tasks:
            task.cancel()
    for each in (host, *players):
        each.browser.close()
    return [alone, [timing for timings in played for timing in timings]]


def row(name: str, timings: list[Timing]) -> str:
    if len(timings) < 2:
        sys.exit("There were too few answers. Give it more seconds.")
    cuts = [statistics.quantiles(t, n=20, method="inclusive") for t in zip(*timings, strict=True)]
    figures = "".join(f"{1000 * each[place]:12.0f}" for each in cuts for place in (9, 18))
    return f"{name:>12}{len(timings):12}{figures}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--mode", choices=ARCADE, default=next(iter(ARCADE)))
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    if not (1 <= options.players <= MAX_PLAYERS and 1 <= options.seconds <= MAX_SECONDS):
        parser.error(f"--players is from 1 to {MAX_PLAYERS}, and --seconds to {MAX_SECONDS}.")
    with tempfile.TemporaryDirectory() as folder:
        lesson = "math-contest", {"pace": options.mode, "minutes": MAX_MINUTES}
        [room] = school_data.found(Path(folder), options.players, [lesson])
        with serving(recess(Path(folder))) as server:
            alone, together = asyncio.run(measure(server.port, room, options.seconds))
    columns = ["players", "answers", "answer", "95% within", "projector", "95% within"]
    print("".join(f"{each:>12}" for each in columns), " (ms)")
    print(row("1 (baseline)", alone), row(str(options.players), together), sep="\n")


if __name__ == "__main__":
    main()
