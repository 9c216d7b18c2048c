"""A workbench's answer, its steps and its call in Python all tell the same story."""

import doctest
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import product

import pytest

from app import engine
from app.engine.catalog import CATALOG
from tests.support.puzzles import WORKSHEET_PUZZLES

NUMBER = r"-?\d+(?:\.\d+|/\d+)?"


def work_out(slug, *texts):
    bench = CATALOG[slug].workbench
    values = [box.read([text]) for box, text in zip(bench.boxes, texts, strict=True)]
    return bench.solve(*values), bench.python(*values)


def run(session):
    """Run a session's lines, check that Python prints what it shows, and return that value."""
    names = dict(vars(engine))
    *imports, call = doctest.DocTestParser().get_examples(session)
    for line in imports:
        exec(line.source, names)
    result = eval(call.source, names)
    assert repr(result) == call.want.strip()
    return result


def numbers_in(value):
    return [n for each in value for n in numbers_in(each)] if isinstance(value, list) else [value]


@pytest.mark.parametrize("game", WORKSHEET_PUZZLES, ids=lambda game: game.slug)
def test_every_example_can_be_pasted_into_python(game):
    for texts in game.workbench.examples.values():
        assert run(work_out(game.slug, *texts)[1]) is not None


@pytest.mark.parametrize(
    ("slug", "texts", "meant"),
    [
        ("quadratics", ("1/9", "2/3", "1"), "-3"),
        ("quadratics", ("1", "-2/3", "1/9"), "0.33"),
        ("quadratics", ("1", "2", "1.00000000000000001"), ""),
        ("matrices", ("1/3, 0\n0, 1/7", "3 0\n0 1"), "1 0 0 1/7"),
        ("matrices", ("0.1 0.3\n0 0", "3 0\n-1 0"), "0 0 0 0"),
        ("first-digits", ("0.999999999999999999, 1",), "0.999999999999999999 1"),
        ("temperature", ("5/9", "c"), "33"),
        ("factors", ("4096",), " ".join(str(2**n) for n in range(13))),
    ],
)
def test_python_gives_the_answer_where_floats_would_not(slug, texts, meant):
    solution, session = work_out(slug, *texts)
    in_python = [Fraction(str(each)) for each in numbers_in(run(session))]
    shown = [Fraction(each) for each in re.findall(NUMBER, solution.answer)]
    assert in_python == shown == [Fraction(each) for each in meant.split()]


def test_numbers_that_one_float_would_hold_are_not_taken_for_equal():
    assert run(work_out("rotations", "0.1", "0.100000000000000001")[1]) is False


def test_a_very_long_result_says_how_much_is_cut():
    whole = repr(engine.make_sublists([*"abcdef"]))
    shown = work_out("sublists", "a b c d e f")[1].splitlines()[-1]
    assert shown == f"{whole[:5000]}… ({len(whole) - 5000:,} more characters)"


def test_a_floats_stray_digits_are_explained():
    assert work_out("temperature", "36.6", "c")[1].splitlines() == [
        ">>> C_to_F(36.6)  # a float keeps only about 16 digits",
        repr(9 * 36.6 / 5 + 32),
    ]


def hundredths(number):
    return Decimal(number).quantize(Decimal("0.01"), ROUND_HALF_UP)


def test_the_roots_in_the_steps_round_to_the_answer():
    longer = 0
    for a, b, c in product((1, 2, 7), range(8), range(-12, 0)):
        solution, _ = work_out("quadratics", str(a), str(b), str(c))
        shown = [step.split()[-1] for step in solution.steps if step.startswith("x = ")]
        assert [*map(hundredths, shown)] == [*map(Decimal, solution.answer.split(", "))], (a, b, c)
        longer += any(re.search(r"\.\d{4}", each) for each in shown)
    assert 0 < longer < 50


@pytest.mark.parametrize(
    ("slug", "texts", "shown", "answer"),
    [
        ("quadratics", ("2", "0", "-3"), "≈ 1.2247", "-1.22, 1.22"),
        ("quadratics", ("1", "-0.2498", "0.01560001"), "= 0.1249", "0.12"),
        ("quadratics", ("0.0001", "0", "-0.0002"), "√0.00000008 ≈ 0.0002828.", "-1.41, 1.41"),
        ("temperature", ("0.00277", "c"), "≈ 32.00499", "32.00 °F"),
        ("temperature", ("32.00899", "f"), "≈ 0.00499", "0.00 °C"),
    ],
)
def test_a_step_has_enough_decimals_to_show_the_rounding(slug, texts, shown, answer):
    solution, _ = work_out(slug, *texts)
    assert solution.answer == answer
    assert any(step.endswith(shown) for step in solution.steps), solution.steps
