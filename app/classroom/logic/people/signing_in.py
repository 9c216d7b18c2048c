"""Signing a browser in, and giving the account what was chosen in that browser beforehand."""

from functools import partial

from flask import Response, after_this_request, request
from sqlalchemy import Connection

from app.store.queries import students, teachers
from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from app.web import aids, identity
from app.web.languages import current
from app.web.languages.catalogs import languages


def sign_in(connection: Connection, account: Student | Teacher) -> None:
    """Sign in. An account with no language, or a student with no aids, takes the browser's."""
    identity.sign_in(connection, account)
    language = taken(current.COOKIE)
    changed = {"language": language} if language in languages() and not account.language else {}
    if isinstance(account, Student):
        if (chosen := aids.aids_in(taken(aids.COOKIE))) and not account.aids:
            changed["aids"] = " ".join(chosen)
        if changed:
            students.change(connection, account, **changed)
    elif changed:
        teachers.change(connection, account.id, **changed)


def taken(cookie: str) -> str:
    """Read a cookie and clear it, so that it does not pass to whoever has this device next."""
    if cookie in request.cookies:
        after_this_request(partial(without_cookie, cookie))
    return request.cookies.get(cookie, "")


def without_cookie(cookie: str, response: Response) -> Response:
    response.delete_cookie(cookie, httponly=True, samesite="Lax")
    return response
