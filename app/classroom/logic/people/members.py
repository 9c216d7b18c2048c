"""Making a class, and who is in it. Whatever takes a connection runs in a write transaction."""

import hmac
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from app.classroom.logic.people import names, throttle
from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _
from app.play.nicknames import new_nickname
from app.store import tables
from app.store.database.base import Database
from app.store.queries import assignments, classes, history, join_requests, rows, students
from app.store.queries.classes import Class, Naming
from app.store.queries.clocks import LESSON
from app.store.queries.quotas import Quota
from app.store.queries.students import ExtraTime, Student
from app.web.identity import new_player_id

MAX_STUDENTS = 1000
NEW_NAMES = Quota("new names from a browser", 100, 60 * 60)


class NeedsPin(Exception):
    def __init__(self, student: Student) -> None:
        self.student = student


def unused_code(connection: Connection) -> str:
    while classes.with_code(connection, code := names.new_code()):
        pass
    return code


def new_class(
    connection: Connection, teacher_id: str, name: str, token: str = "", **settings: Any
) -> Class:
    """Make a class. `token` is its form's, and makes sending that twice idempotent."""
    class_id = rows.id_from(teacher_id, name, token or rows.new_id())
    if made := classes.get(connection, class_id):
        return made
    class_ = Class(
        id=class_id, teacher_id=teacher_id, name=name, code=unused_code(connection), **settings
    )
    rows.add(connection, tables.classes, **class_._asdict())
    return class_


def enroll(connection: Connection, class_: Class, wanted: Sequence[str]) -> list[Student]:
    """Add those of these different names that the class lacks, and return them."""
    taken = students.name_keys(connection, class_.id)
    new = [
        Student(
            id=new_player_id(),
            class_id=class_.id,
            name=name,
            name_key=key,
            pin=names.new_pin(),
            stamp=rows.new_id(),
        )
        for name in wanted
        if (key := names.name_key(name)) not in taken
    ]
    if len(taken) + len(new) > MAX_STUDENTS:
        raise BadInput(
            _("A class can have up to {most} students.", most=with_thousands(MAX_STUDENTS))
        )
    students.add(connection, new, time.time())
    return new


def join(connection: Connection, class_: Class, typed: str, visitor: str) -> Student:
    """Give a visitor a name that needs no PIN. Raises `NeedsPin` or `BadInput`."""
    nicknames = class_.naming == Naming.NICKNAMES
    name = "" if nicknames and not typed.strip() else names.read_name(typed)
    student = students.named(connection, class_.id, names.name_key(name))
    if student is None and nicknames:
        everyone = students.in_class(connection, class_.id)
        student = next((each for each in everyone if each.newcomer == visitor), None)
    if student and student.newcomer == visitor:
        return student  # the form was sent twice, or its answer was lost on the way
    asked = student and join_requests.from_visitor(connection, visitor, student_id=student.id)
    if student and asked and asked.is_granted:
        return claim(connection, student, visitor)
    if student and (class_.locked or needs_pin(connection, student)):
        raise NeedsPin(student)
    if student is None and class_.locked:
        raise BadInput(
            _("This class is closed to new students. Tap your name, or ask your teacher.")
        )
    if student is None and class_.naming == Naming.ROSTER:
        raise BadInput(_("That name is not on the class list. Tap yours, or ask your teacher."))
    if not NEW_NAMES.spend(connection, visitor):
        raise throttle.TooManyTries(
            _(
                "This device has taken {limit} new names in an hour. Use another device, or ask "
                "your teacher.",
                limit=NEW_NAMES.limit,
            )
        )
    if student is None:
        name = new_nickname(students.name_keys(connection, class_.id)) if nicknames else name
        [student] = enroll(connection, class_, [name])
    return claim(connection, student, visitor)


def needs_pin(connection: Connection, student: Student) -> bool:
    """Whether a name is in use, is on a card, or has work, marks, comments or supports on it."""
    return (
        student.claimed
        or student.has_card
        or student.extra_time != ExtraTime.NO_EXTRA
        or bool(student.aids)
        or any(each.is_marked for each in assignments.of_student(connection, student.id))
        or history.has_work(connection, student.id)
    )


def claim(connection: Connection, student: Student, visitor: str) -> Student:
    """Give a name to a visitor, who will be shown its PIN."""
    students.change(connection, student, claimed=True, newcomer=visitor)
    throttle.WRONG_TRIES.reset(connection, student.id)
    return student._replace(claimed=True, newcomer=visitor)


def check_pin(database: Database, student: Student, typed: str) -> None:
    """Check a student's PIN, and raise `BadInput` unless it is right."""
    pin = names.read_pin(typed)
    with database.write() as connection:
        student = students.get(connection, student.id) or student
        throttle.count_try(connection, student.id, _("Or ask your teacher to let you in."))
        if is_right := hmac.compare_digest(pin, student.pin):
            throttle.WRONG_TRIES.reset(connection, student.id)
        # Either way the teacher's page hears of it, since a wrong PIN may lock the student out.
        students.change(connection, student, claimed=student.claimed or is_right)
    if not is_right:
        raise BadInput(
            _("That is not the PIN for this name. If you forgot yours, ask your teacher.")
        )


def rename(connection: Connection, student: Student, name: str) -> None:
    key = names.name_key(name)
    if key != student.name_key and students.named(connection, student.class_id, key):
        raise BadInput(_("Another student has that name. Add an initial, or merge the two below."))
    students.change(connection, student, name=name, name_key=key)


def renew_pin(connection: Connection, student: Student) -> None:
    """Give a student a new PIN, which signs them out everywhere and lifts any lock."""
    while (pin := names.new_pin()) == student.pin:
        pass
    students.change(connection, student, pin=pin, stamp=rows.new_id(), newcomer=None)
    throttle.WRONG_TRIES.reset(connection, student.id)
    join_requests.drop(connection, student_id=student.id)


def here_until(student: Student) -> float | None:
    return student.seen_at and student.seen_at + LESSON
