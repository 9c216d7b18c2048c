"""Changing one's language, and what scripts need in order to speak it."""

import json
from datetime import timedelta
from functools import cache
from urllib.parse import quote, urlsplit

from flask import Blueprint, Flask, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response as BaseResponse

from app import resources
from app.extensions import csrf, database
from app.store.queries import students, teachers
from app.store.queries.students import Student
from app.web.assets import FOR_A_YEAR, fingerprint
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
    app.jinja_env.globals.update(languages=languages, translator=translator)
    app.register_blueprint(blueprint)
    # A page that must set no cookie has these forms too. A change to an account checks the token.
    csrf.exempt(blueprint)


@blueprint.post("/language")
def change() -> ResponseReturnValue:
    code, back = request.form.get("language", ""), own_path(request.form.get("next")) or "/"
    if code not in languages():
        abort(422)
    response = redirect(back, 303)
    if not (account := account_at(back)):
        remember(response, COOKIE, code)
        return response
    csrf.protect()
    with database().write() as connection:
        if isinstance(account, Student):
            students.change(connection, account, language=code)
        else:
            teachers.change(connection, account.id, language=code)
    return response


def remember(response: BaseResponse, cookie: str, choice: str) -> None:
    """Keep a choice in this browser for a school year."""
    response.set_cookie(cookie, choice, timedelta(days=366), httponly=True, samesite="Lax")


@blueprint.app_template_global()
def this_page() -> str:
    """Tell where to come back to. A page that answers a form stands for the page with that form."""
    if request.method == "POST" and request.referrer:
        return "?".join(urlsplit(request.referrer)[2:4]).removesuffix("?")
    return f"{quote(request.path)}?{request.query_string.decode('latin-1')}".removesuffix("?")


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
