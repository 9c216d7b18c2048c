"""Beginners' solutions, run in the real starter file. Each passes, or is told the true cause."""

import pytest

from app.engine.catalog import CATALOG
from tests.support.solutions import SOLUTIONS
from tests.support.starters import changed, marked, printed_by, sample

NO_ROOTS, ROOTS = "return []", "return [r"
PRIME = """print("That's a prime number!")"""


def case(slug, *edits):
    return slug, changed(slug, *edits)


def from_file(name):
    return name.split("-")[0], sample(f"code/{name}.py.txt")


def wrapping(slug, body):
    """A right solution, whose answer `x` then goes through these lines."""
    name = CATALOG[f"{slug}-code"].task.functions[0][0].partition("(")[0]
    code = f"{SOLUTIONS[slug].code}\nright = {name}\ndef {name}(*given):\n    x = right(*given)\n"
    return slug, code + "".join(f"    {line}\n" for line in body.splitlines())


def with_marks(correct, present, absent, between=None):
    spelled = f"[dict(correct={correct}, present={present}, absent={absent})[m] for m in x]"
    return wrapping(
        "wordle", f"return {spelled if between is None else f'{between!r}.join({spelled})'}"
    )


RIGHT = [
    from_file("factors-sentence"),
    from_file("quadratics-message-number"),
    from_file("quadratics-none-pair"),
    from_file("wordle-squares"),
    from_file("wordle-letters"),
    case("quadratics"),  # the + root comes first
    case("quadratics", NO_ROOTS, "return f'No real solutions (discriminant = {d})'"),
    case("quadratics", NO_ROOTS, "return print('There are 0 real roots')"),
    case("quadratics", NO_ROOTS, "return print(f'{a}x^2 + {b}x + {c} has no real roots')"),
    case("quadratics", NO_ROOTS, "return print('The discriminant is', d, '\\nNo roots!')"),
    wrapping("quadratics", "return (x[0], None) if x and x[0] == x[1] else x"),
    wrapping("quadratics", "return set(x)"),
    wrapping("quadratics", "for root in x: print(root, 'is a root of equation 1')"),
    wrapping("quadratics", "import numpy as np\nreturn np.array(x)"),
    wrapping("quadratics", "from decimal import Decimal\nreturn [Decimal(str(r)) for r in x]"),
    wrapping("factors", "for k in x: print(k, 'divides', given[0])"),
    wrapping("factors", "import numpy as np\nreturn list(np.array(x))"),
    wrapping("factors", "print([f'np.int64({k})' for k in x].__str__().replace(chr(39), ''))"),
    wrapping("factors", "return frozenset(x)"),
    wrapping("factors", "if given == (1,): print('1 is neither prime nor composite')\nreturn x"),
    wrapping("factors", "return ', '.join(map(str, x))"),
    wrapping("factors", "return x[::-1]"),
    wrapping("temperature", "from fractions import Fraction\nreturn Fraction(x)"),
    wrapping("temperature", "print(f'{given[0]}°F is {x}°C')"),
    case("temperature", "(f - 32) * 5 / 9", "5 / 9 * f - 160 / 9"),
    wrapping("pi", "import numpy as np\nreturn np.float64(x)"),
    wrapping("bishop", "print(x)"),
    wrapping("knight", "return f'From {given[0]} it takes {x} moves'"),
    wrapping("rotations", "import numpy as np\nreturn np.False_ if x is False else np.int64(x)"),
    wrapping("matrices", "return tuple(x)"),
    wrapping("matrices", "import numpy as np\nreturn np.array(x).reshape(2, 2)"),
    wrapping("odds-evens", "print(x)"),
    wrapping("odds-evens", "return x.capitalize() + '!'"),
    wrapping("odds-evens", "return x.replace('s win', ' wins')"),
    wrapping("first-digits", "return [group[::-1] for group in reversed(x)]"),
    wrapping("first-digits", "return dict(enumerate(x)).values()"),
    wrapping("first-digits", "import numpy as np\nreturn [np.array(group) for group in x]"),
    case("sublists"),  # depth first
    wrapping("sublists", "return set(map(tuple, x))"),
    case("word-count"),  # in alphabetical order
    wrapping("word-count", "return [(word.title(), count) for word, count in x]"),
    wrapping("word-count", "return dict(x)"),
    wrapping("higher-lower", "print(x.upper())"),
    wrapping("hot-cold", "return f'You are {x}!'"),
    with_marks("'🟩'", "'🟨'", "'⬜\ufe0f'"),
    with_marks("'🟢'", "'🟡'", "'⚫\ufe0f'", " "),
    with_marks("'C'", "'P'", "'A'", ""),
    with_marks("'G'", "'Y'", "'.'", " | "),
    with_marks("'Green'", "'Yellow'", "'White'", ", "),
    wrapping(
        "wordle",
        "import enum\nM = enum.Enum('M', 'correct present absent')\nreturn [M[m] for m in x]",
    ),
    # The starter's own code shares a file with these.
    case(
        "factors",
        "def ",
        "list = [1]\ndef tidy(x): return x\ndef ",
        "return found",
        "return {*tidy(found)}",
    ),
]

TOLD = [
    (from_file("quadratics-raises"), "Return [] here, and don't raise one"),
    (case("quadratics", NO_ROOTS, "raise Exception('d < 0')"), "don't raise one"),
    (case("quadratics", NO_ROOTS, "raise SystemExit"), "don't raise one"),
    (case("quadratics", NO_ROOTS, "print('No real roots')"), "and then carries on"),
    (case("quadratics", NO_ROOTS, "return [float('nan')] * 2"), "no real roots, so return []"),
    (case("quadratics", NO_ROOTS, "return -1"), "no real roots, so return []"),
    (case("quadratics", NO_ROOTS, "return ['none']"), "no real roots, so return []"),
    (case("quadratics", NO_ROOTS, "return [(-b + d ** 0.5) / 2 / a]"), "roots are complex"),
    (wrapping("quadratics", "return [complex(r) for r in x]"), "not cmath"),
    (wrapping("quadratics", "if x: roots = x\nreturn roots"), "never set"),
    (wrapping("quadratics", "return [f'{r:.2f}' for r in x]"), "they are text"),
    (
        wrapping("quadratics", "for n, r in enumerate(x): print('Root', n + 7, '=', r)"),
        "answer alone",
    ),
    (wrapping("factors", "return list(map(str, x))"), "they are text"),
    (
        wrapping("factors", "for k in x: print(k, 'x', given[0] // k, '=', given[0])"),
        "answer alone",
    ),
    (wrapping("factors", "return x, len(x) == 2"), "with something else"),
    (wrapping("factors", "return (k for k in x)"), "Put list() around it"),
    (wrapping("factors", "print(x)\nreturn 'done'"), "returns something else"),
    (case("factors", PRIME, PRIME.replace("print", "return")), "Print the prime message"),
    (case("factors", PRIME, f"return {PRIME}"), "Return the list for a prime too"),
    (wrapping("factors", "print('Is it prime?', len(x) == 2)\nreturn x"), "the word “prime”"),
    (wrapping("matrices", "return [x[:2], x[2:]]"), "one flat list"),
    (
        case(
            "matrices",
            "raise ValueError(",
            "print(",
            "sum(A",
            "sum((A * 9)",
            "* B[k",
            "* (B * 9)[k",
        ),
        "carries on",
    ),
    (case("matrices", 'raise ValueError("not square")', "return -1"), "Raise ValueError or print"),
    (case("bishop", "return -1", "return 'impossible'"), "Return -1 here"),
    (
        case("bishop", "return -1", "raise ValueError('no way')"),
        "return -1, and raise no error",
    ),
    (wrapping("knight", "print(x, 'moves, on a board of 64 squares')"), "answer alone"),
    (wrapping("odds-evens", "print('For', *given, x)"), "answer alone"),
    (wrapping("temperature", "return f'{x} C is {given[0]} F'"), "answer alone"),
    (wrapping("rotations", "return x if x is False else (True, x)"), "with something else"),
    (wrapping("rotations", "return x if x is False else f'{x} moves'"), "answer alone"),
    (case("rotations", "return False", "return 'not equal'"), "Return False here"),
    (wrapping("first-digits", "return dict(enumerate(x))"), "a list of its values"),
    (wrapping("first-digits", "return x + [[]]"), "Leave out the empty lists"),
    (wrapping("word-count", "return [[count, word] for word, count in x]"), "back to front"),
    (wrapping("word-count", "for w, n in x: print(w, 'comes', n, 'times')"), "answer alone"),
    (wrapping("sublists", "return x[:-1] if len(x) > 60 else x"), "Yours lacks ["),
    (case("odds-evens", "it's a tie!", "Draw"), 'Return one of these: "odds win"'),
    (case("higher-lower", "Too low!", "Go higher"), "does not know that reply"),
    (case("hot-cold", '"correct"', '"You got it!"'), "does not know that reply"),
    (with_marks("'G'", "'Y'", "'R'", ""), "does not know the mark 'R'"),
    (with_marks("'correct'", "'misplaced'", "'absent'"), "does not know the mark 'misplaced'"),
    (with_marks("'G'", "'A'", "'B'"), "reads both 'A' and 'B' as absent"),
    (with_marks(2, 1, 0), "does not know the mark 1"),
]

WRONG = [
    case(
        "quadratics",
        NO_ROOTS,
        "print('No real roots, as d < 0'); d = -d",
        ROOTS,
        "print(*[r",
        "-1)]",
        "-1)])",
    ),
    wrapping("quadratics", "print('No real roots, as d < 0')"),
    wrapping("quadratics", "return (x[0] if x else None, None)"),
    wrapping("factors", "for k in x[:-1]: print(k, 'is a factor of', given[0])"),
    wrapping("factors", "for k in range(1, 9): print(k, 'is a factor of', given[0])"),
    wrapping("rotations", "import numpy as np\nreturn np.int64(x)"),
    wrapping("first-digits", "return list(map(set, x))"),
    wrapping("matrices", "return set(x)"),
    with_marks("'🟨'", "'🟩'", "'⬛\ufe0f'", ""),
    with_marks("'G'", "'W'", "'W'", ""),
]


@pytest.mark.parametrize(("slug", "code"), RIGHT, ids=[slug for slug, _ in RIGHT])
def test_a_right_solution_passes_and_so_do_the_starters_examples(slug, code):
    output = printed_by(slug, code)
    assert (move := marked(slug, "inputs", output)).right, move.data
    assert output.endswith("Your own tests pass.\n")


@pytest.mark.slow
@pytest.mark.parametrize(("solution", "cause"), TOLD, ids=[slug for (slug, _), _ in TOLD])
def test_an_answer_in_the_wrong_form_is_told_the_cause_and_no_other(solution, cause):
    move = marked(solution[0], "inputs", printed_by(*solution))
    assert (move.right, move.mistake) == (False, None)
    [note] = move.data["notes"]
    assert cause in note


@pytest.mark.slow
@pytest.mark.parametrize(("slug", "code"), WRONG, ids=[slug for slug, _ in WRONG])
def test_a_wrong_solution_fails_in_any_form(slug, code):
    move = marked(slug, "inputs", printed_by(slug, code))
    assert not move.right
    assert not any("are right" in note for note in move.data["notes"])


@pytest.mark.parametrize(
    ("edits", "mistake"),
    [
        (("if d < 0", "if False", "math.sqrt(d)", "d ** 0.5"), "no-roots-crash"),
        ((NO_ROOTS, "return nothing"), None),
    ],
)
def test_a_crash_is_blamed_on_the_discriminant_only_when_that_is_its_cause(edits, mistake):
    output = printed_by(*case("quadratics", *edits))
    assert marked("quadratics", "inputs", output).mistake == mistake


@pytest.mark.parametrize(
    ("slug", "code"),
    [
        *map(case, SOLUTIONS),
        wrapping("factors", "return x[::-1]"),
        wrapping("first-digits", "return [group[::-1] for group in reversed(x)]"),
        case("temperature", "(f - 32) * 5 / 9", "5 / 9 * f - 160 / 9"),
    ],
    ids=lambda each: each if each in SOLUTIONS else "",
)
def test_the_examples_on_the_page_are_true_in_plain_python_in_any_order(slug, code):
    examples = CATALOG[f"{slug}-code"].task.example
    assert examples.startswith("assert ")
    exec(f"{code}\n{examples}", {})


@pytest.mark.parametrize(
    ("slug", "code"),
    [
        wrapping("quadratics", "return [-root for root in x]"),
        wrapping("sublists", "return [(), *map(tuple, x)]"),
        wrapping("matrices", "return x[::-1]"),
        wrapping("bishop", "print(x + 1)"),
        wrapping("odds-evens", "print('Evens win!')"),
        wrapping("wordle", "return x[::-1]"),
        wrapping("knight", "pass"),
    ],
    ids=lambda each: each if each in SOLUTIONS else "",
)
def test_the_starters_example_still_fails_a_wrong_solution(slug, code):
    assert "One of your own tests fails: " in printed_by(slug, code).splitlines()[-1]


def test_an_example_that_the_starter_cannot_judge_is_skipped_aloud_and_later_tests_run():
    solution = wrapping("knight", "print('It takes', x, 'moves')")
    *_, skipped, last = printed_by(*solution, "assert 1 == 2").splitlines()
    assert skipped.startswith("An example was skipped")
    assert last == "One of your own tests fails: 'assert 1 == 2'"


def test_raises_in_the_starter_takes_a_message_as_recess_does():
    tests = SOLUTIONS["matrices"].tests + "assert not raises(mmult, [1], [2])"
    output = printed_by(*case("matrices", "raise ValueError(", "return print("), tests)
    assert output.endswith("Your own tests pass.\n")


def test_a_function_that_kept_the_starters_raise_is_told_to_delete_it():
    output = printed_by(*wrapping("bishop", "print(x)\nraise NotImplementedError"))
    assert "delete the line" in marked("bishop", "inputs", output).data["notes"][0]
