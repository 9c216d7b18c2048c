"""A simulated student, who reads each page and sends its forms."""

import re
from math import isqrt
from random import Random
from string import ascii_lowercase

from app.play.words import shipped
from benchmarks.loopback import Browser, Page

SCRIPT = ("Recess-Fragment: 1",)
PROMPT = re.compile(r'<label id="prompt"[^>]*>(.*?)</label>', re.DOTALL)
VERSION = re.compile(r'data-live="(\w+)" data-every="(\d+)"')


def solved(prompt: str) -> object:
    """For Math Contest, Factors and Temperature."""
    a, *rest = map(int, re.findall(r"-?\d+", prompt))
    factors = [n for n in range(1, a + 1) if a % n == 0] if "factor" in prompt else []
    if factors:
        return len(factors) if "How many" in prompt else str(factors)
    if "Convert" in prompt:
        return round(a * 1.8 + 32 if "Fahrenheit" in prompt else (a - 32) / 1.8, 1)
    if "Root" in prompt:
        return isqrt(a)
    return a + rest[0] if "+" in prompt else a * rest[0] if "*" in prompt else a - rest[0]


class Student:
    def __init__(self, browser: Browser, *, scripts: bool, seed: int) -> None:
        self.browser, self.rng = browser, Random(seed)
        self.headers = SCRIPT if scripts else ()
        self.page = Page(0, "", "")

    async def find_a_question(self) -> None:
        """From wherever the last move left them, as they would click."""
        while '<form id="move"' not in self.page.text or 'id="guesses-left">0<' in self.page.text:
            if '<form id="problems"' in self.page.text:
                resting = 'value="factors" disabled' in self.page.text
                problem = "temperature" if resting else "factors"
                self.page = await self.browser.submit(self.page, "problems", problem=problem)
            elif back := re.search(r'id="back"[^>]*href="(/the-game/\w+)"', self.page.text):
                self.page = await self.browser.request(back[1])
            else:
                self.page = await self.browser.submit(
                    await self.browser.request("/class"), "activity"
                )

    def answer(self) -> str:
        text, game = self.page.text, self.page.url.split("/")[1]
        if game == "the-game":
            tried = re.findall(r'data-key="(\w)"[^>]*class="(?:found|missed)"', text)
            return self.rng.choice([each for each in ascii_lowercase if each not in tried])
        if game == "wordle":
            return self.rng.choice(shipped("answers"))
        if game == "hot-cold":
            tried = re.findall(r"<b>(\d+)</b>", text)
            return self.rng.choice([each for n in range(101) if (each := str(n)) not in tried])
        prompt = re.sub("<.*?>", "", PROMPT.findall(text)[0])
        return str(solved(prompt)) if self.rng.random() < 0.75 else "7"

    async def move(self) -> None:
        """Raises unless it counted, or a classmate got to that letter or phrase first."""
        action, hidden = self.page.form("move")
        self.page = await self.browser.request(
            action, hidden | {"answer": self.answer()}, self.headers
        )
        counted = self.page.status == 200 and 'id="late"' not in self.page.text
        if not (counted or ("board_number" in hidden and self.page.status in {200, 422})):
            raise RuntimeError(f"{action} answered {self.page.status}, and counted nothing.")


def seconds_between_polls(page: Page) -> float:
    return int(VERSION.findall(page.text)[0][1]) / 1000


async def poll(browser: Browser, page: Page) -> Page:
    """As the page's script does."""
    fresh = await browser.request(
        page.url, None, [f'If-None-Match: W/"{VERSION.findall(page.text)[0][0]}"']
    )
    if fresh.status not in {200, 304}:
        raise RuntimeError(f"{page.url} answered {fresh.status}.")
    return fresh if fresh.status == 200 else page
