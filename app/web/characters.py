"""Characters' pictures. An address names the parts, so a browser fetches each picture once."""

import re
from functools import cache, lru_cache
from typing import Any

from flask import Blueprint, Flask, Response, abort, render_template, request, url_for
from markupsafe import Markup

from app import resources
from app.engine.characters.character import from_code
from app.engine.characters.parts import RACKS
from app.engine.modes.standings import Contender
from app.web.assets import FOR_A_YEAR, fingerprint
from app.web.responses import SOURCE_POLICY

PLAIN = "plain"
"""The figure that stands in for a student whose teacher has turned characters off."""
BOTS = {f"bot-{number}": number for number in range(60)}
BETWEEN_TAGS = re.compile(r">\s+")

blueprint = Blueprint("characters", __name__, url_prefix="/characters")


def init_app(app: Flask) -> None:
    app.register_blueprint(blueprint)
    for each in (character_url, character_code, all_parts):
        app.add_template_global(each, each.__name__)


@cache
def art_version() -> str:
    files = sorted((resources.folder("templates") / "characters").glob("*.svg"))
    return fingerprint(b"".join(each.read_bytes() for each in files))[:6]


def character_code(one: Contender) -> str:
    return f"bot-{(one.lane or 0) % len(BOTS)}" if one.is_bot else one.character


def character_url(code: str) -> str:
    return url_under(request.script_root, code or PLAIN)


@lru_cache(4096)  # a projector shows forty, five times a second
def url_under(script_root: str, code: str) -> str:
    return url_for("characters.picture", code=code, v=art_version())


@blueprint.get("/<code>.svg")
def picture(code: str) -> Response:
    headers = {"Cache-Control": FOR_A_YEAR, "Content-Security-Policy": SOURCE_POLICY}
    return Response(picture_of(code), mimetype="image/svg+xml", headers=headers)


@lru_cache(1024)
def picture_of(code: str) -> str:
    context: dict[str, Any] = {}
    if code in BOTS:
        context["bot"] = BOTS[code]
    elif code != PLAIN:
        context["character"] = from_code(code) or abort(404)
    return rendered("picture.svg", **context)


@cache
def all_parts() -> Markup:
    return Markup(rendered("all.svg", racks=RACKS))


def rendered(name: str, **context: Any) -> str:
    return BETWEEN_TAGS.sub(">", render_template(f"characters/{name}", **context)).strip()
