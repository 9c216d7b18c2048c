"""A player's own best, running beside them in a sprint or a race."""

import json
import time
from datetime import timedelta

import pytest
import time_machine

from app.store import tables
from app.store.queries import rows
from tests.support.live import join_room, open_room, play_of, start_race
from tests.support.player import SCRIPT

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def clock():
    """A clock that moves only when it is told to."""
    with time_machine.travel(int(time.time()), tick=False) as now:
        yield lambda seconds: now.shift(timedelta(seconds=seconds))


@pytest.fixture
def paced(peek, clock):
    def play(game, pattern, seconds):
        for sign in pattern:
            clock(seconds=seconds)
            peek.answer(game, sign)
        return game

    return play


@pytest.fixture
def race(newcomer, clock):
    def started(player, slug="math-contest", **settings):
        host = open_room(player, slug, **settings)
        clock(seconds=1)  # the first to have joined is the host
        join_room(newcomer(), host)
        start_race(host)
        clock(seconds=3)
        return play_of(host)

    return started


def steps(game):
    return next((json.loads(each["data-steps"]) for each in game.page.select("#ghost")), None)


def lead(game):
    return next((each["data-lead"] for each in game.page.select("#ghost-result")), None)


@pytest.mark.both_databases
def test_a_sprints_ghost_runs_the_best_sprint_with_the_same_settings(player, paced):
    first = player.start("facts")
    assert steps(first) is None
    assert lead(paced(first, "+-++", 5).give_up()) is None
    assert lead(paced(player.start("facts"), "+", 1).give_up()) == "behind"
    assert steps(player.start("facts", length=2)) is None
    again = player.start("facts")
    assert steps(again) == [[5, 25], [15, 50], [20, 75]]
    assert lead(paced(again, "++++", 9).give_up()) == "ahead"


def test_extra_time_stretches_the_ghost_and_no_limit_removes_it(room, join, paced):
    ann = join("Ann")
    paced(ann.start("facts"), "+", 10).give_up()
    room.give_extra_time("Ann", "2")
    assert steps(ann.start("facts")) == [[20, 50]]
    room.give_extra_time("Ann", "none")
    assert steps(ann.start("facts")) is None


def test_a_class_with_rewards_off_has_no_ghosts(room, join, paced, database):
    ann = join("Ann")
    paced(ann.start("facts"), "+", 10).give_up()
    with database.write() as connection:
        class_id = rows.value(connection, tables.classes.c.id, code=room.code)
        rows.change(connection, tables.classes, class_id, has_rewards=False)
    again = ann.start("facts")
    assert (steps(again), lead(again.give_up())) == (None, None)


@pytest.mark.parametrize(
    ("pattern", "seconds", "came"), [("+-", 3, "ahead"), ("+-", 4, "level"), ("--", 1, "behind")]
)
def test_in_a_race_the_result_counts_and_then_the_time(player, race, paced, pattern, seconds, came):
    paced(race(player, rounds=2), "-+", 4)
    again = race(player, rounds=2)
    assert steps(again) == [[4, 50], [8, 100]]
    assert lead(paced(again, pattern, seconds)) == came


def test_a_move_does_not_look_for_the_ghost(player, paced, peek, monkeypatch):
    paced(player.start("facts"), "+", 1).give_up()
    again = player.start("facts")
    monkeypatch.delattr("app.store.queries.paces.results")
    assert again.move(peek.typed(again, True), SCRIPT).score == "1"
