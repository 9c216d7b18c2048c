"""What becomes of rounds and races when a student is merged, released or deleted.

Call these first, in the write that then moves the student's other work or deletes them.
"""

import time
from collections.abc import Iterable

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.classroom.rounds import hosting
from app.classroom.rounds.hosted import Hosted, load
from app.classroom.rounds.recording import record_plays
from app.classroom.rounds.restoring import first_of_each, with_answers
from app.engine.live.phases import Phase
from app.store.queries import activities, live_rounds, races
from app.store.queries.live_rounds import Member
from app.store.queries.students import Student


def hand_over(connection: Connection, source: Student, target: Student) -> None:
    """Give one student's places in rounds and races to another, joined with any of their own."""
    for member in live_rounds.memberships(connection, source.id):
        if other := live_rounds.member(connection, member.activity_id, target.id):
            join_members(connection, round_of(connection, member.activity_id), member, into=other)
        else:
            live_rounds.give_member(connection, member, target.id)
    races.hand_over(connection, source.id, target.id, time.time())


def withdraw(connection: Connection, some: Iterable[Student]) -> None:
    """Take students out of every round and race, with their answers. The rest go on without."""
    leaving = []
    for student in some:
        leaving += live_rounds.memberships(connection, student.id)
        races.withdraw(connection, student.id)
    for activity_id, members in grouped(leaving, lambda each: each.activity_id).items():
        hosted = round_of(connection, activity_id)
        for member in members:
            live_rounds.drop_member(connection, member)
        hosting.go_on_without(connection, hosted, time.time())


def round_of(connection: Connection, activity_id: str) -> Hosted:
    activity = activities.get(connection, activity_id)
    hosted = load(connection, activity) if activity else None
    assert hosted, "a member is deleted with their round"
    return with_answers(connection, hosted)


def join_members(connection: Connection, hosted: Hosted, member: Member, *, into: Member) -> None:
    """Make one member of two. Where both answered a question, the first answer stands."""
    both, everyones = (into, member), live_rounds.answers_in(connection, hosted.id)
    answers = first_of_each([each for each in everyones if each.member_id in {into.id, member.id}])
    has_answered = any(each.position == hosted.live.position for each in answers)
    # The team is that of the name that was last in use.
    in_use = min(both, key=lambda each: (each.is_out, each.silences))
    joined = in_use._replace(
        id=into.id,
        student_id=into.student_id,
        joined_at=min(each.joined_at for each in both),
        is_awaited=any(each.is_awaited for each in both) and not has_answered,
    )
    for each in both:
        live_rounds.drop_member(connection, each)
    live_rounds.add_member(connection, joined)
    for answer in answers:
        live_rounds.put_answer(connection, answer._replace(member_id=joined.id))
    if hosted.live.phase is Phase.PODIUM:
        live_rounds.drop_plays(connection, member)
        record_plays(connection, hosted, [joined])
    hosting.go_on_without(connection, hosted, time.time())
