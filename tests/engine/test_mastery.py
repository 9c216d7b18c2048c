"""The rule for mastery, and what Practice deals from it."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from app.engine.catalog import PRACTICE, SKILLS, TOPICS
from app.engine.game import Context
from app.engine.mastery.states import SkillRecord, Try
from app.engine.mastery.streaks import streak
from tests.support.english import english
from tests.support.samples import first_quick

MONDAY = date(2027, 3, 1)


def day(number):
    return MONDAY + timedelta(number)


def record(days):
    tries = (Try("s", sign == "+", day(n)) for n, signs in days.items() for sign in signs)
    return SkillRecord.of(tries)


def practice(tries, today, number=1):
    context = Context(today, {SkillRecord: SkillRecord.of(tries)})
    return [question[0] for [question] in PRACTICE.deal(number, {}, context)["questions"]]


@pytest.mark.parametrize(
    ("days", "today", "state"),
    [
        ({}, 0, "new"),
        ({0: "++++++++"}, 1, "learning"),
        ({0: "++", 1: "+"}, 1, "learning"),
        ({0: "+++", 1: "+"}, 1, "secure"),
        ({0: "+++", 1: "-++++"}, 1, "learning"),
        ({0: "+++", 1: "+"}, 7, "secure"),
        ({0: "+++", 1: "+"}, 8, "due"),
        ({0: "+++", 1: "+", 8: "+"}, 21, "secure"),
        ({0: "+++", 1: "+", 8: "++++"}, 22, "due"),
        ({0: "+++", 1: "+", 8: "+", 22: "+"}, 49, "secure"),
        ({0: "+++", 1: "+", 8: "+", 22: "-"}, 22, "learning"),
        ({0: "+++", 1: "+", **dict.fromkeys(range(200, 1300, 200), "+")}, 1312, "due"),
    ],
)
def test_the_state_of_a_skill(days, today, state):
    assert record(days).state("s", day(today)) == state


@pytest.mark.parametrize(
    ("done", "today", "count"),
    [([], 0, 0), ([3, 4], 7, 2), ([3, 4, 7], 7, 3), ([4, 5, 7], 7, 3), ([3, 7], 7, 1), ([4], 8, 0)],
)
def test_a_weekend_does_not_break_a_streak_but_a_school_day_does(done, today, count):
    assert streak(set(map(day, done)), day(today)) == count


def test_a_newcomer_gets_ten_first_steps():
    dealt = practice([], MONDAY)
    assert (len(dealt), len(set(dealt))) == (10, min(10, 1 + len(TOPICS)))  # and Math Contest
    assert "fractions/simplify" in dealt


@pytest.mark.parametrize("seed", first_quick(3, range(10)))
def test_practice_finds_a_students_weak_skills_and_brings_back_the_secure_ones(seed):
    rng = Random(seed)
    taught = rng.sample(sorted(SKILLS), 15)
    weak, strong = taught[:2], taught[2:]

    def answers(skills, today):
        return [Try(key, rng.random() < (0.3 if key in weak else 0.97), today) for key in skills]

    tries = [each for n in (0, 1) for each in answers(taught * 2, day(n))]
    asked, was_due = Counter(), set()
    for today in map(day, range(2, 42)):
        known = SkillRecord.of(tries)
        due = {key for key in strong if known.state(key, today) == "due"}
        dealt = practice(tries, today, rng.getrandbits(30))
        assert not due or due & set(dealt)
        was_due |= due
        asked.update(dealt)
        tries += answers(dealt, today)
    assert {key for key, _ in asked.most_common(2)} == set(weak)
    assert sum(asked[key] for key in weak) > 0.3 * asked.total()
    assert was_due == set(strong) <= set(asked)


def test_practice_can_ask_and_mark_every_skill():
    for key in SKILLS:
        context = Context(MONDAY, {SkillRecord: SkillRecord.of([Try(key, False, MONDAY, 3)])})
        state = PRACTICE.start(PRACTICE.deal(1, {}, context))
        move = PRACTICE.read(state, english(PRACTICE.reveal(state)), context)
        assert (move.skill, move.right) == (key, True)
