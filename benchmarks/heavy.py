"""A classmate's move, and a newcomer's /join, beside one student who sends heavy work in a loop.

python benchmarks/heavy.py [--seconds S]

Each loop runs on six connections, from the classmate's own address. The classmate moves at random
moments, so that slow spells are met as often as they last.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.config import MAX_REQUEST
from benchmarks import school_data
from benchmarks.loopback import LOOPBACK, Browser, Page, recess, serving
from benchmarks.school_data import Room
from benchmarks.students import Student

CONNECTIONS = 6
TESTS = "assert not prints(factorize, 720720)\n" * 300
SUBLISTS = "/sublists/solve?items=a,b,c,d,e,f"
Loop = Callable[[Browser], Awaitable[None]]


def expect(page: Page, *statuses: int) -> None:
    if page.status not in statuses:
        raise RuntimeError(f"{page.url[:60]} answered {page.status}.")


async def paste_tests(browser: Browser) -> None:
    page = await browser.submit(await browser.request("/factors/code"), "start")
    for _ in range(20):
        action, hidden = page.form("move")
        page = await browser.request(action, hidden | {"part": "tests", "answer": TESTS})
        expect(page, 200)


async def solve_sublists(browser: Browser) -> None:
    expect(await browser.request(SUBLISTS), 200)


async def send_large_forms(browser: Browser) -> None:
    action, hidden = (await browser.request("/odds-evens/solve")).form("solve")
    body = f"{urlencode(hidden)}&numbers={'1%2C' * (MAX_REQUEST // 4 - 100)}"
    for _ in range(20):
        expect(await browser.request(action, body), 422)


async def start_pi(mode: str, browser: Browser) -> None:
    browser.cookies.clear()
    await browser.submit(await browser.request("/pi/"), "start", mode=mode)


async def load_pages(browser: Browser) -> None:
    expect(await browser.request("/"), 200)


LOOPS: dict[str, Loop] = {
    "300 pasted tests": paste_tests,
    "the Sublists workbench": solve_sublists,
    "forms of 1 MiB": send_large_forms,
    "pi on new cookies": partial(start_pi, "rounds"),
    "40 rounds of pi, likewise": partial(start_pi, "survival"),
    "the home page": load_pages,
}


async def timed(request: Awaitable[object]) -> float:
    began = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - began)


async def sample(classmate: Student, room: Room, seconds: float) -> list[list[float]]:
    """Return the times of the classmate's moves, and of a newcomer's /join."""
    moves, joins, ends = [], [], time.perf_counter() + seconds
    newcomer = Browser(classmate.browser.port)
    while time.perf_counter() < ends:
        await classmate.find_a_question()
        await asyncio.sleep(classmate.rng.uniform(0, 0.1))
        moves.append(await timed(classmate.move()))
        await asyncio.sleep(classmate.rng.uniform(0, 0.1))
        newcomer.cookies.clear()
        joins.append(await timed(newcomer.request(f"/join?code={room.code}")))
    newcomer.close()
    return [moves, joins]


async def repeat(loop: Loop, browser: Browser) -> None:
    try:
        for _ in range(100_000):
            await loop(browser)
    finally:
        browser.close()


async def close_after_abandoned_work(port: int, room: Room) -> None:
    teacher = school_data.browser(port, room.teacher)
    board = await teacher.request(f"/teacher/activities/{room.activity_id}")

    async def abandon() -> None:
        _, writer = await asyncio.open_connection(LOOPBACK, port)
        writer.write(Browser(port).encoded(SUBLISTS, None, ()))
        await asyncio.sleep(0.03)
        writer.close()

    await asyncio.gather(*(abandon() for _ in range(90)))
    closing = await timed(teacher.submit(board, "close-"))
    solving = await timed(solve_sublists(Browser(port)))
    print(f"after 90 dropped requests: Close {closing:.0f} ms, the workbench {solving:.0f} ms")


async def compare(port: int, room: Room, seconds: float) -> None:
    first, *others = room.students.values()
    classmate = Student(school_data.browser(port, first), seed=1)
    await sample(classmate, room, 1)  # to warm up
    for (name, loop), cookie in zip(LOOPS.items(), others, strict=True):
        alone = await sample(classmate, room, seconds / 2)
        await (signing_in := school_data.browser(port, cookie)).request("/pi/")
        browsers = [school_data.browser(port, signing_in.cookies) for _ in range(CONNECTIONS)]
        async with asyncio.TaskGroup() as tasks:
            loops = [tasks.create_task(repeat(loop, each)) for each in browsers]
            beside = await sample(classmate, room, seconds)
            for each in loops:
                each.cancel()
        print(f"{name:26}", end="")
        for what, quiet, busy in zip(("move", "/join"), alone, beside, strict=True):
            usual, median = statistics.median(quiet), statistics.median(busy)
            tail = statistics.quantiles(busy, n=20)[-1]
            print(f"  {what} {usual:.1f} ms, {median / usual:.1f}x (95% {tail:3.0f} ms)", end="")
        print(flush=True)
        await asyncio.sleep(1)  # until the last of the loop's work is done
    await close_after_abandoned_work(port, room)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, choices=range(2, 61), default=10, metavar="S")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as name:
        lessons = [("math-contest", {"rounds": 20})]
        [room] = school_data.found(folder := Path(name), 1 + len(LOOPS), lessons)
        with serving(recess(folder)) as server:
            asyncio.run(compare(server.port, room, seconds))


if __name__ == "__main__":
    main()
