"""Timers across a restart, a spell of failed writes, and a clock that is set back."""

from contextlib import contextmanager
from datetime import datetime, timedelta
from unittest.mock import patch

import pytest
import time_machine

from app.classroom import heartbeat
from app.classroom.heartbeat import Heartbeat
from app.store.errors import Unavailable
from tests.support.classroom import Student, Teacher
from tests.support.live import Host, answer, join_room, open_room, phase_of, play_of, start_race

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock"), pytest.mark.slow]


class Process:
    """A server's heartbeat, beaten by hand."""

    def __init__(self, database, clock):
        self.database, self.clock = database, clock
        self.restart(0)

    def restart(self, seconds):
        self.clock(seconds=seconds)
        self.beat = Heartbeat(self.database).beat
        self.beat()

    def run(self, seconds):
        for _ in range(0, seconds, 2):
            self.clock(seconds=2)
            self.beat()

    def set_clock_back(self, seconds):
        self.beat()
        self.clock(seconds=-seconds)
        self.beat()


@contextmanager
def full_disk(database):
    with patch.object(database, "write", side_effect=Unavailable("The disk is full.")):
        yield


@pytest.fixture
def clock():
    """A clock that stands still, so that a slow request is not taken for an outage."""
    with time_machine.travel(datetime(2027, 3, 1, 9).astimezone(), tick=False) as traveler:
        yield lambda **span: traveler.shift(timedelta(**span))


@pytest.fixture
def recess(database, clock):
    return Process(database, clock)


@pytest.fixture
def asking(room, join):
    """A 20-second question, with its host and two students."""
    host = Host(room, seconds="20")
    tabs = [join(name).start_activity(host.activity) for name in ("Ann", "Bo")]
    host.go_to("question")
    return host, *tabs


def seconds_left(tab):
    return float(tab.reload().page.attribute("[data-seconds]", "data-seconds"))


def about(seconds):
    return pytest.approx(seconds, abs=1)


def race_with_a_finisher(newcomer, peek, recess):
    """Return the room and the play of the racer who has 45 seconds left."""
    host = open_room(newcomer(), rounds="1")
    recess.run(2)  # so that it is clear who joined first
    friend = join_room(newcomer(), host)
    start_race(host)
    recess.run(4)
    peek.answer(play_of(host), "-")
    return friend, play_of(friend)


@pytest.mark.parametrize("gap", [2, 10])
def test_a_restart_gives_a_question_its_gap_back(recess, asking, gap):
    _, ann, _ = asking
    recess.run(4)
    recess.restart(gap)
    assert seconds_left(ann) == about(16)


def test_an_answer_that_a_restart_held_up_has_time_to_be_sent_again(recess, asking):
    host, ann, _ = asking
    recess.run(16)
    ann.reload()
    recess.restart(10)
    recess.run(6)
    ann.answer("Mercury")
    assert host.send("reveal").text("#right-count") == "1 of 2 got it right"


def test_after_a_long_outage_the_round_is_paused_but_takes_answers(recess, asking):
    host, ann, _ = asking
    recess.restart(600)
    assert "Recess was stopped" in ann.reload().text("#paused")
    ann.answer("Mercury")
    assert host.send("reveal").text("#right-count") == "1 of 2 got it right"


def test_a_spell_of_failed_writes_is_given_back(recess, asking, database):
    _, ann, bo = asking
    recess.run(14)
    form = ann.reload().page
    with full_disk(database):
        assert ann.player.submit(form, "#move", answer="Mercury").status == 503
        recess.run(10)
    recess.beat()
    assert phase_of(ann.player.submit(form, "#move", answer="Mercury")) == "question"
    answer(bo, "Venus")
    assert ann.reload().text("#feedback h2") == "CORRECT"


def test_one_form_that_cannot_be_saved_is_an_outage_though_no_beat_failed(make_app):
    app = make_app()
    heartbeat.init_app(app)
    database = app.extensions["database"]
    with patch.object(Heartbeat, "keep_beating"):
        room = Teacher.add(app.test_client(), database).new_class()
        (ann := Student(app.test_client())).join(room.code, "Ann")
        host = Host(room, seconds="5")
        tab = ann.start_activity(host.activity)
        host.go_to("question")
        tab.reload()
        with full_disk(database):
            assert ann.submit(tab.page, "#move", answer="Mercury").status == 503
        assert seconds_left(tab) == about(10)


@pytest.mark.parametrize(("slug", "options"), [("factors", {"minutes": 1}), ("facts", {})])
def test_a_short_restart_is_given_back_to_a_time_limit(recess, room, join, slug, options):
    tab = join("Ann").start_activity(room.open(slug, **options))
    recess.run(20)
    recess.restart(10)
    assert seconds_left(tab) == about(40)


def test_no_page_says_that_time_is_up_while_writes_fail(recess, room, join, database):
    tab = join("Ann").start_activity(room.open("factors", minutes=1))
    recess.run(56)
    with full_disk(database):
        recess.run(8)
        assert tab.player.open(tab.url).status == 503
    recess.beat()
    assert (seconds_left(tab), tab.outcome) == (about(10), None)


@pytest.mark.parametrize(("gap", "left"), [(10, 25), (3600, 25), (10, 5)])
def test_a_restart_is_given_back_to_a_race(recess, newcomer, peek, gap, left):
    room, play = race_with_a_finisher(newcomer, peek, recess)
    recess.run(45 - left)
    recess.restart(gap)
    assert seconds_left(play) == about(max(left, 10))
    peek.answer(play, "+")
    assert room.reload().text("#podium h2") == "You win!"


@pytest.mark.parametrize("back", [10, 600])
def test_a_clock_that_is_set_back_changes_no_timer(recess, room, join, newcomer, peek, back):
    _, race = race_with_a_finisher(newcomer, peek, recess)
    limited = join("Cy").start_activity(room.open("factors", minutes=1))
    sprint = join("Di").start("facts")
    host = Host(room, seconds="20")
    ann = join("Ann").start_activity(host.activity)
    recess.run(12)
    host.go_to("question")
    tabs, others = (ann, race, limited, sprint), Heartbeat(recess.database)
    others.beat()  # a second worker, which must not move them again
    before = list(map(seconds_left, tabs))
    recess.set_clock_back(back)
    others.beat()
    for tab, seconds in zip(tabs, before, strict=True):
        assert seconds_left(tab) == about(seconds)


def test_a_clock_that_is_set_back_lets_nobody_answer_after_the_reveal(recess, asking):
    host, ann, _ = asking
    ann.reload()
    host.send("reveal")
    recess.set_clock_back(600)
    assert ann.answer("Mercury").score == "0"
