"""The cookie and its CSRF token, each checked or signed once and not on every request."""

import hmac
import time
from functools import lru_cache
from typing import Any

from flask import Flask, Request, Response, current_app, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import CSRFProtect, generate_csrf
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

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """With no Vary header if it is unchanged, since nobody may store a page anyway."""
        if session.modified:
            super().save_session(app, session, response)


class Tokens(CSRFProtect):
    def __init__(self, app: Flask) -> None:
        super().__init__(app)  # type: ignore[no-untyped-call]
        self.signed = lru_cache(MOST_KEPT)(lambda secret: str(generate_csrf()))

    def lasting(self) -> str | None:
        """A token that never expires need not be signed again for each page."""
        config = current_app.config
        secret = session.get(config["WTF_CSRF_FIELD_NAME"])
        return self.signed(secret) if secret and not config["WTF_CSRF_TIME_LIMIT"] else None

    def protect(self, *args: Any, **options: Any) -> None:
        """Nor need it be checked, if it is that very token. Flask-WTF judges all else."""
        if request.method == "POST" and not request.is_secure and (ours := self.lasting()):
            sent = request.form.get("csrf_token", "")
            if sent.isascii() and hmac.compare_digest(sent, ours):
                return
        super().protect(*args, **options)  # type: ignore[no-untyped-call]


def init_app(app: Flask) -> None:
    app.session_interface, tokens = Sessions(), Tokens(app)
    app.jinja_env.globals["lasting_token"] = lambda: tokens.lasting() or generate_csrf()
