"""The facts sprint, alone and as class work."""

import re

import pytest

from app.engine.catalog import FACTS
from tests.support.moves import dealt

pytestmark = pytest.mark.both_databases


def right(tab):
    a, b = map(int, re.findall(r"\d+", tab.prompt))
    if "?" in tab.prompt:
        return b // a
    return {"×": a * b, "÷": a // b, "+": a + b, "−": a - b}[tab.prompt.split()[1]]


def run(tab, clock, count, seconds=1):
    prompts = []
    for _ in range(count):
        prompts.append(tab.prompt)
        clock(seconds=seconds)
        tab.answer(right(tab))
    return prompts


def cell(page, prompt):
    row, column = map(int, re.findall(r"\d+", prompt))
    return page.text(f".fact-map tbody tr:nth-child({row}) td:nth-of-type({column})")


@pytest.mark.parametrize("kind", ["times", "divide", "missing", "add", "subtract"])
def test_it_asks_the_ticked_tables_and_kinds(player, clock, kind):
    tab = player.start("facts", tables=["7"], kinds=[kind])
    assert all(re.search(r"\b7\b", prompt) for prompt in run(tab, clock, 6))
    assert tab.score == "6"


def test_the_result_is_a_rate_with_a_map_that_needs_no_color(player, clock):
    tab = player.start("facts", length=2, number=1)
    [quick], [slow], missed = run(tab, clock, 1), run(tab, clock, 1, seconds=5), tab.prompt
    expected = right(tab)
    assert tab.answer(999).text("#right-answer") == str(expected)
    run(tab, clock, 1)
    clock(seconds=120)
    assert (tab.answer(right(tab)).text("#rate"), tab.status) == ("1.5", "timed-out")
    for page in (tab.page, player.open("/progress")):
        assert [cell(page, each) for each in (quick, slow, missed)] == ["★", "●", "✗"]
    assert len(player.follow(tab.page, "#review").texts("#shaky dt")) == 2


def test_missed_and_slow_facts_come_back_in_the_same_sprint(player, clock):
    tab = player.start("facts", number=1)
    missed = tab.prompt
    assert run(tab.answer(999), clock, 4)[3] == missed
    [slow] = run(tab, clock, 1, seconds=5)
    assert run(tab, clock, 8)[7] == slow


@pytest.mark.sqlite_only
def test_the_next_sprint_has_more_of_what_was_missed(player, clock, peek):
    tab = player.start("facts", tables=["7"], number=1)
    other = int(tab.prompt.split()[0])
    tab.answer(999)
    clock(seconds=61)
    deal = peek.at(player.start("facts", tables=["7"], length=3)).row.deal
    times = [[fact[2] for fact in deal["facts"]].count(n) for n in range(1, 13)]
    assert times[other - 1] == max(times) > 1.5 * sum(times) / 12


def test_a_game_number_deals_the_same_to_everyone(player, clock, peek, context):
    player.start("facts").answer(999)
    assert peek.at(player.start("facts", number=5)).row.deal == dealt(FACTS, 5, context)


def test_a_sprint_whose_page_was_closed_is_over_and_counts_as_a_best(player, clock):
    run(player.start("facts"), clock, 3)
    assert player.open("/").texts("#unfinished li")
    clock(seconds=60)
    assert not player.open("/").texts("#unfinished li")
    assert "3" in player.open("/progress").text("#bests dd")


def test_in_class_the_mark_is_the_rate_against_the_target(room, join, clock):
    activity = room.open("facts", tables=["7"], target=10)
    for name, count in [("Ann", 4), ("Bo", 12)]:
        run(join(name).start_activity(activity), clock, count)
    clock(seconds=60)
    assert activity.marks() == {"Ann": "40", "Bo": "100"}
    assert "100" in activity.report.texts(".fact-map td")
    assert "★" in room.report_on("Ann").texts(".fact-map td")


def test_extra_time_stretches_a_sprint_in_class_and_out(room, join, clock):
    ann = join("Ann")
    room.give_extra_time("Ann", "1.5")
    tabs = [ann.start_activity(room.open("facts")), ann.start("facts")]
    clock(seconds=80)
    assert [tab.answer(right(tab)).score for tab in tabs] == ["1", "1"]
    clock(seconds=15)
    assert [tab.reload().status for tab in tabs] == ["timed-out"] * 2


@pytest.mark.slow
@pytest.mark.parametrize("answers", [0, 1])
def test_the_map_keeps_every_fact_however_many_sprints_follow(player, clock, answers):
    met = run(player.start("facts", tables=["7"], number=1), clock, 10)
    for _ in range(9):
        clock(seconds=61)
        run(player.start("facts", tables=["2"]), clock, answers)
    page = player.open("/progress")
    assert [cell(page, each) for each in met] == ["★"] * 10


def test_the_map_forgets_a_miss_after_three_quick_answers(player, clock):
    missed, signs = player.start("facts", number=1).prompt, []
    player.start("facts", number=1).answer(999)
    for _ in range(3):
        run(player.start("facts", number=1), clock, 1)
        signs.append(cell(player.open("/progress"), missed))
    assert signs == ["●", "●", "★"]


def test_the_review_lists_the_miss_of_a_fact_that_was_slow_earlier(player, clock):
    tab = player.start("facts", number=1)
    [slow] = run(tab, clock, 1, seconds=5)
    run(tab, clock, 7)
    assert tab.prompt == slow
    review = player.follow(tab.answer(999).give_up().page, "#review")
    assert review.texts("#shaky dd") == ["You said 999"]


@pytest.mark.parametrize(("length", "best"), [(1, "a minute"), (2, "2 minutes")])
def test_a_best_is_told_in_right_answers(player, clock, length, best):
    run(player.start("facts", length=length), clock, 3)
    clock(minutes=length)
    assert player.open("/progress").text("#bests dd") == f"3 right in {best}"


def test_a_stopped_sprints_rate_is_over_the_time_that_it_lasted(player, clock):
    tab = player.start("facts", length=2)
    run(tab, clock, 5, seconds=3)
    assert tab.give_up().text("#rate") == "20"
    assert "You stopped after 15 seconds." in tab.outcome
    clock(days=1)
    assert player.follow(tab.page, "#review").text("#rate") == "20"


def test_an_empty_sprint_is_not_praised(player, clock):
    tab = player.start("facts")
    clock(seconds=61)
    review = player.follow(tab.reload().page, "#review")
    assert review.text(".card p") == "No questions were answered."
    assert tab.outcome == "Time is up"


def test_a_late_answer_is_told_that_time_ran_out(player, clock):
    tab = player.start("facts")
    clock(seconds=61)
    assert tab.answer(right(tab)).text("#late").startswith("Time ran out")


def test_a_division_typed_as_a_fraction_is_sent_back(player):
    tab = player.start("facts", kinds=["divide"])
    tab.answer("/".join(re.findall(r"\d+", tab.prompt)))
    assert (tab.score, tab.turn, tab.error) == (
        "0",
        1,
        "Work it out first, and type just the result.",
    )


def test_the_prompts_that_are_sent_ahead_come_whatever_is_answered(player):
    tab = player.start("facts", number=1)
    for _ in range(8):
        coming = tab.page.texts("#coming span")
        assert coming == [tab.answer(999).prompt for _ in range(3)]


def test_a_report_gives_a_stopped_sprint_a_count_and_no_rate(room, join, clock):
    activity = room.open("facts")
    tab = join("Ann").start_activity(activity)
    run(tab, clock, 5)
    tab.give_up()
    shown = room.report_on("Ann").text("main")
    assert ("5 right" in shown, "5 a minute" in shown) == (True, False)
