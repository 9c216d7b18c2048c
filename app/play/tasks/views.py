"""A programming task's pages: a paste, a Check, hints, the starter file, and handing in source.

Marking code can take half a second, so it is done before the write lock is taken.
"""

from contextlib import suppress
from functools import partial
from typing import Any

from flask import Blueprint, Flask, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField

from app.engine.catalog import TASKS
from app.engine.coding.parsing import pasted
from app.engine.coding.report import read_report
from app.engine.coding.starter import split_at_harness
from app.engine.coding.task import SOURCE
from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.messages import Text, _, joined
from app.extensions import database
from app.files import text_files
from app.play import flow
from app.play.context import context_for
from app.play.editor import views as editor
from app.play.editor.saving import storable
from app.play.forms import MoveForm
from app.play.tasks import work
from app.play.tasks.details import at_part, screen_at_requested_part, task_of, task_screen
from app.play.views import loading, start
from app.play.views.blueprint import game_blueprint
from app.play.views.loading import find, load
from app.play.views.playing import after_late_move, render_play
from app.play.views.refusing import refused
from app.store.queries import drafts, plays
from app.web.errors import STALE, on_stale_form
from app.web.fragments import wants_fragment
from app.web.identity import ensure_player
from app.web.languages.current import translate
from app.web.load import heavy

look_at = partial(loading.look_at, gather=screen_at_requested_part)


class CodeForm(MoveForm):
    """A move in a programming task, which can be a file in place of pasted text."""

    file = FileField()

    def typed(self) -> str:
        if self.file.data:
            try:
                self.answer.data = text_files.decode(self.file.data.read())  # to be shown again
            except text_files.NotText as error:
                raise BadInput(joined([error.message, _("Choose your .py file.")])) from None
        return self.answer.data or ""


def init_app(app: Flask) -> None:
    app.add_template_filter(split_at_harness)
    for game in TASKS:
        # The start page is under the URL of the game that is programmed, and so not a blueprint's.
        app.get(f"/{task_of(game).of}/code", endpoint=f"{game.slug}.start_page")(start.start_page)
        app.post(f"/{task_of(game).of}/code", endpoint=f"{game.slug}.start")(start.start)
        blueprint = game_blueprint(game, screen_at_requested_part, move, ask_for_try_again)
        blueprint.get("/<play:play_id>/draft")(editor.latest)
        blueprint.post("/<play:play_id>/draft")(editor.save)
        blueprint.get("/<play:play_id>/versions")(editor.versions)
        blueprint.post("/<play:play_id>/check")(check)
        blueprint.post("/<play:play_id>/hint")(hint)
        blueprint.get("/<play:play_id>/starter")(starter)
        # Nested, so that a stale token brings back this form and not the play's.
        source = Blueprint("source", __name__)
        source.get("/<play:play_id>/source")(page)
        source.post("/<play:play_id>/source")(send)
        on_stale_form(source, ask_for_source_again)
        blueprint.register_blueprint(source)
        app.register_blueprint(blueprint)


@heavy("POST")
def move(game: Game[Any], play_id: str) -> ResponseReturnValue:
    form = CodeForm()
    try:
        sent = flow.Submission(ensure_player(), form.typed(), form.turn.data)
        mark_paste(game, play_id, sent, request.values.get("part"))
    except BadInput as error:
        shown = look_at(game, play_id)
        return refused(render_play(game, shown, sent=form, error=error.message), error)
    except flow.OutOfTurn:
        if (shown := look_at(game, play_id)).ending:
            return after_late_move(game, shown)
        return render_play(game, shown, sent=form, late=True)  # it is as good for the next turn
    if not wants_fragment():
        return redirect(url_for(".play_page", play_id=play_id), 303)
    with database().read() as connection:
        shown = task_screen(connection, load(connection, game, play_id, to_move=False))
    return render_play(game, shown)


def mark_paste(game: Game[Any], play_id: str, sent: flow.Submission, part: str | None) -> None:
    with database().read() as connection:
        play = at_part(load(connection, game, play_id, to_move=True), part)
        context = context_for(connection, game)
    if flow.is_new_move(play, sent):
        marked = game.read(play.state, sent.typed, context)
        notes = task_of(game).notes(sent.typed) if marked.skill == SOURCE else []
        with database().write() as connection:
            play = at_part(load(connection, game, play_id, to_move=True), part)
            work.save_try(connection, play, sent, marked, notes)


def ask_for_try_again(game: Game[Any], play_id: str) -> ResponseReturnValue:
    return render_play(game, look_at(game, play_id), sent=CodeForm(), error=STALE), 400


@heavy("POST")
def check(game: Game[Any], play_id: str) -> ResponseReturnValue:
    """Mark the results that the page got from the student's code, and send the new stage."""
    task, notes = task_of(game), []
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=True)
    try:
        source = pasted(storable(request.form.get("source")))
        report = read_report(source, request.form.get("report", ""))
        if task.is_unwritten(source):
            raise BadInput(_("Write your code first. That cost you no try."))
        with suppress(BadInput):  # its function is missing, which the results show
            notes = task.notes(source)
        checked = task.check(play.state.inputs, report)
        with database().write() as connection:
            play = load(connection, game, play_id, to_move=True)
            work.save_check(connection, play, source, checked, notes)
    except BadInput as error:
        return refused({"error": translate(error.message)}, error)
    return render_play(game, look_at(game, play_id))


def hint(game: Game[Any], play_id: str) -> ResponseReturnValue:
    """Show the hint with this number, if it is the next. So a double tap shows only one."""
    with database().write() as connection:
        row, _ = find(connection, game, play_id, to_move=True)
        draft, wanted = drafts.of_play(connection, play_id), request.form.get("hint", type=int)
        if wanted == draft.hints_used + 1 <= len(task_of(game).hints):
            drafts.change(connection, draft, hints_used=wanted)
            plays.announce(connection, row)
    if wants_fragment():
        return render_play(game, look_at(game, play_id))
    return redirect(url_for(".play_page", play_id=play_id, _anchor="hints"), 303)


def starter(game: Game[Any], play_id: str) -> Response:
    """Download the starter file. With `?view` it is shown, for an editor that opens no files."""
    with database().read() as connection:
        task, play = task_of(game), load(connection, game, play_id, to_move=False)
    response = Response(task.starter(play.state.inputs, translate), mimetype="text/plain")
    if "view" not in request.args:
        response.mimetype = "text/x-python"  # or a phone saves it as .py.txt
        response.headers.set("Content-Disposition", "attachment", filename=task.file_name)
    return response


def page(game: Game[Any], play_id: str, typed: str | None = None, error: Text | None = None) -> str:
    shown = look_at(game, play_id)
    return render_template(
        "play/task/source.html", game=game, play=shown, view=shown.view, typed=typed, error=error
    )


@heavy("POST")
def send(game: Game[Any], play_id: str) -> ResponseReturnValue:
    """Hand in source. Where that is itself a part of the task, it is marked as a try at it."""
    form = CodeForm()
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=True)  # before a stranger's text is parsed
    try:
        source, part = form.typed(), play.state.parts.get(SOURCE)
        is_new_try = part and not (part.tries and part.tries[-1].text == source)
        if is_new_try and not (play.over or play.access.paused):
            sent = flow.Submission(ensure_player(), source, play.turn_of(play.row.player_id))
            with suppress(flow.OutOfTurn):  # time ran out just now, so it is only kept
                mark_paste(game, play_id, sent, SOURCE)
        notes = task_of(game).notes(source)
        with database().write() as connection:
            work.hand_in(connection, load(connection, game, play_id, to_move=True), source, notes)
    except BadInput as error:
        return refused(page(game, play_id, form.answer.data, error.message), error)
    return redirect(url_for(".page", play_id=play_id), 303)


def ask_for_source_again(game: Game[Any], play_id: str) -> ResponseReturnValue:
    return page(game, play_id, CodeForm().answer.data, STALE), 400
