"""A programming task's pages: trying a part, the starter file, and handing in source.

Judging code can take half a second, so it is done before the write lock is taken.
"""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Flask, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.catalog import TASKS
from app.engine.coding.coding_task import SOURCE, CodingTask
from app.engine.errors import BadInput
from app.extensions import database
from app.play import flow
from app.play.context import context_for
from app.play.screen import Screen, screen
from app.play.tasks import editor_views, work
from app.play.tasks.details import details_of, workspace_of
from app.play.tasks.forms import CodeForm
from app.play.views import start
from app.play.views.blueprint import game_blueprint
from app.play.views.loading import load, look_at
from app.play.views.playing import after_late_move, render_play
from app.web.errors import STALE, on_stale_form
from app.web.fragments import wants_fragment
from app.web.identity import ensure_player, visitors_address
from app.web.load import heavy


def init_app(app: Flask) -> None:
    for task in TASKS:
        app.extensions["play_screens"][task.layout] = task_screen
        # Before the blueprint, so that links take this address of the start page's two.
        app.get(f"/{task.of}/code", endpoint=f"{task.slug}.start_page")(start.start_page)
        app.post(f"/{task.of}/code", endpoint=f"{task.slug}.start")(start.start)
        blueprint = game_blueprint(task, move, ask_for_try_again)
        blueprint.get("/<play:play_id>/starter")(starter)
        # Nested, so that a stale token brings back this form and not the play's.
        source = Blueprint("source", __name__)
        source.get("/<play:play_id>/source")(page)
        source.post("/<play:play_id>/source")(send)
        on_stale_form(source, ask_for_source_again)
        blueprint.register_blueprint(source)
        editor_views.add_pages(blueprint)
        app.register_blueprint(blueprint)


def at_part(play: flow.Play, part: str | None) -> flow.Play:
    assert isinstance(play.game, CodingTask), "only a task has these pages"
    return play._replace(state=play.game.turn_to(play.state, part)) if part else play


def task_screen(connection: Connection, play: flow.Play) -> Screen:
    """Gather a task's screen, with the part that the request names open."""
    return screen_at(connection, play, request.values.get("part"))


def screen_at(connection: Connection, play: flow.Play, part: str | None) -> Screen:
    details = details_of(connection, play, part)
    shown = screen(connection, at_part(play, part), details, shows_marking=True)
    return shown._replace(outside=workspace_of(connection, play, details.hand_in))


@heavy("POST")
def move(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    form = CodeForm()
    try:
        judge_and_save(game, play_id, form.typed(), form.turn.data, request.values.get("part"))
    except (BadInput, work.TooMuchPasted) as error:
        shown = look_at(game, play_id)
        return render_play(game, shown, work.status_of(error), sent=form, error=str(error))
    except flow.OutOfTurn:
        if (shown := look_at(game, play_id)).ending:
            return after_late_move(game, shown)
        return render_play(game, shown, sent=form, late=True)  # it is as good for the next turn
    if not wants_fragment():
        return redirect(url_for(".play_page", play_id=play_id), 303)
    with database().read() as connection:
        shown = screen_at(connection, load(connection, game, play_id, to_move=False), None)
    return render_play(game, shown)


def judge_and_save(
    game: CodingTask[Any], play_id: str, typed: str, turn: int | None, part: str | None
) -> None:
    player = ensure_player()
    with database().read() as connection:
        play = at_part(load(connection, game, play_id, to_move=True), part)
        context = context_for(connection, game)
    if not flow.is_new_move(play, sent := flow.Submission(player, typed, turn)):
        return
    judged = game.read(play.seat(player), sent.typed, context)
    notes = game.notes(sent.typed) if judged.skill == SOURCE else []
    with database().write() as connection:
        play = at_part(load(connection, game, play_id, to_move=True), part)
        work.save_try(connection, play, sent, judged, notes, visitors_address())


def ask_for_try_again(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    return render_play(game, look_at(game, play_id), 400, sent=CodeForm(), error=STALE)


def starter(game: CodingTask[Any], play_id: str) -> Response:
    """Download the starter file. With `?view` it is shown, for an editor that opens no files."""
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=False)
    response = Response(game.starter(play.state), mimetype="text/plain")
    if "view" not in request.args:
        response.mimetype = "text/x-python"  # or a phone saves it as .py.txt
        response.headers.set("Content-Disposition", "attachment", filename=game.file_name)
    return response


def page(
    game: CodingTask[Any], play_id: str, typed: str | None = None, error: str | None = None
) -> str:
    shown = look_at(game, play_id)
    return render_template(
        "play/task/source.html", game=game, play=shown, view=shown.view, typed=typed, error=error
    )


@heavy("POST")
def send(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    """Hand in source. Where that is itself a part of the task, it is marked as a try at it."""
    form = CodeForm()
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=True)  # before a stranger's text is parsed
    try:
        source = form.typed()
        if is_to_be_marked(play, source):
            with suppress(flow.OutOfTurn):  # time ran out just now, so it is only kept
                judge_and_save(game, play_id, source, play.turn_of(play.row.player_id), SOURCE)
        notes = game.notes(source)
        with database().write() as connection:
            play = load(connection, game, play_id, to_move=True)
            work.hand_in(connection, play, source, notes, visitors_address())
    except (BadInput, work.TooMuchPasted) as error:
        return page(game, play_id, form.answer.data, str(error)), work.status_of(error)
    return redirect(url_for(".page", play_id=play_id), 303)


def is_to_be_marked(play: flow.Play, source: str) -> bool:
    """Whether source can earn points in this play, and is not the last try sent again."""
    view: Any = play.game.view(play.state)
    parts = [part for part in view.parts if part.id == SOURCE]
    is_new = any(not part.tries or part.tries[-1].text != source for part in parts)
    return is_new and not (play.over or play.access.paused)


def ask_for_source_again(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    return page(game, play_id, CodeForm().answer.data, STALE), 400
