import pytest

from tests.support.samples import first_quick

# Random(1).random() is 0.1343…, so game 1's secret is floor(13.57) = 13.


@pytest.fixture
def game(player):
    return player.start("higher-lower", number=1)


def test_a_game_is_won_by_following_the_replies(game):
    replies = [game.answer(guess).feedback for guess in (50, 10, 20, 14, 13)]
    assert replies == [
        "Too high!",
        "Too low!",
        "Too high!",
        "Too high!",
        "Correct! It took you 5 guesses.",
    ]
    assert (game.status, game.text("#efficiency")) == ("won", "100%")


def test_one_guess_is_singular(game):
    assert game.answer(13).feedback == "Correct! It took you 1 guess."


@pytest.mark.parametrize(("guesses", "efficiency"), [(7, "100%"), (10, "70%"), (14, "50%")])
def test_efficiency_is_seven_over_the_guesses(game, guesses, efficiency):
    assert game.answer(*range(14 - guesses, 14)).text("#efficiency") == efficiency


@pytest.mark.slow
def test_there_is_no_limit_on_guesses(game):
    game.answer(*range(100, 13, -1))
    assert game.outcome is None
    assert game.answer(13).feedback == "Correct! It took you 88 guesses."


def test_the_only_way_to_lose_is_to_give_up(game):
    game.answer(50, 10).give_up()
    assert game.text("#outcome h2") == "My number was 13."
    assert game.text("#efficiency") is None


def test_the_number_line_shows_what_is_still_possible(game):
    shown = [game.answer(guess).text("#possible") for guess in (50, 10, 70, 14, 12)]
    assert shown == ["0 to 49", "11 to 49", "11 to 49", "11 to 13", "13"]


@pytest.mark.parametrize("slug", first_quick(1, ["higher-lower", "hot-cold"]))
@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("101", "Pick a number from 0 to 100."),
        ("-1", "Pick a number from 0 to 100."),
        ("050", "You already tried 50. Pick another number."),
        ("12.5", "Type a whole number, with no fraction or decimal part."),
        ("1/2", "Type a whole number, with no fraction or decimal part."),
    ],
)
def test_a_refused_guess_is_not_counted(player, slug, typed, sentence):
    game = player.start(slug, number=1).answer(50, typed)
    assert (game.page.status, game.error, game.text("#guess-count")) == (422, sentence, "1")


def test_the_proof_goes_both_ways(player):
    page = player.open("/higher-lower/proof")
    assert page.texts("#halving tr + tr td") == ["101", "50", "25", "12", "6", "3", "1"]
    assert page.texts("#reach tr + tr td") == ["1", "3", "7", "15", "31", "63", "127"]
    assert "6.64" in page.text("article")


def test_the_proofs_tree_has_every_number_once_in_seven_rows(player):
    circles = player.open("/higher-lower/proof").html.select(".tree circle")
    assert len({circle["cx"] for circle in circles}) == len(circles) == 101
    assert len({circle["cy"] for circle in circles}) == 7


def test_the_proof_follows_any_secret(player):
    page = player.open("/higher-lower/proof?secret=100")
    assert page.texts("#path b") == ["50", "75", "88", "94", "97", "99", "100"]


def test_the_proof_refuses_a_secret_that_cannot_be(player):
    page = player.open("/higher-lower/proof?secret=101")
    assert (page.status, page.text("#error")) == (422, "Pick a number from 0 to 100.")
    assert page.attribute("#secret", "value") == "101"
