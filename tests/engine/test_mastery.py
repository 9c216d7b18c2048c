"""The rule for mastery."""

from datetime import date, timedelta

import pytest

from app.engine.mastery.states import SkillRecord, Try
from app.engine.mastery.streaks import streak

MONDAY = date(2027, 3, 1)


def day(number):
    return MONDAY + timedelta(number)


def record(days):
    tries = (Try("s", sign == "+", day(n)) for n, signs in days.items() for sign in signs)
    return SkillRecord.of(tries)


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
