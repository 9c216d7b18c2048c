"""Real servers on loopback, and browsers light enough to load them from the same machine."""

import asyncio
import gzip
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from app.cli.addresses import probe
from app.server import is_healthy

ROOT = Path(__file__).resolve().parent.parent
LOOPBACK = "127.0.0.1"
TIMEOUT = 60
HIDDEN = re.compile(r'<input(?=[^>]*type="hidden")(?=[^>]*name="(\w+)")[^>]*value="([^"]*)"')


class Running(NamedTuple):
    port: int
    pid: int
    seconds_to_start: float

    def read(self, name: str) -> list[str]:
        """Linux's file of this name, for the server and for each of its workers."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        return [Path(f"/proc/{pid}/{name}").read_text() for pid in (self.pid, *children)]

    def megabytes(self) -> float:
        """The most that each has held, added up, so the pages that they share count twice."""
        peaks = (int(re.findall(r"VmHWM:\s+(\d+)", text)[0]) for text in self.read("status"))
        return sum(peaks) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        ticks = (int(count) for text in self.read("stat") for count in text.split()[13:15])
        return sum(ticks) / os.sysconf("SC_CLK_TCK")


@contextmanager
def serving(arguments: Sequence[str], cwd: Path = ROOT) -> Iterator[Running]:
    """Run Python with these arguments and a free port, until the block ends."""
    port = probe(LOOPBACK, 0)
    command = [sys.executable, *arguments, "--host", LOOPBACK, "--port", str(port)]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL) as process:
        try:
            while not is_healthy(LOOPBACK, port):
                if process.poll() is not None or time.perf_counter() - began > TIMEOUT:
                    sys.exit(f"{' '.join(command)} did not start.")
                time.sleep(0.01)
            yield Running(port, process.pid, time.perf_counter() - began)
        finally:
            process.terminate()


def recess(folder: Path, *options: str) -> list[str]:
    return ["-m", "app", "--data-dir", str(folder), *options]


class Page(NamedTuple):
    status: int
    url: str
    text: str

    def form(self, name: str) -> tuple[str, dict[str, str]]:
        """The action and hidden fields of the form whose id starts so."""
        [form, *_] = re.findall(rf'<form[^>]* id="{name}.*?</form>', self.text, re.DOTALL)
        action = unescape(form.partition('action="')[2].partition('"')[0])
        return action, {field: unescape(value) for field, value in HIDDEN.findall(form)}


class Browser:
    """One keep-alive connection, with its cookies."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None

    def encoded(
        self, url: str, data: Mapping[str, str] | str | None, headers: Sequence[str]
    ) -> bytes:
        body = urlencode(data) if isinstance(data, Mapping) else data or ""
        lines = [
            f"{'GET' if data is None else 'POST'} {url} HTTP/1.1",
            f"Host: {LOOPBACK}:{self.port}",
            "Accept-Encoding: gzip",
            f"Cookie: {'; '.join(map('='.join, self.cookies.items()))}",
            *headers,
        ]
        if data is not None:
            lines += ["Content-Type: application/x-www-form-urlencoded"]
            lines += [f"Content-Length: {len(body)}"]
        return "\r\n".join([*lines, "", body]).encode()

    async def request(
        self, url: str, data: Mapping[str, str] | str | None = None, headers: Sequence[str] = ()
    ) -> Page:
        """Send a GET, or a POST of a form or its encoded text, and follow redirects."""
        if self.streams is None or self.streams[0].at_eof():
            self.close()
            self.streams = await asyncio.open_connection(LOOPBACK, self.port)
        reader, writer = self.streams
        writer.write(self.encoded(url, data, headers))
        async with asyncio.timeout(TIMEOUT):
            first, *rest = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            found = {name.lower(): value for name, _, value in (h.partition(": ") for h in rest)}
            content = await reader.readexactly(int(found.get("content-length", 0)))
        if cookie := found.get("set-cookie"):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        if "location" in found:
            return await self.request(found["location"].partition("#")[0])
        if url.startswith("/static/"):  # which nobody here reads
            content, found = b"", {}
        text = (gzip.decompress(content) if "content-encoding" in found else content).decode()
        return Page(int(first.split()[1]), url, text)

    async def submit(
        self, page: Page, form: str, headers: Sequence[str] = (), /, **typed: str
    ) -> Page:
        action, hidden = page.form(form)
        answer = await self.request(action, hidden | typed, headers)
        if answer.status != 200:
            raise RuntimeError(f"{action} answered {answer.status}.")
        return answer
