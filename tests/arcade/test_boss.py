"""What the pages of Boss show."""

import gzip

import pytest
from bs4 import BeautifulSoup
from flask import get_template_attribute

from app.engine.modes.arcade.boss import Boss
from app.engine.modes.arcade.boss.monsters import MONSTERS, Stance
from app.engine.modes.standings import Contender

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def fight(playing):
    game, *tabs = playing("Ada", "Ben", pace="boss")
    game.change(kind="dragon")
    return game, *tabs


def wall(game, room):
    return BeautifulSoup(room.teacher.client.get(game.host.url).text, "html.parser")


def test_a_button_says_what_it_earns_and_its_move_lands_on_both_screens(fight, room):
    game, ada, _ben = fight
    game.wait(12)
    game.answer(ada, "Ada")
    buttons = ada.page.select("#choose [name=choice]")
    assert [each["value"] for each in buttons] == ["attack", "shield", "heal"]
    assert ada.page.attribute("#choose .boosted", "value") == "shield"
    assert ada.text(".battle-call > b") == "Shield now!"
    promised = ada.text(".boosted .worth").split("+")[1]
    game.choose(ada, "shield")
    assert (ada.text("#score"), ada.text("#deed")) == (promised, f"Shield: +{promised}")
    assert len(wall(game, room).select(".move.shield")) == 1


def test_a_wrong_answer_changes_nothing_on_the_projector(fight, room):
    game, ada, _ben = fight
    before = wall(game, room).select_one(".battle")
    game.answer(ada, "Ada", right=False)
    assert wall(game, room).select_one(".battle") == before


def test_the_last_hit_wins_it_for_everyone(fight, room):
    game, ada, ben = fight
    game.change(boss_health=0.001)
    game.play(ada, "Ada", "+")
    assert ben.reload().page.attribute("#boss-ending", "data-result") == "won"
    assert wall(game, room).select("#boss-ending .monster.beaten")


def test_a_loss_says_how_far_the_team_got(fight):
    game, ada, _ben = fight
    game.change(boss_health=12.5)
    game.host.send("end")
    assert ada.reload().text(".headline") == "So close!"
    assert "87% of the boss's health" in ada.text("#boss-ending")


def test_a_crowd_shares_forty_spots_and_whoever_moved_last_is_shown(app):
    game = Boss().started(1, 300, 0).played_until(9)
    sides = [game.side({"seat": n, "moved_at": 9 * (n == 123)}) for n in range(300)]
    with app.test_request_context():
        app.preprocess_request()
        crowd = get_template_attribute("boss/party.html", "crowd")
        html = crowd(game, [Contender("Ada", side=each) for each in sides])
    shown = {each["id"] for each in BeautifulSoup(html, "html.parser").select("g[id]")}
    assert shown == {f"fighter-{n}" for n in (*range(40), 123) if n != 3}


@pytest.mark.parametrize("kind", MONSTERS)
def test_a_boss_is_drawn_differently_in_each_stance(app, kind):
    with app.app_context():
        figure = get_template_attribute("boss/art/boss.html", "figure")
        drawings = {str(figure(kind, each)).partition(">")[2] for each in Stance}
    assert len(drawings) == len(Stance)


def test_the_poster_is_light(app):
    with app.test_request_context():
        poster = get_template_attribute("boss/scenes.html", "poster")()
    assert len(gzip.compress(poster.encode())) < 2000
