"""Whatever happens to the moves, the mastery that is stored is what they add up to."""

from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest
from sqlalchemy import select

from app.engine.catalog import SKILLS
from app.engine.mastery.states import SkillRecord, Try
from app.play import mastery
from app.store.database.upgrade import upgrade
from app.store.tables import masteries, moves, plays
from tests.store.test_fixtures import RELEASED, as_released
from tests.support.live import Host, answer
from tests.support.player import Tab
from tests.support.samples import first_quick, sampled

pytestmark = pytest.mark.both_databases

ADDING = {"levels": ["2"]}


def every_try(connection):
    """Each player's answers in the skills of the catalog, from the moves alone."""
    found = defaultdict(list)
    query = select(plays.c.player_id.label("owner"), plays.c.game, moves).join_from(plays, moves)
    for m in sorted(connection.execute(query), key=lambda m: (m.made_at, m.play_id, m.position)):
        if m.skill in SKILLS and m.typed and m.game != "own-questions":
            day = date.fromtimestamp(m.made_at)
            found[m.owner].append(Try(m.skill, m.is_right, day, m.level, m.mistake))
    return found


def check(database):
    """Compare what is stored with a fold of the moves. Returns how many masteries there are."""
    today = date.today()
    with database.read() as connection:
        tries = every_try(connection)
        stored = connection.scalars(select(masteries.c.player_id)).all()
        assert set(stored) == set(tries)
        for player, own in tries.items():
            now = SkillRecord.of(own)
            assert mastery.of_player(connection, player) == now.skills
            for since in {today + timedelta(1), *(each.day for each in own)}:
                then = SkillRecord.of(each for each in own if each.day < since)
                assert mastery.glances(connection, [player], now.skills, since, today)[player] == {
                    key: (
                        *(each.state(today), then.state(key, date.min)),
                        *(each.is_weak, each.is_weak and each.last_day >= since),
                    )
                    for key, each in now.skills.items()
                }
    return len(stored)


class Term:
    """Things that happen in a class, each with its details left to chance."""

    def __init__(self, room, join, peek, clock, rng):
        self.room, self.join, self.peek, self.clock, self.rng = room, join, peek, clock, rng
        self.students, self.activities, self.names = {}, [], map("Student {}".format, range(999))
        for _ in range(3):
            self.arrive()

    def arrive(self):
        name = next(self.names)
        self.students[name] = self.join(name)

    def anyone(self):
        return self.rng.choice(list(self.students.values()))

    def work(self, tab):
        self.peek.answer(tab, "".join(self.rng.choices("+-", [5, 1], k=self.rng.randint(2, 4))))

    def play_alone(self):
        self.work(self.anyone().start("fractions", **ADDING))

    def practice(self):
        student = self.anyone()
        tab = Tab(student, student.submit(student.open("/progress"), "#practice"))
        self.work(tab)
        tab.give_up()

    def do_an_activity(self):
        self.activities.append(activity := self.room.open("fractions", **ADDING))
        for student in self.students.values():
            self.work(student.start_activity(activity))

    def solve_a_problem_of_the_game(self):
        self.activities.append(activity := self.room.open("the-game"))
        self.peek.earn(self.anyone().start_activity(activity), "factors")

    def hold_a_round(self):
        """One student is silent, and one answers elsewhere before the round's plays are stored."""
        host = Host(self.room, "fractions", **ADDING)
        self.activities.append(host.activity)
        *tabs, _silent = [each.start_activity(host.activity) for each in self.students.values()]
        host.go_to("question")
        for tab in tabs:
            answer(tab, "1/2")
        self.work(tabs[0].player.start("fractions", **ADDING))
        host.go_to("reveal")
        host.send("end")

    def delete_an_activity(self):
        if self.activities:
            url = self.activities.pop(self.rng.randrange(len(self.activities))).url
            self.room.confirm(self.room.teacher.open(f"{url}/delete"))

    def lose_a_student(self):
        name, other = self.rng.sample(list(self.students), 2)
        del self.students[name]
        self.arrive()
        return name, other

    def merge(self):
        self.room.merge(*self.lose_a_student())

    def release(self):
        self.room.release(*self.lose_a_student())

    def remove(self):
        self.room.remove(self.lose_a_student()[0])

    def wait(self):
        self.clock(days=self.rng.choice([1, 1, 8]))

    def meet_a_server_whose_clock_is_behind(self):
        student = self.anyone()
        self.work(student.start("fractions", **ADDING))
        self.clock(seconds=-20)
        self.work(student.start("fractions", **ADDING))
        self.clock(seconds=20)


ADDS = [
    *(Term.play_alone, Term.practice, Term.do_an_activity, Term.solve_a_problem_of_the_game),
    *(Term.hold_a_round, Term.meet_a_server_whose_clock_is_behind, Term.wait),
]
REWRITES = [Term.delete_an_activity, Term.merge, Term.release, Term.remove]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_in_a_class(room, join, peek, clock, database, seed):
    term = Term(room, join, peek, clock, rng := Random(seed))
    for _ in range(2):
        for event in rng.sample(ADDS + REWRITES, len(ADDS + REWRITES)):
            event(term)
            check(database)
    term.play_alone()
    assert check(database)
    room.confirm(room.teacher.open(f"{room.url}/delete"))
    assert not check(database)


@pytest.mark.parametrize(
    ("add", "rewrite"),
    first_quick(
        1,
        [
            (Term.hold_a_round, Term.merge),
            (Term.do_an_activity, Term.release),
            (Term.do_an_activity, Term.delete_an_activity),
            (Term.solve_a_problem_of_the_game, Term.delete_an_activity),
        ],
    ),
)
def test_work_that_is_moved_or_deleted(room, join, peek, clock, database, add, rewrite):
    term = Term(room, join, peek, clock, Random(1))
    add(term)
    assert check(database)
    rewrite(term)
    check(database)


@pytest.mark.parametrize("fixture", sampled(RELEASED, RELEASED[11]), ids=lambda each: each.stem)
def test_an_upgrade_from_any_format(fixture, tmp_path):
    with closing(as_released(fixture, tmp_path / "data")) as database:
        upgrade(database)
        assert check(database)


@pytest.mark.slow
def test_an_upgrade_of_months_of_answers(tmp_path):
    """A fixture's answers are of one day, so these are copies on many, with new verdicts."""
    rng = Random(1)
    with closing(as_released(RELEASED[11], tmp_path / "data")) as database:
        with database.write() as connection:
            one = select(moves).where(moves.c.skill.in_(SKILLS), moves.c.typed != "")
            move, copies = dict(connection.execute(one).mappings().first()), []
            for position in range(100, 700):
                move |= {
                    "position": position,
                    "turn": position,
                    "skill": rng.choice(list(SKILLS)[:12]),
                    "is_right": rng.random() < 0.85,
                    "level": rng.choice([None, 0, 1, 2]),
                    "mistake": rng.choice([None, None, "one", "another"]),
                    "made_at": move["made_at"] - rng.choice([0, 0, 60, 86_400, 5 * 86_400]),
                }
                copies.append(dict(move))
            connection.execute(moves.insert(), copies)
        upgrade(database)
        assert check(database) >= 12
