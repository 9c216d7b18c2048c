"""The start page of Find my level, which offers the grade that is known."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.engine.game import Game
from app.extensions import database
from app.play import levels
from app.play.forms import start_form
from app.play.views import start
from app.web.identity import ensure_player


def add_pages(blueprint: Blueprint) -> None:
    blueprint.get("/")(start_page)
    blueprint.post("/")(start.start)


def start_page(game: Game[Any]) -> ResponseReturnValue:
    if request.args:
        return start.start_page(game)
    with database().read() as connection:
        grade = levels.grade_of(connection, ensure_player())
    return start.render_start(game, start_form(game)(MultiDict({"grade": str(grade or "")})))
