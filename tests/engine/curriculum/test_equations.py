"""Algebra is marked as a teacher would mark it, however a student writes it down."""

import pytest

from app.engine.errors import BadInput
from tests.support.english import english
from tests.support.quiz import exercise, mark

PLANT = ("equations", "one-step-stories", "solve", 0, "1", "12", "31")
BIKE = ("equations", "two-step-stories", "solve", 0, "5", "15", "45")
SAVING = ("expressions", "from-stories", "story", 5, 3, 12)
FACTORED = ("expressions", "factor-rational", "named", "-3", [["5", "x"], ["-2", ""]])


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        (PLANT, "19 cm"),
        (PLANT, "x + 12 = 31\r\nx = 19 Centimeters"),
        (PLANT, "31 - 12 = 19\nx = 19"),
        (BIKE, "45 - 15 = 30\n30 / 5 = 6\n6 hours"),
        (FACTORED, "(5x - 2)"),
        (("systems", "stories", "story", 3, 4, 2, 5, 2, 11, 3), "$11"),
        (("slope", "similar-triangles", "slope", 0, 0, 4, -2), "m = -1/2"),
        (("variables", "dependent", "table", 3, 0, [1, 2, 3, 4]), "y = 21"),
    ],
)
def test_a_fair_answer_is_right(question, typed):
    assert mark(exercise(*question), typed).right


@pytest.mark.parametrize(
    ("question", "typed", "advice"),
    [
        (PLANT, "31 - 12 = 19", "value of x"),
        (PLANT, "31 + 12 = 43", "value of x"),
        (BIKE, "6 dollars", "only the letter x"),
        (FACTORED, "-3(5x - 2)", "only what goes in the parentheses"),
        (("equations", "one-step-stories", "write", 0, "1", "12", "31"), "19 + 12 = 31", "letter"),
    ],
)
def test_an_unfinished_answer_costs_no_turn(question, typed, advice):
    with pytest.raises(BadInput, match=advice):
        mark(exercise(*question), typed)


@pytest.mark.parametrize("typed", ["31 - 12 = 18", "31 + 12 = 43\n43 cm"])
def test_wrong_arithmetic_is_wrong(typed):
    assert not mark(exercise(*PLANT), typed).right


@pytest.mark.parametrize(
    ("question", "typed", "mistake"),
    [
        (("exponents", "write", "product", "2/3", 3), "2/3^3", "fraction-base-not-grouped"),
        (SAVING, "12x + 3", "rate-and-start-swapped"),
        (SAVING, "15x", "unlike-terms-combined"),
    ],
)
def test_a_common_slip_is_named(question, typed, mistake):
    assert [each.id for each in mark(exercise(*question), typed).mistakes] == [mistake]


def test_a_one_step_equation_shows_its_calculation():
    asked = exercise(
        "equations", "multiply-or-divide", "solve", "{p}x = {product}", "2/3", 12, False
    )
    assert english(asked.steps) == ["Divide both sides by 2/3: x = 8 ÷ 2/3 = 8 × 3/2", "So x = 12"]
