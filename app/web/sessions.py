"""The cookie and its CSRF token, each checked or signed once and not on every request."""

import time
from functools import lru_cache
from typing import Any

from flask import Flask, Request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf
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


def init_app(app: Flask) -> None:
    @lru_cache(MOST_KEPT)
    def signed(secret: str) -> str:
        return str(generate_csrf())

    def lasting_token() -> str:
        """A token that never expires need not be signed again for each page."""
        secret = session.get(app.config["WTF_CSRF_FIELD_NAME"])
        lasts = secret and not app.config["WTF_CSRF_TIME_LIMIT"]
        return signed(secret) if lasts else str(generate_csrf())

    app.session_interface = Sessions()
    app.jinja_env.globals["lasting_token"] = lasting_token
