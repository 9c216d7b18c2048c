"""A play's page, making a move in it, and giving up."""

import time
from typing import Any

from flask import Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.messages import Text
from app.extensions import database
from app.play import flow
from app.play.context import context_for
from app.play.forms import MoveForm
from app.play.screen import Screen, screen
from app.play.views.loading import ScreenMaker, load, look_at
from app.play.views.refusing import refused
from app.web.errors import STALE
from app.web.fragments import FRAGMENT, current_reader, wants_fragment
from app.web.identity import ensure_player


def play_page(game: Game[Any], play_id: str, gather: ScreenMaker) -> ResponseReturnValue:
    shown = look_at(game, play_id, gather)
    if shown.pushed and shown.pushed.is_unchanged:
        return "", 304
    return render_play(game, shown, late=request.args.get("late", type=int) == shown.turn)


def move(game: Game[Any], play_id: str) -> ResponseReturnValue:
    form = MoveForm()
    sent = flow.Submission(ensure_player(), form.typed(), form.turn.data, form.board_number.data)
    try:
        with database().write() as connection:
            play = load(connection, game, play_id, to_move=True)
            play = flow.answer(connection, play, sent, context_for(connection, game))
            # Gathered in the same transaction, to spare a move a second load and replay.
            shown = screen(connection, play) if wants_fragment() else None
    except BadInput as error:
        page = render_play(game, look_at(game, play_id), sent=form, error=error.message)
        return refused(page, error)
    except flow.OutOfTurn:
        return after_late_move(game, look_at(game, play_id))
    if shown:  # the script needs no redirect, as it leaves no page to reload
        return render_play(game, shown)
    return redirect(url_for(".play_page", play_id=play_id), 303)


def after_late_move(game: Game[Any], shown: Screen) -> ResponseReturnValue:
    if wants_fragment():
        return render_play(game, shown, late=True)
    return redirect(url_for(".play_page", play_id=shown.id, late=shown.turn), 303)


def give_up(game: Game[Any], play_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        flow.give_up(connection, load(connection, game, play_id, to_move=True))
    return redirect(url_for(".play_page", play_id=play_id), 303)


def ask_again(game: Game[Any], play_id: str) -> ResponseReturnValue:
    shown, form = look_at(game, play_id), MoveForm()
    sent = form if form.turn.data == shown.turn else None
    return render_play(game, shown, sent=sent, error=STALE), 400


def render_play(
    game: Game[Any],
    shown: Screen,
    *,
    sent: MoveForm | None = None,
    error: Text | None = None,
    late: bool = False,
) -> Response:
    fragment = wants_fragment()
    page = render_template(
        f"play/{game.layout}/play.html",
        game=game,
        play=shown,
        view=shown.view,
        typed=sent.answer.data if sent else "",
        sent=sent.data if sent else {},
        error=error,
        late=late,
        now=time.time(),
        fragment=fragment,
        reader=current_reader(),
    )
    return Response(page, headers={FRAGMENT: "1"} if fragment else {})
