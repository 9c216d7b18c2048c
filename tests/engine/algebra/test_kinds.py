"""Expressions, equations and inequalities as students type them."""

from fractions import Fraction

import pytest

from app.engine.algebra import linear, polynomial, sum_of
from app.engine.algebra.forms import (
    ANY_FORM,
    AS_WRITTEN,
    EXPANDED,
    FACTORED,
    ONE_POWER,
    SIMPLIFIED,
)
from app.engine.errors import BadInput
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.equation import Equation, Inequality
from app.engine.quiz.kinds.expression import Expression
from app.engine.spelling import Spelling

POINT, COMMA = Spelling(), Spelling(NumberStyle.COMMA)


def verdict(kind, typed):
    try:
        return "right" if kind.mark(typed, POINT).is_right else "wrong"
    except BadInput:
        return "back"


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[("3x", 18), ("3 X", 18), ("2(x+1)", 14), ("(x+1)(x-2)", 28), ("(x+1)2", 14)],
        *[("1/2x", 3), ("½x", 3), ("1/2(x+2)", 4), ("x/4", 1.5), ("x/½", 12), ("x ÷ 1/2", 12)],
        *[("-x", -6), ("--x", 6), ("1+-x", -5), ("x/-2/-3", 1), ("−x²", -36), ("(-x)^2", 36)],
        *[("2×x·3*1:4", 9), ("x³", 216), ("2^-1x", 3), ("2⁻²", 0.25), ("x**2", 36), ("2^3^2", 512)],
        *[("2[x-{1+1}]", 8), ("1 1/2x", 9), ("-1½", -1.5), (".5x", 3), ("0,5x", 3), ("= x.", 6)],
        *[("３ｘ ＋ １", 19), ("𝑥 – 1", 5), ("1 000x", 6000), ("14/(x+1)", 2), ("$2x", 12)],
    ],
)
def test_an_expression_is_read_as_it_is_meant(typed, value):
    assert Expression("x", ANY_FORM).mark(typed, POINT).value.at(x=6) == value


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        *[(each, "two things") for each in ("x2", "x/2x", "6÷2(1+2)", "1/x(x+1)", "1,500x")],
        *[(each, "too big") for each in ("9^9^9^9", "(a+b+c+x)^20", "((x^99)^99)^99", "99^199")],
        ("(" * 500 + "x" + ")" * 500, "too long"),
        ("(" * 50 + "x" + ")" * 50, "too many"),
        ("-" * 150 + "x", "too many"),
        ("9" * 19, "too long"),
        ("2 3", "between two numbers"),
        ("1/(x-x)", "divides by zero"),
        ("0^0", "no value"),
        ("2^x", "integer"),
        ("2(x+1", "close it"),
        ("3x+", "missing"),
        ("3y", "only the letters a, b, c and x"),
        ("a = 3x", "no ="),
        ("x!", "sign !"),
        ("__import__('os')", "only the letters"),
        ("", "Type your answer"),
    ],
)
def test_what_cannot_be_read_is_sent_back_with_the_reason(typed, said):
    with pytest.raises(BadInput, match=said):
        Expression("x", ANY_FORM, "abc").mark(typed, POINT)


@pytest.mark.parametrize(
    ("kind", "right", "back", "wrong"),
    [
        (Expression("3x + 6", EXPANDED), "6+3x|x*3+6|x+2x+6", "3(x+2)|3x+3*2|3n+6", "3x+2|9x"),
        (
            Expression("1/2x − 2", SIMPLIFIED),
            "x/2-2|-2+0.5x|(1/2)x+(-2)",
            "x-x/2-2|2/4x-2|(x-4)/2|x/2-2+0|x/2+--(-2)",
            "x/2+2",
        ),
        (Expression("0", SIMPLIFIED, "x"), "0", "x-x|0x", "x"),
        (
            Expression("6(2x − 3)", FACTORED),
            "(2x-3)6|-6(3-2x)|6*(-3+2x)",
            "12x-18|2(6x-9)|1(12x-18)|12(x-1.5)|2*3(2x-3)|6(x+x-3)",
            "6(2x-18)",
        ),
        (Expression("4(9 + 2)", FACTORED), "4 x (2+9)", "44|36+8|2(18+4)|4(10+1)", "4(9+8)"),
        (Expression("3^-4", ONE_POWER), "3^(-4)|3⁻⁴", "1/81|9^-2|3^2*3^-6|3^(2-6)", "3^4"),
        (Expression("(−2)^4", ONE_POWER), "(-2)^4", "16", "-2^4"),
        (Expression("2 × (8 + 7)", AS_WRITTEN), "(7+8)x2|2(8+7)", "30|2*15|16+14", "2*8+7"),
        (Expression("n ÷ 2 − 5", AS_WRITTEN), "n/2-5|1/2n-5", "(n-10)/2", "5-n/2"),
        (Expression("9π", SIMPLIFIED), "9pi|9 x π", "3*3pi", "6π|28.26"),
        (Equation("3x + 5 = 26"), "26=5+3x|6x+10=52|x=(26-5)/3", "x=7|8=x|3x+5|3x+5<26", "3x=31"),
        (Equation("y = 2x + 3"), "3+2x=y|Y=2x+3", "y-3=2x|y=2(x+1)+1|2x+3|0=0", "y=3x+2|y=3"),
        (Equation("c = 5n", any_form=True), "c/n=5|n=c/5", "c=5x", "n=5c"),
        (Inequality("x > 3"), "3<x", "2x>6|x>6/2|x=3|1<x<3", "x<3|x>=3|3>x"),
        (Inequality("2x + 1 ≤ 7"), "7>=1+2x|2x+1=<7|-2x≥-6", "x≤3|6/x≥2", "2x+1<7|-2x≤-6"),
    ],
)
def test_an_equal_answer_in_another_form_is_sent_back(kind, right, back, wrong):
    expected = {kind.right: "right"}
    for name, texts in {"right": right, "back": back, "wrong": wrong}.items():
        expected |= dict.fromkeys(texts.split("|"), name)
    assert {typed: verdict(kind, typed) for typed in expected} == expected


def test_a_decimal_comma_is_stored_as_a_point():
    marked = Expression("1.125x", SIMPLIFIED).mark("1,125x", COMMA)
    assert (marked.is_right, marked.given) == (True, "1.125x")


def test_a_slip_is_a_text_a_polynomial_or_a_number():
    kind = Expression("3x + 6", EXPANDED)
    value = kind.mark("2+3x", POINT).value
    slips = ["3x + 2", polynomial("3x") + 2, "3x", 2]
    assert [kind.is_same(value, each) for each in slips] == [True, True, False, False]
    solved = Inequality("x > 3")
    assert solved.is_same(solved.mark("3>x", POINT).value, "x < 3")


def test_terms_are_written_as_in_a_textbook():
    texts = [
        linear(1, -3),
        linear(0, -3),
        linear(0),
        linear(11, 1),
        sum_of(2, (Fraction(-1, 2), "n")),
    ]
    assert texts == ["x − 3", "−3", "0", "11x + 1", "2 − 1/2n"]
