"""Grade 8's geometry and functions take fair answers, and can't be answered without the math."""

from fractions import Fraction
from random import Random

import pytest

from app.engine.curriculum.functions.story_graphs import draw_match, is_curved, is_varied
from app.engine.curriculum.geometry.pythagoras import box
from app.engine.curriculum.geometry.pythagoras_stories import story
from app.engine.curriculum.geometry.round_volumes import volume
from app.engine.curriculum.geometry.similar import draw_similar
from app.engine.errors import BadInput
from app.engine.quiz.skill import EASY, HARD, LEVELS
from tests.support.quiz import mark


def test_a_box_takes_the_length_that_comes_from_a_rounded_base_diagonal():
    exercise = box(8, 5, 5, False)  # √114 is 10.68, but 9.4 and 5 give 10.65
    verdicts = [mark(exercise, each).right for each in ("10.5", "10.6", "10.7", "10.8")]
    assert verdicts == [False, True, True, False]


def test_a_rounded_multiple_of_pi_costs_no_turn():
    cone = volume(False, "cone", 4, 11, 0, False)
    with pytest.raises(BadInput, match="exact"):
        mark(cone, "58.67 pi")
    assert mark(cone, "176/3 pi").right
    assert not mark(cone, "58.2 pi").right


def test_the_height_of_a_screen_is_drawn_upright():
    figure = story(4, 31, 16, True).figure
    assert figure.sides[0] == 16
    assert (figure.points[1] - figure.points[0]).real == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("level", LEVELS)
def test_no_graph_of_a_story_stands_out_by_its_form(level):
    for seed in range(10):
        _story, graphs, _right = draw_match(level, Random(seed))
        assert all(is_varied(*each) and is_curved(*each) == (level == HARD) for each in graphs)


def test_the_easy_scale_factor_is_not_always_the_same():
    draws = [draw_similar(EASY, Random(seed)) for seed in range(20)]
    assert {Fraction(new, old) for _shape, old, new, *_rest in draws} == {2, 3}
