"""The arcade with bots, and with friends who have its code."""

import pytest

from app.engine.modes.arcade import ARCADE
from app.store.queries import rooms
from tests.support.arcade import Game, start_game
from tests.support.live import join_room, open_room, phase_of
from tests.support.player import Tab

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock")]


def joined(player, host):
    page = player.open(f"/race/?code={host.text('#race-code').lower()}")
    return Tab(player, player.submit(page, "#race-join"))


def press(tab):
    tab.page = tab.player.submit(tab.reload().page, "#host")
    return tab


@pytest.mark.parametrize("pace", ARCADE)
def test_one_child_plays_with_bots_that_are_shown_as_bots(player, peek, pace):
    tab = start_game(player, pace=pace, quiz="math-contest")
    game = Game.of(peek, tab)
    assert phase_of(tab.page) == "countdown"
    game.wait(3)
    game.play(tab, None, "++")
    game.wait(3 * 60)
    assert (phase_of(tab.reload().page), tab.text("#right")) == ("podium", "2 of 2")
    assert [each.right > 0 for each in game.room.state.bot_sides] == [True] * 3
    assert all(name.startswith("Bot ") for name in tab.page.texts(".podium .winner"))


def test_a_bots_win_throws_no_confetti(player, peek):
    tab = start_game(player, pace="treasure", quiz="math-contest")
    Game.of(peek, tab).wait(4 * 60)
    page = tab.reload().page
    assert (len(page.select(".podium")), page.select(".confetti")) == (1, [])


def test_a_game_sets_no_personal_best(player, peek):
    tab = start_game(player, quiz="math-contest")
    Game.of(peek, tab).wait(3)
    Game.of(peek, tab).play(tab, None, "+")
    assert not player.open("/").select("#bests, #unfinished")


def test_friends_join_by_its_code_and_only_the_first_starts_it(player, other_player, peek):
    host = start_game(player, pace="tug-of-war", friends="1")
    friend, game = joined(other_player, host), Game.of(peek, host)
    assert friend.page.select("#waiting")
    fields = host.reload().page.fields("#host") | {"csrf_token": other_player.token}
    other_player.post(host.page.attribute("#host", "action"), fields)
    assert game.room.state.phase == "lobby"
    assert phase_of(press(host).page) == phase_of(friend.reload().page) == "countdown"
    assert (game.room.state.sizes, game.room.state.bots) == ([1, 1], [])


def test_a_rematch_starts_once_and_from_nothing(player, peek):
    tab = start_game(player, quiz="math-contest")
    game = Game.of(peek, tab)
    game.wait(3)
    podium = press(game.play(tab, None, "+")).page
    assert (phase_of(podium), tab.text("#right")) == ("podium", "1 of 1")
    player.submit(podium, "#host")
    seed = game.room.state.seed
    player.submit(podium, "#host")
    assert (game.room.state.seed, game.seat().side["answers"]) == (seed, 0)


def test_a_friend_who_leaves_is_no_longer_counted(player, other_player, peek, database):
    host = start_game(player, friends="1")
    friend, game = joined(other_player, host), Game.of(peek, host)
    press(host)
    game.wait(3)
    other_player.submit(friend.reload().page, "#race-leave")
    assert game.room.state.headcount == 1
    assert friend.reload().page.select("#race-join")
    with database.read() as connection:
        assert len(rooms.seated(connection, game.id)) == 1


def test_a_friend_who_comes_back_is_counted_again(player, other_player, peek):
    host = start_game(player, friends="1")
    friend, game = joined(other_player, host), Game.of(peek, host)
    press(host)
    game.wait(3)
    other_player.submit(friend.reload().page, "#race-leave")
    other_player.submit(friend.reload().page, "#race-join")
    assert game.room.state.headcount == 2


def test_a_rematch_evens_the_teams_again(player, other_player, peek):
    host = start_game(player, pace="tug-of-war", friends="1")
    friend, game = joined(other_player, host), Game.of(peek, host)
    press(host)
    friend.reload()
    game.wait(10 * 60)
    player.submit(host.reload().page, "#race-leave")
    press(friend)
    assert (len(game.room.state.bots), game.room.state.sizes) == (3, [2, 2])


def test_a_quizs_page_leads_to_the_arcade_with_its_settings(player, peek):
    form = player.open("/math-contest/")
    page = player.press(form, "#start", "arcade", "1", operations=["multiply"], mode="survival")
    tab = Tab(player, player.submit(page, "#start"))
    game = Game.of(peek, tab)
    game.wait(3)
    assert ("*" in tab.reload().prompt, game.room.settings["mode"]) == (True, "rounds")


def test_a_code_leads_to_its_own_kind_of_room(player, other_player):
    race, game = open_room(player), start_game(player, friends="1")
    assert other_player.open(f"/arcade/{race.text('#race-code')}").url == race.url
    assert other_player.open(f"/race/{game.text('#race-code')}").select(".joining")
    assert join_room(other_player, race).page.select("#waiting")
