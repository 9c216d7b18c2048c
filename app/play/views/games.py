"""The pages that every game has: start, play, move and give up."""

from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.routing import BaseConverter

from app.engine.errors import BadInput, BadSetting
from app.engine.game import Game
from app.extensions import database
from app.play import flow
from app.play.bests import bests
from app.play.context import context
from app.play.forms import CodeForm, MoveForm, StartForm, start_form
from app.play.screen import Screen, screen, version
from app.play.views.loading import find, load, look_at, opened
from app.store import history
from app.web.errors import STALE, on_stale_form
from app.web.identity import ensure_player, renew_cookie

FRAGMENT = "Recess-Fragment"
"""The header with which the page's script asks for the stage alone, and by which it knows it."""

TOO_MANY = f"You can start {flow.STARTS_A_MINUTE} games a minute. Wait a moment, then try again."
RETRY_AFTER = {"Retry-After": "60"}


class PlayId(BaseConverter):
    """Only what an id can be, so that a game's other pages are never taken for one."""

    regex = f"[0-9a-f]{{{2 * flow.ID_BYTES}}}"


def game_blueprint(game: Game[Any]) -> Blueprint:
    blueprint = Blueprint(game.slug, __name__, url_prefix=f"/{game.slug}")
    blueprint.get("/")(start_page)
    blueprint.post("/")(start)
    blueprint.get("/<play:play_id>")(play_page)
    blueprint.post("/<play:play_id>")(move)
    blueprint.post("/<play:play_id>/give-up")(give_up)
    on_stale_form(blueprint, ask_again)

    @blueprint.url_value_preprocessor
    def pass_the_game(endpoint: str | None, values: dict[str, Any] | None) -> None:
        assert values is not None, "a blueprint's own routes have matched"
        values["game"] = game

    return blueprint


def start_page(game: Game[Any]) -> ResponseReturnValue:
    form = start_form(game)(request.args)
    for field in (form.number, *form.setting_fields):
        field.validate(form)  # a damaged link says so at once
    return render_start(game, form)


def start(game: Game[Any]) -> ResponseReturnValue:
    form = start_form(game)(request.form)
    if not form.validate():
        return render_start(game, form), 422
    try:
        with database().write() as connection:
            player = ensure_player()  # in here, so that a student can't be removed meanwhile
            number, today = form.number.data, context(connection)
            play_id = flow.start(connection, game, player, number, form.chosen, today)
    except BadSetting as error:
        form[error.name].errors = [str(error)]
        return render_start(game, form), 422
    except flow.AlreadyDealt as dealt:
        return redirect(url_for(".play_page", play_id=dealt.play_id, once=1), 303)
    except flow.TooManyStarts:
        return render_start(game, form, error=TOO_MANY), 429, RETRY_AFTER
    renew_cookie()
    return redirect(url_for(".play_page", play_id=play_id), 303)


def play_page(game: Game[Any], play_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        row, access = find(connection, game, play_id, to_move=False)
        if "If-None-Match" in request.headers:
            current = version(connection, game, flow.as_of_now(row), access)
            if current and request.if_none_match.contains_weak(current):
                return "", 304
        shown = screen(connection, opened(connection, game, row, access))
    return render_play(game, shown, late=request.args.get("late", type=int) == shown.turn)


def move(game: Game[Any], play_id: str) -> ResponseReturnValue:
    form = CodeForm() if game.homework else MoveForm()
    player, late = ensure_player(), False
    try:
        with database().write() as connection:
            play = load(connection, game, play_id, to_move=True)
            aimed_at = {"turn": form.turn.data, "board_number": form.board_number.data}
            play = flow.answer(
                connection, play, player, form.typed(), context(connection), **aimed_at
            )
    except BadInput as error:
        return render_play(game, look_at(game, play_id, play), 422, sent=form, error=str(error))
    except flow.OutOfTurn:
        late = True
        if game.homework and not play.over:  # the work is as good for the next turn
            return render_play(game, look_at(game, play_id, play), sent=form, late=True)
    if FRAGMENT in request.headers:  # the script needs no redirect, as it leaves no page to reload
        return render_play(game, look_at(game, play_id, play), late=late)
    turn = play.turn_of(player) if late else None
    return redirect(url_for(".play_page", play_id=play_id, late=turn), 303)


def give_up(game: Game[Any], play_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        flow.give_up(connection, load(connection, game, play_id, to_move=True))
    return redirect(url_for(".play_page", play_id=play_id), 303)


def ask_again(game: Game[Any], play_id: str | None = None) -> ResponseReturnValue:
    if not play_id:
        return render_start(game, start_form(game)(request.form), error=STALE), 400
    shown, form = look_at(game, play_id), MoveForm()
    sent = form if form.turn.data == shown.turn or game.homework else None
    return render_play(game, shown, 400, sent=sent, error=STALE)


def render_start(game: Game[Any], form: StartForm, error: str | None = None) -> str:
    player = ensure_player()  # now, so that the id and the CSRF secret share one cookie
    with database().read() as connection:
        records = history.records(connection, player)
        unfinished = history.unfinished(connection, player, limit=1, game=game.slug)
    return render_template(
        "play/start.html",
        game=game,
        form=form,
        error=error,
        bests=bests(game, records),
        unfinished=unfinished,
    )


def render_play(
    game: Game[Any],
    shown: Screen,
    status: int = 200,
    *,
    sent: MoveForm | None = None,
    error: str | None = None,
    late: bool = False,
) -> Response:
    fragment = FRAGMENT in request.headers
    page = render_template(
        f"play/{game.family or game.slug}/play.html",
        game=game,
        play=shown,
        view=shown.view,
        typed=sent.answer.data if sent else "",
        cells=sent.cell.data if sent else [],
        error=error,
        late=late,
        fragment=fragment,
    )
    return Response(page, status, {FRAGMENT: "1"} if fragment else {})
