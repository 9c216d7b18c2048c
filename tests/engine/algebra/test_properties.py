"""Random algebra, with SymPy as the second opinion."""

import re
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from app.engine.algebra import polynomial, written
from app.engine.algebra.forms import FACTORED, SIMPLIFIED
from app.engine.algebra.reading import read_expression
from app.engine.algebra.solving import solve
from app.engine.algebra.tree import evaluate
from app.engine.algebra.work import read_work
from app.engine.errors import BadInput
from app.engine.quiz.kinds.equation import Equation, Inequality
from app.engine.quiz.kinds.expression import Expression
from app.engine.spelling import Spelling
from tests.support.english import english

PIECES = [*"xxxy0129+-*/^()=<.,; \n²½÷|", "99", "0.5", "^-", "(x+1)", "1/3"]
EXPRESSIONS = st.recursive(
    st.sampled_from(["x", "y", "2", "3", "7", "0.5"]),
    lambda inner: st.one_of(
        st.builds("{}{}{}".format, inner, st.sampled_from(["+", "-", "*", "/", "*-"]), inner),
        st.builds("({})^{}".format, inner, st.sampled_from([2, 3, -1])),
        st.builds("(({})({}))".format, inner, inner),
    ),
    max_leaves=7,
)
SHAPES = ["{}x+{}", "{}({}-x)", "x/{}-{}", "(x+{})/{}", "{}/{}x", "{}-({}x+1)", "{}x-{}x", "{}+{}"]


def by_sympy(text):
    import sympy

    python = re.sub(r"(?<=[\dx)])(?=[x(])", "*", text.replace("−", "-"))
    return sympy.sympify(python, rational=True)


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=20))
@settings(max_examples=60)
def test_any_text_gets_a_verdict_or_a_refusal(typed):
    kinds = [Expression("2(x + 1)", FACTORED), Equation("y = 2x"), Inequality("x > 1")]
    for kind in (*kinds, solve("2x + 1 = 9").answer):
        with suppress(BadInput):
            assert kind.mark(typed, Spelling()).given


@pytest.mark.slow
@given(EXPRESSIONS)
@settings(max_examples=200)
def test_a_value_is_what_sympy_finds(text):
    with suppress(BadInput, ZeroDivisionError):
        at = {"x": Fraction(101, 13), "y": Fraction(-37, 17)}
        value = evaluate(read_expression(text, Spelling())).at(**at)
        assert by_sympy(text).subs(at) == value


@pytest.mark.slow
@given(EXPRESSIONS.filter(lambda text: "/" not in text and "^-" not in text))
def test_a_polynomial_is_written_in_its_simplified_form(text):
    try:
        value = polynomial(text)
    except BadInput:
        reject()
    shown = written(value)
    assert Expression(shown, SIMPLIFIED).mark(shown, Spelling()).value == value


@pytest.mark.slow
def test_any_linear_shape_is_solved_as_sympy_solves_it_and_any_step_is_judged():
    rng, numbers = Random(1), ["1", "2", "3", "6", "-4", "-1", "0.5"]

    def draw():
        sides = [rng.choice(SHAPES).format(*rng.choices(numbers, k=2)) for _side in "lr"]
        difference = (by_sympy(sides[0]) - by_sympy(sides[1])).expand()
        slope, rest = difference.coeff("x"), difference.coeff("x", 0)
        return "=".join(
            sides
        ), -rest / slope if slope else "No solution" if rest else "Every number"

    drawn = [each for each in (draw() for _time in range(150)) if "x" in each[0]]
    for (equation, root), (other, its_root) in pairwise(drawn):
        exercise = solve(equation, how_many=True)
        right = english(exercise.answer.right)
        assert right == root if isinstance(root, str) else by_sympy(right) == root, equation
        lines = [each.rpartition(": ")[2] for each in english(exercise.steps)]
        assert exercise.answer.mark("\n".join(lines), Spelling()).is_right, equation
        [step] = read_work(f"{equation}\n{other}", Spelling()).steps
        assert step.is_right == (root == its_root), (equation, other)
