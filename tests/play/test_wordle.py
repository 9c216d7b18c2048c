import sys
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine

from app.engine.games.word_languages import ENGLISH
from app.engine.games.wordle.words import WordLists
from app.play.context import LOADERS
from tests.support.player import Tab

MISSES = ["crane", "moist", "fluid", "about", "pitch", "other"]


@pytest.fixture
def use_words(word_lists, monkeypatch):
    """Play with other word lists from now on."""

    def use(**lists):
        changed = replace(word_lists.of(ENGLISH), **lists)
        monkeypatch.setitem(LOADERS, WordLists, lambda _: WordLists(lambda language: changed))

    return use


@pytest.fixture
def deal(use_words, player):
    """Start a game on a chosen word."""

    def start(word, **settings):
        use_words(answers=(word,))
        return player.start("wordle", **settings)

    return start


def marks(game):
    rows = game.page.html.select("#grid .row:has([role=img])")
    return ["".join(tile["class"][1][0] for tile in row.select(".tile")) for row in rows]


def key(game, letter):
    return game.page.attribute(f"#keyboard [data-key={letter}]", "class")


def todays_word(player):
    return player.start("wordle", mode="daily").give_up().text("#answer-shown")


def test_a_game_is_won(deal):
    game = deal("robot").answer("floor", "MOTOR ", "robot")
    assert marks(game) == ["aapcp", "acpcp", "ccccc"]
    assert game.status == "won"
    assert "You found ROBOT in 3 of 6 guesses." in game.outcome


def test_six_misses_lose_and_show_the_word(deal):
    game = deal("robot").answer(*MISSES)
    assert (game.status, game.text("#outcome h2")) == ("lost", "The word was ROBOT.")


def test_the_sixth_guess_can_still_win(deal):
    assert deal("robot").answer(*MISSES[:5], "robot").status == "won"


def test_marks_are_spoken_as_words(deal):
    assert deal("robot").answer("floor").feedback == (
        "F absent, L absent, O present, O correct, R present."
    )


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("zzzzz", "ZZZZZ is not in the word list. Try another word."),
        ("cran", "A guess needs five letters. That one has 4."),
        ("cr4ne", "Use only the letters A to Z."),
    ],
)
def test_a_refused_guess_costs_nothing(deal, typed, sentence):
    game = deal("robot").answer(typed)
    assert (game.page.status, game.error, game.text("#guesses-left")) == (422, sentence, "6")


def test_a_key_that_was_green_stays_green(deal):
    game = deal("those").answer("crane", "geese", "petal")
    assert marks(game) == ["aaaac", "aaacc", "appaa"]
    assert [key(game, letter) for letter in "etcq"] == [["correct"], ["present"], ["absent"], None]


def test_hard_mode_is_still_on_after_a_reload(deal):
    game = deal("crane", hard="on").answer("crown").reload().answer("acorn")
    assert game.error == "Hard mode: the first letter must be C."
    assert game.text("#way") == "Hard mode"


def test_without_hard_mode_clues_may_be_ignored(deal):
    assert deal("crane").answer("crown", "acorn").error is None


def test_the_grid_to_share_has_no_letters_of_the_game(deal):
    game = deal("robot", hard="on").answer("floor", "robot")
    [grid] = game.page.html.select("#share-grid")
    assert grid.text == "Recess Wordle 2/6*\n⬛⬛🟨🟩🟨\n🟩🟩🟩🟩🟩"


def test_a_changed_word_list_does_not_break_or_regrade_a_game(deal, use_words):
    game = deal("robot").answer("floor")
    use_words(answers=("crane",), guesses=frozenset({"crane"}))
    assert marks(game.reload().answer("robot")) == ["aapcp", "ccccc"]


def test_the_word_of_the_day_is_the_same_for_everybody_and_played_once(player, other_player):
    with time_machine.travel(datetime(2027, 3, 1, 12)):
        word = todays_word(other_player)
        game = player.start("wordle", mode="daily").answer(word)
        again = player.start("wordle", mode="daily", hard="on")
    assert (game.status, again.url, again.status) == ("won", f"{game.url}?once=1", "won")
    assert again.text("#once").startswith("Everybody gets one try")
    assert again.text("#again button") == "Play another word"
    assert game.text("#share-grid").startswith("Recess Wordle 2027-03-01 1/6")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't change a process's time zone")
def test_the_word_of_the_day_changes_at_local_midnight(player):
    def word_at(day, hour, minute):
        with time_machine.travel(
            datetime(2027, 3, day, hour, minute, tzinfo=ZoneInfo("Etc/GMT+8"))
        ):
            game = player.start("wordle", mode="daily")
            return (game if game.outcome else game.give_up()).text("#answer-shown")

    # 23:30 is 07:30 the next day in UTC.
    assert word_at(1, 9, 0) == word_at(1, 23, 30) != word_at(2, 0, 1)


def test_the_word_of_the_day_has_no_number(player):
    page = player.submit(player.open("/wordle/"), "#start", mode="daily", number=5)
    assert page.status == 422
    assert page.text("#error") == "This game is the same for everybody. Leave the number empty."


def test_playing_again_after_the_word_of_the_day_deals_a_new_word(player):
    daily = player.start("wordle", mode="daily", hard="on").give_up()
    again = Tab(player, player.submit(daily.page, "#again"))
    assert (again.outcome, again.text("#way")) == (None, "Hard mode")


def test_statistics_count_ended_games_and_streaks(deal, player):
    deal("robot").answer("robot")
    deal("robot").answer("floor", "robot")
    deal("robot").answer("floor", "robot")
    deal("robot").answer(*MISSES)
    deal("robot").give_up()
    deal("robot").answer(*MISSES[:5], "robot")
    deal("robot").answer("floor")
    page = player.open("/wordle/stats")
    assert page.texts(".stats dd") == ["6", "67%", "1", "3", "0"]
    assert page.texts("#wins td:last-child") == ["1", "2", "0", "0", "0", "1"]


def test_the_daily_streak_lasts_until_a_day_is_missed(deal, player):
    def streak():
        return player.open("/wordle/stats").text("#daily-streak")

    with time_machine.travel(datetime(2027, 3, 1, 12)) as clock:
        for _ in range(3):
            deal("robot", mode="daily").answer("robot")
            clock.shift(timedelta(days=1))
        assert streak() == "3"
        clock.shift(timedelta(days=1))
        assert streak() == "0"


def test_a_newcomer_has_empty_statistics(player):
    assert player.open("/wordle/stats").texts(".stats dd") == ["0", "0%", "0", "0", "0"]


def test_a_number_played_again_is_not_in_the_statistics(deal, player):
    deal("robot", number=3).give_up()
    deal("robot", number=3).answer("robot")
    assert player.open("/wordle/stats").texts(".stats dd")[:2] == ["1", "0%"]


def test_a_word_that_was_only_opened_before_is_in_the_statistics(player):
    player.start("wordle", number=38)
    player.start("wordle", number=38).answer("talon")
    assert player.open("/wordle/stats").text("#played") == "1"


def test_the_same_word_under_a_negative_number_is_a_replay(player):
    player.start("wordle", number=38).give_up()
    assert player.start("wordle", number=-38).answer("talon").status == "won"
    assert player.open("/wordle/stats").texts(".stats dd")[:2] == ["1", "0%"]
    assert player.open("/").text("#bests") is None


def test_an_earlier_days_word_says_which_day_it_is_from(clock, player):
    game = player.start("wordle", mode="daily").answer("crane")
    assert game.text("#another-day") is None
    clock(days=1)
    assert player.open("/").text("#unfinished small") == "Word of the day · Mar 1 · Turn 2"
    assert game.reload().text("#way") == "Word of the day · Mar 1"
    todays = player.submit(player.follow(game.page, "#another-day a"), "#start")
    assert todays.text("#way") == "Word of the day · Mar 2"
