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
STATE = rows.prepare_lookup(
    rows.select_fields(live_rounds, STATE_COLUMNS), live_rounds.c.activity_id
)
IN_ROUND = live_members.c.activity_id == bindparam("key")
MEMBERS = rows.select_fields(live_members, Member._fields).where(IN_ROUND)
MEMBER = Prepared(MEMBERS.where(live_members.c.student_id == bindparam("student")))
EVERYONE = Prepared(MEMBERS.order_by(live_members.c.joined_at, live_members.c.id))
OF_STUDENT = rows.prepare_lookup(
    rows.select_fields(live_members, Member._fields).order_by(live_members.c.joined_at.desc()),
    live_members.c.student_id,
)
IN_PLAY = IN_ROUND & ~live_members.c.is_out
HEADCOUNT = Prepared(select(func.count()).where(IN_PLAY))
TEAMS = Prepared(select(live_members.c.team).where(IN_PLAY))
AWAITED = Prepared(select(live_members.c.id).where(IN_ROUND, live_members.c.is_awaited).limit(1))
NAMES = Prepared(
    select(live_members.c.id, students.c.name)
    .select_from(live_members.join(students))
    .where(IN_ROUND)
)
CHANGING = Member._fields[4:]
ADD_MEMBER = Prepared(live_members.insert())
SAVE_MEMBER = Prepared(
    live_members.update()
    .where(live_members.c.id == bindparam("key"))
    .values({name: bindparam(name) for name in CHANGING})
)

ANSWERS = rows.select_fields(live_answers, LiveAnswer._fields)
OF_ROUND = live_answers.c.activity_id == bindparam("key")
AT = live_answers.c.position == bindparam("at")
OWN = (live_answers.c.member_id == bindparam("key")) & AT
ANSWER, TO_QUESTION = Prepared(ANSWERS.where(OWN)), Prepared(ANSWERS.where(OF_ROUND, AT))
ALL_ANSWERS = Prepared(ANSWERS.where(OF_ROUND).order_by(live_answers.c.position))
ANSWER_COUNT = Prepared(select(func.count()).where(OF_ROUND, AT))
SCORED = Prepared(
    rows.select_fields(live_answers, ["member_id", "position", "team", "points"]).where(OF_ROUND)
)
ADD_ANSWER, DROP_ANSWER = (
    Prepared(live_answers.insert()),
    Prepared(live_answers.delete().where(OWN)),
)


def add(connection: Connection, activity_id: str, state: State) -> None:
    connection.execute(live_rounds.insert(), {"activity_id": activity_id, **state})


def delete(connection: Connection, activity_id: str) -> None:
    connection.execute(live_rounds.delete().where(live_rounds.c.activity_id == activity_id))


def get(connection: Connection, activity_id: str) -> State | None:
    found = STATE(connection, key=activity_id)
    return dict(zip(STATE_COLUMNS, found[0], strict=True)) if found else None


def save(connection: Connection, activity_id: str, values: State) -> None:
    """Change a round, and tell everyone in it."""
    one = live_rounds.c.activity_id == activity_id
    connection.execute(live_rounds.update().where(one).values(dict(values)))
    changes.announce(connection, Topic.ROUND.of(activity_id))


def deal_of(connection: Connection, activity_id: str) -> Any:
    query = select(live_rounds.c.deal).where(live_rounds.c.activity_id == activity_id)
    return connection.scalar(query)


def timed(connection: Connection, now: float) -> Sequence[str]:
    """List the rounds, of any class, whose clock is running or stopped at a time yet to come."""
    is_timed = live_rounds.c.ends_at.is_not(None) | (live_rounds.c.closed_at > now)
    return connection.scalars(select(live_rounds.c.activity_id).where(is_timed)).all()


def member(connection: Connection, activity_id: str, student_id: str) -> Member | None:
    return rows.fetch_first(connection, Member, MEMBER, key=activity_id, student=student_id)


def members(connection: Connection, activity_id: str) -> list[Member]:
    """Fetch all who have joined, in that order, with any who were taken out."""
    return rows.fetch_all(connection, Member, EVERYONE, key=activity_id)


def memberships(connection: Connection, student_id: str) -> list[Member]:
    """Fetch a student's place in each round that they have joined, the latest first."""
    return rows.fetch_all(connection, Member, OF_STUDENT, key=student_id)


def names(connection: Connection, activity_id: str) -> dict[str, str]:
    """Fetch the members' names, by their ids."""
    return {row[0]: row[1] for row in NAMES(connection, key=activity_id)}


def headcount(connection: Connection, activity_id: str) -> int:
    return int(HEADCOUNT(connection, key=activity_id)[0][0])


def teams_taken(connection: Connection, activity_id: str) -> list[int | None]:
    return [team for [team] in TEAMS(connection, key=activity_id)]


def is_anyone_awaited(connection: Connection, activity_id: str) -> bool:
    return bool(AWAITED(connection, key=activity_id))


def add_member(connection: Connection, new: Member) -> None:
    ADD_MEMBER(connection, **new._asdict())
    announce_member(connection, new)


def save_members(connection: Connection, changed: Iterable[Member]) -> None:
    for each in changed:
        SAVE_MEMBER(connection, key=each.id, **{name: getattr(each, name) for name in CHANGING})


def give_member(connection: Connection, one: Member, student_id: str) -> None:
    """Give a member's place and answers to another student."""
    rows.change(connection, live_members, one.id, student_id=student_id)
    announce_member(connection, one)
    announce_member(connection, one._replace(student_id=student_id))


def drop_member(connection: Connection, one: Member) -> None:
    """Delete a member, with their answers."""
    connection.execute(live_members.delete().where(live_members.c.id == one.id))
    announce_member(connection, one)


def drop_plays(connection: Connection, one: Member) -> None:
    """Delete the play that a member's answers became when their round ended."""
    theirs = plays.c.activity_id == one.activity_id, plays.c.player_id == one.student_id
    connection.execute(plays.delete().where(*theirs))


def announce_member(connection: Connection, one: Member) -> None:
    """Tell only the host and that student, so that the cost does not grow with the class."""
    changes.announce(
        connection, Topic.ACTIVITY.of(one.activity_id), Topic.PLAYER.of(one.student_id)
    )


def answer(connection: Connection, member_id: str, position: int) -> LiveAnswer | None:
    return rows.fetch_first(connection, LiveAnswer, ANSWER, key=member_id, at=position)


def answers_to(connection: Connection, activity_id: str, position: int) -> list[LiveAnswer]:
    return rows.fetch_all(connection, LiveAnswer, TO_QUESTION, key=activity_id, at=position)


def answers_in(connection: Connection, activity_id: str) -> list[LiveAnswer]:
    return rows.fetch_all(connection, LiveAnswer, ALL_ANSWERS, key=activity_id)


def answer_count(connection: Connection, activity_id: str, position: int) -> int:
    return int(ANSWER_COUNT(connection, key=activity_id, at=position)[0][0])


def scored(connection: Connection, activity_id: str) -> Sequence[Sequence[Any]]:
    """Fetch every answer's member, position, team and points."""
    return SCORED(connection, key=activity_id)


def put_answer(connection: Connection, given: LiveAnswer) -> None:
    drop_answer(connection, given.member_id, given.position)
    ADD_ANSWER(connection, **given._asdict())


def drop_answer(connection: Connection, member_id: str, position: int) -> None:
    DROP_ANSWER(connection, key=member_id, at=position)
