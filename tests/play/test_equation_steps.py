"""Showing steps in a quiz, and checking homework on the workbench."""

import pytest

from tests.support.live import Host, answer
from tests.support.quiz import value


def check(player, steps):
    return player.submit(player.open("/equations/solve"), "#solve", steps=steps)


def verdicts(page):
    return [each["data-verdict"] for each in page.select("#result .step")]


def test_the_workbench_marks_each_line_and_names_the_slip(player, other_player):
    page = check(player, "2(n - 3) = 9\r\n2n - 3 = 9\r\n2n = 12")
    assert verdicts(page) == ["wrong", "right"]
    assert page.text(".step .mistake").startswith("A product not distributed?")
    shared = other_player.open(page.attribute("#share-url", "value"))
    assert shared.text("#result") == page.text("#result")


def test_an_unreadable_line_is_pointed_out_and_nothing_is_lost(player):
    page = check(player, typed := "3x + 5 = 20\n3x = (15\nx = 5")
    assert page.text("#error").startswith("Line 2: ")
    assert page.fields("#solve")["steps"] == [typed]


def test_a_link_from_the_other_number_style_means_the_same(player):
    page = player.open("/equations/solve?steps=2x=2,250%0Ax=1,125&number_style=comma")
    assert (verdicts(page), page.fields("#solve")["steps"]) == (["right"], ["2x=2.250\nx=1.125"])


def test_the_topic_links_to_its_workbench(player):
    assert player.open("/equations/").attribute("#workbench", "href") == "/equations/solve"


@pytest.mark.parametrize("line", ["x" * 198, "x" + "*1" * 98, "(" * 500, "9^9^9^9", "x/0"])
def test_a_long_or_deep_line_gets_a_verdict_or_a_refusal(player, line):
    page = check(player, f"x=1\n{line}=1")
    assert verdicts(page) == ["right"] or page.text("#error").startswith("Line 2: ")


def start(player):
    """Start on ax + b = c, and return the game, ax, b and c."""
    game = player.start("equations", number=1, level="2")
    left, right = game.page.text("#prompt .given").split(" = ")
    return game, left.split()[0], value(left, x=0), value(right)


def test_unfinished_work_is_kept_and_costs_no_turn(player):
    game, term, b, c = start(player)
    game.answer(typed := f"{term} = {c - b}")
    assert game.page.text("#error").startswith("Right so far.")
    assert (game.page.fields("#move")["answer"], game.page.select("#feedback")) == ([typed], [])
    game.answer(f"{typed}\r\nx = {(c - b) / value(term, x=1)}")
    assert game.page.attribute("#feedback", "data-verdict") == "right"


def test_the_first_wrong_line_is_pointed_out_with_its_slip(player):
    game, term, b, c = start(player)
    game.answer(f"{term} = {c - b}\n{term} = {c - b} + 1\n{term} - 1 = {c - b}")
    marks = [each["data-verdict"] for each in game.page.select("#feedback .step")]
    assert marks == ["right", "wrong", "right"]
    assert game.page.text("#mistake").startswith("Done to one side only?")


def test_steps_are_shown_in_a_live_round(room, join):
    live = Host(room, "equations", level="2")
    tab = join("Ann").start_activity(live.activity)
    left, right = live.go_to("question").text(".given").split(" = ")
    answer(tab, typed := f"{left} = {right}")
    assert tab.page.fields("#move")["answer"] == [typed]
    answer(tab, f"{typed}\n{left.split()[0]} = {right}")
    assert [each["data-verdict"] for each in tab.reload().page.select(".step")] == [
        "right",
        "wrong",
    ]
    assert "Done to one side only" in live.page.text("main")
