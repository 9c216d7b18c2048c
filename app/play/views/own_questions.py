"""The pages that only the quiz on a teacher's set has: its pictures, and practice on it."""

from typing import Any

from flask import Blueprint, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from app.engine.game import Game
from app.engine.sets import quiz
from app.engine.settings import complete
from app.extensions import database
from app.play import dealing
from app.play.views.loading import load
from app.play.views.start import begin
from app.store.queries import pictures
from app.web.languages.current import spelling
from app.web.load import heavy
from app.web.responses import picture_response


def add_pages(blueprint: Blueprint) -> None:
    blueprint.get("/<play:play_id>/pictures/<picture_id>")(picture)
    blueprint.post("/<play:play_id>/practice")(practice)


def picture(game: Game[Any], play_id: str, picture_id: str) -> ResponseReturnValue:
    """Send a picture, once its question has been asked in this play."""
    with database().read() as connection:
        if picture_id not in quiz.pictures_shown(
            load(connection, game, play_id, to_move=False).state
        ):
            abort(404)
        return picture_response(pictures.get(connection, picture_id) or abort(404))


@heavy("POST")
def practice(game: Game[Any], play_id: str) -> ResponseReturnValue:
    """Start a quiz, for no mark, on the questions that a play missed."""
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=True)
    if not quiz.missed(play.state):  # as there are none while the verdicts are withheld
        return redirect(url_for(".play_page", play_id=play_id), 303)
    dealt = quiz.deal_again(play.state, dealing.draw_number(), spelling())
    return begin(dealing.new_row(game, None, complete(game.settings, {}), dealt))
