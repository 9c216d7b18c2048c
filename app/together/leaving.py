"""What becomes of rooms when a friend leaves, or a student is merged, released or deleted.

For a student, call these first, in the write that then moves their other work or deletes them.
"""

from collections.abc import Iterable

from sqlalchemy import Connection

from app.engine.grouping import grouped
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.lockstep import Lockstep
from app.store.queries import plays, rooms
from app.store.queries.plays import Status
from app.store.queries.rooms import Member
from app.store.queries.students import Student
from app.together.arcade import flow as arcade
from app.together.lockstep import flow as lockstep
from app.together.lockstep.scoring import record_plays
from app.together.room import find_room
from app.together.self_paced import flow as self_paced


def leave(connection: Connection, member: Member) -> None:
    self_paced.stop(connection, member, Status.GAVE_UP)
    rooms.change_member(connection, member, is_out=True)
    recount(connection, member.room_id)


def hand_over(connection: Connection, source: Student, target: Student) -> None:
    """Give one student's places in rooms to another, joined with any of their own."""
    for member in rooms.memberships(connection, source.id):
        own = rooms.member(connection, member.room_id, target.id)
        both = [own, member] if own else [member]
        join_members(connection, both, target.id)
        if own and (room := find_room(connection, Lockstep, id=member.room_id)):
            record_plays(connection, room, only={source.id, target.id})
        recount(connection, member.room_id)


def join_members(connection: Connection, both: list[Member], player: str) -> None:
    """Make one member of these. Of two plays the further goes on, and otherwise the later name."""
    room_id = both[0].room_id
    played = (plays.get_play(connection, each.play_id) for each in both if each.play_id)
    moves = {each.player_id: each.move_count for each in played if each}
    kept, *others = sorted(both, key=lambda m: (m.is_out, -moves.get(m.player_id, -1), -m.seen_at))
    answers = [a for m in both for a in rooms.answers(connection, room_id, player_id=m.player_id)]
    for other in others:
        self_paced.stop(connection, other, Status.GAVE_UP)
        rooms.drop_member(connection, other)
    rooms.drop_answers(connection, kept)
    is_seated = rooms.seat(connection, kept).side  # in the arcade, where a score goes with its seat
    rooms.change_member(
        connection,
        kept,
        player_id=player,
        joined_at=min(each.joined_at for each in both),
        points=kept.points if is_seated else sum(each.points for each in both),
    )
    for same in grouped(answers, lambda each: each.position).values():
        first = min(same, key=lambda each: (not each.typed, each.made_at))  # a silence comes last
        rooms.put_answer(connection, first._replace(player_id=player))


def withdraw(connection: Connection, some: Iterable[Student]) -> None:
    """Take students out of every room, with their answers. The rest go on without them."""
    leaving = [member for each in some for member in rooms.memberships(connection, each.id)]
    for member in leaving:
        rooms.drop_member(connection, member)
    for room_id in {member.room_id for member in leaving}:
        recount(connection, room_id)


def recount(connection: Connection, room_id: str) -> None:
    """Bring a room's game up to date with who is in it now."""
    if live_round := find_room(connection, Lockstep, id=room_id):
        lockstep.go_on_without(connection, live_round)
    elif arcade_game := find_room(connection, Arcade, id=room_id):
        arcade.recount(connection, arcade_game)
    rooms.announce(connection, room_id)
