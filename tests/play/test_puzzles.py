"""The puzzles' quizzes, through their pages."""

import json
import re

import pytest

from app.engine.catalog import CATALOG
from tests.support.moves import first_state, script
from tests.support.puzzles import WORKSHEET_PUZZLES


def factors(game):
    n = int(game.text(".given"))
    found = [str(factor) for factor in range(n, 0, -1) if n % factor == 0]
    return len(found) if game.prompt.startswith("How many") else " ".join(found)


def product(game):
    first, second = map(json.loads, re.findall(r"\[\[.*?\]\]", game.prompt))
    columns = list(zip(*second, strict=True))
    return [str(sum(map(int.__mul__, row, column))) for row in first for column in columns]


def test_a_whole_quiz_worked_out_from_its_prompts(player):
    game, seen = player.start("factors", number=1), []
    for right in (True, True, True, False, False):
        seen.append(game.page.texts(".stats dd"))
        game.answer(factors(game) if right else 999)
        assert game.feedback.split()[0] == ("CORRECT" if right else "WRONG")
    assert seen == [
        ["1 of 5", "0", "1 of 3"],
        ["2 of 5", "10", "2 of 3"],
        ["3 of 5", "20", "3 of 3"],
        ["4 of 5", "30", "3 of 3"],
        ["5 of 5", "30", "2 of 3"],
    ]
    assert game.text("#outcome h2") == "Game Score: 30"


@pytest.mark.parametrize(
    ("game", "level"),
    [
        pytest.param(game, str(level + 1), id=skill, marks=[pytest.mark.slow] * (level != n % 3))
        for n, game in enumerate(WORKSHEET_PUZZLES)
        for level, skill in enumerate(game.quiz.skills)
    ],
)
def test_a_miss_shows_an_answer_that_is_right_with_steps_and_a_figure(game, player, level, context):
    miss = script(game, 3, context, wrong=1, level=level)[0]
    missed = player.start(game.slug, number=3, level=level).answer(miss)
    assert missed.feedback.startswith("WRONG")
    assert missed.page.texts("#feedback .steps li")
    assert all(len(each["aria-label"]) > 20 for each in missed.page.html.select(".figure svg"))
    assert missed.page.html.select("#feedback .figure svg[role=img]")
    state = first_state(game, 3, context, level=level)
    assert game.read(state, missed.text("#right-answer"), context).right


def test_survival_has_three_lives(player):
    game = player.start("factors", number=1, mode="survival", level="3")
    assert game.answer(factors(game), 999, 999, 999).outcome.startswith(
        "Game Score: 10 You are out"
    )


@pytest.mark.parametrize(("number", "note"), [(2, "That's a prime number!"), (1, None)])
def test_a_prime_is_called_one(player, number, note):
    game = player.start("factors", number=number, level="2")
    assert (len(factors(game).split()) == 2) == bool(note)
    assert game.answer(factors(game)).text("#note") == note


@pytest.mark.parametrize("level", "13")
def test_a_matrix_is_typed_into_a_grid(player, level):
    game = player.start("matrices", number=1, level=level)
    assert len(game.page.fields("#move")["cell"]) == len(product(game))
    assert player.submit(game.page, "#move", cell=product(game)).text("#score") == "10"


@pytest.mark.parametrize(
    ("cells", "line"),
    [(["1", "", "3", "4"], ""), (["1", "two", "3", "4"], ""), (["1", "2", "3", "4"], "1 2 3 4")],
)
def test_a_refused_grid_keeps_all_that_was_typed(player, cells, line):
    game = player.start("matrices", number=1)
    page = player.submit(game.page, "#move", cell=cells, answer=line)
    kept = page.fields("#move")
    assert (page.status, kept["cell"], kept["answer"], kept["turn"]) == (422, cells, [line], ["1"])


def test_a_wrong_matrix_has_its_wrong_entries_marked_in_the_feedback_and_the_review(player):
    game = player.start("matrices", number=1, rounds=1)
    a, b, c, d = product(game)
    page = player.submit(game.page, "#move", cell=[a, "777", c, d])
    marked = [a, f"✗ 777 It should be {b}", c, d]
    assert page.texts("#feedback .corrected li") == marked
    assert page.text(".corrected-count") == "1 of your 4 entries is wrong."
    assert player.open(page.attribute("#review", "href")).texts(".corrected li") == marked


def test_two_slips_that_fit_are_both_named(player):
    game = player.start("pi", number=16)
    assert game.text(".given") == "80 of 100 land in the circle."
    assert game.answer("0.8").page.texts("#mistake b") == [
        "Not multiplied by 4?",
        "The points outside counted?",
    ]


def test_a_choice_has_a_button(player, context):
    game = player.start("odds-evens", number=1)
    choices = [button["value"] for button in game.page.html.select("#move [name=choice]")]
    assert choices == ["odds win", "evens win", "it's a tie!"]
    right = script(CATALOG["odds-evens"], 1, context, wrong=0)[0]
    assert (
        player.submit(game.page, "#move", choice=right, answer="left over").text("#score") == "10"
    )


def test_a_factored_form_is_asked_for_as_a_list_of_numbers(player):
    assert "with commas between them" in player.start("quadratics").answer("(x-2)(x+3)").error
