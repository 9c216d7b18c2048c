"""Teachers' accounts and passwords. Hashing is slow, so it stays outside every transaction."""

import hashlib
import unicodedata

from werkzeug.security import check_password_hash, generate_password_hash

from app.classroom import throttle
from app.classroom.names import name_key
from app.engine.errors import BadInput
from app.store import failures, rows, teachers
from app.store.database import Database
from app.store.teachers import Teacher

MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH = 8, 500
HASH_METHOD = "scrypt"


def read_password(typed: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(typed) <= MAX_PASSWORD_LENGTH:
        raise BadInput(
            f"A password needs {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters."
        )
    return typed


def normal(password: str) -> str:
    """Keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password[: MAX_PASSWORD_LENGTH + 1])


def hashed(password: str) -> str:
    return generate_password_hash(normal(password), HASH_METHOD)


def account(name: str) -> str:
    """What wrong tries count against. It is a hash, since people type passwords as names."""
    return hashlib.sha256(name_key(name).encode()).hexdigest()


def any_teacher(database: Database) -> bool:
    with database.read() as connection:
        return bool(teachers.names(connection))


def add(database: Database, name: str, password: str, *, only_first: bool = False) -> Teacher:
    teacher = Teacher(
        id=rows.new_id(),
        name=name,
        name_key=name_key(name),
        password_hash=hashed(password),
        stamp=rows.new_id(),
    )
    with database.write() as connection:
        if only_first and teachers.names(connection):
            raise BadInput("This link has just been used. Sign in instead.")
        if teachers.named(connection, teacher.name_key):
            raise BadInput(f"There is already a teacher called {name}.")
        teachers.add(connection, teacher)
    return teacher


def set_password(database: Database, teacher: Teacher, password: str) -> Teacher:
    """This signs the teacher out everywhere."""
    changed = teacher._replace(password_hash=hashed(password), stamp=rows.new_id())
    with database.write() as connection:
        teachers.save_password(connection, changed)
        failures.forgive(connection, account(teacher.name))
    return changed


def verify(database: Database, name: str, password: str) -> Teacher | None:
    """The teacher, if the password is theirs. An unknown name takes as long, and is limited too."""
    throttle.count_try(database, account(name))
    with database.read() as connection:
        teacher = teachers.named(connection, name_key(name))
    if teacher is None:
        hashed(password)
    elif check_password_hash(teacher.password_hash, normal(password)):
        throttle.forgive(database, account(name))
        return teacher
    return None
