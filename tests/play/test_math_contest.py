from math import isqrt

import pytest

from tests.support.samples import first_quick

# The worksheet's six runs: number, prompts, answers, verdicts, score.
PUBLISHED = [
    (1, ["2 - 5", "17 + 16", "Square Root of 28", "70 + 11"], [-3, 33, 5, 81], "CCCC", 40),
    (1, ["2 - 5", "17 + 16", "Square Root of 7", "8 + 1"], [-3, 32, 3, 9], "CWWC", 20),
    (1, ["2 - 5", "8 + 8", "Square Root of 14", "35 + 5"], [3, 16, 3, 41], "WCCW", 20),
    (1, ["2 - 5", "17 + 16", "Square Root of 28", "17 + 2"], [-3, 33, 6, 19], "CCWC", 30),
    (2, ["2 + 2", "7 * 11", "17 * 6", "15 - 14"], [4, 77, 104, 1], "CCWC", 30),
    (5, ["6 * 9", "8 + 4", "3 + 2", "8 * 4"], [0, 0, 0, 0], "WWWW", 0),
]


def solve(prompt):
    match prompt.split():
        case ["Square", "Root", "of", a, "="]:
            return isqrt(int(a))
        case [a, sign, b, "="]:
            return {"+": int(a) + int(b), "-": int(a) - int(b), "*": int(a) * int(b)}[sign]


def play_well(game):
    """Answer rightly to the end, and return each round's prompt and range."""
    rounds = []
    while not game.outcome:
        rounds.append((game.prompt, game.text("#level")))
        game.answer(solve(game.prompt))
    return rounds


@pytest.mark.parametrize(
    ("number", "prompts", "answers", "verdicts", "score"), first_quick(2, PUBLISHED)
)
def test_a_published_run(player, number, prompts, answers, verdicts, score):
    game = player.start("math-contest", number=number)
    for prompt, answer, verdict in zip(prompts, answers, verdicts, strict=True):
        assert (game.prompt, game.outcome) == (f"{prompt} =", None)
        assert game.answer(answer).feedback.split()[0] == {"C": "CORRECT", "W": "WRONG"}[verdict]
    assert game.text("#outcome h2") == f"Game Score: {score}"
    assert game.score == str(score)


def test_the_page_shows_the_round_the_score_and_the_range(player):
    game = player.start("math-contest", number=1)
    shown = [game.page.texts(".stats dd")]
    shown += [game.answer(answer).page.texts(".stats dd") for answer in (-3, 33, 6)]
    assert shown == [
        ["1 of 4", "0", "1 to 10"],
        ["2 of 4", "10", "2 to 20"],
        ["3 of 4", "20", "4 to 40"],
        ["4 of 4", "20", "2 to 20"],
    ]


def test_a_wrong_answer_is_shown_the_right_one_and_the_steps(player):
    game = player.start("math-contest", number=1).answer(-3, 32)
    assert game.feedback.startswith("WRONG You said 32, but 17 + 16 = 33")
    assert game.page.texts("#feedback .steps li") == ["17 + 10 = 27", "27 + 6 = 33"]


def test_the_page_explains_a_square_root(player):
    assert "Whole part" in player.start("math-contest", number=1).answer(-3, 33).text("#hint")


def test_a_readable_number_that_is_not_the_answer_is_simply_wrong(player):
    game = player.start("math-contest", number=1).answer("\u22123", "= 33.0", "5.3")
    assert (game.score, game.feedback.split()[0]) == ("20", "WRONG")


def test_a_sum_is_refused_not_worked_out(player):
    game = player.start("math-contest", number=1).answer(-3, "17+16")
    assert (game.page.status, game.typed, game.prompt) == (422, "17+16", "17 + 16 =")
    assert game.error == "Work it out first, and type just the result."


def test_past_four_rounds_the_range_stops_at_8_to_80(player):
    game = player.start("math-contest", number=1, rounds=7)
    ranges = [shown for _, shown in play_well(game)]
    assert ranges == ["1 to 10", "2 to 20", "4 to 40", *["8 to 80"] * 4]
    assert game.score == "70"


def test_with_no_cap_round_20_is_in_the_millions(player):
    game = player.start("math-contest", number=2, rounds=20, top_range="none")
    assert play_well(game)[-1][0] == "5201631 * 4354116 ="


def test_practice_keeps_to_the_chosen_operations_and_ranges(player):
    game = player.start(
        "math-contest", number=3, rounds=12, operations="multiply", start_range=20, top_range=40
    )
    rounds = play_well(game)
    assert {prompt.split()[1] for prompt, _ in rounds} == {"*"}
    assert [shown for _, shown in rounds] == ["2 to 20", *["4 to 40"] * 11]


def test_a_highest_range_below_the_starting_one_is_refused(player):
    page = player.submit(player.open("/math-contest/"), "#start", start_range=80, top_range=20)
    assert page.status == 422
    assert page.text("#error") == "The highest range can't be below the starting range."
    assert page.fields("#start")["start_range"] == ["80"]


def test_survival_ends_with_the_third_life(player):
    game = player.start("math-contest", number=1, mode="survival")
    lives = [game.answer(answer).text("#lives") for answer in (-3, 999, 999, 999)]
    assert lives == ["3", "2", "1", "0"]
    assert (
        game.outcome
        == "Game Score: 10 You are out of lives. You got 1 of 4 right. Your first personal best!"
    )


@pytest.mark.slow
def test_survival_lasts_forty_rounds_at_most_and_every_answer_can_be_typed(player):
    game = player.start(
        "math-contest", number=1, mode="survival", top_range="none", operations="multiply"
    )
    assert len(play_well(game)) == 40
    assert game.score == "400"
