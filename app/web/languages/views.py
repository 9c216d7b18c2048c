"""Changing one's language, and the translations that scripts need."""

import json
from datetime import timedelta
from functools import cache

from flask import Blueprint, Flask, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app import resources
from app.extensions import csrf, database
from app.store.queries import students, teachers
from app.store.queries.students import Student
from app.web.assets import FOR_A_YEAR, fingerprint
from app.web.languages.catalogs import Language, find_languages, languages
from app.web.languages.current import COOKIE, account_at, translator
from app.web.urls import own_path

blueprint = Blueprint("language", __name__)


def init_app(app: Flask) -> None:
    folders = resources.folder("translations"), app.config["DATA_DIR"] / "translations"
    app.extensions["languages"] = find_languages(*folders)
    app.jinja_env.globals.update(languages=languages, translator=translator)
    app.register_blueprint(blueprint)
    # So that a page which must set no cookie can have the form. Another site's copy of the form
    # comes without our cookie, and so changes nothing that is stored.
    csrf.exempt(blueprint)


@blueprint.post("/language")
def change() -> ResponseReturnValue:
    code, back = request.form.get("language", ""), own_path(request.form.get("next")) or "/"
    if code not in languages():
        abort(404)
    response = redirect(back, 303)
    if not (account := account_at(back)):
        response.set_cookie(COOKIE, code, timedelta(days=366), httponly=True, samesite="Lax")
        return response
    with database().write() as connection:
        if isinstance(account, Student):
            students.change(connection, account, language=code)
        else:
            teachers.change(connection, account.id, language=code)
    return response


@cache
def script_of(language: Language) -> bytes:
    """Write the script that gives `_` in page.js the translations of the scripts' messages."""
    wordings = {
        english: entry.forms[0]
        for (_context, english), entry in language.entries.items()
        if any(file.endswith(".js") for file in entry.files)
    }
    return f"recess.wordings = {json.dumps(wordings, ensure_ascii=False)};\n".encode()


@blueprint.app_template_global()
def wordings_url(language: Language) -> str:
    return url_for("language.wordings", code=language.code, v=fingerprint(script_of(language)))


@blueprint.get("/language/<code>.js")
def wordings(code: str) -> Response:
    script = script_of(languages().get(code) or abort(404))
    return Response(script, mimetype="text/javascript", headers={"Cache-Control": FOR_A_YEAR})
