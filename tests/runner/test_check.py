"""Running the dealt calls, and recording a run to step through."""

import sys

import pytest

from app.engine.coding.starter import PROSE, RUNNER
from app.runner.check import MAX_REPORTED
from app.runner.console import Brake
from app.runner.harness import helpers_for_tests
from tests.runner.asking import ask, check

DOUBLE = "def double(n):\n    return 2 * n\n"


@pytest.mark.parametrize(
    "rest",
    [
        "n = int(input('N? '))\nprint(double(n))",
        "print(double(None))",
        "assert double(1) == 3",
        "while True:\n    print('again')",
        "exit()",
        "if __name__ == '__main__':\n    1 / 0",
    ],
)
def test_what_a_beginner_leaves_at_the_top_level_does_not_stop_a_check(rest):
    assert check(DOUBLE + rest, ["double", 2], ["double", "a"]).values == ["4", "'aa'"]


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("def double(n)", "SyntaxError"),
        ("import maths\n" + DOUBLE, "ModuleNotFoundError"),
        ("def twice(n): pass", "NameError"),
    ],
)
def test_code_that_does_not_start_gives_no_results(source, kind):
    reply = check(source, ["double", 2])
    assert (reply.messages, reply.error["kind"]) == ([], kind)


def test_each_call_has_its_own_value_output_and_error():
    source = "def f(n):\n    print('got', n)\n    return {1 // n}"
    results = check(source, ["f", 0], ["f", 1]).all("result")
    assert [(each["value"], each["printed"], each["error"][:17]) for each in results] == [
        ("None", "got 0", "ZeroDivisionError"),
        ("[1]", "got 1", ""),
    ]
    assert results[0]["detail"]["line"] == 3


def test_a_report_stays_within_its_limit():
    reply = check("def f():\n    print('y' * 90000)\n    return 'x' * 10**6", *[["f"]] * 60)
    assert len(reply.values) == 60
    assert sum(len(each["value"] + each["printed"]) for each in reply.all("result")) <= MAX_REPORTED


def test_a_run_is_shown_as_a_terminal_would_show_it():
    reply = check("print(int(input('N? ')) + 1)", runs=[["1"], [], ["x"]])
    assert reply.all("transcript") == [
        "N? 1\n2\n",
        "N? \nEOFError: EOF when reading a line",
        "N? x\nValueError: invalid literal for int() with base 10: 'x'",
    ]


@pytest.mark.parametrize("helper", ["prints", "raises"])
@pytest.mark.parametrize(
    "body",
    ["1", "[]", "'Not square'", "print('No')", "print('No') or 1", "int('x')", "[][0]", "exit(1)"],
)
def test_prints_and_raises_agree_with_the_starter_files(helper, body):
    starters = {}
    exec("import contextlib, io, json\n" + RUNNER.format(end="", **PROSE), starters)
    function = eval(f"lambda: {body}", {"exit": sys.exit})
    assert helpers_for_tests(Brake())[helper](function) == starters[helper](function)


def test_a_call_is_recorded_with_its_lines_variables_and_output():
    source = "def f(n):\n    seen = [n]\n    print(n)\n    seen.append(2)\n    return seen"
    done = ask("trace", source, calls=[["f", 1]], place=0).done
    steps = [(s["line"], dict(s["variables"]), s["printed"], s["returned"]) for s in done["steps"]]
    assert steps == [
        (2, {"n": "1"}, 0, None),
        (3, {"n": "1", "seen": "[1]"}, 0, None),
        (4, {"n": "1", "seen": "[1]"}, 2, None),
        (5, {"n": "1", "seen": "[1, 2]"}, 2, None),
        (5, {"n": "1", "seen": "[1, 2]"}, 2, "[1, 2]"),
    ]
    assert done["output"] == "1\n"


@pytest.mark.parametrize(
    "body", ["x.append(x)", "try:\n        x += [1]\n    except:\n        pass"]
)
def test_the_recording_of_an_endless_loop_is_cut(body, monkeypatch):
    monkeypatch.setattr("app.runner.trace.MAX_STEPS", 100)
    reply = ask("trace", f"x = []\nwhile True:\n    {body}")
    assert (reply.state, len(reply.done["steps"])) == ("cut", 100)


def test_recording_runs_none_of_the_students_methods():
    source = "class P:\n    def __repr__(self):\n        print('ran')\np = P()\np.x = 1"
    done = ask("trace", source).done
    assert (done["output"], done["steps"][-1]["variables"]) == ("", [["p", "P(x=1)"]])


CARRYING = {
    "seen is made once, on line 1": "seen = []\ndef f(n):\n    seen.append(n)\n    return seen",
    "total is made": "total = 0\ndef f(n):\n    global total\n    total += n\n    return total",
    "The default for seen": "def f(n, seen=[]):\n    seen.append(n)\n    return seen",
}


@pytest.mark.parametrize(("advice", "source"), CARRYING.items(), ids=list(CARRYING))
def test_a_variable_that_carries_over_is_named_and_the_steps_agree(advice, source):
    calls = [["f", 1], ["f", 2], ["f", 3]]
    checked = check(source, *calls)
    assert [each.startswith(advice) for each in checked.all("carried")] == [True]
    steps = ask("trace", source, calls=calls, place=2).done["steps"]
    assert steps[-1]["returned"] == checked.values[2] == ("6" if "total" in source else "[1, 2, 3]")


def test_a_cache_is_not_taken_for_a_bug():
    source = "known = {}\ndef f(n):\n    return known.setdefault(n, n * n)"
    assert check(source, ["f", 1], ["f", 2]).all("carried") == []
