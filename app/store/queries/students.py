"""Students. Each is a player, whose id they share."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from app.store.queries import changes, drafts, rows
from app.store.queries.changes import Topic
from app.store.queries.collation import sort_key
from app.store.tables import classes, moves, players, plays, seats, students


class ExtraTime(StrEnum):
    NO_EXTRA = "1"
    HALF_AGAIN = "1.5"
    DOUBLE = "2"
    NO_LIMIT = "none"


class Student(NamedTuple):
    id: str
    class_id: str
    name: str
    name_key: str
    pin: str
    stamp: str
    claimed: bool = False
    newcomer: str | None = None
    seen_at: float | None = None
    extra_time: str = ExtraTime.NO_EXTRA.value
    has_card: bool = False
    joined_at: float = 0
    language: str | None = None
    aids: str = ""

    @property
    def time_factor(self) -> float:
        """What their time limits are multiplied by. With no limit, it is infinite."""
        return math.inf if self.extra_time == ExtraTime.NO_LIMIT else float(self.extra_time)


class Preferences(NamedTuple):
    id: str
    language: str | None
    aids: str


def add(connection: Connection, new: Sequence[Student], now: float) -> None:
    if new:
        connection.execute(players.insert(), [{"id": each.id, "created_at": now} for each in new])
        connection.execute(
            students.insert(), [each._replace(joined_at=now)._asdict() for each in new]
        )
        changes.announce(connection, Topic.ROSTER.of(new[0].class_id))


def get(connection: Connection, student_id: str | None) -> Student | None:
    return rows.get(connection, students, Student, id=student_id)


def named(connection: Connection, class_id: str, name_key: str) -> Student | None:
    return rows.get(connection, students, Student, class_id=class_id, name_key=name_key)


def name_keys(connection: Connection, class_id: str) -> set[str]:
    return set(rows.values(connection, students.c.name_key, class_id=class_id))


def in_class(connection: Connection, class_id: str) -> list[Student]:
    found = rows.find(connection, students, Student, class_id=class_id)
    return sorted(found, key=lambda each: sort_key(each.name))


def preferences_in(connection: Connection, class_id: str) -> dict[str, Preferences]:
    """Fetch how each student reads. A live round asks at every change, so this reads no more."""
    found = rows.find(connection, students, Preferences, class_id=class_id)
    return {each.id: each for each in found}


def class_sizes(connection: Connection, teacher_id: str) -> dict[str, int]:
    query = (
        select(classes.c.id, func.count(students.c.id))
        .select_from(classes.outerjoin(students))
        .where(classes.c.teacher_id == teacher_id)
        .group_by(classes.c.id)
    )
    return dict(connection.execute(query).all())


def change(connection: Connection, student: Student, **values: Any) -> None:
    rows.change(connection, students, student.id, **values)
    shown_to = dict.fromkeys(["name", "language", "aids"], Topic.PLAYER) | {"stamp": Topic.SIGN_OUT}
    own = {topic.of(student.id) for column, topic in shown_to.items() if column in values}
    changes.announce(connection, Topic.ROSTER.of(student.class_id), *own)


def arrive(connection: Connection, student: Student, now: float, *, pin_is_shown: bool) -> None:
    """Count a student as here, and note whether they are being shown their new PIN."""
    shown = {"newcomer": None} if pin_is_shown else {}
    change(connection, student, seen_at=now, **shown)


def note_cards(connection: Connection, class_id: str) -> None:
    """Record that every name in a class is now on a card, with its PIN."""
    lacking = students.update().where(students.c.class_id == class_id, ~students.c.has_card)
    connection.execute(lacking.values(has_card=True))


def sign_out_class(connection: Connection, class_id: str) -> None:
    everyone = students.update().where(students.c.class_id == class_id)
    connection.execute(everyone.values(stamp=rows.new_id(), seen_at=None, newcomer=None))
    changes.announce(connection, Topic.ROSTER.of(class_id), Topic.SIGN_OUT.of(class_id))


def note_rewrite(connection: Connection, student_id: str) -> None:
    """Outdate the cached replays of a student's plays, whose moves are about to change hands."""
    moved_in = plays.c.id.in_(select(moves.c.play_id).where(moves.c.player_id == student_id))
    connection.execute(plays.update().where(moved_in).values(rewrites=plays.c.rewrites + 1))


def delete(connection: Connection, student: Student) -> None:
    """Delete a student with all their plays. Their moves in a shared play stay, as nobody's."""
    note_rewrite(connection, student.id)
    rows.delete(connection, players, id=student.id)
    changes.announce(connection, Topic.CLASS.of(student.class_id), Topic.SIGN_OUT.of(student.id))


def move_work(connection: Connection, student: Student, other: Student) -> None:
    """Give all of one student's plays, moves and scratch code to another."""
    source, target = student.id, other.id
    note_rewrite(connection, source)
    # Both may have played one word of the day, which a player can have only once.
    theirs = plays.alias()
    twice = select(theirs).where(
        theirs.c.player_id == target,
        theirs.c.game == plays.c.game,
        theirs.c.occasion == plays.c.occasion,
    )
    from_source = plays.update().where(plays.c.player_id == source)
    connection.execute(from_source.where(twice.exists()).values(occasion=None, seen_before=True))
    connection.execute(from_source.values(player_id=target))
    # Both may have moved in one shared play, where a player's turns must differ.
    earlier = moves.alias()
    taken = select(earlier.c.play_id, func.count()).where(earlier.c.player_id == target)
    shared = taken.where(
        earlier.c.play_id.in_(select(moves.c.play_id).where(moves.c.player_id == source))
    )
    made = moves.update().where(moves.c.player_id == source)
    for play_id, turns in connection.execute(shared.group_by(earlier.c.play_id)).all():
        in_play = made.where(moves.c.play_id == play_id)
        connection.execute(in_play.values(player_id=target, turn=moves.c.turn + turns))
    connection.execute(made.values(player_id=target))
    seated = select(seats.c.play_id).where(seats.c.player_id == target)
    own_seats = seats.update().where(seats.c.player_id == source, seats.c.play_id.not_in(seated))
    connection.execute(own_seats.values(player_id=target))
    rows.delete(connection, seats, player_id=source)
    drafts.merge_scratch(connection, source, into=target)
    changes.announce(connection, Topic.CLASS.of(student.class_id))
