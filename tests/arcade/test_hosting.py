"""A teacher's side of an arcade game: opening it, its players, an outage, and its report."""

import pytest

from app.classroom.heartbeat import Heartbeat
from app.together.arcade import scenes
from tests.support.arcade import HostedGame, start_game
from tests.support.live import phase_of

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock")]


def test_four_clicks_lead_from_the_class_to_a_lobby(teacher, room):
    games = teacher.follow(teacher.follow(room.page, "#host-live"), "#paces [href$=boss]")
    lobby = teacher.submit(teacher.follow(games, "[data-game=practice] a"), "#new-activity")
    assert (phase_of(lobby), lobby.text("#phase h1")) == ("lobby", "Boss Practice")


@pytest.mark.parametrize(
    ("slug", "options", "error"),
    [
        ("pi", {"minutes": "31"}, "This game can last up to 30 minutes."),
        ("pi", {"mode": "survival"}, "Nobody is out in this game. Choose Classic."),
        ("own-questions", {"set": "sample", "feedback": "at-close"}, "This game shows what was"),
    ],
)
def test_what_cannot_be_had_in_a_game_is_refused(room, slug, options, error):
    assert error in room.ask_to_open(slug, pace="boss", **options).text("#error")


def test_a_report_counts_a_question_as_it_was_first_answered(playing):
    game, ada = playing("Ada", slug="own-questions")
    game.play(ada, "Ada", "-+++")
    assert game.activity.report.text("#q1 h3 small") == "0 of 1 right"
    assert game.activity.marks() == {"Ada": "75"}


def test_a_student_who_has_answered_can_get_back_in_from_the_class_page(playing):
    game, ada = playing("Ada")
    game.play(ada, "Ada", "+")
    assert ada.player.open("/class").text(".activity button") == "Join the game"
    assert ada.player.start_activity(game.activity).page.select("#move")


def test_extra_time_makes_each_right_answer_worth_more(playing, room):
    game, ada, ben = playing("Ada", "Ben")
    room.give_extra_time("Ben", "2")
    game.wait(10)
    game.answer(ada, "Ada")
    game.wait(10)
    game.answer(ben, "Ben")
    powers = [game.seat(name).side["power"] for name in ("Ada", "Ben")]
    assert powers == pytest.approx([1, 2], abs=0.1)


def test_teams_are_counted_again_when_someone_is_moved_taken_out_or_deleted(playing, room):
    game, *_tabs = playing("Ada", "Ben", "Cy", "Di", pace="tug-of-war")
    for name in ("Ada", "Ben", "Cy", "Di"):
        game.host.change(room.id_of(name), 0)
    assert game.room.state.sizes == [4, 0]
    game.host.change(room.id_of("Ada"), "out")
    room.remove("Ben")
    assert game.room.state.sizes == [2, 0]


def test_two_names_that_are_merged_go_on_as_one(playing, room):
    game, ada, other = playing("Ada", "Ada again")
    game.play(ada, "Ada", "+")
    game.play(other, "Ada again", "++")
    room.merge("Ada again", "Ada")
    game.play(ada, "Ada", "+")
    assert (game.room.state.headcount, game.seat("Ada").side["answers"]) == (1, 3)


@pytest.mark.parametrize(("gap", "is_paused"), [(8, False), (600, True)])
def test_an_outage_takes_none_of_its_time(playing, database, clock, gap, is_paused):
    game, ada = playing("Ada", minutes="1")
    Heartbeat(database).beat()
    clock(seconds=gap)
    Heartbeat(database).beat()
    assert bool(ada.reload().page.select("#paused")) == is_paused
    game.host.send("resume")
    assert float(ada.reload().page.attribute("[data-seconds]", "data-seconds")) >= 55


def test_closing_the_activity_ends_the_game(playing):
    game, ada = playing("Ada")
    game.play(ada, "Ada", "+")
    game.activity.press("close")
    assert (phase_of(ada.reload().page), game.activity.marks()) == ("podium", {"Ada": "100"})


def test_a_merged_student_has_the_place_of_the_score_that_is_kept(playing, room, monkeypatch):
    monkeypatch.setattr(scenes, "FEW", 0)  # in a crowd, a phone reads only the others' points
    game, ada, other = playing("Ada", "Ada again")
    game.play(ada, "Ada", "+")
    game.play(other, "Ada again", "+")
    room.merge("Ada again", "Ada")
    assert ada.reload().text(".rank") == "Your place 1st"


def test_a_student_who_comes_from_a_room_of_friends_is_given_a_team(peek, room, join):
    ada = join("Ada")
    start_game(ada, pace="tug-of-war", friends="1")
    lobby = ada.start_activity(HostedGame(peek, room, "tug-of-war").activity)
    assert lobby.page.select("#team.team-0, #team.team-1")
