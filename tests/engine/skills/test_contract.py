"""What every skill in the catalog keeps to. A new skill needs no entry here."""

import json
import re
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from app.engine.catalog import SKILLS
from app.engine.errors import BadInput
from app.engine.spelling import Spelling
from tests.support.english import english
from tests.support.quiz import mark, sample, value

OPERAND = r"(?:\((?:-?[\d.]+ [-+] )?-?[\d.]+\)|-?[\d.]+(?:/\d+)?)(?:²|\^\d)?"
SUM = re.compile(rf"(?<![^ ])({OPERAND}(?: [-+×÷] {OPERAND})+) ([=≈]) (-?\d+(?:[./]\d+)?)")


@pytest.fixture(params=SKILLS)
def skill_id(request):
    return request.param


def exercises(skill_id, count):
    return [exercise for _, exercise in sample(skill_id, count)]


def test_a_question_survives_being_stored(skill_id):
    dealt = SKILLS[skill_id].skill.deal(Random(1))
    assert json.loads(json.dumps(dealt)) == dealt


def test_the_answer_that_is_shown_is_right(skill_id, count):
    for each in exercises(skill_id, count):
        assert mark(each, english(each.answer.right)).right, each.question.prompt


def test_the_steps_end_in_the_answer(skill_id, count):
    for each in exercises(skill_id, count):
        last = english(each.steps[-1]).replace("−", "-").removesuffix(".")
        right = f" {each.answer.right}"
        assert last.endswith((right, right.replace(", ", " and "))), each.steps


def false_sums(step):
    sums = [] if re.search(r"√|x²", step) else SUM.findall(step.replace("−", "-"))
    allowed = {"=": 0, "≈": Fraction(1, 2000)}
    return [left for left, sign, right in sums if abs(value(left) - value(right)) > allowed[sign]]


@pytest.mark.parametrize("left", ["7 − 9", "1/2 + 1/3", "(-2)² - 4 × 0.5", "2^3 ÷ (1 + 3)"])
def test_a_false_sum_would_be_found(left):
    assert false_sums(f"So {left} = 5") == [left.replace("−", "-")]


def test_every_sum_in_the_steps_is_true(skill_id, count):
    for step in {step for each in exercises(skill_id, count) for step in english(each.steps)}:
        assert not false_sums(step), step


def test_a_negative_answer_is_not_asked_for_as_a_whole_number(skill_id, count):
    for each in exercises(skill_id, count):
        assert not (
            "whole number" in english(each.answer.entry.hint) and "-" in english(each.answer.right)
        )


def test_every_figure_is_described(skill_id, count):
    for each in exercises(skill_id, count):
        figures = filter(None, [each.figure, *each.step_figures])
        assert all(len(english(figure.alt)) > 20 for figure in figures)


def wrong_values(exercise, others):
    """Read some other answers, and this question's with its last digit changed or cut."""
    right = english(exercise.answer.right)
    changed = (re.sub(r"\d(?=\D*$)", digit, right) for digit in ("", "1", "2", "3"))
    for typed in (*others, *changed, *(each.value for each in exercise.answer.entry.buttons)):
        with suppress(BadInput):
            if not (marked := exercise.answer.mark(typed, Spelling())).is_right:
                yield marked.value


@pytest.mark.slow
def test_the_mistakes_that_are_declared_are_those_that_can_be_made(skill_id, count):
    """A slip's value counts only where it is not the right one.

    A slip that is a test can't be asked for a value, so it may be named only if it is declared, and
    the skill's own test should give an answer that it fits.
    """
    named, tested, asked = set(), set(), exercises(skill_id, count)
    for place, each in enumerate(asked):
        right = each.answer.mark(english(each.answer.right), Spelling()).value
        for mistake, slip in (each.slips() if callable(each.slips) else each.slips).items():
            if callable(slip):
                tested.add(mistake)
            elif not each.answer.is_same(right, slip):
                named.add(mistake)
        for wrong in wrong_values(each, [english(asked[place - 1].answer.right), "1", "2", "3"]):
            named.update(each.diagnose(wrong))
    assert named <= set(SKILLS[skill_id].skill.mistakes) <= named | tested
