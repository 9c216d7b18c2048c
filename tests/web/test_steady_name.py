"""A visitor's id goes with them from the laptop's address to its .local name."""

import pytest

from tests.support.player import Page, Player

ADDRESS, NAME = "http://localhost", "http://recess-12345.local"


@pytest.fixture
def game(player):
    return player.start("pi")


@pytest.fixture
def target(app, player, game):
    """Where the page sends a visitor who has a game at the address."""
    app.config.update(NETWORK_URL=ADDRESS, STEADY_URL=NAME, RUN_ID="this-run")
    return player.open("/wordle/?number=7").attribute("[data-probe]", "data-target")


def test_it_leads_to_the_same_page_with_their_games(player, game, target):
    assert player.open(NAME + game.url).status == 404
    assert player.client.get(target).location == f"{NAME}/wordle/?number=7"
    assert player.open(NAME + game.url).status == 200


def test_only_a_page_that_moves_may_ask_the_name_and_only_this_run_answers_it(player, target):
    policies = [
        player.client.get(each).headers["Content-Security-Policy"] for each in ("/", f"{NAME}/")
    ]
    assert [f"connect-src {NAME} 'self'" in each for each in policies] == [True, False]
    probes = [player.client.get(f"/healthz?run={run}") for run in ("this-run", "another")]
    assert [each.access_control_allow_origin for each in probes] == ["*", None]


def test_it_works_on_no_other_device(other_player, game, target):
    sent = other_player.client.get(target, environ_base={"REMOTE_ADDR": "192.0.2.9"})
    assert sent.location.startswith(ADDRESS)
    assert other_player.open(NAME + game.url).status == 404


def test_other_games_at_the_name_are_kept_and_the_visitor_is_sent_back_once(app, player, target):
    (earlier := Player(app.test_client())).start("pi")
    cookie = earlier.client.get_cookie(app.config["SESSION_COOKIE_NAME"])
    player.client.set_cookie(cookie.key, cookie.value, domain=NAME.removeprefix("http://"))
    sent = player.client.get(target)
    assert (sent.location.startswith(ADDRESS), "Set-Cookie" in sent.headers) == (True, False)
    assert player.open(sent.location).html.select("[data-probe]") == []


def test_nobody_who_is_signed_in_or_playing_is_moved(player, target, teacher, join):
    playing = Page(player.client.get("/wordle/", headers={"Referer": f"{ADDRESS}/"}))
    for page in (playing, teacher.open("/"), join("Ann").open("/")):
        assert page.html.select("[data-probe]") == []
