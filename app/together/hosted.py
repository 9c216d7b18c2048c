"""The room of an activity that a teacher hosts, and who is in it, in which team.

Only a live round has a room, but these functions can be given any activity.
"""

import time
from collections.abc import Collection, Iterable
from dataclasses import replace
from random import SystemRandom

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.modes import teams
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Phase
from app.engine.modes.settings import is_live
from app.store import tables
from app.store.queries import activities, assignments, rooms, rows, rulings
from app.store.queries.activities import Activity
from app.store.queries.clocks import is_recent
from app.store.queries.rooms import Member
from app.store.queries.students import Student
from app.together.lockstep import flow, scoring
from app.together.room import Room, any_room, find_room

RNG = SystemRandom()


def room_of(connection: Connection, activity: Activity) -> Room[Lockstep] | None:
    return find_room(connection, Lockstep, id=activity.id) if is_live(activity.settings) else None


def prepare(connection: Connection, activity: Activity) -> None:
    """Give a new or edited activity an empty lobby, if it is a live one."""
    rows.delete(connection, tables.rooms, id=activity.id)
    if is_live(settings := activity.settings):
        lobby = Lockstep(team_count=int(settings["teams"]))
        Room(activity.id, CATALOG[activity.game], settings, lobby).add(connection, activity.id)


def has_started(connection: Connection, activity: Activity) -> bool:
    """Whether an activity is a live round that has left its lobby."""
    room = room_of(connection, activity)
    return bool(room and room.state.step)


def could_be_done(connection: Connection, activity: Activity) -> bool:
    """Whether students have had anything to do. In a live round, that takes a question."""
    room = room_of(connection, activity)
    return not room or bool(room.state.asked_at)


def is_over(connection: Connection, activity: Activity) -> bool:
    """Whether an activity is a live round that can no longer be joined."""
    room = room_of(connection, activity)
    return bool(room and (room.state.phase is Phase.PODIUM or not activity.is_open))


def playing(connection: Connection, activity: Activity) -> set[str]:
    """Find the students who are in an activity's room, which has no plays until it ends."""
    everyone = [] if is_over(connection, activity) else rooms.playing(connection, activity.id)
    return {each.player_id for each in everyone}


def end(connection: Connection, activity: Activity, now: float) -> None:
    """End the round of an activity that is closing. A lobby can still be reopened."""
    if (room := room_of(connection, activity)) and room.state.phase is not Phase.LOBBY:
        flow.end(connection, room, now)


def rule(connection: Connection, activity: Activity, answer_id: str, *, accept: bool) -> None:
    """Accept a wrong answer, or undo that. A live round's points follow."""
    rulings.rule(connection, activity, answer_id, accept=accept)
    if room := room_of(connection, activity):
        for each in rooms.answers(connection, room.id):
            if each.move["mistake"] == answer_id:
                rooms.put_answer(connection, each._replace(points=each.worth if accept else 0))
        scoring.recount(connection, room)


def latest(running: Iterable[Activity]) -> Activity | None:
    """Find the live round that was opened last in this lesson. Only that one brings anyone in."""
    rounds = (each for each in running if is_live(each.settings) and is_recent(each.opened_at))
    return max(rounds, key=lambda each: each.opened_at, default=None)


def calling(
    connection: Connection, running: Iterable[Activity], student: Student
) -> Activity | None:
    """Find this lesson's latest live round, if a student has yet to join it."""
    found = latest(running)
    if not found or rooms.member(connection, found.id, student.id):
        return None
    return None if is_over(connection, found) else found


def join(connection: Connection, activity: Activity, student: Student) -> bool:
    """Bring a student in, and return whether they are in. This is idempotent."""
    if rooms.member(connection, activity.id, student.id):
        return True
    if not (room := room_of(connection, activity)) or is_over(connection, activity):
        return False
    team = team_for(connection, room, student) if room.state.team_count else None
    rooms.add_member(connection, room.id, student.id, time.time(), team=team, is_awaited=True)
    rooms.announce_member(connection, room.id, student.id)
    return True


def team_for(connection: Connection, room: Room[Lockstep], student: Student) -> int | None:
    """Choose a newcomer's team: the one that they had in this lesson, or else the smallest."""
    count = room.state.team_count
    for last in rooms.memberships(connection, student.id):
        if is_recent(last.joined_at) and (before := any_room(connection, last.room_id)):
            if before.state.team_count == count:
                return last.team
            if not before.code:  # a race in between is no reason to change teams
                break
    return teams.smallest(count, (each.team for each in rooms.playing(connection, room.id)), RNG)


def shuffle_teams(
    connection: Connection, activity: Activity, room: Room[Lockstep], count: int
) -> None:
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


def reassign(connection: Connection, activity: Activity, chosen: Collection[str] | None) -> None:
    """Take out of a round those whom it will no longer be for, and put back those added again.

    Call it before the change is stored. `chosen` is None if it will be for the whole class.
    """
    if room := room_of(connection, activity):
        everyone = rooms.members(connection, room.id)
        staying = {each for each in everyone if chosen is None or each.player_id in chosen}
        changing = staying.symmetric_difference(assigned(connection, activity, everyone))
        flow.set_out(connection, room, {each: each not in staying for each in changing})
