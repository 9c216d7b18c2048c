"""Choosing a problem, in a game that sets other games as its problems."""

from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.errors import BadInput
from app.engine.game import Game
from app.extensions import database
from app.play import flow
from app.play.context import context
from app.play.views.games import RETRY_AFTER, TOO_MANY, render_play
from app.play.views.loading import load, look_at
from app.web.identity import ensure_player


def add_pages(blueprint: Blueprint) -> None:
    blueprint.post("/<play:play_id>/problems")(choose_problem)


def choose_problem(game: Game[Any], play_id: str) -> ResponseReturnValue:
    player, slug = ensure_player(), request.form.get("problem", "")
    try:
        with database().write() as connection:
            parent = load(connection, game, play_id, to_move=True)
            child_id = flow.start_problem(connection, parent, player, slug, context(connection))
    except flow.OutOfTurn:
        return redirect(url_for(".play_page", play_id=play_id), 303)
    except BadInput as error:
        return render_play(game, look_at(game, play_id, parent), 422, error=str(error))
    except flow.TooManyStarts:
        refusal = render_play(game, look_at(game, play_id, parent), 429, error=TOO_MANY)
        refusal.headers.update(RETRY_AFTER)
        return refusal
    return redirect(url_for(f"{slug}.play_page", play_id=child_id), 303)
