"""The computer's clock is set back while people are signed in."""

import pytest
from flask.sessions import SecureCookieSessionInterface

from app.classroom.heartbeat import Heartbeat
from app.store.queries.quotas import Quota
from tests.support.classroom import PASSWORD, Teacher

pytestmark = pytest.mark.both_databases

set_back = pytest.mark.parametrize("seconds", [10, 600, 400 * 24 * 3600])


@set_back
def test_a_visitor_keeps_their_games_and_their_open_form(clock, player, seconds):
    game = player.start("math-contest", number=1)
    clock(seconds=-seconds)
    player.open("/wordle/")  # which gives a new id to a browser that seems to have none
    assert game.answer(-3).score == "10"
    clock(seconds=2 * min(seconds, 600))
    assert game.reload().score == "10"


@set_back
def test_students_and_teachers_stay_signed_in(clock, teacher, room, join, seconds):
    ann = join("Ann")
    game = ann.start_activity(room.open("math-contest", number=1))
    clock(seconds=-seconds)
    assert (ann.name, teacher.open("/teacher/").text("#teacher")) == ("Ann", "Teacher A")
    assert game.answer(-3).score == "10"


def test_a_cookie_that_flasks_own_sessions_gave_out_still_works(clock, app, player, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(app, "session_interface", SecureCookieSessionInterface())
        game = player.start("math-contest", number=1)
    clock(minutes=-10)
    assert game.answer(-3).score == "10"


def test_what_was_spent_of_a_limit_stays_spent(clock, database):
    once = Quota("one press", 1, 3600)
    with database.write() as connection:
        assert once.spend(connection, "Ann")
        clock(seconds=-10)
        assert not once.spend(connection, "Ann")


def test_wrong_passwords_still_count(clock, app, teacher):
    guesser = Teacher(app.test_client())
    for _ in range(5):
        guesser.sign_in("Teacher A", "a wrong guess")
    clock(seconds=-10)
    assert guesser.sign_in("Teacher A", PASSWORD).status == 429


@pytest.mark.parametrize("is_running", [True, False])
def test_a_lockout_lasts_its_five_minutes_and_no_more(clock, app, teacher, database, is_running):
    guesser, heartbeat = Teacher(app.test_client()), Heartbeat(database)
    for _ in range(5):
        guesser.sign_in("Teacher A", "a wrong guess")
    heartbeat.beat()
    clock(minutes=-10)
    (heartbeat if is_running else Heartbeat(database)).beat()
    clock(minutes=4)
    assert guesser.sign_in("Teacher A", PASSWORD).status == 429
    clock(minutes=1, seconds=1)
    assert guesser.sign_in("Teacher A", PASSWORD).text("#teacher") == "Teacher A"
