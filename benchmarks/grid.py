"""A class's grid of skills with a year's answers, against the same with their first month's.

python benchmarks/grid.py
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from sqlalchemy import Connection

from app.classroom.logic.results.skill_columns import grade_of_skill, of_grade
from app.engine.catalog import PRACTICE, SKILLS
from app.play import mastery
from app.store import tables
from app.store.database.folder import open_database
from app.store.queries import plays, rows
from app.store.queries.plays import MoveRow, PlayRow, Status
from benchmarks import school_data
from benchmarks.loopback import Browser, recess, serving
from benchmarks.school_data import DAY, Room

STUDENTS, GRADE, MONTH, YEAR = 35, 6, 20, 180  # the last two are in school days
RUNS = 100


def asked_each_day(rng: Random, days: int) -> Iterator[list[str]]:
    """Go through the grade's skills in a year. A day has ten questions on them, and ten to review.

    One review in five is from the grade before, or from a game or puzzle.
    """
    taught = [key for column in of_grade(GRADE) for key in column.skills]
    others = [key for key in SKILLS if grade_of_skill(key) in (None, GRADE - 1)]
    for day in range(days):
        so_far = taught[: 1 + day * len(taught) // YEAR]
        reviewed = [rng.choice(so_far if rng.random() < 0.8 else others) for _ in range(5)]
        yield rng.choices(so_far[-2:], k=10) + reviewed * 2


def answer(rng: Random, player: str, turn: int, skill: str, accuracy: float, at: float) -> MoveRow:
    is_right, named = rng.random() < accuracy, SKILLS[skill].skill.mistakes
    mistake = rng.choice(named).id if named and not is_right else None
    return MoveRow(turn, player, turn, "", "1", {}, is_right, 0, skill, 1, mistake, at + turn)


def add_answers(connection: Connection, students: Sequence[str], days: int) -> None:
    """Give each student a play on every weekday, up to yesterday."""
    for seed, player in enumerate(students):
        rng, made = Random(seed), {}
        accuracy = rng.uniform(0.7, 0.98)
        for day, skills in enumerate(asked_each_day(rng, days)):
            at = time.time() - (days - day) * 7 // 5 * DAY
            play = PlayRow(
                rows.new_id(), player, PRACTICE.slug, 1, 1, True, None, False, {}, {}, at, at
            )
            plays.add_row(connection, play._replace(status=Status.FINISHED))
            made[play.id] = [
                answer(rng, player, turn, key, accuracy, at) for turn, key in enumerate(skills, 1)
            ]
        plays.add_moves(connection, made)
        mastery.recount(connection, player)


def class_after(folder: Path, days: int) -> Room:
    """Make a class that has had so many school days."""
    [room] = school_data.found(folder, STUDENTS, [("math-contest", {})])
    with closing(open_database(folder)) as database, database.write() as connection:
        rows.change(connection, tables.classes, room.id, grade=GRADE)
        add_answers(connection, list(room.students), days)
    return room


async def milliseconds(browser: Browser, room: Room) -> float:
    began = time.perf_counter()
    if (status := (await browser.request(f"/teacher/classes/{room.id}/skills")).status) != 200:
        sys.exit(f"The grid answered {status}.")
    return 1000 * (time.perf_counter() - began)


async def compare(folder: Path) -> None:
    columns = of_grade(GRADE)
    skills = sum(len(each.skills) for each in columns)
    print(f"{STUDENTS} students, {len(columns)} standards, {skills} skills")
    with ExitStack() as servers:
        both = []
        for days in (MONTH, YEAR):
            room = class_after(folder / str(days), days)
            port = servers.enter_context(serving(recess(folder / str(days)))).port
            both.append((school_data.browser(port, room.teacher), room))
        in_turn = [[await milliseconds(*each) for each in both] for _ in range(RUNS)]
    month, year = map(statistics.median, zip(*in_turn, strict=True))
    print(f"a month {month:.1f} ms, a year {year:.1f} ms: {year / month:.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(compare(Path(scratch)))
