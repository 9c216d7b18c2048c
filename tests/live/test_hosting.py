"""What a teacher's room does in any mode, shown with a self-paced one that has no pages."""

import pytest

from app.classroom.logic.activities import ways
from app.classroom.logic.activities.ways.in_a_room import Hosted
from app.engine.modes.race import Race
from app.store.queries import activities, rooms
from app.together.room import find_room


class HostedRace(Hosted):
    mode, student_page = Race, "lesson.page"


@pytest.fixture
def race(room, monkeypatch):
    monkeypatch.setitem(ways.PACES, "live", HostedRace)
    return room.open("pi", pace="live", teams="2")


@pytest.fixture
def members(race, database):
    def look():
        with database.read() as connection:
            return rooms.playing(connection, race.id)

    return look


def test_a_self_paced_room_calls_students_into_teams(race, join, members):
    for student in map(join, ["Ann", "Bob"]):
        assert student.open("/class").select("button[data-follow]")
        student.start_activity(race)
        assert not student.open("/class").select("button[data-follow]")
    assert [each.name for each in members()] == ["Ann", "Bob"]
    assert {each.team for each in members()} == {0, 1}


def test_a_self_paced_room_loses_those_whom_it_is_no_longer_for(race, join, members, database):
    for student in map(join, ["Ann", "Bob"]):
        student.start_activity(race)
    ann, _bob = members()
    with database.write() as connection:
        ways.way_of(activities.get(connection, race.id)).reassign(connection, {ann.player_id})
    assert members() == [ann]


@pytest.mark.parametrize(("has_started", "phase"), [(False, "lobby"), (True, "podium")])
def test_closing_ends_a_self_paced_room_that_has_left_its_lobby(race, database, has_started, phase):
    with database.write() as connection:
        room = find_room(connection, Race, id=race.id)
        room.save(connection, room.state.started(1, 0) if has_started else room.state)
    race.press("close")
    with database.read() as connection:
        assert find_room(connection, Race, id=race.id).state.phase == phase
        assert bool(activities.get(connection, race.id).closed_at) == has_started
