"""Tests count however a beginner writes them."""

from textwrap import dedent, indent

import pytest

from app.engine.errors import BadInput
from tests.support.solutions import SOLUTIONS
from tests.support.starters import marked

MESSAGES = "assert prints(factorize, 7)\nassert not prints(factorize, 1)\n"
# Each is the only test that can catch the two faults in the list of factors.
WAYS = {
    "a print": "print('Testing', factorize(4))\nassert factorize(4) == [1, 2, 4]\nprint('Done')",
    "a variable": "result = factorize(4)\nassert result == [1, 2, 4]",
    "three variables": "n = 4\nexpected = [1, 2, n]\ngot = factorize(n)\nassert expected == got",
    "a variable used twice": (
        "r = factorize(2)\nassert r == [1, 2]\nr = factorize(4)\nassert r == [1, 2, 4]"
    ),
    "sorted in place": "got = factorize(4)\ngot.sort()\nassert got == [1, 2, 4]",
    "a loop": (
        "for n, want in [(2, [1, 2]), (4, [1, 2, 4])]:\n    got = factorize(n)\n"
        "    assert got == want"
    ),
    "a dictionary": (
        "cases = {4: [1, 2, 4]}\nfor n, want in cases.items():\n    assert factorize(n) == want"
    ),
    "positions": (
        "ns, wants = [4], [[1, 2, 4]]\nfor i in range(len(ns)):\n"
        "    assert factorize(ns[i]) == wants[i]"
    ),
    "a list that is built": (
        "want = []\nfor k in range(1, 5):\n    if 4 % k == 0:\n        want.append(k)\n"
        "assert factorize(4) == want"
    ),
    "a list with two names": "e = [1, 2]\nf = e\nf.append(4)\nassert factorize(4) == e",
    "a copy": "e = [1, 2, 4]\nf = e[:]\nf.append(8)\nassert factorize(4) == e",
    "a list that a helper adds to": (
        "def add(to):\n    to.append(4)\ne = [1, 2]\nadd(e)\nassert factorize(4) == e"
    ),
    "a helper": "def check(n, want):\n    assert factorize(n) == want\ncheck(4, [1, 2, 4])",
    "arithmetic": "assert factorize(2 ** 2) == [1, 2, 2 * 2]",
    "len and in": "assert len(factorize(4)) == 3 and 4 in factorize(4)",
    "a set": "assert set(factorize(6)) == {6, 3, 2, 1}\nassert factorize(4).count(2) == 1",
    "all": "assert all(len(factorize(p * p)) == 3 for p in [2, 3])",
    "a message": "got = factorize(4)\nassert got == [1, 2, 4], 'Got ' + str(got)",
    "an if": "if factorize(4) == [1, 2, 4]:\n    print('pass')\nelse:\n    print('fail')",
    "an if that raises": "if factorize(4) != [1, 2, 4]:\n    raise AssertionError('wrong')",
    "a printed comparison": "print(factorize(4) == [1, 2, 4])",
    "a try": "try:\n    assert factorize(4) == [1, 2, 4]\nexcept AssertionError:\n    print('no')",
    "a count": "import math\ndone = 0\nassert factorize(4) == [1, 2, 4]\ndone += 1\nprint(done)",
}


def in_a_file(tests):
    return f"{SOLUTIONS['factors'].code}\ndef my_tests():\n{indent(tests, '    ')}\n"


def selected(tests):
    return indent(tests, "    ").lstrip()


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("sent", [dedent, selected, in_a_file])
def test_tests_earn_their_points_however_they_are_written(way, sent):
    move = marked("factors", "tests", sent(MESSAGES + WAYS[way]))
    assert (move.points, move.data["notes"]) == (50, [])


def test_parentheses_around_a_test_and_its_message_are_named():
    slip = 'assert(factorize(4) == [1, 2, 4], "bad")'
    with pytest.raises(BadInput, match="Take those parentheses away"):
        marked("factors", "tests", slip)
    [note] = marked("factors", "tests", MESSAGES + slip).data["notes"]
    assert note.startswith("Line 3 was left out. With parentheses around both")


def test_the_messages_alone_are_not_enough():
    assert marked("factors", "tests", MESSAGES).points == 0


@pytest.mark.parametrize(
    "wrong",
    [
        "got = factorize(6)\nassert got == [1, 6]",
        "for n in [2, 6]:\n    assert factorize(n) == [1, n]",
        "n = 6\nassert len(factorize(n)) == 2",
    ],
)
def test_a_wrong_test_is_still_wrong_and_its_call_is_shown(wrong):
    move = marked("factors", "tests", wrong + SOLUTIONS["factors"].tests)
    assert (move.points, move.data["shown"][1]) == (0, ("The call", "factorize(6)"))


@pytest.mark.parametrize(
    "odd",
    [
        "assert factorize(6) == slow_way(6)",
        "assert factorize(6)[0] == 6",
        "print(factorize(6) == [1])",
        "while input(): assert factorize(6) == [1]",
        "n = 2; n = int(input()); assert factorize(n) == [1]",
        "want = [1]; want.extend([2]); assert factorize(2) == want",
        "e = [1]; f = e; f.extend([2]); assert factorize(2) == e",
        "e = [1]; f = e; f += [2]; assert factorize(2) == e",
        "e = [1]; both = [e]; e.append(2); assert factorize(2) == both[0]",
        "both = [[1]]; both[0].append(2); assert factorize(2) == both[0]",
        "e = [1, 2, 3]; last = e.pop(); assert factorize(2) == e",
        "for n in range(1, 1000): assert 1 in factorize(n)",
    ],
)
def test_a_test_that_cannot_be_judged_is_left_out_and_the_rest_count(odd):
    move = marked("factors", "tests", odd + SOLUTIONS["factors"].tests)
    assert (move.points, [note[:19] for note in move.data["notes"]]) == (
        50,
        ["Line 1 was left out"],
    )


@pytest.mark.parametrize(
    ("slug", "test", "same_as"),
    [
        ("temperature", "assert abs(F_to_C(100) - 37.78) < 0.01", "round(F_to_C(100), 2) == 37.78"),
        ("temperature", "assert math.isclose(C_to_F(37), 98.6)", "C_to_F(37) == 98.6"),
        (
            "bishop",
            "case = ('a1', 'a2')\nassert minmoves(*case) == -1",
            "minmoves('a1', 'a2') == -1",
        ),
        (
            "matrices",
            "try:\n    mmult([1, 2, 3], [1, 2, 3])\n    assert False\nexcept ValueError:\n    pass",
            "raises(mmult, [1, 2, 3], [1, 2, 3])",
        ),
    ],
)
def test_a_test_catches_what_its_plain_form_does(slug, test, same_as):
    mine, plain = (marked(slug, "tests", each).data for each in (test, f"assert {same_as}"))
    assert mine["headline"] == plain["headline"]
    assert "catch 0" not in mine["headline"]


def test_constants_and_helpers_beside_my_tests_are_used():
    source = "CASES = [(4, [1, 2, 4])]\ndef same(n, want):\n    assert factorize(n) == want\n"
    source += in_a_file(MESSAGES + "for n, want in CASES:\n    same(n, want)")
    assert marked("factors", "tests", source).points == 50


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "a = [1]\n" + "a = [a, a]\n" * 60,
        "a = 'x'\n" + "a += a\n" * 60,
        "for a in range(200):\n for b in range(200):\n  for c in range(200): pass",
        "def test():\n" + "    test()\n" * 500,
        "assert [[0] * 2000] * 2000 == factorize(1)",
    ],
    ids=lambda text: text[:20],
)
def test_tests_that_would_take_for_ever_are_refused(text):
    with pytest.raises(BadInput, match="too long to work out"):
        marked("factors", "tests", text)
