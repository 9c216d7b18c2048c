"""Who is asking. The cookie holds ids and the CSRF secret, and nothing else.

Every browser is a visitor, and may also be signed in as a student, a teacher or both. A student's
plays are the student's, and the visitor's own come back when the student signs out.
"""

import hmac
import secrets
from collections.abc import Callable
from typing import TypeVar

from flask import Flask, g, session
from sqlalchemy import Connection

from app.extensions import database
from app.store import students, teachers
from app.store.students import Student
from app.store.teachers import Teacher

Account = TypeVar("Account", Student, Teacher)


def init_app(app: Flask) -> None:
    # Cookies ignore ports, so any other app on this laptop, a second Recess included, would
    # overwrite one of the same name.
    app.config["SESSION_COOKIE_NAME"] = f"recess-{derived(app, 'cookie name')[:8]}"
    app.jinja_env.globals.update(current_student=current_student, current_teacher=current_teacher)


def derived(app: Flask, purpose: str) -> str:
    """A secret that every process of one installation agrees on."""
    key = app.config["SECRET_KEY"]
    return hmac.digest(
        key.encode() if isinstance(key, str) else key, purpose.encode(), "sha256"
    ).hex()


def new_player_id() -> str:
    return secrets.token_hex(16)


def sent_cookie() -> bool:
    return "player" in session


def ensure_visitor() -> str:
    """This browser's own id, made now if it has none. Nothing is stored until it plays."""
    if "player" not in session:
        session["player"] = new_player_id()
        session.permanent = True
    visitor: str = session["player"]
    return visitor


def current_player() -> str | None:
    student = current_student()
    return student.id if student else session.get("player")


def ensure_player() -> str:
    visitor = ensure_visitor()
    return current_player() or visitor


def current_student() -> Student | None:
    return signed_in("student", students.get)


def was_signed_out() -> bool:
    """Whether a teacher has signed out or removed the student whom this browser had."""
    return "student" in session and current_student() is None


def current_teacher() -> Teacher | None:
    return signed_in("teacher", teachers.get)


def signed_in(role: str, load: Callable[[Connection, str], Account | None]) -> Account | None:
    """Looked up once in a request. The cookie counts only while its stamp is the account's."""
    if role in session and role not in g:
        account_id, stamp = session[role]
        with database().read() as connection:
            account = load(connection, account_id)
        setattr(g, role, account if account and account.stamp == stamp else None)
    found: Account | None = g.get(role)
    return found


def sign_in(account: Student | Teacher) -> None:
    ensure_visitor()
    role = "student" if isinstance(account, Student) else "teacher"
    session[role] = [account.id, account.stamp]


def sign_out(role: str) -> None:
    session.pop(role, None)


def renew_cookie() -> None:
    """Start the cookie's year afresh, so that a regular player never loses their record."""
    session.modified = True
