"""Fractions are marked as a teacher would mark them, and their steps leave out no hard part."""

import pytest

from app.engine.errors import BadInput
from tests.support.english import english
from tests.support.quiz import exercise, mark

HALF_IN_SIXTHS = ("equivalents", "missing", 1, 2, 3, 6, True, False)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (HALF_IN_SIXTHS, "3/6", "5/6"),
        (("equivalents", "missing", 1, 2, 3, 6, False, False), "3 / 6", "3/4"),
        (("simple-equivalents", "missing", 1, 2, 2, 4, True), "2/4", "1/4"),
        (("whole-numbers", "fraction", 3, 4, False), "12/4", "7/4"),
        (("decompose", "missing", [4, 5], 12, False), "5/12", "9/12"),
        (("tenths-and-hundredths", "rename", 3, True, False), "30/100", "3/100"),
        (("tenths-and-hundredths", "missing", 6, 38), "38/100", "92/100"),
        (("as-decimals", "fraction", 308, 100, False), "3 8/100", "3 8/10"),
        (("times-a-whole", "product", 5, 3, 4), "15/4", "8/4"),
    ],
)
def test_an_answer_as_a_child_writes_it_is_right_or_has_its_mistake_named(question, right, wrong):
    asked = exercise("fractions", *question)
    assert mark(asked, right).right
    assert mark(asked, wrong).mistakes


@pytest.mark.parametrize("typed", ["1/2", "6/2", "1 3/6"])
def test_a_fraction_that_does_not_fill_the_gap_is_sent_back(typed):
    with pytest.raises(BadInput):
        mark(exercise("fractions", *HALF_IN_SIXTHS), typed)


@pytest.mark.parametrize(
    ("question", "working"),
    [
        (("whole-numbers", "whole", 4, 6, False), "24 ÷ 6 = 4"),
        (("add-like-mixed", "sum", "+", 9, 13, 5, False), "7/5 = 1 2/5"),
        (("as-division", "mixed", 30, 7), "30/7 = 28/7 + 2/7"),
        (("multiply-mixed", "product", 5, 1, 13, 4, True), "15 + 5/4 = 16 1/4"),
    ],
)
def test_the_steps_show_where_the_wholes_come_from(question, working):
    assert working in " ".join(english(exercise("fractions", *question).steps))
