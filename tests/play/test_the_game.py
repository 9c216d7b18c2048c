from itertools import cycle

import pytest

from app.engine.games import the_game
from app.play import dealing
from tests.support.moves import dealt, problem
from tests.support.player import Tab
from tests.support.samples import first_quick

pytestmark = pytest.mark.both_databases

GAME = the_game.GAME
LEVELS = [
    ["temperature", "factors", "rotations"],
    ["odds-evens", "first-digits", "hot-cold"],
    ["sublists", "wordle", "word-count"],
]


@pytest.fixture(autouse=True)
def _one_phrase(monkeypatch):
    monkeypatch.setitem(the_game.PHRASES, "en", [("A saying", "Don't look, just go")])


@pytest.fixture
def solving(context):
    """The step that solves one of game 1's problems."""
    state = GAME.start(dealt(GAME, 1, context))
    return lambda slug, **how: problem(GAME, state, slug, context, **how)


@pytest.fixture
def game(player):
    return player.start("the-game", number=1)


def board(tab):
    return tab.text("#phrase")


def guesses(tab):
    return int(tab.reload().text("#guesses-left"))


def offered(tab):
    levels = tab.page.html.select("#problems fieldset")
    return [
        [each["value"] for each in level.select("button:not([disabled], .by-code)")]
        for level in levels
    ]


def test_a_whole_game_from_the_first_blank_to_the_last_letter(player, solving):
    game = player.start("the-game", number=1, head_start="off")
    assert (game.text("#category"), board(game)) == ("A saying", "___'_ ____, ____ __")
    slugs = [slug for level in LEVELS for slug in level]
    boards = []
    for turn, (letter, slug) in enumerate(zip("ozdntlkjusg", cycle(slugs))):
        assert game.outcome is None
        boards.append(board(game.answer(solving(slug, tries=turn // 9), letter)))
    assert boards[:3] == ["_O_'_ _OO_, ____ _O", "_O_'_ _OO_, ____ _O", "DO_'_ _OO_, ____ _O"]
    assert (boards[-1], game.status, game.score) == ("DON'T LOOK, JUST GO", "won", "50")
    assert player.open("/").texts("#bests :is(h2, dt, dd)") == [
        "The GAME",
        "No head start",
        "50 points",
    ]


def test_the_head_start_is_on_by_default(game):
    assert board(game) == "__N'T L___, __ST __"
    assert game.prompt.endswith("A saying: _ _ N ' T / L _ _ _ , / _ _ S T / _ _")
    assert game.text("#missed") == "Not in the phrase: R E"


def test_experienced_players_get_no_level_one(player, game):
    experienced = player.start("the-game", experienced="on")
    assert (offered(game), offered(experienced)) == (LEVELS, LEVELS[1:])
    for slug in ("factors", "knight", "the-game", ""):
        refused = experienced.choose(slug)
        assert (refused.page.status, refused.error) == (422, "Choose one of the problems shown.")


def test_a_letter_needs_an_earned_guess(game):
    assert game.answer("o").error == "Solve a problem first. Each one earns a guess at a letter."


@pytest.mark.parametrize("again", first_quick(2, ["o", "O", " ｏ ", "s"]))
def test_a_letter_already_tried_costs_nothing(game, solving, again):
    game.answer(solving("factors"), solving("rotations"), "o")
    assert game.feedback == "There are 4 O's!"
    assert "has been tried already" in game.answer(again).error
    assert guesses(game) == 1


@pytest.mark.parametrize("typed", first_quick(2, ["7", "ab", "ж", "a" * 81]))
def test_what_is_no_letter_or_phrase_costs_nothing(game, solving, typed):
    game.answer(solving("factors"), solving("rotations"), "o")
    assert (game.answer(typed).page.status, guesses(game)) == (422, 1)
    assert game.answer("dont look just go").status == "won"


def test_the_phrase_can_be_tried_once_after_each_letter_for_free(game, solving):
    game.answer(solving("factors"), solving("rotations"))
    assert "Guess a letter first" in game.answer("Don't look, just go").error
    assert game.answer("z", "Don't leap, just go").feedback == "That's not the phrase."
    assert "Guess a letter first" in game.answer("Don't look, just go").error
    assert guesses(game) == 1
    assert (game.answer("q", " DONTLOOK just-go! ").status, game.score) == ("won", "95")


def test_a_puzzle_takes_two_right_in_a_row(game):
    quiz = game.choose("temperature")
    assert quiz.text("#parent") == "Get 2 right in a row to earn a guess in The GAME."

    def convert():
        degrees, unit = quiz.text(".given").split()
        return int(degrees) * 9 // 5 + 32 if unit == "°C" else (int(degrees) - 32) * 5 // 9

    quiz.answer(convert()).answer(999).answer(convert())
    assert (quiz.text("#streak"), guesses(game)) == ("1 of 2", 0)
    assert quiz.answer(convert()).text("#parent") == "You earned a guess!"
    assert (guesses(game), game.feedback) == (1, "You earned a guess!")


def test_a_problem_is_the_real_game(game, other_player):
    child = game.choose("sublists")
    prompt = child.prompt
    link = child.give_up().page.attribute("#share-link", "href")
    assert child.url.startswith("/sublists/")
    assert other_player.submit(other_player.open(link), "#start").text("#prompt") == prompt


def test_one_number_gives_friends_the_same_problems(game, other_player):
    friend = other_player.start("the-game", number=1)
    assert friend.choose("rotations").prompt == game.choose("rotations").prompt


@pytest.mark.parametrize("slug", first_quick(1, ["hot-cold", "wordle", "rotations"]))
def test_a_lost_problem_earns_nothing_and_can_be_played_again_afresh(game, solving, slug):
    lost = game.choose(slug).answer(*solving(slug, wrong=20).answers)
    assert (lost.status, guesses(game)) == ("lost", 0)
    assert solving(slug, tries=1) != solving(slug)
    assert guesses(game.answer(solving(slug, tries=1))) == 1


def test_an_unfinished_problem_is_resumed_and_only_through_its_game(game, player):
    first = game.choose("hot-cold").answer(50)
    assert game.choose("hot-cold").url == first.url
    assert game.reload().text("[value=hot-cold] small") == "Carry on"
    assert [link["href"] for link in player.open("/").html.select("#unfinished a")] == [game.url]


def test_no_problem_is_solved_twice_running(game, solving):
    old = Tab(game.player, game.page)
    game.answer(solving("factors"))
    assert offered(game)[0] == ["temperature", "rotations"]
    assert old.choose("factors").error.startswith("You just solved that one.")
    assert guesses(game.answer(solving("rotations"), solving("factors", tries=1))) == 3


def test_a_winning_answer_sent_twice_earns_one_guess(game, solving):
    first, last = solving("factors").answers
    quiz = game.choose("factors").answer(first)
    Tab(game.player, quiz.page).answer(last)
    assert (quiz.answer(last).status, guesses(game)) == ("won", 1)


@pytest.mark.slow
def test_a_win_and_its_guess_are_saved_together_or_not_at_all(game, solving, make_app, monkeypatch):
    first, last = solving("factors").answers
    quiz = game.choose("factors").answer(first)
    game.player.client.application = make_app(TESTING=False)
    with monkeypatch.context() as patch:
        patch.setattr("app.play.flow.reward_parent", lambda *_: 1 / 0)
        assert quiz.answer(last).page.status == 500
    assert (quiz.reload().outcome, guesses(game)) == (None, 0)
    assert (quiz.answer(last).status, guesses(game)) == ("won", 1)


def test_after_giving_up_nothing_more_is_earned_or_dealt(game, solving):
    quiz, old = game.choose("factors"), Tab(game.player, game.page)
    game.give_up()
    assert quiz.answer(*solving("factors").answers).text("#parent") == "That game is over."
    assert (old.choose("wordle").url, game.reload().text("#solved")) == (game.url, "0")


def test_nobody_else_can_choose_or_see_a_problem(game, other_player):
    token = other_player.open("/the-game/").fields("#start")["csrf_token"]
    form = {"csrf_token": token, "problem": "wordle"}
    assert other_player.client.post(f"{game.url}/problems", data=form).status_code == 404
    assert other_player.open(game.choose("wordle").url).status == 404


def test_problems_count_toward_the_limit_on_new_plays(game, monkeypatch):
    monkeypatch.setattr(dealing, "STARTS", dealing.STARTS._replace(limit=1))
    refused = game.choose("wordle")
    assert (refused.page.status, refused.page.response.headers["Retry-After"]) == (429, "60")


def test_the_answer_box_is_shown_only_with_something_to_spend(game, solving):
    assert game.page.html.select("#move [hidden] #answer")
    assert not game.answer(solving("factors")).page.html.select("#move [hidden]")


def test_a_phrase_with_no_try_in_hand_is_told_how_to_earn_one(game, solving):
    assert (
        "solve a problem below, and then guess a letter" in game.answer("dont look just go").error
    )
    assert game.typed == "dont look just go"
    assert "Guess a letter first" in game.answer(solving("factors"), "dont look just go").error


def test_what_the_phrase_is_said_to_be_worth_is_what_it_pays(game, solving):
    game.answer(solving("factors"), solving("rotations"), "z")
    assert game.text("#worth") == "It is worth 100 now, and 95 after another letter."
    promised = game.answer("a wrong phrase").score
    assert promised == game.answer("q", "dont look just go").score == "95"


def test_a_lost_problems_review_leads_to_another_try_that_counts(player, game, peek):
    review = player.follow(game.choose("hot-cold").give_up().page, "#review")
    assert review.attribute("#to-parent", "href") == game.url
    assert peek.answer(Tab(player, player.submit(review, "#again")), "+").status == "won"
    assert guesses(game) == 1
    quiz = player.follow(game.choose("factors").give_up().page, "#review")
    assert [form["id"] for form in quiz.html.select("main form")] == ["again"]


def test_a_problem_is_left_out_of_wordles_statistics(player, game):
    game.choose("wordle").give_up()
    assert player.open("/wordle/stats").text("#played") == "0"
