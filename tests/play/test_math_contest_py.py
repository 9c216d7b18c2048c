"""MathContest.py on its page: the program, pasted or uploaded, and its runs."""

import io
import re

import pytest

from tests.support.coding import Work
from tests.support.solutions import MATH_CONTEST, edited
from tests.support.starters import shown_by


@pytest.fixture
def work(player):
    return Work.start(player, "math-contest", number=1)


def test_a_program_and_its_runs_pasted_one_at_a_time_score_100(work):
    assert (work.answer(MATH_CONTEST).score, work.mistakes) == ("55", [])
    pairs = re.findall(r"Game number (\d+): answer (.*?)\.", work.prompt)
    runs = [shown_by(MATH_CONTEST, number, *typed.split(", ")) for number, typed in pairs]
    assert [work.answer(each).score for each in runs] == ["70", "85", "100"]
    assert work.status == "won"


def test_a_lost_line_of_the_rubric_and_a_usual_bug_are_shown(work):
    work.answer(edited(MATH_CONTEST, "max(", "min("))
    assert (work.score, work.mistakes) == ("48", ["The range falls below its minimum"])
    assert ["max is used: 7" in each for each in work.page.texts(".failed")] == [True]


def test_the_program_can_be_uploaded_and_is_then_handed_in(player, work):
    file = (io.BytesIO(MATH_CONTEST.encode("utf-16")), "MathContest.py")
    work.page = player.submit(work.page, "#move", file=file)
    assert work.score == "55"
    assert len(work.turn_to("hand-in").page.texts(".listing span")) == MATH_CONTEST.count("\n")
