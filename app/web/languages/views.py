"""Changing one's language, and what scripts need in order to speak it."""

import json
from collections.abc import Callable
from datetime import timedelta
from functools import cache

from flask import Blueprint, Flask, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app import resources
from app.extensions import csrf, database
from app.web.assets import FOR_A_YEAR, fingerprint
from app.web.identity import change_account
from app.web.languages.catalogs import Language, find_languages, languages
from app.web.languages.current import COOKIE, account_at, translator
from app.web.languages.speech import spoken
from app.web.urls import own_path

MAX_SPEECH = 5000

PYTHON_EDITOR = ("static/js/python/", "app/runner/")
"""The folders whose messages only the pages that run Python need."""

blueprint = Blueprint("language", __name__)


def init_app(app: Flask) -> None:
    folders = resources.folder("translations"), app.config["DATA_DIR"] / "translations"
    app.extensions["languages"] = find_languages(*folders)
    app.add_template_global(translator)
    app.register_blueprint(blueprint)
    # A page that must set no cookie has these forms too. A change to an account checks the token.
    csrf.exempt(blueprint)


@blueprint.post("/language")
def change() -> ResponseReturnValue:
    if (code := request.form.get("language", "")) not in languages():
        abort(422)
    return keep_choice(COOKIE, lambda _stored: code)


def keep_choice(name: str, changed: Callable[[str], str]) -> ResponseReturnValue:
    """Change what an account has in this column, or a visitor in this cookie, and go back."""
    response = redirect(back := own_path(request.form.get("next")) or "/", 303)
    if not (account := account_at(back)):
        choice = changed(request.cookies.get(name, ""))
        response.set_cookie(name, choice, timedelta(days=366), httponly=True, samesite="Lax")
        return response
    csrf.protect()
    with database().write() as connection:
        change_account(connection, account, **{name: changed(getattr(account, name))})
    return response


@blueprint.post("/speech")
def speech() -> Response:
    """Put an explanation into words when it is asked for, which spares every page that work."""
    if len(text := request.form.get("text", "")) > MAX_SPEECH:
        abort(413)
    return Response("\n".join(map(spoken, text.splitlines())), mimetype="text/plain")


@cache
def script_of(language: Language, python: bool) -> bytes:
    """Write a script for `_` in page.js, with every page's translations or else the editor's."""

    def is_wanted(file: str) -> bool:
        is_editors = file.startswith(PYTHON_EDITOR)
        return is_editors if python else file.endswith(".js") and not is_editors

    wordings = {
        english: entry.forms[0]
        for (context, english), entry in language.entries.items()
        if not context and any(map(is_wanted, entry.files))
    }
    return f"Object.assign(recess.wordings, {json.dumps(wordings, ensure_ascii=False)});\n".encode()


@blueprint.app_template_global()
def wordings_url(language: Language, python: bool = False) -> str:
    version = fingerprint(script_of(language, python))
    return url_for("language.wordings", code=language.code, python=python or None, v=version)


@blueprint.get("/language/<code>.js")
def wordings(code: str) -> Response:
    script = script_of(languages().get(code) or abort(404), "python" in request.args)
    return Response(script, mimetype="text/javascript", headers={"Cache-Control": FOR_A_YEAR})
