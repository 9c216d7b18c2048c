"""Flask's signed cookie, made to survive a clock that is set back."""

import time

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature


class CookieSessions(SecureCookieSessionInterface):
    """Refuses a cookie that is too old, but not one that seems to have been signed in the future.

    Flask's own refuses both, and the next page would then replace a visitor's id for good.
    """

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        if (serializer := self.get_signing_serializer(app)) is None:
            return None
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        try:
            data, signed_at = serializer.loads(cookie, return_timestamp=True)
        except BadSignature:
            return self.session_class()
        has_expired = (signed_at + app.permanent_session_lifetime).timestamp() < time.time()
        return self.session_class(None if has_expired else data)
