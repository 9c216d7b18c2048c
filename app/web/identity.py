"""Who is asking. The cookie holds ids and the CSRF secret, and nothing else.

Every browser is a visitor, and may also be signed in as a student, a teacher or both. A student's
plays are the student's, and the visitor's own come back when the student signs out.

A sign-in in the cookie is three ids: the account, the account's stamp, and a row of `sign_ins`.
Deleting the row signs out that browser and any copy of its cookie. A new stamp signs out all.
"""

import hmac
import math
import secrets
import time
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any, TypeVar

from flask import Flask, g, request, session
from sqlalchemy import Connection

from app.extensions import database
from app.store.queries import classes, sign_ins, students, teachers
from app.store.queries.classes import Class
from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from app.web.sessions import CookieSessions

Account = TypeVar("Account", Student, Teacher)

LIFETIMES = {"student": math.inf, "teacher": timedelta(days=30).total_seconds()}  # of a sign-in
MAX_KNOWN_TO = 10


def init_app(app: Flask) -> None:
    app.session_interface = CookieSessions(app)
    # Cookies ignore ports, so any other app on this laptop, a second Recess included, would
    # overwrite one of the same name.
    app.config["SESSION_COOKIE_NAME"] = f"recess-{derived(app, 'cookie name')[:8]}"
    app.jinja_env.globals.update(
        current_student=current_student,
        current_teacher=current_teacher,
        shows_rewards=shows_rewards,
    )


def derived(app: Flask, purpose: str) -> str:
    """Derive a secret that every process of one installation agrees on."""
    key = app.config["SECRET_KEY"]
    return hmac.digest(
        key.encode() if isinstance(key, str) else key, purpose.encode(), "sha256"
    ).hex()


def new_player_id() -> str:
    return secrets.token_hex(16)


def sent_cookie() -> bool:
    return "player" in session


def ensure_visitor() -> str:
    """Return this browser's own id, made now if it has none. Nothing is stored until it plays."""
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


def visitors_address() -> str | None:
    """Return the address that a visitor's limits are also counted against. A student has none."""
    return None if current_student() else request.remote_addr or ""


def current_student() -> Student | None:
    return signed_in("student", student_with_class)


def student_with_class(connection: Connection, student_id: str) -> Student | None:
    """Load a student, and keep their class for `current_class`, since every page needs both."""
    student = students.get(connection, student_id)
    g.class_ = student and classes.get(connection, student.class_id)
    return student


def current_class() -> Class | None:
    return g.class_ if current_student() else None


def shows_rewards() -> bool:
    """Whether whoever is asking sees coins, badges, characters and ghosts."""
    class_ = current_class()
    return class_ is None or class_.has_rewards


def was_signed_out() -> bool:
    """Whether a teacher has signed out or removed the student whom this browser had."""
    return "student" in session and current_student() is None


def current_teacher() -> Teacher | None:
    return signed_in("teacher", teachers.get)


def signed_in(role: str, load: Callable[[Connection, str], Account | None]) -> Account | None:
    """Load the account that this browser has in a role, once in a request."""
    if role in session and role not in g:
        account_id, stamp, *_ = session[role]
        with database().read() as connection:
            account = load(connection, account_id) if is_going_on(connection, role) else None
        setattr(g, role, account if account and account.stamp == stamp else None)
    found: Account | None = g.get(role)
    return found


def is_going_on(connection: Connection, role: str) -> bool:
    """Whether the cookie's sign-in has neither been ended nor expired."""
    stored = sign_ins.get(connection, session[role][-1])
    return stored is not None and time.time() < stored.started_at + LIFETIMES[role]


def sign_in(connection: Connection, account: Student | Teacher) -> None:
    """Sign this browser in, in place of any other account of the same role."""
    ensure_visitor()
    role = "student" if isinstance(account, Student) else "teacher"
    sign_out(connection, role)
    session[role] = [account.id, account.stamp, sign_ins.add(connection, role, account.id)]
    if role == "teacher":
        others = [each for each in known_to() if each != account.id]
        session["known_to"] = [account.id, *others][:MAX_KNOWN_TO]


def change_account(connection: Connection, account: Student | Teacher, **values: str) -> None:
    if isinstance(account, Student):
        students.change(connection, account, **values)
    else:
        teachers.change(connection, account.id, **values)


def sign_out(connection: Connection, role: str) -> None:
    if role in session:
        account_id, *_, sign_in_id = session[role]
        sign_ins.delete(connection, sign_in_id, account_id)
        del session[role]


def known_to() -> list[str]:
    """List the ids of the teachers who have signed in on this browser, now or before."""
    return list(session.get("known_to", []))


def browser(cookie: Mapping[str, Any], address: str) -> str:
    """Name the browser that sent a signed cookie. Those that have none share their address."""
    return str(cookie.get("player", address))


def owner(cookie: Mapping[str, Any], address: str) -> str:
    """Name what can't be had afresh at will: a teacher's browser, a student, or else an address."""
    return str(cookie["player"] if "known_to" in cookie else cookie.get("student", [address])[0])


def renew_cookie() -> None:
    """Start the cookie's year afresh, so that a regular player never loses their record."""
    session.modified = True
