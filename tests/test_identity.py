from datetime import datetime, timedelta

import pytest
import time_machine

from app.engine.catalog import PUBLIC
from tests.support.player import Page, Player, Tab

MORNING = datetime(2027, 3, 1, 9)


def test_the_cookie_holds_an_identity_and_the_csrf_secret(player):
    player.start("wordle").answer("crane")
    with player.client.session_transaction() as session:
        assert set(session) == {"player", "csrf_token", "_permanent"}


def test_the_cookie_is_its_own_and_works_on_plain_http(app, player):
    player.open("/wordle/")
    name = app.config["SESSION_COOKIE_NAME"]
    cookie = player.client.get_cookie(name)
    assert name.startswith("recess-")
    assert (cookie.http_only, cookie.secure, cookie.same_site) == (True, False, "Lax")


@pytest.mark.slow
def test_two_installations_on_one_laptop_do_not_share_a_cookie(app, make_app, tmp_path):
    other = make_app(DATA_DIR=tmp_path / "other")
    assert other.config["SESSION_COOKIE_NAME"] != app.config["SESSION_COOKIE_NAME"]


def test_playing_does_not_rewrite_the_cookie(player):
    game = player.start("hot-cold", number=1).answer(50)
    responses = [*game.page.response.history, game.page.response, player.open("/").response]
    assert [response.headers.get("Set-Cookie") for response in responses] == [None] * 3


def test_a_form_sent_three_hours_after_it_was_loaded_is_accepted(player):
    with time_machine.travel(MORNING) as clock:
        game = player.start("math-contest", number=1)
        clock.shift(timedelta(hours=3))
        assert game.answer(-3).score == "10"


def test_a_regular_player_is_remembered_past_the_first_year(player):
    with time_machine.travel(MORNING) as clock:
        first = player.start("hot-cold", number=1)
        for _ in range(2):
            clock.shift(timedelta(days=300))
            player.start("wordle")
        assert first.reload().page.status == 200


def test_a_browser_that_refuses_cookies_is_told_so(app):
    player = Player(app.test_client(use_cookies=False))
    page = player.submit(player.open("/wordle/"), "#start")
    assert (page.status, page.text("h1"), page.response.history) == (
        400,
        "Recess needs cookies",
        (),
    )
    assert "CSRF" not in page.response.text
    # Another site's form arrives with no cookie too, and must not replace the student's.
    assert "Set-Cookie" not in page.response.headers


def test_the_first_of_two_new_tabs_gets_its_form_back(player, other_player):
    first_tab = other_player.open("/math-contest/")  # its cookie was then overwritten
    player.open("/math-contest/")
    page = player.submit(first_tab, "#start", number="1", rounds="7")
    assert page.status == 400
    assert "send it again" in page.text("#error")
    game = Tab(player, player.submit(page, "#start"))
    assert (game.prompt, game.text("#round")) == ("2 - 5 =", "1 of 7")


def test_a_move_with_a_stale_token_is_kept_but_not_counted(player):
    game = player.start("math-contest", number=1)
    page = player.submit(game.page, "#move", answer="-3", csrf_token="stale")
    assert (page.status, page.text("#score")) == (400, "0")
    assert player.submit(page, "#move").text("#score") == "10"


@pytest.mark.parametrize("token", [{}, {"csrf_token": "forged"}])
@pytest.mark.parametrize(
    "slugs",
    [("factors", "pi", "wordle", "the-game"), pytest.param(PUBLIC, marks=pytest.mark.slow)],
    ids=["some games", "every game"],
)
def test_every_post_to_a_game_needs_the_token(app, player, slugs, token):
    rules = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    rules = [rule for rule in rules if rule.endpoint.split(".")[0] in slugs]
    assert len(rules) >= 12
    games = {slug: player.start(slug, number=1) for slug in slugs}
    for rule in rules:
        game = games[rule.endpoint.split(".")[0]]
        url = rule.rule.replace("<play:play_id>", game.url.split("/")[-1])
        page = Page(player.client.post(url, data={"turn": 1, "answer": "50", **token}))
        assert (page.status, game.reload().turn) == (400, 1), url


def test_a_token_that_was_signed_for_another_browser_is_refused(player, other_player):
    mine, theirs = player.start("math-contest", number=1), other_player.start("pi")
    [token] = theirs.page.fields("#move")["csrf_token"]
    for sent in (token, "", "é"):
        assert player.submit(mine.page, "#move", answer="-3", csrf_token=sent).status == 400
    assert mine.reload().turn == 1


def test_a_cookie_expires_and_cannot_be_changed(app, player, clock):
    url, name = player.start("pi").url, app.config["SESSION_COOKIE_NAME"]
    cookie = player.client.get_cookie(name).value

    def status(value):
        headers = {"Cookie": f"{name}={value}"}
        return app.test_client(use_cookies=False).get(url, headers=headers).status_code

    assert (status(cookie), status(cookie[:-4])) == (200, 404)
    clock(days=367)
    assert status(cookie) == 404
