"""Taking turns in a hosted arcade game, in any mode."""

import pytest

from app.engine.modes.arcade import ARCADE
from app.play import mastery
from app.together.arcade import scenes
from tests.support.arcade import HostedGame
from tests.support.live import phase_of
from tests.support.player import SCRIPT

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock")]


@pytest.mark.parametrize("pace", ARCADE)
def test_a_game_goes_from_its_lobby_to_its_podium_and_is_marked_by_accuracy(peek, room, join, pace):
    game = HostedGame(peek, room, pace)
    ada, ben = (join(name).start_activity(game.activity) for name in ("Ada", "Ben"))
    assert (game.host.phase, phase_of(ada.page)) == ("lobby", "lobby")
    game.start(ada, ben)
    assert (game.host.phase, phase_of(ada.page)) == ("playing", "playing")
    game.play(ada, "Ada", "++-+")
    game.play(ben, "Ben", "+")
    assert phase_of(game.host.send("end")) == phase_of(ada.reload().page) == "podium"
    assert ada.text("#right") == "3 of 4"
    assert game.activity.marks() == {"Ada": "75", "Ben": "100"}
    assert len(ada.player.follow(ada.page, "#review").select(".round")) == 4


def test_a_wrong_answer_is_explained_and_costs_a_wait(playing):
    game, ada = playing("Ada")
    game.wait(5)
    game.answer(ada, "Ada", right=False)
    assert ada.page.attribute("#feedback", "data-verdict") == "wrong"
    assert ada.page.select(".explained .steps")
    assert not game.choose(ada).page.select("#prompt")
    game.wait(4)
    assert game.choose(ada).page.select("#move #prompt")


def test_an_answer_that_is_sent_twice_counts_once(playing):
    game, ada = playing("Ada")
    page, typed = ada.page, game.typed("Ada", right=True)
    for _twice in range(2):
        assert not ada.player.submit(page, "#move", SCRIPT, answer=typed).select("#late")
    assert ada.player.submit(page, "#move", SCRIPT, answer="1" + typed.strip("-")).select("#late")
    assert game.seat("Ada").side["answers"] == 1


def test_what_cannot_be_read_costs_no_turn(playing):
    game, ada = playing("Ada")
    assert ada.move("banana", SCRIPT).error
    assert (ada.typed, game.seat("Ada").side["answers"]) == ("banana", 0)


def test_a_missed_question_of_a_set_comes_back(playing):
    game, ada = playing("Ada", slug="own-questions")
    first = ada.prompt
    assert game.play(ada, "Ada", "-++").prompt == first
    assert ada.page.select("#come-back")


@pytest.mark.parametrize("slug", ["practice", "fractions"])
def test_every_answer_counts_toward_mastery(playing, database, room, slug):
    game, ada = playing("Ada", slug=slug)
    game.play(ada, "Ada", "+-+")
    with database.read() as connection:
        found = mastery.of_player(connection, room.id_of("Ada"))
    assert sorted(each for one in found.values() for each in one.recent) == [False, True, True]


def test_a_latecomer_plays_at_once(playing, join):
    game, _ada = playing("Ada")
    game.wait(60)
    assert join("Ben").start_activity(game.activity).page.select("#move")
    assert game.room.state.headcount == 2


def test_it_ends_by_itself_and_takes_no_answer_after_that(playing):
    game, ada = playing("Ada", minutes="2")
    typed = game.typed("Ada", right=True)
    game.wait(121)
    assert ada.move(typed, SCRIPT).page.select("#late")
    assert (phase_of(ada.page), game.room.state.phase) == ("podium", "podium")
    assert game.seat("Ada").side["answers"] == 0


def test_a_pause_stops_the_clock_and_hides_the_question(playing, clock):
    game, ada = playing("Ada", minutes="1")
    prompt = ada.prompt
    game.host.send("pause")
    game.wait(600)
    assert ada.reload().page.select("#paused")
    assert not ada.page.select("#prompt")
    game.host.send("resume")
    assert ada.reload().prompt == prompt


def test_in_a_crowd_a_phone_shows_only_its_score_and_does_not_poll(playing, monkeypatch):
    game, ada, _ben = playing("Ada", "Ben", pace="tug-of-war")
    assert float(ada.page.attribute("#arena", "data-stale-in")) <= 1.1
    monkeypatch.setattr(scenes, "CROWD", 1)
    game.play(ada, "Ada", "+")
    assert (int(ada.score) > 0, ada.page.select("#arena svg")) == (True, [])
    assert float(ada.page.attribute("#arena", "data-stale-in")) > 200
