"""Pages with a school year in the database, against the same pages with one month.

A class's grid of skills is in grid.py.

python benchmarks/year.py
"""

import asyncio
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.server import allow_more_open_files
from benchmarks import school_data
from benchmarks.loopback import Browser, recess, serving
from benchmarks.school_data import Room
from benchmarks.students import Student

Step = Callable[[], Awaitable[object]]
CLASSES, SCHOOL, MONTH, YEAR = 30, 1000, 30_000, 200_000
SPRINT_ANSWERS = 25


async def play_on(student: Student) -> None:
    await student.find_a_question()
    await student.move()


def students_of(port: int, rooms: Sequence[Room]) -> list[Student]:
    cookies = (cookie for room in rooms for cookie in room.students.values())
    return [Student(school_data.browser(port, c), seed=n) for n, c in enumerate(cookies)]


def pages(port: int, room: Room) -> dict[str, Step]:
    [student, *_], [student_id, *_] = students_of(port, [room]), room.students
    teacher, activity = (
        school_data.browser(port, room.teacher),
        f"/teacher/activities/{room.activity_id}",
    )
    urls = {
        "the live board": activity,
        "an activity's report": f"{activity}/report",
        "the class's page": f"/teacher/classes/{room.id}",
        "the gradebook": f"/teacher/classes/{room.id}/gradebook",
        "a student's report": f"/teacher/students/{student_id}",
        "the gradebook, for all days": f"/teacher/classes/{room.id}/gradebook?first=",
        "a student's report, for all days": f"/teacher/students/{student_id}?first=",
    }

    async def get(browser: Browser, url: str) -> None:
        if (status := (await browser.request(url)).status) != 200:
            sys.exit(f"{url} answered {status}.")

    return {
        "a move": partial(play_on, student),
        "a student's class page": partial(get, student.browser, "/class"),
        "my progress": partial(get, student.browser, "/progress"),
        **{name: partial(get, teacher, url) for name, url in urls.items()},
    }


async def sprint(student: Student) -> list[float]:
    """Answer at a quick child's pace. Returns the milliseconds that each answer took."""
    student.page = await student.browser.submit(await student.browser.request("/facts/"), "start")
    times = []
    for _ in range(SPRINT_ANSWERS):
        await asyncio.sleep(student.rng.uniform(1, 2))
        began = time.perf_counter()
        await student.move()
        times.append(1000 * (time.perf_counter() - began))
    return times


async def sprints(port: int, room: Room) -> float:
    """Have thirty students sprint at once. Returns the time within which 95% were answered."""
    times = await asyncio.gather(*map(sprint, students_of(port, [room])[:30]))
    return statistics.quantiles(chain(*times), n=20)[-1]


async def year(folder: Path) -> None:
    rooms = school_data.found(folder / "day", SCHOOL, [("math-contest", {"rounds": 5})] * CLASSES)
    with serving(recess(folder / "day")) as server:
        everyone = students_of(server.port, rooms)
        for _ in range(5):
            await asyncio.gather(*map(play_on, everyone))
    for name, wanted in [("month", MONTH), ("year", YEAR)]:
        copy = Path(shutil.copytree(folder / "day", folder / name))
        plays = school_data.add_earlier_days(copy, wanted)
        size = (copy / "recess.sqlite3").stat().st_size
        print(f"a {name}: {plays:,} plays, in {size / 1e6:.0f} MB")
    with serving(recess(folder / "month")) as small, serving(recess(folder / "year")) as large:
        print(f"{'starting':32} {small.seconds_to_start:7.1f} s  {large.seconds_to_start:7.1f} s")
        times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for room in rooms:
            of_a_month, of_a_year = pages(small.port, room), pages(large.port, room)
            for name in of_a_month:
                steps = of_a_month[name], of_a_year[name]
                for _ in range(1 if "all days" in name else 5):
                    for step, found in zip(steps, times[name], strict=True):
                        began = time.perf_counter()
                        await step()
                        found.append(1000 * (time.perf_counter() - began))
        times["thirty sprinting, 95% within"] = (
            [await sprints(small.port, rooms[0])],
            [await sprints(large.port, rooms[0])],
        )
    for name, both in times.items():
        a_month, a_year = map(statistics.median, both)
        print(f"{name:32} {a_month:7.1f} ms {a_year:7.1f} ms  {a_year / a_month:5.2f}x")


def main() -> None:
    allow_more_open_files()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(year(Path(folder)))


if __name__ == "__main__":
    main()
