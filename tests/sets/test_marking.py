"""What makes a question usable, and how each kind is marked."""

from random import Random

import pytest

from app.engine.errors import BadInput
from app.engine.sets.dealing import shuffled
from app.engine.sets.marking import mark
from app.engine.sets.questions import Answer, Kind, SetQuestion, checked


def question(kind, *answers, **fields):
    """An answer that starts with ~ is wrong."""
    given = [Answer(each.removeprefix("~"), each[0] != "~") for each in answers]
    return checked(SetQuestion(Kind(kind), "Which?", given, **fields))


@pytest.mark.parametrize(
    ("accepted", "typed", "is_right"),
    [
        ("The Milky Way", "  the  MILKY way ", True),
        ("Milky Way", "milkyway", True),
        ("l'été", "L’ÉTÉ", True),
        ("café", "cafe\u0301", True),
        ("Straße", "STRASSE", True),
        ("café", "cafe", False),
        ("7/8", "14/16", False),
        ("1 1/2", "11/2", False),
        ("x²", "x2", False),
    ],
)
def test_a_typed_answer(accepted, typed, is_right):
    assert mark(question("typed", "other", accepted), typed).is_right is is_right


def test_a_set_can_let_accents_go():
    assert mark(question("typed", "Café"), "cafe", ignores_accents=True).is_right


@pytest.mark.parametrize(
    ("right", "tolerance", "typed", "is_right"),
    [
        ("7/8", "", "0.875", True),
        ("0.875", "", "14/16", True),
        ("7/8", "", "0.88", False),
        ("3.14", "0.01", "3.15", True),
        ("3.14", "0.01", "3.151", False),
        ("-3", "", "−3", True),
    ],
)
def test_a_number(right, tolerance, typed, is_right):
    assert mark(question("number", right, tolerance=tolerance), typed).is_right is is_right


@pytest.mark.parametrize(
    ("typed", "is_right"), [("a\nc", True), ("c\r\na\n", True), ("a", False), ("a\nb\nc", False)]
)
def test_several_is_right_only_with_exactly_those(typed, is_right):
    assert mark(question("several", "a", "~b", "c"), typed).is_right is is_right


def test_any_one_of_several_right_choices_is_right():
    asked = question("any", "2", "3", "~4")
    assert [mark(asked, each).is_right for each in "234"] == [True, True, False]


def test_choices_that_differ_only_in_case_are_told_apart():
    asked = question("choice", "Paris", "~paris")
    assert [mark(asked, each).is_right for each in ("Paris", "paris")] == [True, False]


@pytest.mark.parametrize(
    ("kind", "typed"), [("choice", "3"), ("several", ""), ("typed", " "), ("number", "many")]
)
def test_what_is_no_answer_is_refused_and_not_marked(kind, typed):
    with pytest.raises(BadInput):
        mark(question(kind, "1", "~2"), typed)


@pytest.mark.parametrize(
    ("arguments", "fields", "cause"),
    [
        (["choice", "a"], {}, "2 to 6 choices"),
        (["choice", "a", *(f"~{n}" for n in range(6))], {}, "has 7"),
        (["choice", "a b", "~a  b"], {}, "both “a b”"),
        (["choice", "~a", "~b"], {}, "No choice is marked"),
        (["choice", "a", "b"], {}, "only one"),
        (["typed", "~a"], {}, "no right answer"),
        (["number", "ten"], {}, "not a number"),
        (["number", "1"], {"tolerance": "-1"}, "below 0"),
        (["typed", "a"], {"seconds": 4}, "from 5 to 600"),
        (["typed", "a"], {"picture": "1"}, "Describe the picture"),
    ],
)
def test_an_unusable_question_is_refused_with_the_cause(arguments, fields, cause):
    with pytest.raises(BadInput, match=cause):
        question(*arguments, **fields)


def test_shuffling_keeps_true_first_and_none_of_the_above_last():
    def orders(*answers):
        dealt = (shuffled(question("choice", *answers), Random(seed)) for seed in range(30))
        return {tuple(answer.text for answer in each.answers) for each in dealt}

    assert orders("False", "~True") == {("True", "False")}
    last = "None of the above"
    assert orders(last, "~a", "~b") == {("a", "b", last), ("b", "a", last)}
