"""How soon a change shows in Chromium: on a laptop, on two workers, and behind nginx.

It needs what the browser and proxy tests need. A time runs from the moment the form is sent until
the other page holds the change.
"""

import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.store.database.folder import open_database
from tests.browser.steps import join, send
from tests.support import postgres
from tests.support.classroom import PASSWORD, Student, Teacher
from tests.support.proxy import Proxied
from tests.support.server import Server

TRIES = 19
NOTE_THE_CHANGE = """() => {
  window.changedAt = null;
  document.addEventListener("recess:stage", () => (window.changedAt = Date.now()), { once: true });
}"""


def program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"{names[-1]} is missing."
    )


def delay(page: Page, change: Callable[[], object]) -> float:
    page.evaluate(NOTE_THE_CHANGE)
    began = 1000 * time.time()
    change()
    return float(page.wait_for_function("() => window.changedAt").json_value() - began)


def measure(browser: Browser, server: Any, folder: Path, url: str | None) -> str:
    origin, rng = getattr(server, "origin", f"http://127.0.0.1:{server.port}"), Random(1)
    with closing(open_database(folder, url)) as database:
        teacher = Teacher.add(server.player().client, database)
    room = teacher.new_class()
    activity = room.open("math-contest", rounds=20)
    ann, board = (browser.new_page(base_url=origin, ignore_https_errors=True) for _ in range(2))
    join(ann, room.code, "Ann")
    board.goto(activity.url)
    send(board, "#login", name="Teacher A", password=PASSWORD)
    (bo := Student(server.player().client)).join(room.code, "Bo")
    tab, openings, moves = bo.start_activity(activity), [], []
    for _ in range(TRIES):
        ann.wait_for_timeout(rng.uniform(100, 1000))
        moves.append(delay(board, partial(tab.answer, 0)))
    board.close()
    for _ in range(TRIES):
        form = room.activity_form("pi")
        ann.wait_for_timeout(rng.uniform(100, 1000))
        openings.append(delay(ann, partial(teacher.submit, form, "#new-activity")))
    ann.close()
    return "; ".join(
        f"{what}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
        for what, times in {"an activity": openings, "a move": moves}.items()
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        postgres.Cluster(program(*postgres.programs())) as cluster,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=program("chromium-headless-shell", "chromium"),
            args=["--no-proxy-server"],
        )
        laptop, workers, proxy = (Path(tempfile.mkdtemp(dir=name)) for _ in range(3))
        with Server(laptop) as server:
            print(f"{'A laptop':28}{measure(browser, server, laptop, None)}")
        url = cluster.url_for(workers)
        with Server(workers, "--workers", "2", "--database-url", url) as server:
            print(f"{'Two workers on PostgreSQL':28}{measure(browser, server, workers, url)}")
        url, programs = cluster.url_for(proxy), (program("/usr/sbin/nginx"), program("openssl"))
        with Proxied(proxy, url, *programs) as proxied:
            print(f"{'Two servers behind nginx':28}{measure(browser, proxied, proxy, url)}")


if __name__ == "__main__":
    main()
