"""What a teacher's room does in any mode, shown with Tug of war."""

import pytest

from app.classroom.logic.activities import ways
from app.engine.modes.arcade.arcade import Arcade
from app.store.queries import activities, rooms
from app.together.room import find_room


@pytest.fixture
def game(room):
    return room.open("pi", pace="tug-of-war")


@pytest.fixture
def members(game, database):
    def look():
        with database.read() as connection:
            return rooms.playing(connection, game.id)

    return look


def test_a_self_paced_room_calls_students_into_teams(game, join, members):
    for student in map(join, ["Ann", "Bob"]):
        assert student.open("/class").select("button[data-follow]")
        student.start_activity(game)
        assert not student.open("/class").select("button[data-follow]")
    assert [each.name for each in members()] == ["Ann", "Bob"]
    assert {each.team for each in members()} == {0, 1}


def test_a_self_paced_room_loses_those_whom_it_is_no_longer_for(game, join, members, database):
    for student in map(join, ["Ann", "Bob"]):
        student.start_activity(game)
    ann, _bob = members()
    with database.write() as connection:
        ways.way_of(activities.get(connection, game.id)).reassign(connection, {ann.player_id})
    assert members() == [ann]


@pytest.mark.parametrize(("has_started", "phase"), [(False, "lobby"), (True, "podium")])
def test_closing_ends_a_self_paced_room_that_has_left_its_lobby(game, database, has_started, phase):
    with database.write() as connection:
        room = find_room(connection, Arcade, id=game.id)
        room.save(connection, room.state.started(1, 60, 0) if has_started else room.state)
    game.press("close")
    with database.read() as connection:
        assert find_room(connection, Arcade, id=game.id).state.phase == phase
        assert bool(activities.get(connection, game.id).closed_at) == has_started
