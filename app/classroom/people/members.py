"""Making a class, and who is in it. Whatever takes a connection runs in a write transaction."""

import hmac
import time
from collections.abc import Sequence

from sqlalchemy import Connection

from app.classroom import names, throttle
from app.classroom.people.nicknames import new_nickname
from app.engine.errors import BadInput
from app.store import classes, failures, rows, students
from app.store.classes import Class, Naming
from app.store.database import Database
from app.store.students import Student
from app.web.identity import new_player_id

MAX_STUDENTS = 1000
LESSON = 60 * 60
"""How long a student or a device counts as here after it was last seen."""


class NeedsPin(Exception):
    def __init__(self, student: Student) -> None:
        self.student = student


def unused_code(connection: Connection) -> str:
    while classes.with_code(connection, code := names.new_code()):
        pass
    return code


def new_class(connection: Connection, teacher_id: str, name: str, token: str = "") -> Class:
    """`token` is its form's, which makes one class however often it is sent."""
    class_id = rows.id_from(teacher_id, name, token or rows.new_id())
    if made := classes.get(connection, class_id):
        return made
    room = Class(id=class_id, teacher_id=teacher_id, name=name, code=unused_code(connection))
    classes.add(connection, room)
    return room


def enroll(connection: Connection, room: Class, wanted: Sequence[str]) -> list[Student]:
    """Add those of these different names that the class lacks, and return them."""
    taken = {each.name_key for each in students.in_class(connection, room.id)}
    new = [
        Student(
            id=new_player_id(),
            class_id=room.id,
            name=name,
            name_key=key,
            pin=names.new_pin(),
            stamp=rows.new_id(),
        )
        for name in wanted
        if (key := names.name_key(name)) not in taken
    ]
    if len(taken) + len(new) > MAX_STUDENTS:
        raise BadInput(f"A class can have up to {MAX_STUDENTS:,} students.")
    students.add(connection, new, time.time())
    return new


def join(connection: Connection, room: Class, typed: str, visitor: str) -> Student:
    """The student that a visitor becomes with no PIN. Raises `NeedsPin` or `BadInput`."""
    everyone = {each.name_key: each for each in students.in_class(connection, room.id)}
    nicknames = room.naming == Naming.NICKNAMES
    name = "" if nicknames and not typed.strip() else names.read_name(typed)
    student = everyone.get(names.name_key(name))
    if student is None and nicknames:
        student = next((each for each in everyone.values() if each.newcomer == visitor), None)
    if student and student.newcomer == visitor:
        return student  # the form was sent twice, or its answer was lost on the way
    if student and (student.claimed or room.locked):
        raise NeedsPin(student)
    if student is None:
        if room.locked:
            raise BadInput(
                "This class is closed to new students. Tap your name, or ask your teacher."
            )
        if room.naming == Naming.ROSTER:
            raise BadInput("That name is not on the class list. Tap yours, or ask your teacher.")
        [student] = enroll(connection, room, [new_nickname(everyone) if nicknames else name])
    students.change(connection, student.id, claimed=True, newcomer=visitor)
    return student._replace(claimed=True, newcomer=visitor)


def check_pin(database: Database, student: Student, typed: str) -> None:
    """Raises `BadInput` or `TooManyTries` unless it is right."""
    pin = names.read_pin(typed)
    throttle.count_try(database, student.id, "Or ask your teacher for a new PIN.")
    if not hmac.compare_digest(pin, student.pin):
        raise BadInput("That is not the PIN for this name. If you forgot yours, ask your teacher.")
    with database.write() as connection:
        failures.forgive(connection, student.id)
        students.change(connection, student.id, claimed=True)


def rename(connection: Connection, student: Student, name: str) -> None:
    key = names.name_key(name)
    others = (each for each in students.in_class(connection, student.class_id) if each != student)
    if any(each.name_key == key for each in others):
        raise BadInput("Another student has that name. Add an initial, or merge the two below.")
    students.change(connection, student.id, name=name, name_key=key)


def renew_pin(connection: Connection, student: Student) -> None:
    """This signs the student out everywhere, and lets them try again at once."""
    while (pin := names.new_pin()) == student.pin:
        pass
    students.change(connection, student.id, pin=pin, stamp=rows.new_id(), newcomer=None)
    failures.forgive(connection, student.id)


def is_recent(seen_at: float | None, seconds: float = LESSON) -> bool:
    return seen_at is not None and abs(time.time() - seen_at) < seconds
