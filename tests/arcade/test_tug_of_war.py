"""Tug of war, on the projector and on a phone."""

import gzip

import pytest

from tests.support.arcade import Game, HostedGame, start_game

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def rivals(peek, room, join):
    """A game that has begun, with its Fox and its Whale, each as a page and a name."""
    game, names = HostedGame(peek, room, "tug-of-war"), ["Ada", "Ben"]
    tabs = game.start(*[join(name).start_activity(game.activity) for name in names])
    return game, *sorted(zip(tabs, names, strict=True), key=lambda e: game.seat(e[1]).side["team"])


def wall(game, room):
    return room.teacher.open(game.host.url)


def test_a_pull_moves_the_flag_on_the_wall_and_on_the_phone(rivals, room):
    game, (fox, name), (whale, _name) = rivals
    game.play(fox, name, "+++")
    assert [each.text("#team") for each in (fox, whale)] == [
        "Your team: ▲ Orange Foxes",
        "Your team: ● Blue Whales",
    ]
    side = game.seat(name).side
    assert (fox.text("#score"), fox.text("#pull")) == (
        str(side["score"]),
        f"Heave! +{side['pull']}",
    )
    assert fox.text("#boost b") == "×1.5"
    for page in (wall(game, room), whale.reload().page):
        assert page.attribute("#rope", "transform").startswith("translate(-")
        assert page.text("#standing").startswith("Ahead: Orange Foxes.")
        assert (len(page.select("#crew-0 .tug-flame")), page.select("#crew-1 .tug-flame")) == (
            1,
            [],
        )


def test_the_mascot_takes_the_fall_and_the_questions_go_on(rivals, room):
    game, (fox, _name), (whale, name) = rivals
    game.play(whale, name, "+")
    game.wait(115)
    for page in (wall(game, room), fox.reload().page):
        assert page.text(".tug-banner b") == "The Whales take the round!"
        assert "Winners of round 1: Blue Whales" in page.text("#rounds")
        assert page.select("#mascot-0-mud")
    assert fox.page.select("#move")


def test_each_side_gets_its_own_ending(rivals, room):
    game, (fox, name), (whale, _name) = rivals
    game.play(fox, name, "+")
    game.wait(300)
    headings = [each.reload().text("#ending h2") for each in (fox, whale)]
    assert headings == ["Your team wins!", "The Foxes win!"]
    assert wall(game, room).text("#ending h1") == "The Foxes win!"


def test_a_game_in_which_nobody_answers_is_a_draw(rivals):
    game, (fox, _name), _whale = rivals
    game.wait(300)
    assert fox.reload().text("#ending h2") == "It's a draw!"


def test_a_child_alone_sees_the_bots_pull(peek, player):
    tab = start_game(player, pace="tug-of-war")
    game = Game.of(peek, tab)
    tab.reload()
    game.wait(20)
    page = tab.reload().page
    assert [len(page.select(f"#crew-{team} .tug-puller")) for team in (0, 1)] == [2, 2]
    assert sum("/bot-" in each["xlink:href"] for each in page.select(".tug-puller image")) == 3
    assert page.text("#crew-0 .tug-you") == "You"


@pytest.mark.slow
def test_a_crowd_is_counted_but_only_forty_are_drawn(peek, room, join):
    game = HostedGame(peek, room, "tug-of-war")
    game.start(*[join(f"Student {n}").start_activity(game.activity) for n in range(44)])
    page = wall(game, room)
    assert [each.text for each in page.select(".tug-team > span")] == ["22 players"] * 2
    assert len(page.select(".tug-puller")) == 40


def test_the_poster_is_light_enough_for_the_home_page(app):
    poster = app.jinja_env.get_template("tug-of-war/scenes.html").module.poster()
    assert len(gzip.compress(poster.encode())) < 2200
