"""Running a file in the console, where each answer replays the run."""

import sys
from pathlib import Path

import pytest

from app.runner.console import MAX_OUTPUT
from tests.runner.asking import ask, converse, run


def test_output_is_shown_once_however_often_it_is_replayed():
    source = 'print("Hi")\na = input("A? ")\nprint(a * 2)\nprint(input("B? ") + a)'
    shown, reply = converse(source, "é", "b")
    assert (shown, reply.state) == ("Hi\nA? é\néé\nB? b\nbé\n", "finished")


@pytest.mark.parametrize(
    "value",
    [
        "random.random()",
        "random.Random().random()",
        "random.seed() or random.random()",
        "secrets.token_hex()",
        "time.time()",
        "time.perf_counter()",
        "datetime.datetime.now()",
        "open('log', 'a').write('x'), os.path.getsize('log')",
    ],
)
def test_a_replay_sees_the_same_chance_clock_and_files(value):
    source = f"import datetime, os, random, secrets, time\nx = {value}\nprint(x)\ninput()\nprint(x)"
    before, _, after = converse(source, "go")[0].splitlines()
    assert before == after


def test_a_replay_does_not_sleep_again(monkeypatch):
    slept = []
    monkeypatch.setattr("time.sleep", slept.append)
    converse("import time\ntime.sleep(1)\ninput()\ntime.sleep(2)\ninput()", "a", "b")
    assert slept == [1, 2]


@pytest.mark.parametrize(
    "guarded",
    [
        "try:\n        n = int(input('N? '))\n    except:\n        print('No')\n        continue",
        "try:\n        n = int(input('N? '))\n    except BaseException:\n        continue",
        "with contextlib.suppress(BaseException):\n        n = int(input('N? '))",
    ],
)
def test_no_handler_swallows_the_wait_for_input(guarded):
    source = f"import contextlib\nn = 0\nwhile not n:\n    {guarded}\nprint(n + 1)"
    shown, reply = converse(source, "x", "4")
    assert (shown.replace("No\n", ""), reply.state) == ("N? x\nN? 4\n5\n", "finished")


@pytest.mark.parametrize("body", ["print('x' * 9)", "try: print('x' * 9)\n    except: pass"])
def test_a_flood_is_halted_at_the_limit(body):
    reply = run(f"while True:\n    {body}")
    assert (reply.state, len(reply.out)) == ("flooded", MAX_OUTPUT)
    assert len(reply.messages) < 200


def test_exit_ends_a_program_normally():
    reply = run("exit('Bye')\nprint('never')")
    assert (reply.state, reply.out) == ("finished", "Bye\n")


def test_a_run_leaves_nothing_behind():
    before = sys.getrecursionlimit(), Path.cwd(), sys.stdout
    run(
        "import builtins, math, sys\nmath.pi = 3\nbuiltins.len = None\nx = 1\n"
        "sys.setrecursionlimit(90)\nopen('left', 'w').close()"
    )
    assert (sys.getrecursionlimit(), Path.cwd(), sys.stdout) == before
    source = "import math, os\nprint(math.pi > 3, len(os.listdir()), 'x' in globals())"
    assert run(source).out == "True 0 False\n"


def test_given_files_can_be_opened():
    assert run("print(open('a.txt').read())", files={"a.txt": "crane"}).out == "crane\n"


@pytest.mark.parametrize("call", ["", "game()", "if __name__ == '__main__':\n    game()"])
def test_the_tasks_game_is_played_once_whether_or_not_the_file_calls_it(call):
    assert run(f"def game():\n    print('on')\n{call}", program="game").out == "on\n"


def test_own_tests_run_while_the_game_is_unwritten():
    source = "def game():\n    pass\ndef my_tests():\n    assert 1 == 1\n    assert 1 == 2"
    assert run(source, program="game").done["tests"] == {
        "passed": False,
        "line": 5,
        "text": "assert 1 == 2",
        "given": "",
        "error": None,
    }


def test_a_failing_test_says_what_its_call_gave():
    source = "def f(n): return [n]\ndef my_tests():\n  assert f(1) == [1]\n  assert f(2) == [3]"
    assert run(source).done["tests"]["given"] == "[2]"


def test_codes_for_a_terminals_colors_are_left_out():
    assert run(r"print('\033[1;32mCORRECT\033[0m')").out == "CORRECT\n"


def test_getpass_asks_as_input_does():
    source = "from getpass import getpass\nprint(len(getpass('Word? ')))"
    assert converse(source, "crane")[0] == "Word? crane\n5\n"


def test_a_comprehension_is_one_step():
    source = "a = [\n  n\n  for n in range(5000)\n]\nb = sum(n for n in a)\nprint(b)"
    reply = ask("trace", source)
    assert (reply.state, [step["line"] for step in reply.done["steps"]][1:]) == (
        "finished",
        [5, 6, 6],
    )


@pytest.mark.parametrize(
    "card",
    [
        "class Card:\n    def __init__(self, number): self.number = number",
        "class Card:\n    __slots__ = ['number']\n    def __init__(self, n): self.number = n",
        "from dataclasses import dataclass\n@dataclass(eq=False)\nclass Card:\n    number: int",
    ],
)
def test_a_set_of_objects_has_the_same_order_in_every_replay(card):
    source = f"{card}\ndeck = {{Card(n) for n in range(52)}}\n"
    source += "for _ in range(4):\n    print([each.number for each in deck])\n    input()"
    hands = converse(source, "", "", "")[0].split("\n\n")
    assert (len(hands), len({each.strip() for each in hands})) == (4, 1)
    assert run(source, seed=1).out != run(source, seed=2).out


def test_objects_that_are_equal_by_value_still_hash_alike():
    source = """
from dataclasses import dataclass
class Named: pass
class Pair(Named, tuple): pass
@dataclass(frozen=True)
class Point(Named):
    x: int
@dataclass
class Box(Named):
    x: int
print(len({Pair([1]), Pair([1]), (1,)}), len({Point(1), Point(1)}), Box.__hash__, Named.__bases__)
"""
    assert run(source).out == "1 1 None (<class 'object'>,)\n"


def test_a_replay_that_goes_differently_says_so():
    steady = "class A: pass\nprint(A())\ninput()\ninput()"
    straying = "import sys\nprint(sys.modules['time'].perf_counter_ns())\ninput()"
    assert converse(steady, "a", "b")[1].all("note") == []
    assert ["went differently" in each for each in converse(straying, "a")[1].all("note")] == [True]


@pytest.mark.parametrize("stop", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_a_debugger_is_skipped_and_that_is_said_once(stop):
    reply = run(f"for n in 1, 2:\n    {stop}\n    print(n)")
    assert (reply.out, reply.state) == ("1\n2\n", "finished")
    assert ["Step through" in each for each in reply.all("note")] == [True]


def test_logging_goes_on_after_an_answer(monkeypatch):
    monkeypatch.setattr("logging.root.handlers", [])
    source = "import logging\nlogging.warning('a')\nlogging.warning(input())"
    assert converse(source, "b")[0] == "WARNING:root:a\nb\nWARNING:root:b\n"


@pytest.mark.parametrize(
    ("line", "source"),
    [
        (2, "n = 0\nwhile going():\n    for k in range(5):\n        n += k"),
        (2, "for k in range(5):\n    while going():\n        pass"),
        (4, "def add():\n    for k in range(5): pass\n\nwhile going(): add()"),
        (2, "def spin():\n    while going(): pass\nfor k in range(5): spin()"),
    ],
)
def test_the_loop_that_does_not_end_is_reported(monkeypatch, line, source):
    monkeypatch.setattr("app.runner.run.SECONDS_BETWEEN_REPORTS", 0)
    left = iter(range(2000, 0, -1))
    monkeypatch.setattr("builtins.going", lambda: next(left, 0), raising=False)
    assert run(source).all("loop")[-1] == line


def test_a_failing_test_says_what_its_variable_held():
    source = "def my_tests():\n    got = abs(-3)\n    assert got == 4"
    assert run(source).done["tests"]["given"] == "3"
