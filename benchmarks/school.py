"""A whole school on loopback: 1,000 students arrive within 10 s, and then each moves every 10 s.

Each joins one of 30 classes on a new device, loads every file, and keeps a stream open. A teacher
watches each class's board. With --visitors they join no class, and play Math Contest on plain
forms, all from one address. A failure of any request ends the run.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.server import allow_more_open_files
from benchmarks import school_data
from benchmarks.loopback import Browser, Running, serving
from benchmarks.school_data import Room
from benchmarks.students import Student
from benchmarks.tabs import Tab

THINKING = 10
LESSONS: list[tuple[str, dict[str, Any]]] = [
    *[("math-contest", {"rounds": 10}), ("factors", {}), ("temperature", {})] * 2,
    *[("wordle", {}), ("hot-cold", {}), ("math-contest", {"rounds": 20})],
    ("the-game", {"players": "together"}),
] * 3


class Lesson:
    def __init__(
        self, server: Running, tasks: asyncio.TaskGroup, options: argparse.Namespace
    ) -> None:
        self.server, self.tasks = server, tasks
        self.size, self.bell = options.students, options.bell
        self.began = time.perf_counter() + 1  # once the boards are open
        self.ends = self.began + self.bell + options.seconds
        self.took: defaultdict[str, list[float]] = defaultdict(list)

    def note(self, kind: str, due: float) -> None:
        """Count from when it was due, so that a request that starts late is a slow one."""
        self.took[kind].append(1000 * (time.perf_counter() - due))

    async def attend(self, room: Room, number: int, *, signed_in: bool) -> None:
        cookie = list(room.students.values())[number // len(LESSONS)] if signed_in else {}
        student = Student(browser := school_data.browser(self.server.port, cookie), seed=number)
        tab = Tab(student, self.tasks, partial(self.note, "students' refreshes"))
        await sleep_until(due := self.began + student.rng.uniform(0, self.bell))
        async with tab.navigating():
            student.page = await browser.request(f"/join?code={room.code}")
        if not signed_in:
            async with tab.navigating():
                student.page = await browser.submit(student.page, "join", name=f"New {number}")
        async with tab.navigating():
            student.page = await browser.submit(student.page, "activity")
        self.note("arrivals", due)
        due = time.perf_counter()
        while (due := due + THINKING) < self.ends:
            await self.move_on(student, tab)
            await sleep_until(due := max(due, time.perf_counter()))
            if not student.has_a_question:  # a classmate has ended the shared game meanwhile
                continue
            async with tab.busy:
                await student.move()
            all_are_in = len(self.took["arrivals"]) == self.size
            self.note("moves" if all_are_in else "moves at the bell", due)
        await sleep_until(self.ends)
        tab.close()

    async def visit(self, number: int) -> None:
        student = Student(browser := Browser(self.server.port), seed=number)
        await sleep_until(due := self.began + student.rng.uniform(0, self.bell))
        start_page = await browser.request("/math-contest/")
        student.page = await browser.submit(start_page, "start", rounds="20")
        self.note("starts", due)
        due = time.perf_counter()
        while (due := due + THINKING) < self.ends:
            await sleep_until(due := max(due, time.perf_counter()))
            student.page = await browser.submit(student.page, "move", answer=student.answer())
            self.note("moves", due)
        browser.close()

    async def move_on(self, student: Student, tab: Tab) -> None:
        """Click through to the next game, if the last move ended one."""
        if not student.has_a_question:
            began = time.perf_counter()
            async with tab.navigating():
                await student.find_a_question()
            self.note("next games", began)

    async def watch(self, room: Room) -> None:
        teacher = Student(school_data.browser(self.server.port, room.teacher), seed=0)
        tab = Tab(teacher, self.tasks, partial(self.note, "boards"))
        async with tab.navigating():
            teacher.page = await teacher.browser.request(f"/teacher/activities/{room.activity_id}")
        await sleep_until(self.ends)
        tab.close()


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.perf_counter())


async def run(server: Running, rooms: Sequence[Room], options: argparse.Namespace) -> None:
    async with asyncio.TaskGroup() as tasks:
        lesson = Lesson(server, tasks, options)
        for room in rooms:
            tasks.create_task(lesson.watch(room))
        for number in range(options.students):
            if options.visitors:
                tasks.create_task(lesson.visit(number))
            else:
                room = rooms[number % len(rooms)]
                tasks.create_task(lesson.attend(room, number, signed_in=options.signed_in))
        cpu = []
        for moment in (lesson.began, lesson.began + lesson.bell, lesson.ends):
            await sleep_until(moment)
            cpu.append(server.cpu_seconds())
    for kind, times in sorted(lesson.took.items()):
        median, most = (sorted(times)[int(share * len(times))] for share in (0.5, 0.95))
        figures = f"median {median:.0f} ms, 95% {most:.0f} ms, worst {max(times):.0f} ms"
        print(f"{kind:20} {len(times):6,}  {figures}")
    at_the_bell, later = (cpu[1] - cpu[0]) / lesson.bell, (cpu[2] - cpu[1]) / options.seconds
    print(f"none failed, in {server.megabytes():.0f} MB")
    print(f"of one core: {at_the_bell:.0%} at the bell, and {later:.0%} after it")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, choices=range(1, 601), default=80, metavar="S")
    parser.add_argument("--students", type=int, choices=range(30, 2001), default=1000, metavar="N")
    parser.add_argument("--bell", type=int, choices=range(1, 121), default=10, metavar="S")
    parser.add_argument("--visitors", action="store_true", help="they are in no class")
    parser.add_argument("--signed-in", action="store_true", help="they joined on an earlier day")
    parser.add_argument("--slow-disk", action="store_true", help="add 10 ms to each flush")
    parser.add_argument("--database-url", default="", help="an empty PostgreSQL database")
    parser.add_argument("--workers", default="1")
    options = parser.parse_args()
    allow_more_open_files()
    with tempfile.TemporaryDirectory() as folder:
        size = options.students if options.signed_in else 0
        rooms = school_data.found(
            Path(folder), size, [] if options.visitors else LESSONS, options.database_url
        )
        command = ["-m", "benchmarks.slow_disk" if options.slow_disk else "app"]
        command += ["--data-dir", folder, "--database-url", options.database_url]
        with serving([*command, "--workers", options.workers]) as server:
            asyncio.run(run(server, rooms, options))


if __name__ == "__main__":
    main()
