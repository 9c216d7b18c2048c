"""What makes a question usable, and how each kind is marked."""

from random import Random

import pytest

from app.engine.errors import BadInput
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import Kind, SetQuestion, checked
from app.engine.spelling import Spelling


def mark(question, typed, ignores_accents=False):
    return question.answer_kind(ignores_accents).mark(typed, Spelling())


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


@pytest.mark.parametrize(
    ("accepted", "right", "wrong"),
    [
        (r"\(\frac{1}{2}\)", ["1/2", "½", "1 / 2", r"\frac{1}{2}"], ["12", "2/4", "2/1"]),
        (r"\(\dfrac23\)", ["2/3"], ["23"]),
        (r"\(2\frac{1}{2}\)", ["2 1/2", "2½"], ["21/2"]),
        (r"\(-\frac{x+1}{2y}\)", ["-(x+1)/(2y)"], ["-x+1/2y", "-(x+1)/2y"]),
        (r"\(\frac{1}{2}x\)", ["1/2 x", "(1/2)x"], ["1/(2x)"]),
        (r"\(\frac{2x}{3}\)", ["2x/3", "(2x)/3"], ["2/3x"]),
        (r"\(x^2\)", ["x²", "x^(2)"], ["x2", "x³", "x₂"]),
        (r"\(x^{2y}\)", ["x^(2y)"], ["x^2y", "x²y"]),
        (r"\(10^{-12}\)", ["10^-12", "10⁻¹²"], ["10-12", "10⁻¹2"]),
        (r"\(2\sqrt{3}\)", ["2√3", "2 sqrt(3)", "2sqrt3"], ["23"]),
        (r"\(\sqrt{x+1}\)", ["sqrt(x+1)"], ["√x+1"]),
        (r"\(x \le 2\pi\)", ["x ≤ 2π", "x<=2pi"], ["x<2pi"]),
        (r"\(3 \times 10^4\)", ["3×10⁴", "3*10^4", "3 x 10^4"], ["3x104"]),
        (r"\(90^\circ\)", ["90°"], ["900"]),
        (r"\(9\text{ cm}^2\)", ["9 cm²"], ["9 cm"]),
        (r"4\(\textbf{7}\)2", ["472"], ["7"]),
        ("9 cm²", ["9 cm^2", "9cm^2"], ["9 cm^3", "9 cm"]),
        ("9 cm^2", ["9 cm²"], ["9 cm³"]),
        ("2³", ["2^3"], ["23", "8"]),
        ("H₂O", ["H2O", "h_2o"], ["H²O", "HO"]),
        (r"\(CO_2\)", ["CO2", "CO₂"], ["CO"]),
        ("101₂", ["101_2"], ["1012"]),
        ("cœur", ["coeur", "COEUR"], ["cour"]),
        ("soeur", ["sœur"], ["seur"]),
        ("don't", ["don´t", "don`t", "don′t"], ["dont"]),
        ("isn't", ["isn´t"], ["is not"]),
        ("I am tired.", ["I am tired"], ["I am tired?", "I am tire"]),
        ("I am hungry", ["I am hungry."], ["I am hungry?"]),
        ("I am 12.", ["I am 12"], ["I am 1.2"]),
        ("¿Cómo estás?", ["cómo estás", "Cómo estás?"], ["como estas", "Cómo estás."]),
        ("a lot", ["a  lot", "a\u00a0lot", "a\u200b lot"], ["a loot"]),
        ("2xy + 1", ["2 x y+1"], ["2x+1"]),
        (r"\(\sin x\)", ["sin x", "sinx"], ["sin"]),
        (r"\(\log_2 8\)", ["log_2 8", "log2 8", "log₂8", "log2(8)"], ["log28", "log_28"]),
        ("Na⁺", ["Na+", "Na^+"], ["Na", "Na-"]),
        ("Na+", ["Na⁺"], ["Na⁻"]),
        ("SO₄²⁻", ["SO4^2-", "SO4 2-", "SO42-", "SO_4^(2-)"], ["SO4-", "SO4^2"]),
        ("4ᵗʰ", ["4th"], ["4"]),
        (r"\(2^{nd}\)", ["2nd", "2ⁿᵈ"], ["2"]),
        ("2ⁿ", ["2^n"], ["2n"]),
        ("9 m²", ["9 m2", "9m2"], ["9 m3"]),
        ("9 cm³", ["9 cm3"], ["9 cm2"]),
        ("你好。", ["你好", "你 好", "你好！"], ["你好？", "你"]),
        ('He said "hi."', ['He said "hi"', "He said “hi”."], ["He said hi", 'He said "hi?"']),
        ("I am cold.", ["I am cold!"], ["I am cold?"]),
        ("0.45", [".45", "0.450", "0.45."], ["45", "9/20", "-.45", "0.045", "45%"]),
        ("1,000 km", ["1000 km", "1000km"], ["1000", "1.0 km", "10,00 km"]),
        ("1,000", ["1000"], ["100", "1"]),
        ("$5.00", ["$5"], ["$500", "$50", "€5"]),
        ("8", ["8.", "8.0"], ["80", "08", "16/2", "8!"]),
        ("007", ["007."], ["7"]),
        ("29.60", ["29.60."], ["29.6", "29.600"]),
        ("iki", ["İki", "İKİ"], ["ıkı"]),
        ("kış", ["KIŞ"], ["kiş", "KİŞ"]),
        ("Irmak", ["ırmak"], ["armak"]),
    ],
)
def test_an_answer_is_right_however_a_keyboard_spells_it(accepted, right, wrong):
    asked = question("typed", accepted)
    assert [each for each in right + wrong if mark(asked, each).is_right] == right


@pytest.mark.parametrize(
    ("accepted", "typed"),
    [
        *[("5!", "5"), ("n!", "n"), ("3.", "3"), (".5", "5"), ("0.3...", "0.3"), (".", "?")],
        *[("<=", "≤"), ("pi", "π"), ("`a`", "'a'"), ("var_1", "var1"), ("(1,2)", "1,2")],
    ],
)
def test_a_sign_that_is_the_point_of_an_answer_still_counts(accepted, typed):
    assert not mark(question("typed", accepted), typed).is_right


def test_a_listed_wrong_answer_is_wrong_though_it_differs_only_in_its_period():
    asked = question("typed", "I am tired.", "~I am tired")
    assert [mark(asked, each).is_right for each in ("i am tired.", "i am tired")] == [True, False]


def test_a_listed_wrong_answer_may_differ_only_in_a_space_or_a_zero():
    asked = question("typed", "everyday", "~every day", "2.5", "~2.50")
    typed = ("everyday", "every day", "2.5", "2.50")
    assert [mark(asked, each).is_right for each in typed] == [True, False, True, False]


def test_enye_is_a_letter_even_where_accents_go():
    asked = question("typed", "Añón")
    marks = [mark(asked, each, ignores_accents=True) for each in ("AÑON", "an\u0303on", "anón")]
    assert [each.is_right for each in marks] == [True, True, False]
    assert {each.value for each in marks} == {"anon"}  # which older rulings are named by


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
        dealt = (
            question("choice", *answers).shuffled(Random(seed), Spelling()) for seed in range(30)
        )
        return {tuple(answer.text for answer in each.answers) for each in dealt}

    assert orders("False", "~True") == {("True", "False")}
    last = "None of the above"
    assert orders(last, "~a", "~b") == {("a", "b", last), ("b", "a", last)}
