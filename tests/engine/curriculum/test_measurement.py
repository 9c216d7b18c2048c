"""Measurement skills keep to their grade, and take the answers that a child would type."""

from collections import Counter
from random import Random

import pytest

from app.engine.curriculum.measurement import SKILLS
from app.engine.quiz.skill import HARD, LEVELS
from tests.engine.curriculum.solvers.measuring import amounts
from tests.support.english import english
from tests.support.quiz import mark

BY_ID = {skill.id: skill for skill in SKILLS}


def deals(skill_id, level, count):
    rng = Random(0)
    return [BY_ID[skill_id].at(level).deal(rng) for _ in range(count)]


def asked(*dealt):
    return BY_ID[dealt[0]].exercise(dealt)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_has_a_dozen_questions(level):
    assert not [each for each in BY_ID if len(set(map(repr, deals(each, level, 60)))) < 12]


def test_a_height_is_found_with_a_divisor_of_two_digits():
    for *_, length, width, _height, _unit in deals("boxes/formulas", HARD, 40):
        assert length * width < 100


def test_a_hard_estimate_is_not_mostly_the_least_option():
    places = Counter()
    for dealt in deals("measures/estimate", HARD, 90):
        answer = asked(*dealt).answer
        places[sorted(english(answer.options), key=amounts).index(english(answer.right))] += 1
    assert max(places.values()) < 45


@pytest.mark.parametrize("typed", ["1.5", "1 1/2", "3/2", "1.5 feet", "1 1/2 ft"])
def test_what_is_left_of_a_board_may_be_typed_in_any_form(typed):
    assert mark(asked("units/multi-step-stories", "left", 5, 6, 7, 1), typed).right


def test_a_part_of_a_large_unit_is_changed_by_itself():
    steps = english(asked("units/time-and-money", "story", 0, 9, 4, 20).steps)
    assert " ".join(steps[1].split()).endswith("2 1/4 h = 120 min + 15 min = 135 min")
