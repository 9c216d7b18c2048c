from fractions import Fraction

import pytest

from app.engine.curriculum.skills import SKILLS
from app.engine.errors import BadInput
from app.engine.quiz.figures.relations import DoubleNumberLine
from app.engine.spelling import Spelling


def is_right(skill_id, arguments, typed):
    skill = next(each for each in SKILLS if each.id == skill_id)
    return skill.exercise([skill_id, *arguments]).answer.mark(typed, Spelling()).is_right


@pytest.mark.parametrize(
    ("skill_id", "arguments", "typed"),
    [
        ("percents/change-and-error", ["change", 0, 200, -10], "-10%"),
        ("rates/unit-rate", ["find", 0, 8, 20, False], "2.5 L/min"),
        ("rates/unit-rate", ["find", 1, 4, 3, False], "$0.75 per kilogram"),
        ("rates/with-fractions", ["story", 0, "1/4", "5/8"], "2 1/2 km/h"),
        ("signed/stories", ["rate", 1, -24, 10, 7], "-2.5 m/s"),
        ("signed/stories", ["end", 2, 8, 10, 7], "$-15.50"),
        ("signed/in-the-world", ["number", 1, "-3", False], "-3°C"),
        ("signed/grid-distances", ["between", 1, [-2, 6, 4], True, False], "4 units"),
    ],
)
def test_an_answer_is_right_as_a_student_writes_it(skill_id, arguments, typed):
    assert is_right(skill_id, arguments, typed)


@pytest.mark.parametrize("typed", ["2.5 min/L", "2.5 L/h", "/min"])
def test_a_rate_in_other_units_is_sent_back(typed):
    with pytest.raises(BadInput):
        is_right("rates/unit-rate", ["find", 0, 8, 20, False], typed)


def test_a_small_percent_is_drawn_near_the_start_of_its_line():
    start, part, whole = DoubleNumberLine(["0%", "8%", "100%"], [0, 16, 200]).places()
    assert Fraction(8, 100) < (part - start) / (whole - start) < Fraction(1, 4)
