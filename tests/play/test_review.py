import subprocess
import sys
from itertools import count
from random import Random

import pytest

from app.engine.games.word_languages import ENGLISH
from app.engine.games.wordle.words import WordLists
from app.play.words import shipped
from tests.support.player import Tab
from tests.support.samples import first_quick
from tests.support.server import ROOT


def review(tab):
    return tab.player.follow(tab.page, "#review")


def test_the_feedback_names_a_slip_and_only_a_slip(player):
    game = player.start("math-contest", number=1)
    assert "The subtraction reversed" in game.answer(3).text("#feedback #mistake")
    assert game.answer(99).text("#mistake") is None


def test_a_puzzles_feedback_names_a_slip(player, peek):
    game = player.start("factors", number=1)
    inner = peek.typed(game, True).split(", ")[1:-1]
    assert "itself left out" in game.answer(", ".join(inner)).text("#feedback #mistake")


def test_a_quizs_review_counts_skills_and_mistakes(player):
    page = review(player.start("math-contest", number=1).answer(3, 16, 4, 0))
    assert page.texts("#skills div") == ["Add1 of 2", "Square root0 of 1", "Subtract0 of 1"]
    assert page.texts(".named b") == ["The root rounded up.", "The subtraction reversed."]
    assert len(page.texts("#history .wrong")) == 3


def test_practice_asks_only_the_operations_that_were_missed(player, peek):
    page = review(player.start("math-contest", number=1).answer(-3, 33, 6, 19))
    practice, asked = Tab(player, player.submit(page, "#practice")), []
    while not practice.outcome:
        asked.append((practice.prompt[:11], practice.text("#level")))
        peek.answer(practice, "+")
    assert asked == [("Square Root", "4 to 40")] * 4


@pytest.mark.parametrize(
    ("pattern", "levels"),
    first_quick(1, [("+-+-+", "22222"), ("-++-+", "13331"), ("++---", "12332")]),
)
def test_practice_keeps_to_the_levels_that_were_missed(player, peek, pattern, levels):
    page = review(peek.answer(player.start("factors"), pattern))
    practice, seen = Tab(player, player.submit(page, "#practice")), ""
    for sign in "+++-+":
        seen += practice.text("#level")[0]
        peek.answer(practice, sign)
    assert seen == levels


@pytest.mark.parametrize(("start", "levels", "first"), [("2", "13", "3"), ("3", "12", "2")])
def test_a_quiz_starts_on_a_level_that_it_uses(player, start, levels, first):
    assert player.start("pi", level=start, levels=[*levels]).text("#level") == f"{first} of 3"


def test_a_perfect_quiz_has_nothing_to_practice_and_one_given_up_has(player, peek):
    assert not review(peek.answer(player.start("pi"), "+++++")).texts("#practice")
    assert review(player.start("pi").give_up()).text("#practice p") == "From a count"


def test_higher_or_lower_is_reviewed_guess_by_guess(player):
    page = review(player.start("higher-lower", number=1).answer(50, 10, 70, 13))  # it is 13
    assert page.texts(".possible") == ["101", "50", "39", "39"]
    assert page.texts(".ruled-out") == ["51", "11", "0", "38"]
    assert page.texts(".best") == ["50", "24", "30", "30"]
    assert page.texts(".rating") == ["Best", "Could be better", "No help", "Lucky!"]
    assert page.texts(".excluded") == [
        "Earlier clues had already excluded 70. It had to be 11 to 49."
    ]


def test_hot_or_cold_is_reviewed_guess_by_guess(player):
    page = review(player.start("hot-cold", number=1).answer(0, 30, 90, 17))  # it is 17
    assert page.texts(".possible") == ["101", "10", "9", "9"]
    assert page.texts(".ruled-out") == ["91", "1", "0", "8"]
    assert len(page.texts(".excluded")) == 2
    assert page.text("#best-path").endswith("→ 17")


def test_wordle_is_reviewed_and_only_everyday_words_are_suggested(player, peek, context):
    game = player.start("wordle", number=1).answer("fuzzy", "crane")
    page = review(peek.answer(game, "+"))
    answers = context.get(WordLists).of(ENGLISH).answers
    assert page.texts(".words-left")[0].startswith(f"{len(answers):,} → ")
    assert page.texts(".words-left")[-1] == "Found"
    assert int(page.texts(".skill")[0]) < 30
    assert [word.lower() in shipped("answers") for word in page.texts(".coach")] == [True] * 3


def test_a_word_that_fits_but_is_no_answer_is_not_a_blunder(player):
    page = review(player.start("wordle", number=38).answer("train", "taken", "talon"))
    assert page.texts(".skill")[1] == "100"
    assert "The only answer left was TALON." in page.texts("#turns li")[1]
    [said] = page.texts(".fit")
    assert said.startswith("TAKEN fits the clues, but is not one of the answers.")
    assert page.text("#coach-lost") is None


def test_a_word_that_the_clues_ruled_out_is_told_so(player):
    page = review(player.start("wordle", number=38).answer("train", "tacit", "talon"))
    assert page.texts(".skill")[1] == "0"
    assert page.texts(".fit") == ["TACIT does not fit the earlier clues, so it could not have won."]


@pytest.mark.slow
def test_in_hard_mode_the_coach_finds_a_word_that_has_many_like_it(player):
    # Hard mode could trap it among BATCH, HATCH, LATCH, MATCH and PATCH.
    number = next(n for n in count() if Random(n).choice(shipped("answers")) == "watch")
    page = review(player.start("wordle", number=number, hard="y").answer("watch"))
    assert page.texts("#coach-game li")[-1].replace(" ", "") == "WATCH"
    assert page.text("#coach-lost") is None


def test_the_games_review_leads_to_its_problems_and_practice_on_them(player, peek):
    game = player.start("the-game", number=1)
    peek.answer(game.choose("factors"), "-++")
    page = review(game.reload().answer("z").give_up())
    assert page.texts("#letters div") == ["You guessed ZNot in it"]
    assert page.text("#practice p") == "Factors: Factor pairs"
    assert player.follow(page, ".problem a").text("#right") == "2 of 3"


@pytest.mark.slow
def test_numpy_is_not_loaded_until_a_review_needs_it(tmp_path):
    code = f"import sys, app; app.create_app({{'DATA_DIR': {str(tmp_path)!r}}}); "
    code += "print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"False"
