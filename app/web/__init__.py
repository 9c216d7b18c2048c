"""What every request and response goes through, whatever the page."""

from functools import partial

from flask import Flask, Response, abort, request
from sqlalchemy import select

from app.extensions import database
from app.web import (
    assets,
    errors,
    identity,
    live,
    responses,
    runtime,
    snapshots,
    steady_name,
    templating,
)
from app.web.body_limit import limit_for
from app.web.gate import Gate
from app.web.urls import public_url

FILE_FIELDS = {"file", "roster"}


def init_app(app: Flask) -> None:
    identity.init_app(app)
    templating.init_app(app)
    app.wsgi_app = Gate(app.wsgi_app, partial(limit_for, app))  # type: ignore[method-assign]
    if public := app.config["PUBLIC_URL"]:
        app.config["PUBLIC_URL"] = public = public_url(public)
        app.config["SESSION_COOKIE_SECURE"] |= public.startswith("https:")
    app.add_url_rule("/healthz", view_func=healthz)
    app.register_blueprint(live.blueprint)
    snapshots.init_app(app)
    app.before_request(refuse_stray_files)
    app.after_request(responses.compress)
    app.after_request(responses.protect)
    steady_name.init_app(app)
    assets.init_app(app)
    runtime.init_app(app)
    errors.init_app(app)


def refuse_stray_files() -> None:
    """Refuse a file in a text field's place, which Flask-WTF would hand to that field."""
    if request.method == "POST" and not FILE_FIELDS.issuperset(request.files):
        abort(400, "This form takes text there, and not a file.")


def healthz() -> Response:
    database().check_files()
    with database().read() as connection:
        connection.execute(select(1))
    return Response("ok\n", mimetype="text/plain")
