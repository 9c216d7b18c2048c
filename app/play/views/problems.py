"""Choosing a problem, in a game that sets other games as its problems."""

from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.picks import picked
from app.extensions import database
from app.play import dealing, flow
from app.play.views.loading import load, look_at
from app.play.views.playing import render_play
from app.play.views.refusing import refused
from app.web.identity import ensure_player
from app.web.load import heavy


def add_pages(blueprint: Blueprint) -> None:
    blueprint.post("/<play:play_id>/problems")(choose_problem)


@heavy("POST")
def choose_problem(game: Game[Any], play_id: str) -> ResponseReturnValue:
    player, pick = ensure_player(), request.form.get("problem", "")
    try:
        with database().read() as connection:
            parent = load(connection, game, play_id, to_move=True)
            dealt = dealing.deal_problem(connection, parent, player, pick)
        with database().write() as connection:
            parent = load(connection, game, play_id, to_move=True)
            child_id = dealing.start_problem(connection, parent, player, pick, dealt)
    except flow.OutOfTurn:
        return redirect(url_for(".play_page", play_id=play_id), 303)
    except BadInput as error:
        return refused(render_play(game, look_at(game, play_id), error=error.message), error)
    return redirect(url_for(f"{picked(pick)[0]}.play_page", play_id=child_id), 303)
