"""Multiplying, dividing and patterns are marked as a teacher would mark them."""

from random import Random

import pytest

from app.engine.catalog import SKILLS
from app.engine.errors import BadInput
from app.engine.quiz.skill import EASY
from tests.support.quiz import exercise, mark, value


@pytest.mark.parametrize("typed", ["2, 8", "8 2", "2x8", "8 × 2", "2*8"])
def test_a_factor_pair_may_be_typed_as_a_product(typed):
    assert mark(exercise("multiples", "factor-pairs", "missing", 16, 2), typed).right


def test_a_sum_that_is_copied_is_sent_back_for_a_multiplication():
    with pytest.raises(BadInput, match="number of groups"):
        mark(exercise("equal-groups", "multiplying", "repeated", 3, 4), "4 + 4 + 4")


@pytest.mark.parametrize(
    ("question", "typed", "mistake"),
    [
        (("number-patterns", "growing-shapes", "count", 5, 3, 6), "15", "start-forgotten"),
        (("number-patterns", "growing-shapes", "count", 5, 3, 6), "18", "figure-number-times-step"),
        (("step-stories", "remainders", "story", 0, "left", 43, 0, 5), "8", "groups-for-remainder"),
        (("step-stories", "remainders", "story", 0, "left", 43, 0, 5), "2", "room-for-remainder"),
        (("times-tables", "multiply", "fact", 7, 0), "7", "times-zero-as-times-one"),
    ],
)
def test_a_mistake_is_true_of_its_wrong_answer(question, typed, mistake):
    right, mistakes = mark(exercise(*question), typed)
    assert (right, [each.id for each in mistakes]) == (False, [mistake])


def test_of_two_places_for_parentheses_either_can_be_right():
    skill, rng = SKILLS["calculations/place-parentheses"].skill.at(EASY), Random(0)
    asked = [skill.exercise(skill.deal(rng)) for _question in range(20)]
    assert {value(each.answer.right) == value(each.given) for each in asked} == {True, False}
