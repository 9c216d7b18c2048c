"""The parsers of pasted text, and what every deal of a task must do."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.catalog import CATALOG, TASKS
from app.engine.coding.parsing import literal
from app.engine.errors import BadInput
from app.engine.games.math_contest.program import runs
from tests.support.moves import dealt
from tests.support.samples import sampled
from tests.support.solutions import MATH_CONTEST, SOLUTIONS
from tests.support.starters import marked

SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-(10**18) + 1, 10**18 - 1)
    | st.floats(-1e17, 1e17)
    | st.text(max_size=8)
)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=4), max_leaves=10)
PIECES = [
    *("assert", "raises", "prints", "round", "not", "is", "in", "==", "False", "None", "lambda"),
    *"()[]{},:.-=",
    *("minmoves", "'a1'", "1", "1e999", "0x" + "f" * 30, "b''", "1j", "f'{x}'", "*x", "k=1", "\n"),
    *(
        "1. minmoves returned ",
        "Enter game number: ",
        "2 + 2 =",
        "CORRECT",
        "def ",
        "import ",
        "\\",
    ),
]
SOUP = st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join) | st.text(max_size=40)
PARTS = [
    ("bishop", "inputs"),
    ("bishop", "tests"),
    ("math-contest", "source"),
    ("math-contest", "runs"),
]


@given(VALUES)
def test_a_value_is_read_back_as_it_was_printed(value):
    assert repr(literal(ascii(value))) == repr(value)


@pytest.mark.parametrize(("slug", "part"), PARTS)
@given(text=SOUP)
def test_any_text_is_marked_or_gets_a_sentence(slug, part, text):
    try:
        said = marked(slug, part, text).data["headline"]
    except BadInput as refusal:
        said = str(refusal)
    assert re.fullmatch(r"(?s)[A-Z\d].*\.", said)


@pytest.mark.parametrize("slug", sampled(SOLUTIONS, "matrices", "wordle"))
@given(st.data())
def test_a_test_with_any_values_is_judged_and_one_alone_never_passes(slug, data):
    name = re.search(r"(?:assert (?:round\()?)(\w+)", SOLUTIONS[slug].tests)[1]
    small = st.integers(-2, 4) | st.sampled_from(["a1", "h8", "crane", 0.5, 1e-300])
    values = small | st.lists(small, max_size=4) | VALUES
    count = CATALOG[f"{slug}-code"].task.functions[0][0].count(",") + 1
    arguments = ", ".join(ascii(data.draw(values)) for _ in range(count))
    shape = data.draw(st.sampled_from(["{}({}) == {}", "round({}({}), 2) == {}", "raises({}, {})"]))
    move = marked(
        slug, "tests", "assert " + shape.format(name, arguments, ascii(data.draw(values)))
    )
    assert not move.right


@pytest.mark.parametrize("slug", sampled(SOLUTIONS, "factors", "quadratics"))
@given(value=VALUES, printed=st.text(max_size=20) | VALUES.map(repr))
def test_any_result_is_judged(slug, value, printed):
    game = CATALOG[f"{slug}-code"]
    right = game.reveal(game.start(dealt(game, 1, None)))
    odd = f"1. f returned {value!a}\n1. f printed {printed!a}"
    assert "results are right" in marked(slug, "inputs", f"{right}\n{odd}").data["headline"]


@given(st.data())
def test_a_program_with_any_lines_lost_or_moved_is_marked_or_refused(data):
    lines = data.draw(st.lists(st.sampled_from(MATH_CONTEST.splitlines()), max_size=12))
    with suppress(BadInput):
        points = marked("math-contest", "source", "\n".join(map(str.strip, lines))).points
        assert points in {3 * few + 7 * many for few in range(3) for many in range(8)}


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("x" * 20_001, "up to 20,000"),
        ("[" * 11 + "]" * 11, "Lists can go 10 deep"),
        ("[" * 9000 + "]" * 9000, "Lists can go 10 deep"),
        ("(" * 19_000, "nested too deeply"),
        ("-" * 19_000 + "1", "nested too deeply"),
        ("not " * 4000 + "1", "nested too deeply"),
        ("lambda:" * 2800 + "1", "nested too deeply"),
        ("1" + "+1" * 9000, "nested too deeply"),
        ("x" + ".x" * 9000, "nested too deeply"),
        ("".join(" " * n + "if x:\n" for n in range(60)) + " " * 60 + "x()", "nested too deeply"),
        ("9" * 19_000, "not valid Python"),
        ("Dear teacher, my dog ate it.", "not valid Python"),
        ("x\x00", "hidden characters"),
    ],
    ids=lambda text: text[:12],
)
@pytest.mark.parametrize(("slug", "part"), [("bishop", "tests"), ("math-contest", "source")])
def test_what_is_huge_or_deep_or_not_python_is_refused(slug, part, text, sentence):
    with pytest.raises(BadInput, match=sentence):
        marked(slug, part, text)


def test_text_that_no_page_could_show_is_replaced():
    assert literal(r"'\ud800'") == "?"


def test_the_limits_themselves_are_allowed():
    assert literal("[" * 10 + "]" * 10)
    padding = "\r\n" * (20_000 - len(MATH_CONTEST))
    assert marked("math-contest", "source", MATH_CONTEST + padding).right


@pytest.mark.parametrize(
    ("test", "sentence"),
    [
        ("import os", "There is no test"),
        ("while True: pass", "There is no test"),
        ("assert exit() == 1", "Write each test like"),
        ("assert Factorize(1) == [1]", "has factorize, and no Factorize"),
        ("assert factorize(1) = [1]", "Compare with =="),
        ("assert 1 + 1 == 2", "Write each test like"),
        ("assert factorize(2) == ().__class__", "plain values"),
        ("assert factorize(9 ** 9 ** 9) == []", "plain values"),
        ("assert factorize(1e999) == []", "up to 18 digits"),
        (f"assert factorize(0x{'f' * 9000}) == []", "up to 18 digits"),
        ("assert factorize(1, 2) == []", r"Call it as factorize\(n\)"),
        ("assert prints(factorize(7))", r"the function's name and then"),
        ("assert round(factorize(7), 10000000000) == 1", "up to 15"),
        ("# none yet", "There is no test"),
    ],
    ids=lambda text: text[:30],
)
def test_a_test_that_would_have_to_be_run_is_refused(test, sentence):
    with pytest.raises(BadInput, match=sentence):
        marked("factors", "tests", test)


@pytest.mark.parametrize(
    ("slug", "test", "is_right"),
    [
        ("rotations", "check_cyclic_equality([1], [2]) == False", True),
        ("rotations", "check_cyclic_equality([1], [2]) == 0", False),
        ("rotations", "check_cyclic_equality([1], [1]) is False", False),
        ("rotations", "check_cyclic_equality([1], [1]) is not False", True),
        ("quadratics", "[1, -5] == quadsolve(1, c=-5, b=4), 'both roots'", True),
        ("quadratics", "quadsolve(8, -1, 0) == [0, 0.13]", True),
        ("quadratics", "quadsolve(8, -1, 0) == [0, 0.12]", True),
        ("quadratics", "quadsolve(1, 0, 1) is None", True),
        ("quadratics", "quadsolve(1, 4, -5) == [1]", False),
        ("temperature", "F_to_C(100) == 37.7777777778", True),
        ("temperature", "F_to_C(100) == 37.78", False),
        ("temperature", "round(F_to_C(100)) == 38", True),
        ("matrices", "not raises(mmult, [1], [2])", True),
        ("matrices", "raises(mmult, [1], [2])", False),
        ("factors", "'prime' in prints(factorize, 7)", True),
        ("factors", "prints(factorize, 8) == ''", True),
        ("factors", "prints(factorize, 1)", False),
        ("odds-evens", "prints(odd_even_counter, [1]) == 'odds win'", True),
        ("factors", "sorted(factorize(6)) == [1, 2, 3, 6]", True),
        ("sublists", "make_groupings([1]) == [[1]]", True),
    ],
)
def test_a_test_is_right_if_any_fair_version_passes_it(slug, test, is_right):
    assert bool(marked(slug, "tests", f"assert {test}").data["checks"]) == is_right


def test_tests_may_come_with_their_def_their_indent_or_their_import():
    lines = SOLUTIONS["hot-cold"].tests.replace("\n", "\n    ")
    for text in (
        lines,
        lines.lstrip(),
        f'from hot_cold import clue\ndef my_tests():\n    """Mine."""{lines}',
    ):
        assert marked("hot-cold", "tests", text).right


def test_tests_past_the_limit_are_left_out():
    move = marked("factors", "tests", "assert factorize(1) == [1]\n" * 302)
    assert move.data["notes"] == ["Line 301 was left out. Recess reads up to 300 tests."]


def test_a_test_outside_the_task_is_left_out_and_says_so():
    move = marked("factors", "tests", f"assert raises(factorize, 0){SOLUTIONS['factors'].tests}")
    assert move.right
    assert move.data["notes"] == [
        "Line 1 was left out. In this task n is a whole number from 1 to 1,000,000."
    ]


@pytest.mark.slow
@pytest.mark.parametrize("slug", SOLUTIONS)
def test_every_deal_shows_up_every_fault_and_fits_in_a_paste(slug):
    game = CATALOG[f"{slug}-code"]
    for number in range(30):
        deal = dealt(game, number, None)
        assert len(deal["inputs"]) >= 14
        assert len(game.reveal(game.start(deal))) < 10_000
        for name in SOLUTIONS[slug].faults:
            own = {}
            exec(SOLUTIONS[slug].with_fault(name), own)
            move = marked(slug, "inputs", output_of(own, deal["inputs"]), number)
            assert (move.right, move.mistake) == (False, name), number


def output_of(functions, inputs):
    lines = []
    for number, (name, *arguments) in enumerate(inputs, 1):
        functions["print"] = lambda text, n=number: lines.append(f"{n}. f printed {text!a}")
        try:
            lines.append(f"{number}. f returned {functions[name](*arguments)!a}")
        except (ValueError, IndexError) as error:
            lines.append(f"{number}. f raised '{type(error).__name__}: {error}'")
    return "\n".join(lines)


@pytest.mark.parametrize("deals", sampled([6, 60], 6))
def test_every_deal_of_runs_covers_the_operations_and_no_mix_of_bugs_passes_it(deals):
    for number in range(deals):
        dealt_runs = runs.draw(number)
        right = [runs.simulate(*each) for each in dealt_runs]
        asked = "".join(each.prompt for rounds in right for each in rounds)
        assert all(sign in asked for sign in (" + ", " - ", " * ", "Square Root"))
        for ids, slips in runs.programs():
            assert ([runs.simulate(*each, slips) for each in dealt_runs] != right) == bool(ids)


def test_the_simulation_gives_a_published_run():
    assert runs.written(2, [4, 77, 104, 1]).splitlines() == [
        "Enter game number: 2",
        *("2 + 2 = 4", "CORRECT", "7 * 11 = 77", "CORRECT"),
        *("17 * 6 = 104", "WRONG", "15 - 14 = 1", "CORRECT"),
        "Game Score: 30",
    ]


@pytest.mark.parametrize("game", TASKS, ids=lambda game: game.slug)
def test_a_task_is_worth_100(game):
    assert sum(part.points for part in game.view(game.start(dealt(game, 1, None))).parts) == 100
