"""A programming task's own pages: the starter file, and handing in source."""

from typing import Any

from flask import Blueprint, Flask, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.errors import BadInput
from app.engine.game import Game
from app.extensions import database
from app.play import flow
from app.play.forms import CodeForm
from app.play.views import games as views
from app.play.views.loading import load, look_at
from app.web.errors import STALE, on_stale_form


def add_start_page(app: Flask, game: Game[Any], of: str) -> None:
    """Before the task's blueprint is registered, so that links take this address of the two."""
    app.get(f"/{of}/code", endpoint=f"{game.slug}.start_page")(views.start_page)
    app.post(f"/{of}/code", endpoint=f"{game.slug}.start")(views.start)


def add_pages(parent: Blueprint) -> None:
    parent.get("/<play:play_id>/starter")(starter)
    # Nested, so that a stale token brings back this form and not the play's.
    blueprint = Blueprint("source", __name__)
    blueprint.get("/<play:play_id>/source")(page)
    blueprint.post("/<play:play_id>/source")(send)
    on_stale_form(blueprint, ask_again)
    parent.register_blueprint(blueprint)


def starter(game: Game[Any], play_id: str) -> Response:
    """With `?view` it is shown, for an editor in the browser that can't open a file."""
    assert game.homework, "only a programming task has one"
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=False)
    response = Response(game.homework.starter(play.state), mimetype="text/plain")
    if "view" not in request.args:
        response.mimetype = "text/x-python"  # or a phone saves it as .py.txt
        response.headers.set("Content-Disposition", "attachment", filename=game.homework.file_name)
    return response


def page(game: Game[Any], play_id: str, typed: str | None = None, error: str | None = None) -> str:
    shown = look_at(game, play_id)
    return render_template(
        "play/task/source.html", game=game, play=shown, view=shown.view, typed=typed, error=error
    )


def send(game: Game[Any], play_id: str) -> ResponseReturnValue:
    form = CodeForm()
    try:
        with database().write() as connection:
            flow.hand_in(connection, load(connection, game, play_id, to_move=True), form.typed())
    except BadInput as error:
        return page(game, play_id, form.answer.data, str(error)), 422
    return redirect(url_for(".page", play_id=play_id), 303)


def ask_again(game: Game[Any], play_id: str) -> ResponseReturnValue:
    return page(game, play_id, CodeForm().answer.data, STALE), 400
