"""What Wordle's reviews cost a real server, and the moves of another player meanwhile.

python benchmarks/reviews.py
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.play.words import shipped
from benchmarks.loopback import Browser, Running, recess, serving

CLASS = 30
RNG = Random(1)


async def finished(port: int, slug: str = "wordle") -> tuple[Browser, str]:
    """A game of poor guesses, which leave the coach the most to look through."""
    browser = Browser(port)
    page = await browser.submit(await browser.request(f"/{slug}/"), "start")
    guesses = shipped("guesses") if slug == "wordle" else list(map(str, range(101)))
    for guess in RNG.sample(guesses, 10):
        if 'id="outcome"' not in page.text:
            page = await browser.submit(page, "move", answer=guess)
    return browser, f"{page.url}/review"


async def review(browser: Browser, url: str) -> float:
    began = time.perf_counter()
    if 'id="turns"' not in (await browser.request(url)).text:
        sys.exit(f"{url} is no review.")
    return time.perf_counter() - began


async def with_moves(port: int, work: Awaitable[object]) -> str:
    """How long the work takes, while someone else answers as fast as they can."""
    browser, times = Browser(port), []
    start = await browser.request("/math-contest/")
    page = await browser.submit(
        await browser.submit(start, "start", rounds="20"), "move", answer="0"
    )
    began, task = time.perf_counter(), asyncio.ensure_future(work)
    while not task.done():
        if 'id="outcome"' in page.text:
            page = await browser.submit(start, "start", rounds="20")
        sent = time.perf_counter()
        page = await browser.submit(page, "move", answer="0")
        times.append(1000 * (time.perf_counter() - sent))
    await task
    browser.close()
    moves = f"moves: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
    return f"{time.perf_counter() - began:5.2f} s  {moves}"


async def together(games: list[tuple[Browser, str]]) -> None:
    await asyncio.gather(*(review(*game) for game in games))


async def one_at_a_time(server: Running) -> None:
    games = [await finished(server.port) for _ in range(1 + 2 * CLASS)]
    print(f"{'no review':32}", await with_moves(server.port, asyncio.sleep(1)))
    before = server.megabytes()
    print(f"{'the first review':32}", await with_moves(server.port, review(*games[0])))
    warm = [await review(*game) for game in games[1 : 1 + CLASS]]
    print(f"{'a later review':32} {statistics.median(warm):5.2f} s  worst {max(warm):.2f} s")
    print(f"{'thirty together':32}", await with_moves(server.port, together(games[1 + CLASS :])))
    print(f"{'memory added':32} {server.megabytes() - before:5.0f} MB")
    number = await finished(server.port, "hot-cold")
    print(f"{'the first of Hot or Cold':32}", await with_moves(server.port, review(*number)))


async def all_at_first(server: Running) -> None:
    games = [await finished(server.port) for _ in range(CLASS)]
    print(f"{'thirty together, as the first':32}", await with_moves(server.port, together(games)))


def main() -> None:
    for trial in (one_at_a_time, all_at_first):
        with tempfile.TemporaryDirectory() as folder, serving(recess(Path(folder))) as server:
            asyncio.run(trial(server))


if __name__ == "__main__":
    main()
