"""The blueprint that each game gets, with the routes that all of them have."""

from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Any

from flask import Blueprint
from flask.typing import ResponseReturnValue
from werkzeug.routing import BaseConverter

from app.engine.game import Game
from app.play import dealing
from app.play.screen import screen
from app.play.views import playing, review, start
from app.play.views.loading import ScreenMaker
from app.web.errors import on_stale_form

View = Callable[..., ResponseReturnValue]


class PlayId(BaseConverter):
    """Matches only what an id can be, so that a game's other pages are never taken for one."""

    regex = f"[0-9a-f]{{{2 * dealing.ID_BYTES}}}"


def given(view: View, **arguments: Any) -> View:
    """Fill in some of a view's arguments. It keeps its name, and any mark as heavy work."""
    return update_wrapper(partial(view, **arguments), view)


def game_blueprint(
    game: Game[Any],
    gather: ScreenMaker = screen,
    move: View = playing.move,
    ask_again: View = playing.ask_again,
) -> Blueprint:
    """Build a game's blueprint. Its views take the game as their first argument."""
    blueprint = Blueprint(game.slug, __name__, url_prefix=f"/{game.slug}")
    blueprint.get("/<play:play_id>")(given(playing.play_page, gather=gather))
    blueprint.post("/<play:play_id>")(move)
    blueprint.post("/<play:play_id>/give-up")(playing.give_up)
    blueprint.get("/<play:play_id>/review")(given(review.review_page, gather=gather))
    if game.review.retry:
        blueprint.post("/<play:play_id>/practice")(review.retry)

    def show_form_again(game: Game[Any], play_id: str | None = None) -> ResponseReturnValue:
        return ask_again(game, play_id) if play_id else start.ask_again(game)

    on_stale_form(blueprint, show_form_again)

    @blueprint.url_value_preprocessor
    def pass_the_game(endpoint: str | None, values: dict[str, Any] | None) -> None:
        assert values is not None, "a blueprint's own routes have matched"
        values["game"] = game

    return blueprint
