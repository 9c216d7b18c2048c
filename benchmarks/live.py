"""A live round on a real server: how soon everyone has a question, and then their own verdict.

python benchmarks/live.py [--players N ...] [--questions N]
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks import school_data
from benchmarks.loopback import LOOPBACK, Browser, Page, recess, serving
from benchmarks.students import SCRIPT
from benchmarks.tabs import attribute

HOSTS_GAP = 0.2  # seconds between the host's refreshes, as on its page
KINDS_OF_ANSWER = 30  # each is rendered once at the reveal


def last_change(page: Page) -> int:
    return int(attribute(page, "last-change"))


class Viewer:
    """A page that does as `pushed.js` does: it takes a scene as it comes, and fetches all else."""

    def __init__(self, browser: Browser, page: Page, gap: float = 0) -> None:
        self.browser, self.page, self.gap = browser, page, gap
        self.url, self.token = attribute(page, "url"), attribute(page, "csrf")
        self.announced, self.shown_at = 0, 0.0
        self.typed, self.sent_at = "", 0.0
        self.news, self.busy = asyncio.Event(), asyncio.Lock()
        self.has_stream, self.changed = asyncio.Event(), asyncio.Event()

    def show(self, page: Page) -> None:
        self.page, self.shown_at = page, time.perf_counter()
        self.changed.set()

    async def reaches(self, phase: str) -> float:
        while attribute(self.page, "phase") != phase:
            self.changed.clear()
            await self.changed.wait()
        return self.shown_at

    async def listen(self) -> None:
        url = f"{attribute(self.page, 'events')}&after={attribute(self.page, 'last-change')}"
        reader, writer = await asyncio.open_connection(LOOPBACK, self.browser.port)
        writer.write(self.browser.encoded(url, None, ()))
        try:
            while line := await reader.readline():
                self.has_stream.set()
                if line.startswith(b"data: ["):
                    self.announced, html = json.loads(line[6:])
                    scene = Page(200, self.url, html)
                    if self.busy.locked():  # then it is fetched, unless the reply is as new
                        self.news.set()
                    elif last_change(scene) > last_change(self.page):
                        self.show(scene)
                elif line.startswith(b"data: ") and line[6:].strip():
                    self.announced = int(line[6:])
                    self.news.set()
        finally:
            writer.close()

    async def stay_fresh(self) -> None:
        while await self.news.wait():
            self.news.clear()
            async with self.busy:
                if self.announced > last_change(self.page):
                    asking = [*SCRIPT, f'If-None-Match: W/"{attribute(self.page, "pushed")}"']
                    if (page := await self.browser.request(self.url, None, asking)).status == 200:
                        self.show(page)
            await asyncio.sleep(self.gap)

    async def post(self, form: str, **typed: str) -> float:
        """Send a form, and return the seconds until it was acknowledged."""
        began = time.perf_counter()
        async with self.busy:
            self.show(await self.browser.submit(self.page, form, SCRIPT, **typed))
        if 'id="late"' in self.page.text:
            sys.exit("An answer was not counted.")
        return time.perf_counter() - began

    async def answer(self, within: float) -> float:
        await asyncio.sleep(random.uniform(0, within))
        self.typed, self.sent_at = str(random.randrange(KINDS_OF_ANSWER)), time.perf_counter()
        return await self.post("move", answer=self.typed, csrf_token=self.token)

    def has_own_verdict(self) -> bool:
        text = re.sub("<[^>]*>", "", self.page.text)
        return f"You said {self.typed}." in text or f"The answer is {self.typed}\n" in text


async def joined(port: int, cookie: school_data.Cookie) -> Viewer:
    browser = school_data.browser(port, cookie)
    return Viewer(browser, await browser.submit(await browser.request("/class"), "activity"))


async def last_to_reach(phase: str, players: list[Viewer]) -> float:
    return max(await asyncio.gather(*(each.reaches(phase) for each in players)))


async def one_question(host: Viewer, players: list[Viewer]) -> tuple[float, list[float], float]:
    """Return the seconds until the last has the question, each answer's, and the last verdict's."""
    await host.post("host", command="next")
    await last_to_reach("countdown", players)
    await asyncio.sleep(random.uniform(0.3, 0.4))
    began = time.perf_counter()
    await host.post("host", command="next")
    asked = await last_to_reach("question", players) - began
    within = 5 if len(players) <= 30 else 10
    answers = await asyncio.gather(*(each.answer(within) for each in players))
    # From the sending of the last answer, so that scoring the question counts too.
    revealed = await last_to_reach("reveal", players) - max(each.sent_at for each in players)
    if not all(each.has_own_verdict() for each in players):
        sys.exit("A verdict was not the player's own.")
    await host.reaches("reveal")
    await host.post("host", command="next")
    await last_to_reach("standings", players)
    return asked, answers, revealed


async def play(port: int, room: school_data.Room, questions: int) -> str:
    players = [await joined(port, cookie) for cookie in room.students.values()]
    browser = school_data.browser(port, room.teacher)
    page = await browser.request(f"/teacher/activities/{room.activity_id}")
    host, tasks = Viewer(browser, page, HOSTS_GAP), list[asyncio.Task[None]]()
    async with asyncio.TaskGroup() as group, asyncio.timeout(60 + 40 * questions):
        for each in (host, *players):
            tasks += map(group.create_task, (each.listen(), each.stay_fresh()))
            await each.has_stream.wait()
        results = [await one_question(host, players) for _ in range(questions)]
        ending = await host.post("host", command="end")
        for task in tasks:
            task.cancel()
    for each in (host, *players):
        each.browser.close()
    asked, answers, revealed = zip(*results, strict=True)
    times = [seconds for some in answers for seconds in some]
    figures = [statistics.median(asked), max(asked), statistics.median(times)]
    figures += [statistics.quantiles(times, n=20)[-1], max(revealed), ending]
    return "".join(f"{1000 * each:12.0f}" for each in figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[30, 300, 1000])
    parser.add_argument("--questions", type=int, default=4)
    options = parser.parse_args()
    columns = ["players", "question", "its worst", "answer", "95% within", "verdicts", "ending"]
    print("".join(f"{each:>12}" for each in columns), " (ms)")
    for count in options.players:
        with tempfile.TemporaryDirectory() as folder:
            lesson = "math-contest", {"pace": "live", "rounds": 20, "seconds": 60}
            [room] = school_data.found(Path(folder), count, [lesson])
            with serving(recess(Path(folder))) as server:
                print(f"{count:12}{asyncio.run(play(server.port, room, options.questions))}")


if __name__ == "__main__":
    main()
