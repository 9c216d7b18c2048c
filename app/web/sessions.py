"""Flask's signed cookie, checked once for each value and not on every request."""

import time
from functools import lru_cache
from typing import Any

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature

MOST_KEPT = 4096


class Sessions(SecureCookieSessionInterface):
    def __init__(self) -> None:
        self.verified = lru_cache(MOST_KEPT)(self.verify)  # it keeps no call that raises

    def verify(self, app: Flask, key: object, cookie: str) -> tuple[dict[str, Any], float]:
        signer = self.get_signing_serializer(app)
        assert signer, "every app has a key"
        data, signed_at = signer.loads(cookie, return_timestamp=True)
        return data, signed_at.timestamp()

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """The session is a shallow copy, so its values are replaced and never changed in place."""
        try:
            cookie = request.cookies[self.get_cookie_name(app)]
            data, signed_at = self.verified(app, app.secret_key, cookie)
        except (KeyError, BadSignature):
            return self.session_class()
        is_current = 0 <= time.time() - signed_at <= app.permanent_session_lifetime.total_seconds()
        return self.session_class(data if is_current else None)
