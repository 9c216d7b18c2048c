"""How the topics read what a child types, and how they write their answers."""

import pytest

from app.engine.errors import BadInput
from tests.support.quiz import exercise, mark


@pytest.mark.parametrize("typed", ["5/4", "10/8", "1 1/4", "1.25", "1¼", " 5 / 4 "])
def test_any_equal_answer_is_right(typed):
    assert mark(exercise("fractions", "add", "add", "+", 1, 2, 3, 4), typed).right


@pytest.mark.parametrize(
    ("question", "typed", "said"),
    [
        (("fractions", "simplify", "simplify", 3, 4, 4), "6/8", "That is equal. Now simplify it"),
        (("fractions", "simplify", "simplify", 3, 4, 4), "0.75", "write it as a fraction"),
        (("ratios", "simplify", "simplify", 2, 3, 4), "4:6", "That is equal. Now simplify it"),
        (("ratios", "simplify", "simplify", 2, 3, 4), "2", "with a colon"),
        (("ratios", "simplify", "simplify", 2, 3, 4), "2:0", "can't be 0"),
        (("percents", "convert", "percent", 33), "33/100", "Now write it as a decimal"),
        (("percents", "convert", "percent", 50), "½", "Now write it as a decimal"),
        (("percents", "convert", "decimal", 33), "33/100", "Now write it as a percent"),
        (("percents", "convert", "fraction", 35), "35/100", "Now write it as a percent"),
        (("percents", "convert", "fraction", 35), "70/2", "Now write it as a percent"),
        (("decimals", "compare", "round", "29.596", 2), "148/5", "Now write it as a decimal"),
        (("negatives", "multiply", "multiply", "÷", -4, 3), "-12/3", "Work it out"),
        (("equations", "one-step", "multiply", 3, 0, 0, 4), "12/3", "Work it out"),
    ],
)
def test_an_answer_in_another_form_than_was_asked_costs_nothing(question, typed, said):
    with pytest.raises(BadInput, match=said):
        mark(exercise(*question), typed)


@pytest.mark.parametrize(
    ("question", "typed", "said"),
    [
        (("percents", "convert", "percent", 33), "33%", "Write it as a decimal"),
        (("percents", "change", "change", 80, 50, "fall"), "80% increase", "the price falls"),
        (("percents", "change", "change", 20, 50, "rise"), "down 20%", "the price rises"),
        (("ratios", "scale", "rate", 0, 3, 5, 8), "40%", "no % sign"),
        (("ratios", "scale", "rate", 0, 3, 5, 8), "2-5/12", "in place of the dash: 2 5/12"),
    ],
)
def test_a_refusal_names_what_to_change(question, typed, said):
    with pytest.raises(BadInput, match=said):
        mark(exercise(*question), typed)


def test_a_decimal_may_end_in_a_period():
    assert mark(exercise("percents", "convert", "percent", 33), "0.33.").right


@pytest.mark.parametrize("typed", ["35", "35%", "35 %", "35 percent", "35 per cent", "35 PERCENT"])
def test_a_percent_is_read_with_or_without_its_sign(typed):
    assert mark(exercise("percents", "convert", "decimal", 35), typed).right


@pytest.mark.parametrize("typed", ["16.67", "16.7", "50/3"])
def test_a_slip_that_never_ends_is_named_when_it_is_rounded(typed):
    [named] = mark(exercise("percents", "change", "change", 20, 50, "rise"), typed).mistakes
    assert str(named.name) == "The change divided by the new amount"


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        *(
            (("ratios", "scale", "rate", 0, 3, 5, 8), cost)
            for cost in ("$40", "40$", "$ 40.00", "＄40", "40 dollars", "$40 dollars")
        ),
        *((("ratios", "scale", "rate", 1, 3, 4, 9), x) for x in ("36L", "36 l", "36 litres")),
        (("ratios", "scale", "rate", 3, 3, 4, 9), "36 mi"),
        *(
            (("percents", "change", "change", 20, 50, "fall"), fall)
            for fall in ("20", "-20%", "−20", "20% decrease", "Down 20%")
        ),
        (("percents", "change", "change", 20, 50, "rise"), "+20% increase"),
        (("decimals", "compare", "round", "29.596", 2), "29.6"),
        (("decimals", "multiply", "multiply", "0.5", "0.2"), "1/10"),
        (("fractions", "simplify", "simplify", 3, 4, 4), "¾"),
        *(
            (("equations", "both-sides", "linear", 3, 1, 1, -4), x)
            for x in ("x=-4", "-4=x", "-4 = X", "(−4)", "x = (-4)")
        ),
        (("fractions", "add", "add", "+", 1, 2, 3, 4), "1 and 1/4"),
        (("fractions", "add", "add", "+", 1, 2, 3, 4), "1 AND 1/4"),
    ],
)
def test_an_answer_is_read_as_a_child_writes_it(question, typed):
    assert mark(exercise(*question), typed).right


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        (("percents", "change", "change", 20, 50, "rise"), "-20%"),
        (("percents", "convert", "percent", 33), "33/10"),
        (("percents", "convert", "fraction", 35), "0.35"),
    ],
)
def test_another_value_is_wrong_in_any_form(question, typed):
    assert not mark(exercise(*question), typed).right


@pytest.mark.parametrize(
    ("number", "places", "low", "answer"),
    [("29.596", 2, "29.59", "29.60"), ("4.972", 1, "4.9", "5.0"), ("29.51", 0, "29", "30")],
)
def test_a_rounded_answer_keeps_its_last_zero(number, places, low, answer):
    solution = exercise("decimals", "compare", "round", number, places)
    assert solution.answer.right == answer
    assert str(solution.steps[0]) == f"{number} is between {low} and {answer}."
    assert str(solution.steps[1]).endswith(f"round up to {answer}")
    [line] = solution.step_figures
    assert [line.label(each) for each in line.labeled[::2]] == [low, answer]


def test_a_rounded_root_keeps_its_last_zero():
    # The roots of x² - x - 3 are -1.3027… and 2.3027…
    assert exercise("quadratics", "rounded-roots", 1, -1, -3, 13).answer.right == "-1.30, 2.30"


def test_a_product_is_shown_with_all_its_places_before_a_zero_is_dropped():
    solution = exercise("decimals", "multiply", "multiply", "0.5", "0.2")
    assert [str(step).split()[-1] for step in solution.steps] == ["10", "0.10", "0.1"]


def test_negatives_asks_for_an_integer():
    assert "integer" in str(exercise("negatives", "add", "add", "+", -3, 8).answer.entry.hint)
