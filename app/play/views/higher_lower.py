"""Higher or Lower's own page: the proof that seven guesses are enough, and six are not."""

from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.games.guessing import read_number
from app.engine.games.higher_lower.halving import PAR, TREE, path_to
from app.web.languages.current import spelling

EXAMPLE = "42"


def add_pages(blueprint: Blueprint) -> None:
    blueprint.get("/proof")(proof)


def proof(game: Game[Any]) -> ResponseReturnValue:
    typed = request.args.get("secret", EXAMPLE)
    try:
        path, error = path_to(read_number(typed, spelling())), None
    except BadInput as refusal:
        path, error = [], refusal.message
    page = render_template(
        "play/higher-lower/proof.html",
        game=game,
        tree=TREE,
        par=PAR,
        path=path,
        typed=typed,
        error=error,
    )
    return page, 422 if error else 200
