from datetime import datetime

import pytest
import time_machine

from app.play import dealing
from tests.support.player import Tab

PRACTICE = {
    "number": ["12"],
    "mode": ["rounds"],
    "rounds": ["9"],
    "operations": ["add", "square-root"],
    "start_range": ["20"],
    "top_range": ["160"],
}


def settings(page):
    return {name: texts for name, texts in page.fields("#start").items() if name != "csrf_token"}


def test_the_share_link_fills_in_every_setting(player, other_player):
    game = player.start("math-contest", **PRACTICE).give_up()
    assert settings(other_player.open(game.page.attribute("#share-link", "href"))) == PRACTICE


def test_the_share_link_of_a_standard_game_has_only_its_number(player):
    game = player.start("math-contest", number=0).give_up()
    assert game.page.attribute("#share-link", "href") == "http://localhost/math-contest/?number=0"


def test_playing_again_keeps_the_settings_and_draws_a_new_number(player):
    game = player.start("math-contest", **PRACTICE).give_up()
    again = Tab(player, player.submit(game.page, "#again"))
    assert f"{again.text('#way')} · Game 12" == game.text("#way")


def test_a_form_with_only_a_number_gets_the_defaults(player):
    token = player.open("/math-contest/").fields("#start")["csrf_token"]
    response = player.client.post("/math-contest/", data={"csrf_token": token, "number": "1"})
    assert response.status_code == 303
    assert player.open(response.location).texts("#prompt, #round") == ["1 of 4", "2 - 5 ="]


@pytest.mark.parametrize("typed", [" 1 ", "001", "１", "+1", "1.0"])
def test_a_game_number_is_read_like_any_whole_number(player, typed):
    assert player.start("math-contest", number=typed).prompt == "2 - 5 ="


def test_a_game_number_may_have_eighteen_digits(player):
    assert player.start("hot-cold", number="9" * 18).text("#way") == "Game " + "9" * 18


@pytest.mark.parametrize(
    ("name", "typed", "sentence"),
    [
        ("number", "<b>one</b>", "Type one number in digits, like 42."),
        ("number", "1.5", "Type a whole number, with no fraction or decimal part."),
        ("number", "1" * 19, "That number is too long. A number can have up to 18 digits."),
        ("rounds", "21", "Choose a number from 1 to 20."),
        ("rounds", "0", "Choose a number from 1 to 20."),
    ],
)
def test_a_refused_field_keeps_all_that_was_typed(player, name, typed, sentence):
    sent = PRACTICE | {name: [typed]}
    page = player.submit(player.open("/math-contest/"), "#start", **sent)
    assert (page.status, page.text("#error"), settings(page)) == (422, sentence, sent)
    assert "error" in page.attribute(f"#{name}", "aria-describedby").split()


@pytest.mark.parametrize("name", ["mode", "operations", "start_range", "top_range"])
def test_an_option_that_was_not_offered_is_refused(player, name):
    page = player.submit(player.open("/math-contest/"), "#start", **{name: "divide"})
    assert (page.status, page.text("#error")) == (422, "Choose from the options shown.")


def test_of_several_errors_each_stands_beside_its_field(player):
    page = player.submit(player.open("/math-contest/"), "#start", rounds="99", number="x")
    errors = [error["id"] for error in page.html.select(".field .error")]
    assert errors == ["error", "number-error"]
    assert page.texts("#error-summary p") == [
        "Game number: Type one number in digits, like 42.",
        "Rounds: Choose a number from 1 to 20.",
    ]


def test_a_damaged_link_says_so(player):
    assert player.open("/wordle/?hard=maybe").text("#error") == "Choose on or off."


@pytest.mark.slow
def test_sixty_plays_a_minute_for_each_player(player, other_player):
    with time_machine.travel(datetime(2027, 3, 1, 12), tick=False) as clock:
        form = player.open("/hot-cold/")
        assert {player.submit(form, "#start").status for _ in range(60)} == {200}
        refused = player.submit(form, "#start", number="5")
        assert (refused.status, refused.response.headers["Retry-After"]) == (429, "60")
        assert "60 games a minute" in refused.text("#error")
        assert other_player.start("hot-cold").prompt
        clock.shift(60)
        assert player.submit(refused, "#start").text("#way") == "Game 5"


def test_letter_case_in_a_link_makes_no_difference(player):
    page = player.open("/math-contest/?mode=Survival&operations=ADD")
    assert player.submit(page, "#start").text("#way") == "Survival · Add"


def test_a_start_with_no_form_of_its_own_is_refused_on_an_error_page(player, monkeypatch):
    monkeypatch.setattr(dealing, "STARTS", dealing.STARTS._replace(limit=0))
    refused = player.submit(player.open("/progress"), "#practice")
    assert (refused.status, refused.response.headers["Retry-After"]) == (429, "60")
    assert "60 games a minute" in refused.text("#error")
