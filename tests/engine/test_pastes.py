"""Output and tests as they arrive from terminals, notebooks, email and word processors."""

import re
import textwrap
from functools import cache

import pytest

from app.engine.errors import BadInput
from tests.support.samples import sampled
from tests.support.solutions import SOLUTIONS
from tests.support.starters import marked, printed_by, sample


@cache
def output(slug, fault=None):
    return printed_by(slug, SOLUTIONS[slug].with_fault(fault) if fault else SOLUTIONS[slug].code)


def each_line(pattern):
    return lambda text: "\n".join(
        pattern.format(line, n=n) for n, line in enumerate(text.strip().splitlines(), 1)
    )


def as_in_word(text):
    """Curl the quotes as Word does: one opens after a space or a bracket, and any other closes."""
    for straight, opening, closing in ("'‘’", '"“”'):
        text = re.sub(rf"(?<=[\s(\[]){straight}", opening, text).replace(straight, closing)
    return text.replace(" -", " –")


def cut_at(width):
    """Break lines at the window's edge, and trim their ends, as a terminal does."""
    return lambda text: "\n".join(
        line[n : n + width].rstrip()
        for line in text.splitlines()
        for n in range(0, len(line), width)
    )


def wrapped_at(width):
    return lambda text: "\n".join(textwrap.fill(line, width) for line in text.splitlines())


COPIES_OF_OUTPUT = {
    "padded to the window": lambda text: "".join(line.ljust(120) for line in text.splitlines()),
    "spaces for line ends": lambda text: text.replace("\n", " "),
    "no line ends": lambda text: text.replace("\n", ""),
    "soft line breaks": lambda text: text.replace("\n", "\x0b"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "a narrow window": cut_at(33),
    "a narrower window": cut_at(19),
    "wrapped between words": wrapped_at(34),
    "refilled": lambda text: textwrap.fill(text, 72),
    "quoted in an email": each_line("> {}"),
    "line numbers": each_line("{n:>3}  {}"),
    "times": each_line("[10:15:{n:02}.250] {}"),
    "a list in Word": lambda text: re.sub(r"(?m)^(\d+\.) ", "\\1\t", as_in_word(text)),
    "Thonny": lambda text: f">>> %Run task.py\n{textwrap.indent(text, '  ')}>>> ",
    "Jupyter": lambda text: f"In [3]: report()\n{text}\nIn [ ]:",
    "Markdown": lambda text: f"```\n{text}```",
}
FAULTS = {
    "factors": "one-is-prime",
    "knight": "off-the-board",
    "odds-evens": "no-tie",
    "word-count": "apostrophe-split",
    "quadratics": "sign-of-b",
}


@pytest.mark.parametrize("copy", COPIES_OF_OUTPUT)
@pytest.mark.parametrize("slug", sampled(FAULTS, "factors"))
def test_output_gets_the_same_verdict_however_it_was_copied(slug, copy):
    right, wrong = (COPIES_OF_OUTPUT[copy](output(slug, each)) for each in (None, FAULTS[slug]))
    assert marked(slug, "inputs", right).right
    assert marked(slug, "inputs", wrong).mistake == FAULTS[slug]


def test_output_from_a_console_that_gives_no_line_ends_passes():
    assert marked("factors", "inputs", sample("pastes/no-line-ends.txt")).right


def test_a_notebook_that_cut_the_output_is_named():
    with pytest.raises(BadInput, match="notebook or editor cut"):
        marked("factors", "inputs", sample("pastes/notebook-cut.txt"))


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        (r"(?s).*\n(?=9\.)", "Streaming output truncated to the last 5000 lines.\n", "cut part"),
        (r"(?s)9\..*", "[Squeezed text (54 lines).]", "cut part"),
        (r"\n5\. factorize printed.*", "\n...", "cut part"),
        (r"(?s)\n9\..*", "", "Result 9 is missing"),
        (r"(?s)\n(?!9\.)|9\. .*", " ", "Result 9 is missing"),
        (r"(?m)^\d+\. ", "", "lost the numbers"),
        (r"(?s).+", SOLUTIONS["factors"].code, "It is code"),
    ],
    ids=range(7),
)
def test_output_with_a_part_missing_is_refused_with_the_cause(old, new, sentence):
    with pytest.raises(BadInput, match=sentence):
        marked("factors", "inputs", re.sub(old, new, output("factors")))


COPIES_OF_TESTS = {
    "Word": as_in_word,
    "capitals": lambda text: as_in_word(text).replace("assert", "Assert"),
    "the prompt": each_line(">>> {}"),
    "IPython": each_line("In [{n}]: {}\n"),
    "an IPython cell": lambda text: "In [1]: def my_tests():\n" + each_line("   ...:     {}")(text),
    "line numbers": each_line("{n}     {}"),
    "a numbered list": each_line("{n}.\t{}"),
    "bullets": each_line("• {}"),
    "Markdown": lambda text: f"```python{text}```",
    "a def with no indents": lambda text: f"def my_tests():{text}my_tests()",
    "spaces for line ends": lambda text: text.replace("\n", "    "),
    "no line ends": lambda text: text.replace("\n", ""),
    "soft line breaks": lambda text: text.replace("\n", "\x0b"),
    "wide spaces": lambda text: text.replace(" == ", "\u2003==\u202f"),
    "wrapped after the sign": lambda text: text.replace("== ", "==\n"),
    "wrapped before the sign": lambda text: text.replace(") ==", ")\n=="),
    "messages": each_line("{}, f'test {n} of {{4}}'"),
}


@pytest.mark.slow
@pytest.mark.parametrize("copy", COPIES_OF_TESTS)
def test_tests_get_the_same_verdict_however_they_were_copied(copy):
    for slug in ("bishop", "factors", "odds-evens", "word-count"):
        tests = SOLUTIONS[slug].tests
        assert marked(slug, "tests", COPIES_OF_TESTS[copy](tests)).right, slug
        fewer = tests[: tests.rindex("assert")]
        assert not marked(slug, "tests", COPIES_OF_TESTS[copy](fewer)).right


def test_curly_quotes_are_read_as_straight_ones():
    curly = marked("bishop", "tests", sample("pastes/curly-quotes.txt"))
    assert curly.data == marked("bishop", "tests", "assert minmoves('a8', 'a6') == 2").data
    assert any(passed for _, passed, _ in curly.data["checks"])


def test_curly_quotes_in_a_program_are_explained():
    with pytest.raises(BadInput, match=r"Line 2 .* needs straight quotes"):
        marked("math-contest", "source", "import math\nprint(“CORRECT”)")


@pytest.mark.parametrize(
    "first",
    [
        "assert word_counter('abc def abc') == [['abc', 2], ['def', 1]]",
        "assert word_counter('a') == [['a', 1]]  # def comes later",
        "assert word_counter('we assert “it”') == [['we', 1], ['assert', 1], ['it', 1]]",
    ],
)
def test_words_inside_a_string_or_a_comment_are_not_taken_for_code(first):
    rest = textwrap.indent(SOLUTIONS["word-count"].tests, "    ")
    assert marked("word-count", "tests", first + rest).right
    assert marked("word-count", "tests", f">>> {first}{rest}").right


def test_a_whole_file_gives_its_my_tests():
    solution = SOLUTIONS["quadratics"]
    text = f"{solution.code}\ndef my_tests():{textwrap.indent(solution.tests, '    ')}"
    assert marked("quadratics", "tests", text).right


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("assert minmoves('a8', 'a6') = 2", "Compare with =="),
        ("1. minmoves returned 2", "That is your output"),
        (">>> assert minmoves('a8', 'a6') == 2\n\n>>> assert minmoves('a8' == 2", "Line 3 is not"),
    ],
)
def test_tests_that_cannot_be_mended_are_refused_with_the_cause(text, sentence):
    with pytest.raises(BadInput, match=sentence):
        marked("bishop", "tests", text)


@pytest.mark.parametrize(
    ("slug", "test", "advice"),
    [
        ("temperature", "F_to_C(100) == 37.78", "compare round(call, 2)"),
        ("temperature", "round(F_to_C(100), 2) == 37.77", None),
        ("temperature", "F_to_C(212) == 5", None),
        ("rotations", "check_cyclic_equality([1], [2]) == 0", "0 and False"),
        ("bishop", "minmoves('a1', 'a1') == 3", None),
    ],
)
def test_a_wrong_test_gets_advice_only_if_that_would_mend_it(slug, test, advice):
    notes = marked(slug, "tests", f"assert {test}").data["notes"]
    assert [advice in note for note in notes] == ([True] if advice else [])


def test_both_sides_of_a_test_may_be_sorted():
    test = "assert sorted(quadsolve(1, 4, -5)) == sorted([1, -5])"
    assert marked("quadratics", "tests", test).data["checks"]
