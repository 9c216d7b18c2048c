"""What a child types around a number, and how a skill's page words its hints and steps."""

from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from app.engine.asked import Asked
from app.engine.catalog import BY_GRADE
from app.engine.errors import BadInput
from app.engine.grading import Best
from app.engine.measures.units import CM
from app.engine.quiz.figures.graphs import BarGraph
from app.engine.quiz.kinds.number import FRACTION, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.kinds.raised import Raised
from app.engine.quiz.kinds.remainder import Remainder
from app.engine.quiz.kinds.times import ClockTime
from app.engine.quiz.skill import Exercise
from app.engine.spelling import Spelling
from app.play.filters import as_step
from tests.support.live import Host
from tests.support.player import Tab

BAGS = "Each bag holds 3 hundreds of pears. How many bags of pears are there?"


@pytest.mark.parametrize(
    ("ask", "typed"),
    [
        (BAGS, "12 bags"),
        (BAGS, "12 Bags of pears."),
        (BAGS, "12bag"),
        ("How many more boxes are there?", "12 boxes"),
        ("How many more boxes are there?", "12 more boxes"),
    ],
)
def test_an_answer_may_name_what_is_counted(ask, typed):
    marked = Exercise(ask=ask, answer=Number(12)).mark(typed, Spelling())
    assert (marked.is_right, marked.given) == (True, "12")


@pytest.mark.parametrize("typed", ["12 hundreds", "12 pears", "12 bags or so", "bags", "1 2 bags"])
def test_any_other_words_are_sent_back(typed):
    with pytest.raises(BadInput):
        Exercise(ask=BAGS, answer=Number(12)).mark(typed, Spelling())


def test_a_refusal_follows_the_hint():
    with pytest.raises(BadInput, match=r"no words\. Give a fraction, like 2/7"):
        Number(Fraction(3, 4), FRACTION).mark("half", Spelling())


def test_each_short_sum_in_a_step_is_kept_whole(shared_app):
    with shared_app.test_request_context():
        step = BeautifulSoup(as_step("Add (1 3/4 + 2) and 4 ÷ 2 = 2, then stop."), "lxml")
    assert [each.text for each in step.select(".sum")] == ["(1 3/4 + 2)", "4 ÷ 2 = 2,"]


@pytest.mark.parametrize(("skill", "level"), [("decimals/add", None), ("time/elapsed", "1 of 3")])
def test_a_level_is_shown_only_where_there_are_easier_and_harder_questions(player, skill, level):
    game = Tab(player, player.submit(player.open(f"/skills/?skills={skill}"), "#start"))
    assert game.text("#level") == level


def test_the_home_page_lists_only_so_many_bests(player, monkeypatch):
    bests = {f"Skill {each}": Best(each, "10 points") for each in range(330)}
    monkeypatch.setattr("app.play.views.home.bests_of", lambda *_: {BY_GRADE: bests})
    page = player.open("/")
    assert (len(page.select("#bests dt")), page.text("#bests .hint")) == (30, "300 more")


def test_a_wrong_graph_and_the_right_one_share_a_scale():
    both = Raised(BarGraph({"A": 16, "B": 8}, step=2)).correction("1, 1")
    assert [each.high for each in both.figures] == [18, 18]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skill", "shown"), [("irrationals/order", ".ordering"), ("graphs/draw-bars", ".pad")]
)
def test_the_projector_shows_what_is_answered_on_with_the_question(room, join, skill, shown):
    """Its colors are for a light card, and can't be read on the dark stage."""
    host = Host(room, "skills", skills=[skill], level="3", rounds=1)
    join("Ann").start_activity(host.activity)
    page = host.go_to("question")
    assert len(page.select(f".asked {shown}")) == len(page.select(shown)) == 1


@pytest.mark.slow
def test_a_report_draws_a_missed_figure_and_spares_its_long_description(room, join):
    activity = room.open("skills", skills=["shapes/quadrilaterals"], rounds=1, level="1")
    game = join("Ann").start_activity(activity)
    every = [each["value"] for each in game.page.select("#move .option input")]
    assert game.move("\n".join(every), None).feedback.startswith("WRONG")
    report = activity.report
    assert report.select("#missed .figure svg")
    assert report.texts(".answers td")[0].endswith(" (It has a figure.)")


@pytest.mark.parametrize(
    ("answer", "typed"),
    [(Remainder(23, 3), "7r1"), (ClockTime(185), "3h10"), (Quantity(12, CM), "13 cm")],
)
def test_a_report_shows_an_answer_as_it_was_typed(answer, typed):
    assert Asked("", answer.entry).said(typed) == typed
