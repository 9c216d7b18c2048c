"""MathContest.py, really run on its dealt numbers and answers, and marked by the rubric."""

import re
import textwrap
from dataclasses import replace

import pytest

from app.engine.errors import BadInput
from tests.support.solutions import MATH_CONTEST, edited
from tests.support.starters import in_english, shown_by, started, starter_of

SECOND = "    operand2 = random.randrange(rangeBottom, rangeTop)\n"
BUGS = {
    "The top included, as by randint": ("randrange(rangeB", "randint(rangeB"),
    "The seed is text": ('int(input("Enter game number: "))', 'input("Enter game number: ")'),
    "The second operand drawn only when needed": (SECOND, f"    if operation != 3:\n    {SECOND}"),
    "An addition always counts as right": (
        '")) == operand1 + operand2',
        '")) or operand1 + operand2',
    ),
    "The range falls below its minimum": ("max(", "(lambda least, half: half)("),
}


class Sitting:
    """One play of the task, in the engine alone."""

    def __init__(self, number=1):
        self.game, self.state = started("math-contest", number)

    def send(self, part, text):
        move = self.game.read(self.state._replace(chosen=part), text, None)
        self.state = self.game.play(self.state, replace(move, typed=text))
        self.score, self.verdict = self.state.score, in_english(self.state.last.verdict)
        self.mistakes = [str(self.game.task.mistakes[each].name) for each in self.verdict.mistakes]
        self.failed = [each for each in self.verdict.checks if not each.passed]
        return self

    def runs_of(self, source, **options):
        prompt = self.game.view(self.state._replace(chosen="runs")).prompt
        pairs = re.findall(r"Game number (\d+): answer (.*?)\.", str(prompt))
        return [shown_by(source, number, *typed.split(", "), **options) for number, typed in pairs]

    def send_runs_of(self, source, **options):
        return self.send("runs", "".join(self.runs_of(source, **options)))


@pytest.fixture
def work():
    return Sitting()


def change(*edits):
    source = MATH_CONTEST
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        source = edited(source, old, new)
    return source


@pytest.mark.parametrize(
    "source",
    [
        MATH_CONTEST,
        change(" * {", "*{", "Square Root", "Square root"),
        change(" + {", "+{", " - {", "-{", '} = "', '}="', "Game Score:", "Game score:"),
        change("import math", "from math import floor, sqrt", "math.", ""),
        change("import math\nimport random", "import math as m, random", "math.", "m."),
        change("import random", "from random import *", "random.", ""),
        change("random.seed(number)", "rng = random.Random(number)", "random.rand", "rng.rand"),
        change("randrange(rangeBottom, rangeTop)", "randint(rangeBottom, rangeTop - 1)"),
        change(
            "randrange(0, 4)", "randint(0, 3)", "rangeTop", "range_top", "operand1", "operand_1"
        ),
        change("randrange(0, 4)", "choice([0, 1, 2, 3])", '"WRONG"', '"WRONG! Try an easier one."'),
        change(
            *("random.randrange(rangeBottom, rangeTop)", "draw()"),
            *(
                "number = ",
                "def draw():\n    return random.randrange(rangeBottom, rangeTop)\nnumber = ",
            ),
        ),
        change(
            'int(input("Enter game number: "))',
            'input("Enter game number: ")\nnumber = int(number)',
        ),
        change('} = "', '} =\\n"', 'number: "', 'number:\\n"'),
        change('Score:", score', 'Score:", score, sep="\\n"'),
        change("random.seed(", "rng = random.Random()\nrng.seed(", "random.rand", "rng.rand"),
    ],
    ids=range(15),
)
def test_a_right_program_scores_100_however_it_is_spelled(work, source):
    assert (work.send("source", source).score, work.mistakes) == (55, [])
    work.send_runs_of(source)
    assert (work.score, work.game.outcome(work.state).result, work.mistakes) == (100, "won", [])


@pytest.mark.parametrize(
    "copy",
    [
        lambda text: f"$ python MathContest.py\n{text}$ ",
        lambda text: f"C:\\> py MathContest.py\n{text}\n".replace("\n", "   \r\n"),
        lambda text: f"{text}\nProcess finished with exit code 0\n".replace(" ", "\xa0"),
        lambda text: f">>> \n= RESTART: MathContest.py\n\x1b[0m{text}",
        lambda text: "".join(line.ljust(80) for line in text.splitlines()),
        lambda text: text.replace("-", "–").replace("\n", "\x0b"),
    ],
)
def test_runs_may_be_copied_from_any_terminal_in_any_order(work, copy):
    pasted = "".join(map(copy, reversed(work.runs_of(MATH_CONTEST))))
    assert work.send("runs", pasted).score == 45


def test_runs_with_piped_answers_pass(work):
    assert work.send_runs_of(MATH_CONTEST, echo=False).score == 45


@pytest.mark.parametrize("echo", [True, False])
def test_runs_can_be_pasted_one_at_a_time(work, echo):
    runs = work.runs_of(MATH_CONTEST, echo=echo)
    assert [work.send("runs", each).score for each in runs] == [15, 30, 45]


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("bug", BUGS)
def test_each_usual_bug_loses_the_runs_that_it_spoils_and_is_named(bug, number):
    work, source = Sitting(number), change(*BUGS[bug])
    for_source = 48 if "minimum" in bug else 55
    assert work.send("source", source).score == for_source
    assert work.mistakes == ([] if "addition" in bug else [bug])
    right, buggy = (work.runs_of(each) for each in (MATH_CONTEST, source))
    unspoiled = sum(map(str.__eq__, right, buggy))
    assert unspoiled < 3
    work.send("runs", "".join(buggy))
    assert (work.score, work.mistakes) == (for_source + 15 * unspoiled, [bug])


def test_a_score_that_is_printed_in_every_round_is_named(work):
    source, slip = change('print("Game', '    print("Game'), "The score printed in every round"
    assert (work.send("source", source).score, work.mistakes) == (55, [slip])
    work.send_runs_of(source)
    assert (work.score, work.mistakes) == (55, [slip])
    assert [each.note for each in work.failed] == [
        "It prints “Game Score” 4 times. Print it only once, at the end."
    ] * 3


def test_a_loop_that_plays_several_games_is_not_taken_for_the_rounds(work):
    source = "for game in range(3):\n" + textwrap.indent(MATH_CONTEST, "    ")
    assert (work.send("source", source).score, work.mistakes) == (55, [])


def test_two_bugs_are_both_named(work):
    bugs = ["The top included, as by randint", "The seed is text"]
    source = change(*BUGS[bugs[0]], *BUGS[bugs[1]])
    assert work.send("source", source).mistakes == bugs
    assert bugs[1] in work.send_runs_of(source).mistakes


def test_a_bare_sum_as_a_condition_is_named_from_the_source(work):
    source = change("    if right:", "    if operand1 + operand2:")
    assert work.send("source", source).mistakes == ["An addition always counts as right"]


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        (("import math\n", "# import math\n"), "math is imported: 3"),
        (("import random\n", "'import random'\n"), "random is imported: 3"),
        (("for turn in range(4):", "while score < 40:"), "There is a for loop: 7"),
        (("random.randrange(0, 4)", "turn"), "operation is drawn at random: 7"),
        (
            ("1 = random.randrange(rangeBottom, rangeTop)", "1 = random.randrange(1, 10)"),
            "operand1",
        ),
        ((SECOND, "    operand2 = rangeTop - rangeBottom\n"), "operand2"),
        (("math.sqrt(operand1)", "operand1 ** 0.5"), "math.sqrt is used: 7"),
        (("math.floor", "int"), "math.floor is used: 7"),
        (("max(", "min("), "max is used: 7"),
    ],
)
def test_each_line_of_the_rubric_is_lost_alone(work, edits, lost):
    [failed] = work.send("source", change(*edits)).failed
    assert lost in failed.label
    assert work.score == (52 if "imported" in lost else 48)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (r"= (-?\d+)\nCORRECT", r"= 9999\nWRONG", "you typed 9999"),
        ("Game Score: ", "Game Score: 1", "should end with “Game Score"),
        ("Game Score: ", "Game Score: 1", "and yours says 1"),
        ("Game Score: ", "You scored ", "No score could be read"),
        ("Game Score: ", "Game Score: 0\nGame Score: ", "“Game Score” 2 times"),
        ("CORRECT", "Right!", "could be read"),
        ("CORRECT", "Right!", " right!”"),
        ("(?s)CORRECT.*", "Traceback:\nValueError: empty range", "“ValueError: empty range”"),
    ],
)
def test_a_run_that_went_wrong_some_other_way_says_how(work, old, new, said):
    first = work.runs_of(MATH_CONTEST)[0]
    work.send("runs", re.sub(old, new, first))
    assert (work.score, said in work.failed[0].note) == (0, True)


def test_a_syntax_error_is_shown_with_its_line(work):
    with pytest.raises(BadInput) as refusal:
        work.send("source", change("if right:", "if right"))
    assert str(refusal.value) == "Line 19 is not valid Python (expected ':'): “if right”."


def test_the_untouched_starter_and_another_games_run_are_refused(work):
    with pytest.raises(BadInput, match="no program"):
        work.send("source", starter_of("math-contest"))
    with pytest.raises(BadInput, match="None of your"):
        work.send("runs", shown_by(MATH_CONTEST, 1, 0, 0, 0, 0))


@pytest.mark.parametrize(
    "edits",
    [("random.seed(number)", ""), ("    operation =", "    random.seed(number)\n    operation =")],
)
def test_seeding_never_or_in_every_round_is_named(work, edits):
    assert work.send("source", change(*edits)).mistakes == ["Not seeded just once"]


def test_an_answer_compared_as_text_is_named(work):
    runs = work.runs_of(change("right = int(", "right = ("))
    assert work.send("runs", "".join(runs)).mistakes == ["The answer is text"]


def test_a_subtraction_that_never_goes_below_zero_fails_a_run(work):
    runs = work.runs_of(change("== operand1 - operand2", "== abs(operand1 - operand2)"))
    assert work.send("runs", "".join(runs)).score < 45


def test_other_names_for_the_variables_are_explained(work):
    assert (
        "missing: operand1, operand2."
        in work.send("source", change("operand", "num")).verdict.notes[0]
    )
