"""What every request and response goes through, whatever the page."""

from flask import Flask, Response, current_app, request
from sqlalchemy import select

from app.extensions import database
from app.web import (
    aids,
    assets,
    characters,
    errors,
    footer,
    identity,
    pushed,
    responses,
    runtime,
    snapshots,
    steady_name,
    templating,
)
from app.web.languages import in_templates
from app.web.languages import views as language_views
from app.web.urls import public_url


def init_app(app: Flask) -> None:
    if public := app.config["PUBLIC_URL"]:
        app.config["PUBLIC_URL"] = public = public_url(public)
        app.config["SESSION_COOKIE_SECURE"] |= public.startswith("https:")
    app.add_url_rule("/healthz", view_func=healthz)
    app.register_blueprint(pushed.blueprint)
    for part in (identity, language_views, aids, footer, in_templates, templating):
        part.init_app(app)
    for part in (snapshots, responses, steady_name, assets, characters, runtime, errors):
        part.init_app(app)


def healthz() -> Response:
    database().check_files()
    with database().read() as connection:
        connection.execute(select(1))
    response = Response("ok\n", mimetype="text/plain")
    # A page that tries the .local name may read this only if it comes from that page's own server.
    if (run := current_app.config["RUN_ID"]) and request.args.get("run") == run:
        response.access_control_allow_origin = "*"
    return response
