"""Thousands may be typed as the questions show them."""

import re
from fractions import Fraction

import pytest

from app.engine.curriculum.skills import SKILLS
from app.engine.errors import BadInput
from app.engine.measures import units
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.number import DECIMAL, FRACTION, MIXED, NUMBER, SIMPLEST, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.kinds.rounded import Rounded
from app.engine.quiz.kinds.times import TwoUnits
from app.engine.spelling import Spelling
from tests.support.english import english
from tests.support.quiz import sample

POINT, COMMA = map(Spelling, NumberStyle)


@pytest.mark.parametrize(
    ("answer", "with_point", "with_comma"),
    [
        *((Number(4500, each), "4,500", "4 500") for each in (NUMBER, DECIMAL, FRACTION, MIXED)),
        (Number(4500, DECIMAL), "= 4,500.", "4\u202f500"),
        (Number(4500, NUMBER), "$4,500", "4 500 $"),
        (Number(Fraction("4500.125"), DECIMAL), "4,500.125", "4 500,125"),
        (Number(Fraction(1001, 2), SIMPLEST), "1,001/2", "1001/2"),
        (Quantity(4500, units.G, DECIMAL), "4,500 g", "4 500 g"),
        (Rounded(Fraction("4500.2"), 0), "x = 4,500", "x = 4 500"),
        (TwoUnits(4500, units.KG, units.G), "4,500 g", "4 500 g"),
    ],
)
def test_thousands_are_read_in_the_students_own_style(answer, with_point, with_comma):
    assert answer.mark(with_point, POINT).is_right
    assert answer.mark(with_comma, COMMA).is_right


def test_a_wrong_number_of_thousands_is_wrong_and_is_kept_as_it_was_typed():
    marked = Number(450, DECIMAL).mark("4,500", POINT)
    assert (marked.is_right, marked.given, marked.value) == (False, "4,500", 4500)


@pytest.mark.parametrize(
    ("right", "typed", "spelling"),
    [("4.125", "4,125", POINT), ("4500", "4.500", POINT), ("4500", "4.500", COMMA)],
)
def test_the_other_styles_mark_is_still_asked_about(right, typed, spelling):
    with pytest.raises(BadInput, match="two things"):
        Number(Fraction(right), DECIMAL).mark(typed, spelling)


@pytest.mark.slow
def test_every_skill_takes_its_answers_with_their_thousands_marked():
    refused = {}
    for skill_id in (skill.id for skill in SKILLS):
        for _arguments, each in sample(skill_id, 15):
            right = english(each.answer.right)
            marked = re.sub(r"(?<![\d.])[1-9]\d{3,}", lambda run: f"{int(run[0]):,}", right)
            if each.answer.entry.options or not re.search(r"\d,\d{3}", marked):
                continue
            for spelling in (POINT, COMMA):
                typed = spelling.number_style.write(marked)
                try:
                    assert each.answer.mark(typed, spelling).is_right, (skill_id, typed)
                except BadInput:
                    refused[skill_id, spelling.number_style] = typed
    assert refused == {}
