"""The rules of coins, badges and the class goal."""

import json
from collections import defaultdict
from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from app import resources
from app.engine.catalog import BY_GRADE, CATALOG, FACTS, OWN_QUESTIONS, SYLLABUS, TASKS
from app.engine.curriculum.domains import STRANDS
from app.engine.curriculum.start import Start
from app.engine.game import Move, Outcome, Result
from app.engine.mastery.states import Mastery
from app.engine.rewards.badges import BADGES
from app.engine.rewards.deeds import Deed, SkillChange
from app.engine.rewards.earner import Earner
from app.engine.rewards.goal import MOST_FROM_ONE, ClassGoal

MONDAY = date(2027, 3, 1)
HINT = Move({"hint": [1]}, False, 0, "logic")


def skills_in(grade):
    return [each.id for strand in STRANDS for each in SYLLABUS.in_grade(strand, grade)]


class Child:
    """A player whose record goes through JSON between moves, as it does when it is stored."""

    def __init__(self, grade=6):
        self.start, self.day, self.record = Start(grade), MONDAY, {}
        self.skills, self.badges, self.for_goal = defaultdict(Mastery), set(), 0

    def do(self, game, move, settings=None, **known):
        earner = Earner.on(self.day, self.record)
        reward = earner.reward(Deed(game=game, settings=settings or {}, move=move, **known))
        self.record = json.loads(json.dumps(earner.as_data()))
        self.badges |= set(reward.badges)
        self.for_goal += reward.for_goal
        return reward.coins

    def answer(self, skill, pattern, **known):
        coins = 0
        for sign in pattern:
            move = Move({}, sign == "+", 0, skill)
            change = SkillChange.of(self.skills[skill], move, self.day)
            secure = [key for key, each in self.skills.items() if each.gap and change.is_secured]
            coins += self.do(
                BY_GRADE, move, change=change, start=self.start, secure=secure, **known
            )
        return coins

    def secure(self, *skills):
        for pattern in ("+++", "+"):
            self.day += timedelta(1)
            coins = sum(self.answer(skill, pattern) for skill in skills)
        return coins

    def fact(self, table, other, seconds=2, right=True, points=0):
        data = {"fact": ["times", table, other], "given": "", "seconds": seconds}
        return self.do(FACTS, Move(data, right, 1, "times"), {"length": 1}, points=points)

    def win(self, slug, moves=(), is_replay=False, **settings):
        won, last = Outcome(Result.WON, 1, 1), Move({}, True, 1, "any")
        return self.do(CATALOG[slug], last, settings, outcome=won, moves=moves, is_replay=is_replay)


def lesson(rng, grade, answers, accuracy):
    """Coins for a lesson on four skills of one grade, by a student in a class of grade 6."""
    child, skills = Child(6), rng.sample(skills_in(grade), 4)
    signs = rng.choices("+-", [accuracy, 1 - accuracy], k=answers)
    return sum(child.answer(rng.choice(skills), sign) for sign in signs)


def test_a_lesson_brings_30_to_50_coins_whether_a_student_is_slow_or_quick():
    rng = Random(1)
    for grade, answers, accuracy in [(4, 30, 0.65), (6, 35, 0.8), (7, 50, 0.95)]:
        assert 30 <= mean(lesson(rng, grade, answers, accuracy) for _ in range(5)) <= 50


def test_a_student_two_grades_behind_earns_as_much():
    assert lesson(Random(2), 4, 40, 1) == lesson(Random(2), 6, 40, 1) == 24 + 12 + 8


def test_a_wrong_answer_and_a_vote_pay_nothing():
    child = Child()
    assert child.answer(skills_in(6)[0], "---") == 0
    assert child.do(OWN_QUESTIONS, Move({}, True, 0, "unmarked")) == 0


def test_securing_a_skill_pays_once_and_repeating_it_then_pays_little():
    child, skill = Child(), skills_in(6)[0]
    assert child.secure(skill) == 2 + 5
    assert (child.answer(skill, "+" * 8), child.answer(skill, "+" * 200)) == (2, 8)
    child.answer(skill, "-")
    assert child.secure(skill) == 2


@pytest.mark.parametrize(
    ("grade", "pattern", "known", "coins"),
    [
        (3, "+++++", {}, 2 + 1),
        (3, "-+++++", {}, 10),
        (3, "+++++", {"is_class_work": True}, 10),
        (6, "++++", {"is_replay": True}, 1),
    ],
)
def test_what_is_far_below_or_replayed_pays_little(grade, pattern, known, coins):
    assert Child(6).answer(skills_in(grade)[0], pattern, **known) == coins


def test_the_same_thing_all_day_stops_paying_until_tomorrow():
    child, question = Child(), Move({"question": "q"}, True, 10, "own")
    assert sum(child.do(OWN_QUESTIONS, question) for _ in range(100)) == 4 + 10
    assert [child.win("hot-cold") for _ in range(6)] == [3, 3, 3, 3, 0, 0]
    child.day += timedelta(1)
    assert (child.do(OWN_QUESTIONS, question), child.win("hot-cold")) == (2, 3)


def test_ten_minutes_of_facts_pay_no_more_than_a_lesson():
    child = Child()
    assert sum(child.fact(2, 3) for _ in range(400)) == 24 + 8 + 10


def test_a_win_pays_by_its_length_and_little_if_it_was_handed_over():
    assert (Child().win("wordle"), Child().win(TASKS[0].slug)) == (3, 10)
    assert [Child().win("sudoku", size=size, level="3") for size in "469"] == [3, 5, 10]
    assert (Child().win("wordle", is_replay=True), Child().win("wordle", [HINT] * 4)) == (1, 1)


def test_nobody_adds_more_than_their_share_to_a_week():
    child = Child()
    for skill in skills_in(6)[:7]:
        child.answer(skill, "+" * 12)
        child.day += timedelta(1)
    assert child.for_goal == MOST_FROM_ONE
    child.answer(skills_in(6)[7], "+")
    assert child.for_goal == MOST_FROM_ONE + 2


def test_it_takes_two_thirds_of_a_class_to_reach_its_goal():
    assert [ClassGoal(n * MOST_FROM_ONE, 30).is_reached for n in (19, 20)] == [False, True]


def test_badges_for_skills_come_at_their_counts():
    child, skills = Child(6), skills_in(6) + skills_in(5)
    for count, badge in [(1, "first-secure"), (10, "ten-secure"), (40, "forty-secure")]:
        child.skills.clear()
        child.secure(*skills[: count - 1])
        assert badge not in child.badges
        child.secure(skills[count - 1])
        assert badge in child.badges
    assert not child.badges & {"above-level", "comeback"}


def test_badges_for_turning_a_skill_round_reaching_up_remembering_and_ranging_wide():
    child, [weak, *_], [high, *_] = Child(6), skills_in(6), skills_in(7)
    child.answer(weak, "--")
    child.secure(weak)
    assert child.badges == {"first-secure", "comeback"}
    child.secure(high)
    child.day += timedelta(7)
    child.answer(weak, "+")
    assert child.badges == {"first-secure", "comeback", "above-level", "memory"}
    *others, last = (SYLLABUS.in_grade(strand, 6)[-1].id for strand in STRANDS)
    child.secure(*others)
    assert "every-strand" not in child.badges
    child.secure(last)
    assert "every-strand" in child.badges


def test_a_streak_is_ended_by_a_miss_and_not_fed_by_what_is_easy():
    child, skill = Child(), skills_in(6)[0]
    child.answer(skill, "+" * 9 + "-" + "+" * 9)
    child.answer(skill, "+++", is_replay=True)
    assert child.badges == set()
    child.answer(skill, "+")
    assert child.badges == {"streak-10"}
    child.answer(skill, "+" * 480)
    assert child.badges == {"streak-10", "streak-30"}
    child.answer(skill, "+")
    assert "right-500" in child.badges


def test_a_table_takes_every_fact_quick_and_right():
    child = Child()
    for other in range(1, 13):
        child.fact(2, other)
        child.fact(7, other, seconds=9 if other == 8 else 2, points=29)
    assert child.badges == set()
    child.fact(8, 7, points=30)
    assert child.badges == {"one-table", "sprint"}
    for table in range(3, 13):
        for other in range(1, 13):
            child.fact(table, other)
    assert "all-tables" in child.badges


@pytest.mark.parametrize(
    ("length", "points", "badges"), [(10, 100, {"perfect"}), (10, 90, set()), (4, 100, set())]
)
def test_a_perfect_quiz_is_a_long_one(length, points, badges):
    child = Child()
    child.answer("add", "+", number=length, outcome=Outcome(Result.FINISHED, points, 100))
    assert child.badges == badges


@pytest.mark.parametrize(
    ("slug", "hard", "easy"),
    [
        ("wordle", {"hard": True}, {"hard": False}),
        ("sudoku", {"level": "3", "size": "9"}, {"level": "3", "size": "4"}),
        ("cages", {"level": "3", "size": "5"}, {"level": "2", "size": "5"}),
        ("make-24", {"level": "3"}, {"level": "2"}),
        ("code-breaker", {"level": "3"}, {"level": "2"}),
    ],
)
def test_a_games_badge_takes_a_hard_win_unaided(slug, hard, easy):
    child = Child()
    child.win(slug, **easy), child.win(slug, [HINT], **hard), child.win(slug, (), True, **hard)
    assert child.badges == set()
    child.win(slug, **hard)
    assert child.badges == {slug}


def test_each_badge_has_a_drawing_of_its_own():
    folder = resources.folder("templates") / "rewards/medals"
    assert len({(folder / f"{key}.svg").read_text() for key in BADGES}) == len(BADGES)
