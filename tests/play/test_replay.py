"""What a process keeps for speed never shows what is no longer so."""

import pytest

from app.play import flow, replay
from app.store.database import Unavailable
from tests.support.coding import Work
from tests.support.solutions import SOLUTIONS

pytestmark = pytest.mark.both_databases


def poll(tab):
    version = tab.page.attribute("#stage", "data-live")
    return tab.player.client.get(tab.url, headers={"If-None-Match": f'W/"{version}"'}).status_code


@pytest.fixture
def ann(join):
    return join("Ann")


def test_a_poll_notices_the_end_of_the_game_that_set_its_problem(room, ann):
    game = ann.start_activity(room.open("the-game"))
    problem = game.choose("factors")
    assert (poll(problem), poll(game)) == (304, 200)
    game.give_up()
    assert poll(problem) == 200


def test_a_poll_notices_a_hand_in(room, ann):
    tab = ann.start_activity(room.open("pi-code"))
    assert poll(tab) == 304
    Work.of(tab).hand_in(answer=SOLUTIONS["pi"].code)
    assert poll(tab) == 200


def test_a_shared_play_follows_a_merge(room, ann, join, peek):
    activity = room.open("the-game", players="together")
    mine = ann.start_activity(activity)
    peek.earn(join("Annie").start_activity(activity), "factors")
    peek.earn(join("Bo").start_activity(activity), "factors")
    assert mine.reload().text("#guesses-left") == "0"
    room.merge("Annie", into="Ann")
    assert (poll(mine), mine.reload().text("#guesses-left")) == (200, "1")


def test_a_shared_play_forgets_a_move_that_was_undone(room, ann, peek, database):
    tab = peek.earn(ann.start_activity(room.open("the-game", players="together")), "factors")
    play = peek.at(tab)

    def earn_and_fail():
        with database.write() as connection:
            earned = play.game.problems.earn(play.state, "wordle")
            moved = flow.record(connection, play, play.moves[0].player_id, "", earned)
            raise LookupError(len(flow.replay(connection, play.game, moved.row).moves))

    with pytest.raises(LookupError, match="2"):
        earn_and_fail()
    assert tab.reload().text("#guesses-left") == "1"


def test_a_move_made_in_another_process_is_noticed(player):
    game = player.start("math-contest", number=1).answer(-3)
    here = dict(replay.cache)
    game.answer(33)
    replay.cache.update(here)
    assert (game.reload().score, game.answer(5).score) == ("20", "30")


def test_only_a_small_play_that_is_going_on_is_kept(player):
    replay.cache.clear()
    small = player.start("math-contest", number=1).answer(1)
    player.start("pi", mode="survival").answer(1)
    assert [play_id for play_id, _ in replay.cache] == [small.url.split("/")[-1]]
    small.give_up()
    assert not replay.cache


def test_a_token_that_was_signed_for_another_browser_is_refused(player, other_player):
    mine, theirs = player.start("math-contest", number=1), other_player.start("pi")
    [token] = theirs.page.fields("#move")["csrf_token"]
    for sent in (token, "", "é"):
        assert player.submit(mine.page, "#move", answer="-3", csrf_token=sent).status == 400
    assert mine.reload().turn == 1


def test_a_link_that_was_built_once_follows_where_the_app_is_mounted(app):
    def link(root, page):
        with app.test_request_context(page, base_url=f"http://localhost{root}"):
            return app.url_for(".start_page")

    links = [link("", "/pi/"), link("", "/wordle/"), link("/games", "/pi/")]
    assert links == ["/pi/", "/wordle/", "/games/pi/"]


def test_a_cookie_that_was_checked_still_expires_and_cannot_be_changed(app, player, clock):
    url, name = player.start("pi").url, app.config["SESSION_COOKIE_NAME"]
    cookie = player.client.get_cookie(name).value

    def status(value):
        headers = {"Cookie": f"{name}={value}"}
        return app.test_client(use_cookies=False).get(url, headers=headers).status_code

    assert (status(cookie), status(cookie[:-4])) == (200, 404)
    clock(days=367)
    assert status(cookie) == 404


def test_an_outage_while_an_error_page_is_made_is_still_an_outage(make_app, ann, monkeypatch):
    def fail(*_):
        raise Unavailable("The disk is full.")

    ann.client.application = make_app(TESTING=False)
    monkeypatch.setattr("app.store.students.get", fail)
    assert [ann.open(url).status for url in ("/", "/nowhere")] == [503, 503]
