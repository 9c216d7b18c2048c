"""A game's start page, and starting a play from it."""

from collections.abc import Callable
from typing import Any, cast

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.engine.catalog import RACED
from app.engine.errors import BadInput, BadSetting
from app.engine.game import Game
from app.engine.messages import Text
from app.engine.settings import Settings, as_query, complete, skill_list
from app.extensions import database
from app.play import dealing, resuming
from app.play.bests import bests_of
from app.play.forms import StartForm, start_form
from app.play.labels import title_for
from app.play.views.refusing import refused
from app.play.words import own_words
from app.store.queries.plays import PlayRow
from app.web.errors import STALE
from app.web.identity import current_student, ensure_player, renew_cookie
from app.web.load import heavy

OpenRoom = Callable[[Game[Any], Settings], ResponseReturnValue]
"""Makes a room, and leads to it. `create_app` supplies it."""


def start_page(game: Game[Any]) -> ResponseReturnValue:
    if (which := skill_list(game.settings)) and which.name not in request.args:
        return redirect(url_for("finder.page", grade=request.args.get("grade")), 303)
    # A link means the same game to everybody, so only a bare page suits its reader.
    form = start_form(game)(request.args or MultiDict(own_words()))
    for field in (form.number, *form.setting_fields):
        field.validate(form)  # a damaged link says so at once
    return render_start(game, form)


@heavy("POST")
def start(game: Game[Any], open_room: OpenRoom | None = None) -> ResponseReturnValue:
    form = start_form(game)(request.form)
    if not form.validate():
        return render_start(game, form), 422
    try:
        if game.quiz and request.form.get("arcade"):
            query: dict[str, Any] = as_query(game.settings, form.chosen)
            return redirect(url_for("arcade_rooms.start_page", quiz=game.slug, **query), 303)
        if open_room and request.form.get("race"):
            return open_room(game, complete(game.settings, form.chosen))
        with database().read() as connection:
            dealt = dealing.deal_as_chosen(
                connection, game, form.number.data, form.chosen, ensure_player()
            )
        if student := current_student():
            dealt = dealing.with_extra_time(dealt, student.time_factor)
        return begin(dealt)
    except BadSetting as error:
        form[error.name].errors = [cast(str, error.message)]
        return render_start(game, form), 422
    except BadInput as error:
        return refused(render_start(game, form, error=error.message), error)


def render_start(game: Game[Any], form: StartForm, error: Text | None = None) -> str:
    player = ensure_player()  # now, so that the id and the CSRF secret share one cookie
    with database().read() as connection:
        bests = bests_of(connection, player, like=form.chosen)
        unfinished = resuming.unfinished(connection, player, limit=1, slug=game.slug)
    return render_template(
        [f"play/{game.slug}/start.html", f"play/{game.layout}/start.html", "play/start.html"],
        game=game,
        title=title_for(game, form.chosen),
        form=form,
        error=error,
        can_be_raced=game in RACED,
        bests=bests.get(game),
        unfinished=unfinished,
    )


def ask_again(game: Game[Any]) -> ResponseReturnValue:
    return render_start(game, start_form(game)(request.form), error=STALE), 400


def begin(dealt: PlayRow) -> ResponseReturnValue:
    """Store a dealt play as that of whoever is asking, and go to it."""
    with database().write() as connection:
        # The player is looked up in here, so that a student can't be removed meanwhile.
        play_id = dealing.start(connection, dealt, ensure_player())
    renew_cookie()
    once = None if play_id == dealt.id else 1  # with which the page says that they had one already
    return redirect(url_for(f"{dealt.game}.play_page", play_id=play_id, once=once), 303)
