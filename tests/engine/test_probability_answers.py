"""The forms in which a probability may be typed."""

import pytest

from app.engine.errors import BadInput
from app.engine.quiz.kinds.probability import Probability
from app.engine.spelling import Spelling


@pytest.mark.parametrize("typed", ["3/8", "6/16", "0.375", "37.5%", "37.5 percent"])
def test_any_equal_form_is_right(typed):
    assert Probability(6, 16).mark(typed, Spelling()).is_right


@pytest.mark.parametrize("typed", ["46", "0.46%", "0.5", "23/50"])
def test_another_number_is_wrong(typed):
    assert not Probability(6, 13).mark(typed, Spelling()).is_right


@pytest.mark.parametrize("typed", ["0.46", "0.462", "46%", "46.15%"])
def test_a_rounded_one_costs_no_turn(typed):
    with pytest.raises(BadInput, match="That is close"):
        Probability(6, 13).mark(typed, Spelling())
