"""What was done in activities. No function's queries grow in number with the class."""

import json
from collections.abc import Collection, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, case, func, select

from app.store.queries import deals, rows
from app.store.queries.plays import MoveRow, Status
from app.store.queries.prepared import Prepared
from app.store.queries.rechecks import IS_CURRENT
from app.store.tables import Text, activities, hand_ins, moves, plays, rechecks, rulings, seats

MAX_SHOWN_LENGTH = 500  # all of a typed answer, and the start of pasted code
# A shared play has no owner, so each move there counts for whoever made it.
STUDENT = func.coalesce(plays.c.player_id, moves.c.player_id)
RULED_ON = (rulings.c.activity_id == plays.c.activity_id) & (rulings.c.answer_id == moves.c.mistake)
COUNTS_AS_RIGHT = moves.c.is_right | rulings.c.answer_id.is_not(None)
IS_LATE = moves.c.made_at > activities.c.due_at


class MoveCounts(NamedTuple):
    """One student's moves at one skill in one play.

    A play with no moves has one, of no skill, and so has a seat at a shared play.
    """

    activity_id: str
    student_id: str
    play_id: str
    parent_id: str | None
    game: str
    status: str
    started_at: float
    deadline: float | None
    skill: str | None = None
    moves: int = 0
    right: int = 0
    points: int = 0
    top_level: int | None = None
    last_right_turn: int = 0
    last_move_at: float | None = None
    handed_at: float | None = None
    is_shared: bool = False
    maximum: int | None = None
    is_late: bool | None = None
    """Moves that were made after the due time are counted apart from the others."""
    recheck: str | None = None
    """How well its code bore out its points, when that was last rechecked."""
    is_rechecked: bool | None = None
    """Whether that recheck is up to date."""


class GivenAnswer(NamedTuple):
    activity_id: str
    student_id: str
    play_id: str
    game: str
    skill: str
    question: Any
    """Its stored key, until a report puts the whole question in its place."""
    typed: Any
    """It is empty if they let the question pass. A report may put a button's label in its place."""
    is_right: bool
    """By its verdict, or by the teacher's ruling."""
    mistake: str | None
    position: int
    level: int | None
    data: Any
    """The move's, if it has a `mistake` or all data was asked for."""
    is_hint: bool = False
    """A report finds this out, with the question."""


COUNTS = (
    select(
        plays.c.activity_id,
        STUDENT.label("student_id"),
        plays.c.id.label("play_id"),
        plays.c.parent_id,
        plays.c.game,
        plays.c.status,
        plays.c.started_at,
        plays.c.deadline,
        moves.c.skill,
        func.count(moves.c.position).label("moves"),
        func.sum(case((COUNTS_AS_RIGHT, 1), else_=0)).label("right"),
        func.coalesce(func.sum(moves.c.points), 0).label("points"),
        func.max(moves.c.level).label("top_level"),
        func.max(case((COUNTS_AS_RIGHT, moves.c.turn), else_=0)).label("last_right_turn"),
        func.max(moves.c.made_at).label("last_move_at"),
        func.max(hand_ins.c.handed_at).label("handed_at"),
        plays.c.player_id.is_(None).label("is_shared"),
        plays.c.maximum,
        IS_LATE.label("is_late"),
        func.max(rechecks.c.agreement).label("recheck"),
        (func.max(case((IS_CURRENT, 1), else_=0)) == 1).label("is_rechecked"),
    )
    .select_from(
        plays.join(activities)
        .outerjoin(hand_ins)
        .outerjoin(rechecks)
        .outerjoin(moves)
        .outerjoin(rulings, RULED_ON)
    )
    .group_by(plays.c.id, moves.c.player_id, moves.c.skill, IS_LATE)
    .order_by(plays.c.started_at, plays.c.id, moves.c.skill)
)
SEATS = select(
    plays.c.activity_id, seats.c.player_id, plays.c.id, plays.c.game, seats.c.taken_at
).select_from(plays.join(seats))
MOVES = (
    select(
        plays.c.activity_id,
        STUDENT.label("student_id"),
        moves.c.play_id,
        plays.c.game,
        moves.c.skill,
        moves.c.question,
        func.substr(moves.c.typed, 1, MAX_SHOWN_LENGTH).label("typed"),
        COUNTS_AS_RIGHT.label("is_right"),
        moves.c.mistake,
        moves.c.position,
        moves.c.level,
    )
    .select_from(plays.join(moves).outerjoin(rulings, RULED_ON))
    .where((moves.c.typed != "") | ~moves.c.is_right)
    .order_by(moves.c.made_at, moves.c.position)
)
CHOSEN = plays.c.activity_id.in_(bindparam("activities"))
OF_A_CLASS = CHOSEN & STUDENT.is_not(None)
THEIRS = ((plays.c.player_id == bindparam("student")) | plays.c.player_id.is_(None)) & (
    bindparam("student") == STUDENT
)
CLASS_COUNTS, CLASS_SEATS = COUNTS.where(OF_A_CLASS), SEATS.where(CHOSEN)
# A student's own page runs these. A prepared statement takes no list, so it has slots for ids.
SLOTS = [f"activity_{n}" for n in range(16)]
IN_SLOTS = plays.c.activity_id.in_([bindparam(name, type_=Text) for name in SLOTS])
STUDENT_COUNTS = Prepared(COUNTS.where(IN_SLOTS, THEIRS))
STUDENT_SEATS = Prepared(SEATS.where(seats.c.player_id == bindparam("student")))
DEALS = rows.select_fields(plays, ("id", "deal", "activity_id", "settings")).where(
    plays.c.id.in_(bindparam("plays"))
)
WHOLE_MOVES = (
    rows.select_fields(moves, (*MoveRow._fields, "play_id"))
    .where(moves.c.play_id.in_(bindparam("plays")))
    .order_by(moves.c.play_id, moves.c.position)
)


def seated(activity_id: str, student_id: str, play_id: str, game: str, at: float) -> MoveCounts:
    where = activity_id, student_id, play_id, None, game, Status.PLAYING.value, at, None
    return MoveCounts(*where, is_shared=True)


def counts(
    connection: Connection, activity_ids: Sequence[str], student_id: str | None = None
) -> list[MoveCounts]:
    """Count the moves in some activities. Each one's plays come in the order of their starts."""
    if not student_id:
        found = rows.fetch(connection, MoveCounts, CLASS_COUNTS, activities=activity_ids)
        return found + rows.fetch(connection, seated, CLASS_SEATS, activities=activity_ids)
    found = []
    for first in range(0, len(activity_ids), len(SLOTS)):
        slots = dict(zip_longest(SLOTS, activity_ids[first : first + len(SLOTS)]))
        found += rows.fetch(connection, MoveCounts, STUDENT_COUNTS, student=student_id, **slots)
    taken = rows.fetch(connection, seated, STUDENT_SEATS, student=student_id)
    return found + [each for each in taken if each.activity_id in activity_ids]


def answers(
    connection: Connection,
    activity_ids: Collection[str],
    student_id: str | None = None,
    *,
    with_data: bool = False,
) -> list[GivenAnswer]:
    """Fetch all that was typed in some activities, and the live questions that were let pass."""
    data = moves.c.data if with_data else case((moves.c.mistake.is_not(None), moves.c.data))
    query = MOVES.add_columns(data).where(CHOSEN & THEIRS if student_id else OF_A_CLASS)
    return rows.fetch(connection, GivenAnswer, query, activities=activity_ids, student=student_id)


def deals_of(connection: Connection, play_ids: Collection[str]) -> dict[str, deals.Data]:
    """Fetch the deals of some plays in activities, by play."""

    @cache
    def copied(activity_id: str, settings: str) -> list[deals.Data]:
        return deals.copied_questions(connection, activity_id, json.loads(settings))

    found = connection.execute(DEALS, {"plays": play_ids}) if play_ids else ()
    return {
        key: deals.filled_in(deal, copied(activity_id, settings)) if deals.DRAWN in deal else deal
        for key, deal, activity_id, settings in found
    }


def moves_of(connection: Connection, play_ids: Collection[str]) -> dict[str, list[MoveRow]]:
    """Fetch every move of some plays, in order, by play."""
    found: dict[str, list[MoveRow]] = {}
    for *move, key in connection.execute(WHOLE_MOVES, {"plays": play_ids}) if play_ids else ():
        found.setdefault(key, []).append(MoveRow(*move))
    return found
