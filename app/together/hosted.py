"""The room of an activity that a teacher hosts, in any mode, and who is in it, in which team."""

import time
from collections.abc import Iterable
from dataclasses import replace
from random import SystemRandom
from typing import Any

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.modes import teams
from app.engine.modes.mode import Mode, Phase
from app.store import tables
from app.store.queries import activities, assignments, changes, rooms, rows
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.clocks import is_recent
from app.store.queries.rooms import Member
from app.store.queries.students import Student
from app.together.room import Room, any_room

RNG = SystemRandom()


def open_lobby(connection: Connection, activity: Activity, mode: type[Mode]) -> None:
    count = int(activity.settings.get("teams", 0))
    lobby = mode(team_count=count) if count else mode()  # which may have teams of its own
    Room(activity.id, CATALOG[activity.game], activity.settings, lobby).add(connection)


def announce_to_class(connection: Connection, room: Room[Any]) -> None:
    """Tell the pages of a room's class, if it has one, that the room has ended."""
    if activity := activities.get(connection, room.id):
        changes.announce(connection, Topic.CLASS.of(activity.class_id))


def is_over(connection: Connection, activity: Activity) -> bool:
    """Whether an activity has a room that can no longer be joined."""
    phase = rows.value(connection, tables.rooms.c.phase, id=activity.id)
    return bool(phase) and (phase == Phase.PODIUM or not activity.is_open)


def latest(connection: Connection, running: Iterable[Activity]) -> Activity | None:
    """Find the activity whose room was opened last in this lesson. Only that brings anyone in."""
    recent = (each for each in running if is_recent(each.opened_at))
    hosted = (each for each in recent if rows.value(connection, tables.rooms.c.id, id=each.id))
    return max(hosted, key=lambda each: each.opened_at, default=None)


def calling(
    connection: Connection, running: Iterable[Activity], student: Student
) -> Activity | None:
    """Find this lesson's latest hosted activity, if a student has yet to join its room."""
    found = latest(connection, running)
    if not found or rooms.member(connection, found.id, student.id):
        return None
    return None if is_over(connection, found) else found


def join(connection: Connection, room: Room[Any], player: str) -> None:
    team = team_for(connection, room, player) if room.state.team_count else None
    rooms.add_member(connection, room.id, player, time.time(), team=team, is_awaited=True)
    rooms.announce_member(connection, room.id, player)


def team_for(connection: Connection, room: Room[Any], player: str) -> int | None:
    """Choose a newcomer's team: the one that they had in this lesson, or else the smallest."""
    count = room.state.team_count
    for last in rooms.memberships(connection, player):
        before = any_room(connection, last.room_id) if is_recent(last.joined_at) else None
        if before and not before.code:  # a game with friends in between changes nothing
            if before.state.team_count == count:
                return last.team
            break
    return teams.smallest(count, (each.team for each in rooms.playing(connection, room.id)), RNG)


def shuffle_teams(connection: Connection, activity: Activity, room: Room[Any], count: int) -> None:
    """Deal everyone in the lobby into this many teams, or into none."""
    everyone = rooms.members(connection, room.id)
    for is_out in (False, True):  # so that the teams of those who play are even
        some = [each for each in everyone if each.is_out == is_out]
        for member, team in zip(some, teams.shuffled(count, len(some), RNG), strict=True):
            rooms.change_member(connection, member, team=team)
    room.save(connection, replace(room.state, team_count=count))
    rooms.announce(connection, room.id)
    settings = {**activity.settings, "teams": str(count)}  # which Play again repeats
    activities.change(connection, activity, settings=settings)


def assigned(connection: Connection, activity: Activity, some: Iterable[Member]) -> list[Member]:
    """Keep the members whom an activity is still for."""
    chosen = assignments.chosen_for(connection, activity.id) if activity.is_for_chosen else None
    return [each for each in some if chosen is None or each.player_id in chosen]
