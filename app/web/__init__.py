"""What every request and response goes through, whatever the page."""

from flask import Flask, Response
from sqlalchemy import select

from app import network
from app.extensions import database
from app.web import assets, errors, responses, templating
from app.web.gate import Gate
from app.web.sessions import Sessions


def init_app(app: Flask) -> None:
    templating.init_app(app)
    app.session_interface = Sessions()
    app.wsgi_app = Gate(app.wsgi_app, app.config["MAX_CONTENT_LENGTH"])  # type: ignore[method-assign]
    if public := app.config["PUBLIC_URL"]:
        app.config["PUBLIC_URL"] = public = network.public_url(public)
        app.config["SESSION_COOKIE_SECURE"] |= public.startswith("https:")
    app.add_url_rule("/healthz", view_func=healthz)
    app.after_request(responses.compress)
    app.after_request(responses.protect)
    assets.init_app(app)
    errors.init_app(app)


def healthz() -> Response:
    with database().read() as connection:
        connection.execute(select(1))
    return Response("ok\n", mimetype="text/plain")
