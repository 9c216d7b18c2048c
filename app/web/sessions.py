"""Flask's signed cookie, made to survive a clock that is set back."""

import copy
import time
from functools import lru_cache, partial

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature

MAX_CACHED = 4096


class CookieSessions(SecureCookieSessionInterface):
    """Refuses a cookie that is too old, but not one that seems to have been signed in the future.

    Flask's own refuses both, and the next page would then replace a visitor's id for good.
    """

    def __init__(self, app: Flask) -> None:
        serializer = self.get_signing_serializer(app)
        assert serializer, "the app has its secret key by now"
        # A browser sends the same cookie all day, and `recess` reads it before Flask does too.
        self.verified = lru_cache(MAX_CACHED)(partial(serializer.loads, return_timestamp=True))

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        try:
            data, signed_at = self.verified(request.cookies.get(self.get_cookie_name(app), ""))
        except BadSignature:
            return self.session_class()
        has_expired = (signed_at + app.permanent_session_lifetime).timestamp() < time.time()
        return self.session_class(None if has_expired else copy.deepcopy(data))
