"""Teachers' accounts and passwords. Hashing is slow, so it stays outside every transaction."""

import unicodedata
from collections.abc import Container

from sqlalchemy import Connection
from werkzeug.security import check_password_hash, generate_password_hash

from app.classroom.logic.people import throttle
from app.classroom.logic.people.names import name_key
from app.engine.errors import BadInput
from app.engine.messages import _
from app.store import tables
from app.store.database.base import Database
from app.store.queries import invitations, rows, teachers
from app.store.queries.teachers import Teacher

MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH = 8, 500
HASH_METHOD = "scrypt"


def read_password(typed: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(typed) <= MAX_PASSWORD_LENGTH:
        raise BadInput(
            _(
                "A password needs {least} to {most} characters.",
                least=MIN_PASSWORD_LENGTH,
                most=MAX_PASSWORD_LENGTH,
            )
        )
    return typed


def normalized(password: str) -> str:
    """Normalize a password, since keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password[: MAX_PASSWORD_LENGTH + 1])


def hashed(password: str) -> str:
    return generate_password_hash(normalized(password), HASH_METHOD)


def account(name: str) -> str:
    """Name what wrong tries count against. A quota stores only a hash of that."""
    return f"teacher {name_key(name)}"


def any_teacher(database: Database) -> bool:
    with database.read() as connection:
        return bool(teachers.names(connection))


def add(database: Database, name: str, password: str, *, only_first: bool = False) -> Teacher:
    password_hash = hashed(password)
    with database.write() as connection:
        if only_first and teachers.names(connection):
            raise BadInput(_("This link has just been used. Sign in instead."))
        return create(connection, name, password_hash)


def add_invited(database: Database, token: str, name: str, password: str) -> Teacher | None:
    """Make the account and use up the invitation in one write. None if it is no longer open."""
    password_hash = hashed(password)
    with database.write() as connection:
        was_open = invitations.use(connection, token)
        return create(connection, name, password_hash) if was_open else None


def create(connection: Connection, name: str, password_hash: str) -> Teacher:
    """Store a new teacher. The first one is the owner."""
    if teachers.named(connection, name_key(name)):
        raise BadInput(_("There is already a teacher called {name}.", name=name))
    teacher = Teacher(
        id=rows.new_id(),
        name=name,
        name_key=name_key(name),
        password_hash=password_hash,
        stamp=rows.new_id(),
        is_owner=not teachers.names(connection),
    )
    rows.add(connection, tables.teachers, **teacher._asdict())
    return teacher


def make_owner(database: Database, teacher: Teacher) -> None:
    """Make a teacher the owner, in place of any other, whose invitations are canceled."""
    with database.write() as connection:
        teachers.make_owner(connection, teacher.id)


def set_password(database: Database, teacher: Teacher, password: str) -> Teacher:
    """Change a teacher's password, sign them out everywhere, and cancel their invitations."""
    changed = teacher._replace(password_hash=hashed(password), stamp=rows.new_id())
    with database.write() as connection:
        teachers.save_password(connection, changed)
        throttle.WRONG_TRIES.reset(connection, account(teacher.name))
        invitations.delete_made_by(connection, teacher.id)
    return changed


def verify(
    database: Database, name: str, password: str, browser: str, known_to: Container[str]
) -> Teacher | None:
    """Return the teacher if the password is theirs. An unknown name takes as long, and is limited.

    A browser that is `known_to` the teacher has its own allowance of wrong tries, so that guesses
    made elsewhere can't lock them out of it.
    """
    with database.write() as connection:
        teacher, tries = teachers.named(connection, name_key(name)), account(name)
        if teacher and teacher.id in known_to:
            tries = rows.id_from(teacher.stamp, browser)  # so a new password lifts its lock too
        throttle.count_try(connection, tries)
    if teacher is None:
        hashed(password)
    elif check_password_hash(teacher.password_hash, normalized(password)):
        with database.write() as connection:
            throttle.WRONG_TRIES.reset(connection, tries)
        return teacher
    return None
