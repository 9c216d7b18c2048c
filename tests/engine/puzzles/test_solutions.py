"""A workbench's answer, its steps and its call in Python all tell the same story."""

import doctest
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import product

import pytest

from app import engine
from app.engine.catalog import CATALOG
from app.engine.errors import BadInput
from app.engine.spelling import Spelling
from tests.support.english import english
from tests.support.puzzles import WORKSHEET_PUZZLES

NUMBER = r"-?\d+(?:\.\d+|/\d+)?"


def work_out(slug, *texts):
    bench = CATALOG[slug].workbench
    values = [
        box.read([english(text)], Spelling()) for box, text in zip(bench.boxes, texts, strict=True)
    ]
    return bench.solve(*values), english(bench.python(*values))


def changed(slug, typed):
    """Work out the first example, with other texts in some of its boxes."""
    return work_out(slug, *(CATALOG[slug].workbench.example() | typed).values())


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
    shown = [Fraction(each) for each in re.findall(NUMBER, english(solution.answer.right))]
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
        shown = [step.split()[-1] for step in english(solution.steps) if step.startswith("x = ")]
        assert [*map(hundredths, shown)] == [
            *map(Decimal, english(solution.answer.right).split(", "))
        ], (
            a,
            b,
            c,
        )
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
    assert english(solution.answer.right) == answer
    assert any(step.endswith(shown) for step in english(solution.steps)), solution.steps


@pytest.mark.parametrize(
    ("slug", "typed", "answer", "returned"),
    [
        ("quadratics", {"a": "2", "b": "−1/2", "c": "-3"}, "-1.11, 1.36", "[-1.11, 1.36]"),
        ("quadratics", {"a": "1", "b": "0", "c": "1"}, "none", "[]"),
        (
            "matrices",
            {"a": "0 1\r\n1 0", "b": "[1, 2, 3, .5]"},
            "[[3, 0.5], [1, 2]]",
            "[3, 0.5, 1, 2.0]",
        ),
        ("bishop", {"start": "A7", "end": "a 6"}, "impossible", "-1"),
        ("knight", {"start": "a1", "end": "h8"}, "6 moves", "6"),
        ("temperature", {"degrees": "37 °C", "scale": "c"}, "98.6 °F", "98.6"),
        ("temperature", {"degrees": "100", "scale": "f"}, "37.78 °C", str(340 / 9)),
        (
            "factors",
            {"n": "1,001"},
            "1, 7, 11, 13, 77, 91, 143, 1001",
            "[1, 7, 11, 13, 77, 91, 143, 1001]",
        ),
        ("rotations", {"first": "['hot dog', 09]", "second": "9, hot dog"}, "1 move", "1"),
        ("rotations", {"first": "A, b, a, B", "second": "a, B, A, b"}, "2 moves", "2"),
        (
            "rotations",
            {"first": "fish and chips, pie", "second": "pie, fish and chips"},
            "1 move",
            "1",
        ),
        (
            "sublists",
            {"items": "a, A"},
            "[a], [A], [a, A], [A, a]",
            "[['a'], ['A'], ['a', 'A'], ['A', 'a']]",
        ),
        ("quadratics", {"a": "1/9", "b": "2/3", "c": "1"}, "-3", "[-3.0]"),
        ("odds-evens", {"numbers": "101 203 304\r\n405 507 608"}, "odds win", "'odds win'"),
        ("odds-evens", {"numbers": "101\t203\t304\r\n405\t507\t608"}, "odds win", "'odds win'"),
        (
            "first-digits",
            {"numbers": "101 203\r\n104 205"},
            "[101, 104], [203, 205]",
            "[[101, 104], [203, 205]]",
        ),
        ("rotations", {"first": "a b", "second": "a and b"}, "0 moves", "0"),
        ("rotations", {"first": "a b", "second": "a"}, "no rotation", "False"),
        ("odds-evens", {"numbers": "1\r\n2\r\n-4"}, "evens win", "'evens win'"),
        ("first-digits", {"numbers": "-51, 0.5, 5"}, "[-51, 5], [0.5]", "[[-51, 5], [0.5]]"),
        ("sublists", {"items": "x, x"}, "[x], [x, x]", "[['x'], ['x', 'x']]"),
        ("word-count", {"text": "<b>Hi</b> hi"}, "b 2, hi 2", "[['b', 2], ['hi', 2]]"),
    ],
)
def test_typed_input_is_solved(slug, typed, answer, returned):
    solution, session = changed(slug, typed)
    assert (english(solution.answer.right), session.splitlines()[-1]) == (answer, returned)


@pytest.mark.parametrize(
    ("slug", "name", "typed", "words"),
    [
        ("quadratics", "a", "0", "not a quadratic"),
        ("quadratics", "b", "1" * 19, "18 digits"),
        ("quadratics", "c", "1e999", "Type one number"),
        ("quadratics", "c", "", "Fill this in"),
        ("matrices", "a", "1 " * 121, "10×10"),
        ("matrices", "a", "1 " * 200_000, "10×10"),
        ("matrices", "a", "1 2 3", "not 3"),
        ("matrices", "a", "1 2 3\n4", "2 numbers in each"),
        ("matrices", "b", "1", "can't be 1×1"),
        ("matrices", "b", "[]", "not 0"),
        ("pi", "points", "100001", "1 to 100,000"),
        ("pi", "points", "0", "1 to 100,000"),
        ("pi", "number", "x", "Type one number"),
        ("bishop", "start", "i1", "a to h"),
        ("knight", "end", "a9", "1 to 8"),
        ("temperature", "degrees", "nan", "Type one number"),
        ("temperature", "degrees", "20 °C", "the other direction"),
        ("factors", "n", "1000000000001", "1,000,000,000,000"),
        ("factors", "n", "-4", "from 1 to"),
        ("factors", "n", "2.5", "whole number"),
        ("rotations", "first", "a " * 1001, "1,000 items"),
        ("rotations", "second", "a" * 25, "24 characters"),
        ("rotations", "second", "[[1], 2]", "no brackets inside"),
        ("odds-evens", "numbers", "1 " * 1001, "1,000 items"),
        ("odds-evens", "numbers", "1 " * 200_000, "1,000 items"),
        ("odds-evens", "numbers", "1, 2.5", "whole numbers"),
        ("first-digits", "numbers", "1, two", "in digits"),
        ("first-digits", "numbers", "1,5", "one number, or more"),
        ("first-digits", "numbers", "1,5\r\n2,5", "one number, or more"),
        ("odds-evens", "numbers", "101,203,304\r\n405,507,608", "one number, or more"),
        ("first-digits", "numbers", "[]", "at least one"),
        ("sublists", "items", "1 2 3 4 5 6 7", "6 items"),
        ("word-count", "text", "a" * 20_001, "20,000 characters"),
        ("word-count", "text", "\n?!", "some words"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_gets_a_sentence(slug, name, typed, words):
    with pytest.raises(BadInput, match=re.escape(words)) as refusal:
        changed(slug, {name: typed})
    assert getattr(refusal.value, "name", name) == name


@pytest.mark.parametrize(
    ("first", "second", "item"),
    [
        ("chicken rabbit 9, dog", "dog chicken rabbit 9", "chicken rabbit 9"),
        ("c, a, b", "a, b and c", "b and c"),
    ],
)
def test_no_rotation_points_out_an_item_that_may_lack_its_commas(first, second, item):
    solution, _ = work_out("rotations", first, second)
    assert english(solution.steps[0]).startswith(f"“{item}” was read as one item.")
