import pytest

from tests.support.player import Player, Tab

pytestmark = pytest.mark.both_databases


def links(page, selector):
    return [link["href"] for link in page.html.select(f"{selector} a")]


def bests(player):
    page = player.open("/")
    return list(zip(page.texts("#bests dt"), page.texts("#bests dd"), strict=True))


def test_home_links_to_every_game(player):
    assert links(player.open("/"), "#games") == [
        "/math-contest/",
        "/higher-lower/",
        "/hot-cold/",
        "/wordle/",
        "/the-game/",
    ]


def test_home_links_to_every_puzzle_and_its_workbench(player):
    slugs = "quadratics matrices pi bishop knight temperature factors rotations odds-evens"
    slugs += " first-digits sublists word-count"
    expected = {f"/{slug}/{page}" for slug in slugs.split() for page in ("", "solve")}
    assert set(links(player.open("/"), "#puzzles")) >= expected


def test_unfinished_games_can_be_resumed_newest_first(player, other_player):
    first, second = (
        player.start("hot-cold", number=1),
        player.start("wordle", number=38).answer("crane"),
    )
    player.start("higher-lower").give_up()
    first.answer(50)
    assert links(player.open("/"), "#unfinished") == [first.url, second.url]
    assert links(other_player.open("/"), "#unfinished") == []
    assert player.open("/wordle/").attribute("#resume", "href") == second.url


def test_many_unfinished_games_are_all_within_reach(player):
    started = [player.start("hot-cold", number=1).answer(50).url for _ in range(7)]
    assert sorted(links(player.open("/"), "#unfinished")) == sorted(started)


def test_a_best_is_the_most_points_or_the_fewest_guesses(player, other_player):
    player.start("math-contest", number=1).answer(-3, 33, 6, 19)
    player.start("math-contest", number=5).answer(54, 0, 0, 0)
    player.start("higher-lower", number=1).answer(50, 20, 13)
    player.start("higher-lower", number=2).answer(50, 96)
    player.start("hot-cold", number=1).answer(*range(90, 100))
    assert bests(player) == [("Standard game", "30 points"), ("Standard game", "2 guesses")]
    assert bests(other_player) == []


def test_each_way_of_playing_has_its_own_best(player):
    player.start("math-contest", number=1, mode="survival").answer(-3, 33, 0, 0, 0)
    player.start("math-contest", number=2, rounds=1).answer(4)
    assert bests(player) == [("Rounds: 1", "10 points"), ("Survival", "20 points")]


def test_beating_a_best_is_celebrated_and_equaling_it_is_not(player):
    first = player.start("higher-lower", number=1).answer(50, 20, 13)
    assert first.text("#best") == "Your first personal best!"
    record = player.start("higher-lower", number=2).answer(50, 96)
    equal = player.start("higher-lower", number=3).answer(50, 24)
    assert record.reload().text("#best") == "New personal best!"
    assert equal.text("#best") == "Your best: 2 guesses"


def test_a_deal_that_the_player_has_seen_sets_no_best(player):
    player.start("higher-lower", number=1).answer(50, 20, 13)
    assert player.start("higher-lower", number=1).answer(13).text("#best") == "Your best: 3 guesses"
    assert bests(player) == [("Standard game", "3 guesses")]


@pytest.mark.slow
def test_links_for_friends_use_the_network_address_not_localhost(make_app):
    player = Player(make_app(NETWORK_URL="http://192.0.2.7:8000").test_client())
    game = Tab(player, player.submit(player.open("/hot-cold/?number=1"), "#start")).give_up()
    assert game.page.attribute("#share-url", "value") == "http://192.0.2.7:8000/hot-cold/?number=1"
    assert player.open("/").text("#address") == "http://192.0.2.7:8000/"
    assert player.open("http://school.test/").text("#address") == "http://school.test/"


def test_a_game_that_was_only_opened_is_not_listed_unless_work_goes_on_elsewhere(player):
    player.start("hot-cold")
    task, parent = player.start("pi-code"), player.start("the-game")
    parent.choose("factors")
    assert links(player.open("/"), "#unfinished") == [parent.url, task.url]
    assert player.open("/hot-cold/").text("#resume") is None


def test_bests_come_before_the_games_and_on_each_games_card(player):
    player.start("higher-lower", number=1).answer(50, 20, 13)
    page = player.open("/")
    assert [each["id"] for each in page.html.select("#bests, #games")] == ["bests", "games"]
    assert page.text("#games [data-game=higher-lower] .best") == "Best: 3 guesses"


def test_a_deal_that_was_only_opened_before_still_sets_a_best(player):
    player.start("math-contest", number=1)
    game = player.start("math-contest", number=1).answer(-3, 33, 5, 81)
    assert (game.text("#replay"), bests(player)) == (None, [("Standard game", "40 points")])


@pytest.mark.parametrize("number", [1, -1])
def test_a_replay_says_that_it_sets_no_best(player, number):
    player.start("higher-lower", number=1).give_up()
    again = player.start("higher-lower", number=number)
    assert "sets no personal best" in again.text("#replay")
    assert (bool(again.answer(13).text("#replay")), again.status, bests(player)) == (
        True,
        "won",
        [],
    )


def test_an_answer_read_in_a_later_tab_sets_no_best_in_the_earlier(player):
    earlier = player.start("higher-lower", number=1).answer(50)
    player.start("higher-lower", number=1).give_up()
    assert (earlier.answer(13).status, bests(player)) == ("won", [])
