"""The pictures of a teacher's set, in a play of it."""

from typing import Any

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from app.engine.game import Game
from app.engine.sets import quiz
from app.extensions import database
from app.play.views.loading import load
from app.store.queries import pictures
from app.web.responses import picture_response


def add_pages(blueprint: Blueprint) -> None:
    blueprint.get("/<play:play_id>/pictures/<picture_id>")(picture)


def picture(game: Game[Any], play_id: str, picture_id: str) -> ResponseReturnValue:
    """Send a picture, once its question has been asked in this play."""
    with database().read() as connection:
        if picture_id not in quiz.pictures_shown(
            load(connection, game, play_id, to_move=False).state
        ):
            abort(404)
        return picture_response(pictures.get(connection, picture_id) or abort(404))
