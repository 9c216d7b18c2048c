"""Any sequence of a teacher's actions changes what they touched, and nothing else.

A model says whose each answer, mark and comment is. Each action also names the stored facts that it
may change, and every other fact must stay as it was.
"""

from collections import Counter, defaultdict
from contextlib import contextmanager
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import select

from app.store import tables
from tests.support.classroom import Activity
from tests.support.live import Host
from tests.support.sets import Set

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
QUESTIONS = "question,answer\n" + "".join(f"Question {n}?,1\n" for n in range(1, 9))
RIGHT = "1"
NOT_DECIDED = {"is_chosen": False, "attempts_allowed": 1, "is_excused": False, "comment": ""}
CLOCK = {"deadline", "seconds_left", "spare_seconds", "used_seconds"}
CLOSING = {
    "is_open",
    "closed_at",
    "ran_out_at",
    "closed_spans",
    "closes_at",
    "held_opens_at",
    *CLOCK,
}

places = st.integers(0, 11)
"""Picks one of whatever there is to choose from."""


def pick(options, place):
    return list(options)[place % len(options)]


def facts(database):
    """What is stored, by table, activity, student, row and column."""
    found = {}
    with database.read() as connection:
        for name, activity, student in [
            ("students", None, "id"),
            ("units", None, None),
            ("activities", "id", None),
            ("assignments", "activity_id", "student_id"),
            ("plays", "activity_id", "player_id"),
        ]:
            for row in connection.execute(select(tables.metadata.tables[name])).mappings():
                owners = row.get(activity), row.get(student), row.get("id")
                for column, value in row.items():
                    if value is not None and NOT_DECIDED.get(column, ...) != value:
                        found[name, *owners, column] = value
    bookkeeping = {"batch", "seen_at", "newcomer", "unread", "activity_id", "student_id"}
    return {key: value for key, value in found.items() if key[-1] not in bookkeeping}


def stored_answers(database):
    """Every answer that was given, by activity and student."""
    plays, moves, answers = tables.plays.c, tables.moves.c, tables.room_answers.c
    played = select(plays.activity_id, plays.player_id, moves.typed).join(tables.moves)
    going = select(tables.rooms.c.id).where(tables.rooms.c.phase != "podium")
    live = select(*answers["room_id", "player_id", "typed"]).where(answers.room_id.in_(going))
    with database.read() as connection:
        return Counter(tuple(row) for row in connection.execute(played.union_all(live)) if row[2])


class Cell:
    """What the model holds for one student in one activity."""

    def __init__(self):
        self.verdict, self.comments = None, []
        self.answers = []
        """Each is its question in a live round, or None, and what was typed."""
        self.began = self.marked = None


class Lesson(RuleBasedStateMachine):
    def __init__(self, teacher, database, join, newcomer, questions):
        super().__init__()
        self.teacher, self.database, self.questions = teacher, database, questions
        self.join, self.newcomer, self.room = join, newcomer, teacher.stored_class()
        self.ids, self.devices, self.cells = {}, {}, defaultdict(Cell)
        self.steps = count(1000)

    def teardown(self):
        self.room.confirm(self.teacher.open(f"{self.room.url}/delete"))

    @initialize()
    def begin(self):
        """A class in the middle of a timed quiz and of a live round, with a unit set."""
        room = self.room
        for name in NAMES:
            self.devices[name] = self.join(name, room)
            self.ids[name] = room.id_of(name)
        self.quizzes = [room.open("own-questions", set=self.questions.id, minutes=30)]
        self.unit = room.set_unit("own", item=["pi", "knight"], due_at="2027-04-01T09:00")
        self.unit.items[1].edit(due_at="2027-03-20T09:00")
        self.rounds = []
        self.host_a_round()
        for place in range(4):
            self.answer_a_quiz(place, 0, right=place % 2)
            self.answer_live(place, right=place % 2)
        for place, verdict in enumerate(["90", "excused", None]):
            self.change_a_mark(place, 0, verdict, comments=True)

    activities = property(
        lambda self: [*self.quizzes, *(each.activity for each in self.rounds), *self.unit.items]
    )
    is_live = property(lambda self: self.position is not None)

    @contextmanager
    def changing(self, may_change):
        """`may_change` is given a fact's table, activity, student and column."""
        before = facts(self.database)
        yield
        after = facts(self.database)
        changed = {key for key in before | after if before.get(key) != after.get(key)}
        assert {key for key in changed if not may_change(*key[:3], key[-1])} == set()

    def only_for(self, *names):
        ids = {self.ids[name] for name in names}
        return self.changing(lambda table, activity, student, column: student in ids)

    def start(self, name, activity):
        """Open an activity as a student, if their page offers it."""
        device = self.devices[name]
        if not device.open("/class").select(f"#activity-{activity.id} button"):
            return None
        tab, cell = device.start_activity(activity), self.cells[activity.id, name]
        cell.began = cell.began or (next(self.steps) if tab.url != "/class?closed=1" else None)
        return tab

    def answer(self, name, activity, question, right):
        with self.only_for(name):
            tab = self.start(name, activity)
            if tab and tab.page.select("#move [name=answer]:not([disabled])"):
                step = next(self.steps)
                tab.answer(typed := RIGHT if right else str(step))
                self.cells[activity.id, name].answers.append((step, question, typed))

    @rule(who=places, which=places, right=st.booleans())
    def answer_a_quiz(self, who, which, right):
        self.answer(pick(self.ids, who), pick(self.quizzes, which), None, right)

    @precondition(lambda self: self.is_live)
    @rule(who=places, right=st.booleans())
    def answer_live(self, who, right):
        name, activity = pick(self.ids, who), self.rounds[-1].activity
        if self.position not in [
            question for _, question, _ in self.cells[activity.id, name].answers
        ]:
            self.answer(name, activity, self.position, right)

    @precondition(lambda self: not self.is_live)
    @rule()
    def host_a_round(self):
        self.rounds.append(host := Host(self.room, set=self.questions.id, seconds="600"))
        for name in self.ids:
            self.start(name, host.activity)
        host.go_to("question")
        self.position = 1

    @precondition(lambda self: self.is_live and self.position < 8)
    @rule()
    def ask_the_next_question(self):
        with self.changing(lambda *fact: False):
            self.rounds[-1].go_to("question")
        self.position += 1

    @precondition(lambda self: self.is_live)
    @rule()
    def end_the_round(self):
        host = self.rounds[-1]
        with self.changing(
            lambda table, activity, *_: table == "plays" and activity == host.activity.id
        ):
            host.send("end")
        self.position = None

    @rule(
        who=places,
        which=places,
        verdict=st.sampled_from([None, "0", "70", "90", "excused"]),
        comments=st.booleans(),
    )
    def change_a_mark(self, who, which, verdict, comments):
        name, activity = pick(self.ids, who), pick(self.activities, which)
        link = f'td a[href*="{activity.id}/marks/{self.ids[name]}"]'
        if not (book := self.room.gradebook).select(link):
            return  # it was not set for them
        cell = self.cells[activity.id, name]
        cell.verdict, cell.marked = verdict, next(self.steps)
        if comments:
            cell.comments = [f"Comment {cell.marked}."]
        typed = (
            {"mark": "", "is_excused": "on"} if verdict == "excused" else {"mark": verdict or ""}
        )
        typed = {"is_excused": []} | typed | ({"comment": cell.comments[0]} if comments else {})
        own = "assignments", activity.id, self.ids[name]
        with self.changing(lambda *fact: fact[:3] == own):
            self.teacher.submit(self.teacher.follow(book, link), "#change-mark", **typed)

    def confirm(self, page, source, target, theirs_stands, **typed):
        """Say yes, and settle any conflicts that are shown. Returns how many were."""
        if typed and (page := self.teacher.submit(page, "#confirm", **typed)).status != 422:
            return 0
        winner = self.ids[source if theirs_stands else target]
        chosen = {each["name"]: winner for each in page.select(".conflict input")}
        assert self.teacher.submit(page, "#confirm", **chosen).text("#done")
        return len(chosen)

    def hand_over(self, source, target, theirs_stands, *, every_mark):
        """Do in the model what the teacher has done. Returns how many marks were in conflict."""
        conflicts = 0
        for activity in self.activities:
            given, kept = self.cells[activity.id, source], self.cells[activity.id, target]
            if given.marked and (every_mark or (given.began and given.marked > given.began)):
                conflicts += len({given.verdict, kept.verdict} - {None}) == 2
                if given.verdict and (theirs_stands or not kept.verdict):
                    kept.verdict = given.verdict
                if given.verdict or given.comments:
                    kept.marked = max(kept.marked or 0, given.marked)
                kept.comments += given.comments
                given.verdict, given.comments, given.marked = None, [], None
            # Of two answers to one live question, the first stands.
            latest_first = sorted(kept.answers + given.answers, reverse=True)
            kept.answers = list({each[1] or each[0]: each for each in latest_first}.values())
            kept.began = min(filter(None, (kept.began, given.began)), default=None)
            given.answers, given.began = [], None
        return conflicts

    def two(self, who, other):
        source = pick(self.ids, who)
        return source, pick([name for name in self.ids if name != source], other)

    @precondition(lambda self: len(self.ids) > 2)
    @rule(who=places, other=places, theirs_stands=st.booleans())
    def merge(self, who, other, theirs_stands):
        source, target = self.two(who, other)
        with self.only_for(source, target):
            page = self.room.ask_to_merge(source, into=target)
            shown = self.confirm(page, source, target, theirs_stands)
        assert shown == self.hand_over(source, target, theirs_stands, every_mark=True)
        del self.ids[source]
        self.check_page_of(target)

    @rule(who=places, other=places, theirs_stands=st.booleans(), with_work=st.booleans())
    def release(self, who, other, theirs_stands, with_work):
        source, target = self.two(who, other)
        page = self.teacher.submit(self.room.edit(source), "#release")
        with self.only_for(source, *[target] * with_work):
            work_to = self.ids[target] if with_work else ""
            shown = self.confirm(page, source, target, theirs_stands, work_to=work_to)
        if with_work:
            assert shown == self.hand_over(source, target, theirs_stands, every_mark=False)
        owner = self.devices[source] = self.newcomer()
        if (page := owner.join(self.room.code, source)).url != "/class":
            owner.submit(page, "#join", pin=self.room.edit(source).text("#student-pin"))
        self.check_page_of(source)
        self.check_page_of(target)

    @precondition(lambda self: len(self.ids) > 2)
    @rule(who=places)
    def remove(self, who):
        name = pick(self.ids, who)
        with self.only_for(name):
            self.room.remove(name)
        del self.ids[name]

    @rule(who=places, extra_time=st.sampled_from(["1", "1.5", "2", "none"]))
    def give_extra_time(self, who, extra_time):
        name = pick(self.ids, who)
        allowed = {(self.ids[name], column) for column in {"extra_time", *CLOCK}}
        with self.changing(lambda *fact: fact[2:] in allowed):
            self.room.give_extra_time(name, extra_time)

    @rule(which=places, field=st.sampled_from(["title", "due_at"]), day=st.integers(10, 28))
    def edit(self, which, field, day):
        activity = pick([*self.quizzes, *self.unit.items], which)
        value = f"2027-03-{day}T09:00" if field == "due_at" else f"Day {day}"
        allowed = {
            ("activities", activity.id, None, each) for each in (field, "time_zone", "own_terms")
        }
        with self.changing(lambda *fact: fact in allowed):
            assert activity.edit(**{field: value}).status == 200

    @rule(which=places, left_out=places)
    def set_for_all_but_one(self, which, left_out):
        activity, name = pick(self.unit.items, which), pick(self.ids, left_out)
        chosen = [each for each in self.ids.values() if each != self.ids[name]]
        with self.changing(
            lambda table, changed, student, column: (
                changed == activity.id
                and column in {"is_for_chosen", "is_chosen", "set_at", "own_terms"}
            )
        ):
            assert activity.edit(audience="chosen", chosen=chosen).status == 200

    @rule(day=st.integers(1, 3))
    def rename_the_unit(self, day):
        page = self.teacher.open(f"{self.unit.url}/edit")
        with self.changing(lambda table, *fact: (table, fact[-1]) == ("units", "title")):
            assert self.teacher.submit(page, "#edit-unit", title=f"Week {day}").text("#done")

    @rule(which=places)
    def close_or_reopen(self, which):
        activity = pick(self.quizzes, which)
        button = "close" if activity.report.select(f"#close-{activity.id}") else "reopen"
        allowed = {(activity.id, column) for column in {*CLOSING, "opened_at"}}
        with self.changing(lambda table, changed, student, column: (changed, column) in allowed):
            activity.press(button)

    @precondition(lambda self: len(self.quizzes) < 3)
    @rule(which=places)
    def repeat(self, which):
        activity, known = pick(self.quizzes, which), {each.id for each in self.activities}
        with self.changing(
            lambda table, changed, student, column: (
                column in {*CLOSING, "batch"}
                if changed == activity.id
                else changed and changed not in known
            )
        ):
            repeated = Activity(self.teacher, activity.press("repeat").url)
        if repeated.id not in known:  # or else the class has had this repeat today
            self.quizzes.append(repeated)

    def modelled(self):
        return {
            (activity_id, self.ids[name]): cell
            for (activity_id, name), cell in self.cells.items()
            if name in self.ids
        }

    @invariant()
    def every_answer_is_with_its_student(self):
        assert stored_answers(self.database) == Counter(
            (*key, typed) for key, cell in self.modelled().items() for *_, typed in cell.answers
        )

    @invariant()
    def every_mark_and_comment_is_with_its_student(self):
        with self.database.read() as connection:
            rows = connection.execute(select(tables.assignments)).all()
        stored = {
            (row.activity_id, row.student_id): (
                "excused" if row.is_excused else None if row.mark is None else str(row.mark),
                row.comment,
            )
            for row in rows
            if row.is_excused or row.mark is not None or row.comment
        }
        assert stored == {
            key: (cell.verdict, "\n\n".join(cell.comments))
            for key, cell in self.modelled().items()
            if cell.verdict or cell.comments
        }

    def check_page_of(self, name):
        """A student reads no comment but their own, and all those on work that is set for them."""
        own = {
            activity_id: " ".join(cell.comments)
            for (activity_id, owner), cell in self.cells.items()
            if owner == name and cell.comments
        }
        for_some = {each.id for each in self.unit.items}
        surely = {comment for activity_id, comment in own.items() if activity_id not in for_some}
        assert surely <= set(self.devices[name].open("/class/work").texts("q")) <= set(own.values())


@pytest.mark.usefixtures("clock")
def test_a_teachers_actions_change_only_what_they_touch(teacher, database, join, newcomer):
    questions = Set.imported(teacher, QUESTIONS)
    run_state_machine_as_test(
        lambda: Lesson(teacher, database, join, newcomer, questions),
        settings=settings(
            max_examples=15,
            stateful_step_count=25,
            phases=[Phase.generate],  # shrinking a whole lesson takes minutes
            suppress_health_check=list(HealthCheck),
        ),
    )


@pytest.mark.both_databases
@pytest.mark.usefixtures("clock")
def test_each_action_once_with_a_release_and_a_merge_in_a_live_round(
    teacher, database, join, newcomer
):
    lesson = Lesson(teacher, database, join, newcomer, Set.imported(teacher, QUESTIONS))
    for step in (
        lesson.begin,
        lambda: lesson.release(who=0, other=0, theirs_stands=True, with_work=True),
        lesson.ask_the_next_question,
        lambda: lesson.answer_live(who=2, right=False),
        lambda: lesson.merge(who=2, other=1, theirs_stands=False),
        lesson.end_the_round,
        lambda: lesson.give_extra_time(who=1, extra_time="2"),
        lambda: lesson.edit(which=1, field="due_at", day=12),
        lambda: lesson.set_for_all_but_one(which=0, left_out=2),
        lambda: lesson.rename_the_unit(day=2),
        lambda: lesson.close_or_reopen(which=0),
        lambda: lesson.repeat(which=0),
        lambda: lesson.remove(who=1),
    ):
        step()
        lesson.every_answer_is_with_its_student()
        lesson.every_mark_and_comment_is_with_its_student()
