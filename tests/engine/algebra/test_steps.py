"""Work that is checked line by line, and the exercises that ask for it."""

import csv
import re

import pytest

from app.engine.algebra.solving import solve
from app.engine.algebra.work import read_work
from app.engine.errors import BadInput
from app.engine.spelling import Spelling
from tests.support.english import english
from tests.support.quiz import mark


def verdicts(text):
    """Give "ok" for a right line, and for a wrong one its slip's id, or else "wrong"."""
    steps = read_work(text, Spelling()).steps
    return ["ok" if n.is_right else n.mistake.id if n.mistake else "wrong" for n in steps]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("3x+5=20; 3x=25", "sign-kept"),
        ("5n=2n+9; 7n=9", "sign-kept"),
        ("5x=2x+9; 7x=9", "x-sign-kept"),
        ("3x+5=20; 3x=20", "one-side-only"),
        ("3x+5=20; 3x+5-5=20", "one-side-only"),
        ("3x=12; 12=x", "one-side-only"),
        ("3x=12; 3x/3=12/4", "sides-treated-differently"),
        ("2(x+3)=10; 2x+3=10", "not-distributed"),
        ("2(x+3)=10; 2x=7", "not-distributed"),
        ("9-2(x-3)=1; 9-2x-6=1", "minus-not-distributed"),
        ("9-(x+3)=1; 9-x+3=1", "minus-not-distributed"),
        ("2+3(x+1)=9; 5(x+1)=9", "added-before-multiplying"),
        ("3x+6=12; x+6=4", "partly-divided"),
        ("(6x+4)/2=8; 3x+4=8", "partly-divided"),
        ("x/4+3=5; x+3=20", "partly-multiplied"),
        ("3x=12; x=9", "subtracted"),
        ("3x=12; x=36", "multiplied-not-divided"),
        ("x/3=12; x=4", "divided-again"),
        ("4x=2; x=2", "one-side-only"),
        ("4x=3; x=4/3", "divided-upside-down"),
        ("5-2x=11; 2x=6", "sign-lost"),
        ("-3x=12; x=4", "sign-lost"),
        ("-3x=-12; x=-4", "two-negatives"),
        ("x=7; x=-7", "sign-added"),
        ("x=5-(-2); x=3", "negative-subtracted"),
        ("x+2=-8; x=-6", "sign-kept"),
        ("x=-8-2; x=-6", "signs-in-a-sum"),
        ("3x+2=10; 5x=10", "unlike-terms-combined"),
        ("3x+4x+1=15; 3x+1=15", "term-lost"),
        ("x=12/5; x=7", "added-not-multiplied"),
        ("x=1.2/5; x=2.4", "decimal-misplaced"),
        ("3x=2; x=0.66", "cut-off-not-rounded"),
        ("3x=7; x=2", "made-whole"),
        ("-2x<6; x<-3", "inequality-not-turned"),
        ("2x<6; x>3", "inequality-turned"),
        ("2x<6; x<=3", "inequality-end-changed"),
        ("x+1=x; 1=0; every number", "none-or-all"),
        ("5x=0; no solution", "zero-or-none"),
        ("3x+5=20; 3x=16", "wrong"),
        ("3x=6; 0=0", "wrong"),
        ("x+0.01=2.5; x=2.5", "one-side-only"),
    ],
)
def test_a_slip_is_named_only_where_one_explains_the_line(text, named):
    assert verdicts(text)[-1] == named


@pytest.mark.parametrize(
    "text",
    [
        "3X+5=20\r\n\r\n15=3x\r\nx=15/3=5\r\n3(5)+5=20",
        "3t=2; t=0.67",
        "3t=2; t≈0.7",
        "2x+1/3=1; 2x=0.67; x=0.335",
        "2x+1/3=1; 2x=0.67; x=1/3",
        "x/3+1=2; 0.33x+1=2",
        "12/x=3; 12=3x; 4",
        "x/(x-2)=2/(x-2); no solution",
        "7-x>=2; 5>=x; x≤5",
    ],
)
def test_right_work_is_right(text):
    assert set(verdicts(text)) == {"ok"}


def test_each_line_is_checked_against_the_one_before():
    assert verdicts("2(n-3)=9; 2n-3=9; 2n=12; n=5") == ["not-distributed", "ok", "wrong"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3x + 5 = 20", "Keep going"),
        ("3x = 15\n", "Keep going"),
        ("x = 15/3", "Work it out"),
        ("20 - 15", "Work it out"),
        ("3x = 25\nx = 5", "the line 3x = 25 is not"),
        ("3x = 15\n-5 -5\nx = 5", "Line 2: Write a whole equation"),
        ("3y = 15", "only the letter x"),
        ("x > 5", "= sign"),
        ("x^2 = 25", "only linear"),
        ("x/3 = 1.67\nx = 5.01", "Rounding early"),
        ("3x = 15\n" * 41, "up to 40 lines"),
        (";", "Type your answer"),
    ],
)
def test_unfinished_or_unreadable_work_is_sent_back(typed, said):
    with pytest.raises(BadInput, match=said):
        mark(solve("3x + 5 = 20"), typed)


@pytest.mark.parametrize(
    ("equation", "typed", "named"),
    [
        ("3x + 5 = 20", "25/3", ["sign-kept"]),
        ("3x + 5 = 20", "8.33", ["sign-kept"]),
        ("3x + 5 = 20", "3x = 20\nx = 20/3", ["one-side-only"]),
        ("3x + 5 = 20", "3x = 15\nx = 12", ["subtracted"]),
        ("3x + 5 = 20", "3x = 17\nx = 15", []),
        ("4(x − 3) = 9", "3", ["not-distributed"]),
        ("−2x + 1 < 7", "x < -3", ["inequality-not-turned"]),
        ("x + 1 = x", "∅;", None),
        ("x + 1 = x", "infinitely many", ["none-or-all"]),
    ],
)
def test_the_first_wrong_line_or_else_the_answer_names_the_mistake(equation, typed, named):
    marked = mark(solve(equation, how_many=True), typed)
    assert (None if marked.right else [each.id for each in marked.mistakes]) == named


@pytest.mark.parametrize(
    ("equation", "lines", "right"),
    [
        ("5x − 3 = 2x + 9", "3x − 3 = 9|3x = 12|x = 4", "4"),
        ("7 = 0.5(n − 2)", "7 = 0.5n − 1|8 = 0.5n|16 = n|n = 16", "16"),
        ("(x + 3)/4 = 5", "x + 3 = 20|x = 17", "17"),
        ("2/3x + 1 = 2", "2/3x = 1|x = 3/2", "3/2"),
        ("x/2 + x/3 = 5", "3x + 2x = 30|5x = 30|x = 6", "6"),
        ("4 − x ≥ 9", "−x ≥ 5|x ≤ −5", "x ≤ -5"),
        ("2(x + 1) = 2x + 5", "2x + 2 = 2x + 5|2 = 5|No solution", "No solution"),
    ],
)
def test_the_steps_are_a_textbooks(equation, lines, right):
    exercise = solve(equation, how_many=True)
    shown = [re.split(": ", each)[-1] for each in english(exercise.steps)]
    assert (shown, english(exercise.answer.right)) == (lines.split("|"), right)
    assert mark(exercise, "\n".join(shown)).right


@pytest.mark.slow
def test_real_students_steps(request):
    """They are from github.com/umass-ml4ed/CogTutorBugs. `same_solution` is exact."""
    folder = request.config.getoption("--equation-steps") or pytest.skip("needs --equation-steps")
    with (folder / "steps.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    found = [verdicts(f"{row['before']}\n{row['after']}")[0] for row in rows]
    assert len(rows) > 3000
    assert [each == "ok" for each in found] == [row["same_solution"] == "yes" for row in rows]
    wrong = [each for each in found if each != "ok"]
    assert wrong.count("wrong") < 0.2 * len(wrong)
