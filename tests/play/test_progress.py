"""My progress, Practice and Today, and the practice that a teacher opens."""

import pytest

from tests.support.player import Tab

pytestmark = pytest.mark.both_databases


def states(player):
    return [each["data-state"] for each in player.open("/progress").html.select(".skill")]


def drill(player, peek, pattern, slug="fractions", level="2"):
    return peek.answer(player.start(slug, levels=[level]), pattern)


def practice(player):
    return Tab(player, player.submit(player.open("/progress"), "#practice"))


@pytest.mark.slow
def test_a_skill_is_learned_becomes_secure_and_falls_due(player, peek, clock):
    assert states(player) == []
    drill(player, peek, "+++")
    assert states(player) == ["learning"]
    clock(days=1)
    drill(player, peek, "+")
    assert states(player) == ["secure"]
    clock(days=8)
    assert states(player) == ["due"]
    tab = peek.answer(practice(player), "+")
    assert peek.at(tab).moves[0].skill == "fractions/add"
    assert states(player) == ["secure"]


def test_another_players_answers_are_not_mine(player, other_player, peek):
    drill(other_player, peek, "+")
    assert states(player) == []


@pytest.mark.slow
def test_practice_is_ten_questions_with_a_review_and_ticks_today(player, peek):
    drill(player, peek, "--", "knight", "1")
    tab = peek.answer(practice(player), "-")
    assert "knight" in tab.text(".recap")
    assert not player.open("/").texts("#today .done")
    assert peek.answer(tab, "+" * 9).status == "finished"
    assert player.follow(tab.page, "#review").text("#right") == "9 of 10"
    home = player.open("/")
    assert (home.text("#today .done"), home.text("#streak")) == ("✓Practice", "1 day in a row")


def test_the_streak_counts_the_word_and_the_practice_and_outlasts_a_weekend(player, peek, clock):
    clock(days=4)  # to a Friday
    peek.answer(player.start("wordle", mode="daily"), "+")
    assert player.open("/").text("#today .done") == "✓Word"
    clock(days=3)
    peek.answer(practice(player), "+" * 10)
    assert player.open("/").text("#streak") == "2 days in a row"
    clock(days=2)
    assert player.open("/").text("#streak") is None


def test_a_fraction_is_stacked_and_spoken_while_its_text_stays_plain(player):
    tab = player.start("fractions", levels=["4"], number=1)
    first = tab.page.html.select_one("#prompt .math")
    assert tab.prompt.startswith("Work out 3 1/2 ")
    assert (first.text, first["aria-label"]) == ("3 1/2", "three and one half")


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["math-contest", "percents", "negatives", "ratios"])
def test_the_right_answer_is_shown_as_it_could_be_typed(player, peek, slug):
    shown = peek.answer(player.start(slug, number=3), "-").text("#right-answer")
    assert player.start(slug, number=3).answer(shown).feedback.startswith("CORRECT")


@pytest.mark.slow
def test_one_click_opens_practice_on_each_students_own_weak_skills(room, join, peek):
    weak = {join("Ann"): "decimals", join("Bo"): "ratios"}
    for student, slug in weak.items():
        drill(student, peek, "--", slug)
    page = room.teacher.follow(room.page, "#skills")
    board, again = (room.teacher.submit(page, "#open-practice") for _ in range(2))
    assert again.url.startswith(board.url)
    for student, slug in weak.items():
        tab = Tab(student, student.submit(student.open("/class"), "[id^=activity-]"))
        assert peek.at(peek.answer(tab, "-+")).moves[1].skill.startswith(slug)  # after a step back
    report = room.teacher.open(board.url.split("?")[0] + "/report")
    assert "Decimals: Add and subtract" in report.text("#skills")


@pytest.mark.parametrize("answered", ["", "+-"])
def test_practice_goes_on_with_an_unfinished_one(player, peek, answered):
    first = peek.answer(practice(player), answered)
    assert practice(player).url == first.url
    assert player.open("/progress").text("#practice button") == "Go on with it"
    first.give_up()
    assert practice(player).url != first.url


def test_a_weak_skill_has_a_sign_of_its_own(player, peek):
    drill(player, peek, "--", "fractions")
    drill(player, peek, "++", "decimals")
    page = player.open("/progress")
    assert page.texts(".tried h3") == ["Fractions", "Place value and arithmetic"]
    assert page.texts(".skill .state") == ["!", "◐"]
    assert page.texts(".skill small") == ["Learning: needs practice", "Learning"]


def test_a_power_is_still_raised_after_giving_up(player):
    tab = player.start("order-of-operations", levels=["3"], number=1)
    power = tab.text("#prompt .math")
    assert tab.give_up().page.texts("#outcome .math") == [power]
    assert player.follow(tab.page, "#review").texts(".review .math") == [power]


def test_a_power_is_raised_in_the_teachers_report(room, join):
    activity = room.open("order-of-operations", levels=["3"])
    tab = join("Ann").start_activity(activity)
    power = tab.text("#prompt .math")
    tab.answer(99999)
    assert activity.report.texts("#missed .math") == [power]
