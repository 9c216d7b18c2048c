"""Recess under load, on loopback.

python benchmarks/load.py school|year [--seconds S]

school  1,000 students in 30 classes, each moving every 10 s, with their boards.
year    Pages with a school year in the database, against a day.
"""

import argparse
import asyncio
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.server import allow_more_open_files
from benchmarks import school
from benchmarks.loopback import Browser, Running, recess, serving
from benchmarks.school import Room
from benchmarks.students import Student, poll, seconds_between_polls

Step = Callable[[], Awaitable[object]]
CLASS, CLASSES, SCHOOL, YEAR = 30, 30, 1000, 200_000
THINKING = 10
CONTEST: tuple[str, dict[str, Any]] = ("math-contest", {"rounds": 20})
LESSONS: list[tuple[str, dict[str, Any]]] = [
    *[("math-contest", {"rounds": 10}), ("factors", {}), ("temperature", {})] * 2,
    *[("wordle", {}), ("hot-cold", {}), CONTEST, ("the-game", {"players": "together"})],
] * 3


async def play_on(student: Student) -> None:
    await student.find_a_question()
    await student.move()


def students_of(port: int, rooms: Sequence[Room], *, scripts: bool) -> list[Student]:
    cookies = (cookie for room in rooms for cookie in room.students.values())
    return [
        Student(school.browser(port, c), scripts=scripts, seed=n) for n, c in enumerate(cookies)
    ]


async def get_under_way(student: Student) -> None:
    for _ in range(student.rng.randrange(5)):
        await play_on(student)
    await student.find_a_question()


async def lesson(server: Running, rooms: Sequence[Room], seconds: float) -> None:
    """A failure of any request ends the run."""
    took, students = defaultdict(list), students_of(server.port, rooms, scripts=True)
    # Classes don't all start together, so everyone is somewhere in a game already.
    for start in range(0, len(students), CLASS):
        await asyncio.gather(*map(get_under_way, students[start : start + CLASS]))
    began, cpu_before = time.perf_counter(), server.cpu_seconds()

    async def timed(kind: str, work: Awaitable[Any], due: float) -> Any:
        """From when it was due, so that a request that starts late counts as slow."""
        await asyncio.sleep(due - time.perf_counter())
        result = await work
        took[kind].append(1000 * (time.perf_counter() - due))
        return result

    async def attend(student: Student) -> None:
        last = began - student.rng.uniform(0, THINKING)  # when their page came
        due = last + THINKING
        while due < began + seconds:
            while (last := last + seconds_between_polls(student.page)) < due - 0.2:
                if last > began:
                    work = poll(student.browser, student.page)
                    student.page = await timed("students' polls", work, last)
                    last = time.perf_counter()
            await timed("moves", student.move(), due)
            await student.find_a_question()
            last, due = time.perf_counter(), due + THINKING

    async def watch(room: Room) -> None:
        browser = school.browser(server.port, room.teacher)
        await asyncio.sleep(rooms.index(room) / len(rooms))
        page = await browser.request(f"/teacher/activities/{room.activity_id}")
        while (now := time.perf_counter()) < began + seconds:
            page = await timed("boards", poll(browser, page), now + seconds_between_polls(page))

    await asyncio.gather(*map(attend, students), *map(watch, rooms))
    for kind, times in took.items():
        cuts = statistics.quantiles(times, n=100)
        figures = f"median {cuts[49]:.0f} ms, 95% {cuts[94]:.0f} ms, worst {max(times):.0f} ms"
        print(f"{kind:16} {len(times):6,}  {figures}")
    busy = (server.cpu_seconds() - cpu_before) / (time.perf_counter() - began)
    print(f"none failed, in {server.megabytes():.0f} MB and {busy:.0%} of one core")


async def whole_school(folder: Path, options: argparse.Namespace) -> None:
    rooms = school.found(folder, SCHOOL, LESSONS, options.database_url)
    with serving(recess(folder, *options.recess)) as server:
        await lesson(server, rooms, options.seconds or 60)


def pages(port: int, room: Room) -> dict[str, Step]:
    [student, *_], [student_id, *_] = students_of(port, [room], scripts=True), room.students
    teacher, activity = (
        school.browser(port, room.teacher),
        f"/teacher/activities/{room.activity_id}",
    )
    today = f"?first={date.today()}"
    urls = {
        "the live board": activity,
        "an activity's report": f"{activity}/report",
        "the class's page": f"/teacher/classes/{room.id}",
        "the gradebook, for today": f"/teacher/classes/{room.id}/gradebook{today}",
        "a student's report, for today": f"/teacher/students/{student_id}{today}",
        "the gradebook, for all days": f"/teacher/classes/{room.id}/gradebook",
        "a student's report, for all days": f"/teacher/students/{student_id}",
    }

    async def get(browser: Browser, url: str) -> None:
        if (status := (await browser.request(url)).status) != 200:
            sys.exit(f"{url} answered {status}.")

    return {
        "a move": partial(play_on, student),
        "a student's class page": partial(get, student.browser, "/class"),
        **{name: partial(get, teacher, url) for name, url in urls.items()},
    }


async def year(folder: Path, options: argparse.Namespace) -> None:
    rooms = school.found(folder / "day", SCHOOL, [("math-contest", {"rounds": 5})] * CLASSES)
    with serving(recess(folder / "day")) as server:
        everyone = students_of(server.port, rooms, scripts=True)
        for _ in range(5):
            await asyncio.gather(*map(play_on, everyone))
    plays = school.add_earlier_days(Path(shutil.copytree(folder / "day", folder / "year")), YEAR)
    size = (folder / "year" / "recess.sqlite3").stat().st_size
    print(f"{plays:,} plays, in {size / 1e6:.0f} MB")
    with serving(recess(folder / "day")) as small, serving(recess(folder / "year")) as large:
        print(f"{'starting':32} {small.seconds_to_start:7.1f} s  {large.seconds_to_start:7.1f} s")
        times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for room in rooms:
            of_a_day, of_a_year = pages(small.port, room), pages(large.port, room)
            for name in of_a_day:
                steps = of_a_day[name], of_a_year[name]
                for _ in range(1 if "all days" in name else 5):
                    for step, found in zip(steps, times[name], strict=True):
                        began = time.perf_counter()
                        await step()
                        found.append(1000 * (time.perf_counter() - began))
    for name, both in times.items():
        a_day, a_year = map(statistics.median, both)
        print(f"{name:32} {a_day:7.1f} ms {a_year:7.1f} ms  {a_year / a_day:5.2f}x")


def main() -> None:
    trials = {"school": whole_school, "year": year}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("trial", choices=trials)
    parser.add_argument("--seconds", type=int, choices=range(1, 601), metavar="S")
    parser.add_argument("--database-url", help="an empty PostgreSQL database, for school")
    parser.add_argument("--workers", default="1")
    options = parser.parse_args()
    options.recess = ["--workers", options.workers, "--database-url", options.database_url or ""]
    allow_more_open_files()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(trials[options.trial](Path(folder), options))


if __name__ == "__main__":
    main()
