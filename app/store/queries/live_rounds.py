"""Live rounds, their members and their answers. What one answer needs is all found by key."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.prepared import Prepared
from app.store.tables import live_answers, live_members, live_rounds, plays, students

State = Mapping[str, Any]
"""A round's columns, without its id and its deal."""


class Member(NamedTuple):
    id: str
    activity_id: str
    student_id: str
    joined_at: float
    team: int | None = None
    is_out: bool = False
    is_awaited: bool = False
    silences: int = 0
    points: int = 0
    place: int | None = None


class LiveAnswer(NamedTuple):
    member_id: str
    position: int
    activity_id: str
    typed: str
    move: Mapping[str, Any]
    seconds: float
    made_at: float
    team: int | None = None
    points: int = 0
    worth: int = 800
    """Its points if it is right, or is accepted later."""


STATE_COLUMNS = [each.name for each in live_rounds.c if each.name not in {"activity_id", "deal"}]
IN_ROUND = live_members.c.activity_id == bindparam("activity")
HEADCOUNT = select(func.count()).where(IN_ROUND, ~live_members.c.is_out)
NAMES = select(live_members.c.id, students.c.name).join_from(live_members, students).where(IN_ROUND)
OF_ROUND = live_answers.c.activity_id == bindparam("activity")
ANSWER_COUNT = select(func.count()).where(OF_ROUND, live_answers.c.position == bindparam("at"))
SCORED = select(*live_answers.c["member_id", "position", "team", "points"]).where(OF_ROUND)
# Every answer runs these.
STATE = Prepared(
    rows.select_fields(live_rounds, STATE_COLUMNS).filter_by(activity_id=bindparam("activity"))
)
AWAITED = Prepared(select(live_members.c.id).where(IN_ROUND, live_members.c.is_awaited).limit(1))


def add(connection: Connection, activity_id: str, state: State) -> None:
    rows.add(connection, live_rounds, activity_id=activity_id, **state)


def delete(connection: Connection, activity_id: str) -> None:
    rows.delete(connection, live_rounds, activity_id=activity_id)


def get(connection: Connection, activity_id: str) -> State | None:
    found = STATE(connection, activity=activity_id)
    return dict(zip(STATE_COLUMNS, found[0], strict=True)) if found else None


def save(connection: Connection, activity_id: str, values: State) -> None:
    """Change a round, and tell everyone in it."""
    rows.change(connection, live_rounds, activity_id, **values)
    changes.announce(connection, Topic.ROUND.of(activity_id))


def deal_of(connection: Connection, activity_id: str) -> Any:
    return rows.value(connection, live_rounds.c.deal, activity_id=activity_id)


def timed(connection: Connection, now: float) -> Sequence[str]:
    """List the rounds, of any class, whose clock is running or stopped at a time yet to come."""
    is_timed = live_rounds.c.ends_at.is_not(None) | (live_rounds.c.closed_at > now)
    return connection.scalars(select(live_rounds.c.activity_id).where(is_timed)).all()


def member(connection: Connection, activity_id: str, student_id: str) -> Member | None:
    return rows.get(
        connection, live_members, Member, activity_id=activity_id, student_id=student_id
    )


def members(connection: Connection, activity_id: str) -> list[Member]:
    """Fetch all who have joined, in that order, with any who were taken out."""
    found = rows.find(connection, live_members, Member, activity_id=activity_id)
    return sorted(found, key=lambda each: (each.joined_at, each.id))


def memberships(connection: Connection, student_id: str) -> list[Member]:
    """Fetch a student's place in each round that they have joined, the latest first."""
    found = rows.find(connection, live_members, Member, student_id=student_id)
    return sorted(found, key=lambda each: -each.joined_at)


def names(connection: Connection, activity_id: str) -> dict[str, str]:
    """Fetch the members' names, by their ids."""
    return dict(connection.execute(NAMES, {"activity": activity_id}).all())


def headcount(connection: Connection, activity_id: str) -> int:
    return connection.scalar(HEADCOUNT, {"activity": activity_id}) or 0


def teams_taken(connection: Connection, activity_id: str) -> list[int | None]:
    return rows.values(connection, live_members.c.team, activity_id=activity_id, is_out=False)


def is_anyone_awaited(connection: Connection, activity_id: str) -> bool:
    return bool(AWAITED(connection, activity=activity_id))


def add_member(connection: Connection, new: Member) -> None:
    rows.add(connection, live_members, **new._asdict())
    announce_member(connection, new)


def save_members(connection: Connection, changed: Iterable[Member]) -> None:
    for each in changed:
        standing = {name: getattr(each, name) for name in Member._field_defaults}
        rows.change(connection, live_members, each.id, **standing)


def give_member(connection: Connection, one: Member, student_id: str) -> None:
    """Give a member's place and answers to another student."""
    rows.change(connection, live_members, one.id, student_id=student_id)
    announce_member(connection, one)
    announce_member(connection, one._replace(student_id=student_id))


def drop_member(connection: Connection, one: Member) -> None:
    """Delete a member, with their answers."""
    rows.delete(connection, live_members, id=one.id)
    announce_member(connection, one)


def drop_plays(connection: Connection, one: Member) -> None:
    """Delete the play that a member's answers became when their round ended."""
    rows.delete(connection, plays, activity_id=one.activity_id, player_id=one.student_id)


def announce_member(connection: Connection, one: Member) -> None:
    """Tell only the host and that student, so that the cost does not grow with the class."""
    changes.announce(
        connection, Topic.ACTIVITY.of(one.activity_id), Topic.PLAYER.of(one.student_id)
    )


def answer(connection: Connection, member_id: str, position: int) -> LiveAnswer | None:
    return rows.get(connection, live_answers, LiveAnswer, member_id=member_id, position=position)


def answers_to(connection: Connection, activity_id: str, at: int) -> list[LiveAnswer]:
    return rows.find(connection, live_answers, LiveAnswer, activity_id=activity_id, position=at)


def answers_in(connection: Connection, activity_id: str) -> list[LiveAnswer]:
    found = rows.find(connection, live_answers, LiveAnswer, activity_id=activity_id)
    return sorted(found, key=lambda each: each.position)


def answer_count(connection: Connection, activity_id: str, position: int) -> int:
    return connection.scalar(ANSWER_COUNT, {"activity": activity_id, "at": position}) or 0


def scored(connection: Connection, activity_id: str) -> Sequence[Sequence[Any]]:
    """Fetch every answer's member, position, team and points."""
    return connection.execute(SCORED, {"activity": activity_id}).all()


def put_answer(connection: Connection, given: LiveAnswer) -> None:
    drop_answer(connection, given.member_id, given.position)
    rows.add(connection, live_answers, **given._asdict())


def drop_answer(connection: Connection, member_id: str, position: int) -> None:
    rows.delete(connection, live_answers, member_id=member_id, position=position)
