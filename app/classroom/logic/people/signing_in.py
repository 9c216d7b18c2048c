"""Signing a browser in, and giving the account what was chosen in that browser beforehand."""

from functools import partial

from flask import Response, after_this_request, request
from sqlalchemy import Connection

from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from app.web import aids, identity
from app.web.languages import current
from app.web.languages.catalogs import languages


def sign_in(connection: Connection, account: Student | Teacher) -> None:
    """Sign in. An account with no language, or no aids, takes the browser's."""
    identity.sign_in(connection, account)
    language, chosen = taken(current.COOKIE), aids.aids_in(taken(aids.COOKIE))
    if language in languages() and not account.language:
        identity.change_account(connection, account, language=language)
    if chosen and not account.aids:
        identity.change_account(connection, account, aids=" ".join(chosen))


def taken(cookie: str) -> str:
    """Read a cookie and clear it, so that it does not pass to whoever has this device next."""
    if cookie in request.cookies:
        after_this_request(partial(without_cookie, cookie))
    return request.cookies.get(cookie, "")


def without_cookie(cookie: str, response: Response) -> Response:
    response.delete_cookie(cookie, httponly=True, samesite="Lax")
    return response
