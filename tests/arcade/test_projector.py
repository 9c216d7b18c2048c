"""What the class is told on the projector, and what it can't work out there."""

import re

import pytest

from app.engine.modes.arcade import ARCADE
from tests.support.arcade import HostedGame

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize("pace", ARCADE)
def test_the_lobby_tells_how_to_play(peek, room, pace):
    rules = HostedGame(peek, room, pace).host.page.texts("#how-to-play li")
    assert rules == [str(each) for each in ARCADE[pace].how_to_play]


@pytest.mark.parametrize(("pace", "move"), [("boss", ".move"), ("tug-of-war", ".tug-pop")])
def test_a_move_is_shown_without_its_worth(playing, pace, move):
    game, ada, _ben = playing("Ada", "Ben", pace=pace)
    game.play(ada, "Ada", "+")
    [shown] = game.host.page.texts(move)
    assert not re.search(r"\d", shown)


def test_no_flame_goes_out_at_a_wrong_answer(playing):
    game, ada, _ben = playing("Ada", "Ben", pace="tug-of-war")
    game.play(ada, "Ada", "+++")
    game.answer(ada, "Ada", right=False)
    game.change(at=game.seat("Ada").side["pulled_at"], is_paused=True)
    assert len(game.host.page.select(".tug-flame")) == 1


def test_a_tie_that_can_not_be_named_is_left_out_of_the_top_heroes(playing):
    game, ada, ben = playing("Ada", "Ben", pace="boss")
    game.play(ada, "Ada", "+")
    game.play(ben, "Ben", "+")
    assert game.seat("Ada").side["score"] == game.seat("Ben").side["score"]
    assert not game.host.page.select(".heroes")


def test_lists_of_activities_name_the_game(playing, room):
    _game, ada = playing("Ada", pace="boss", slug="practice")
    assert room.page.text(".assigned .heading p").startswith("Boss · ")
    card = ada.player.open("/class").text(".activity .heading p")
    assert card == "Boss · Team up and take down a monster."


def test_a_game_that_ran_out_with_no_page_open_is_over(playing, join, clock):
    game, _ada = playing("Ada")
    clock(minutes=6)
    late = join("Ben")
    assert late.open("/class").text(".activity .hint") == "This round is over."
    assert late.start_activity(game.activity).url == "/class?closed=1"


def test_the_finder_leads_on_to_the_game_that_was_chosen(teacher, room):
    finder = teacher.open(f"{room.url}/find-skills?pace=treasure&grade=4")
    assert finder.texts("[name=do]") == ["Use these skills", "Print"]
    skill = finder.select("[name=skills]")[0]["value"]
    form = teacher.press(finder, "#finder", "do", "activity", skills=skill)
    assert teacher.submit(form, "#new-activity").text("#phase h1").startswith("Treasure")
