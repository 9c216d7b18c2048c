"""What a task's editor asks of the server: saving code, marking a Check, and hints."""

from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.coding.coding_task import CodingTask
from app.engine.coding.parsing import pasted
from app.engine.coding.report import read_report
from app.engine.errors import BadInput
from app.extensions import database
from app.play.editor import responses
from app.play.editor.forms import CheckForm
from app.play.tasks import checks, work
from app.play.views.loading import find, load, look_at
from app.play.views.playing import render_play
from app.store.queries import drafts, hand_ins, plays
from app.store.queries.drafts import Draft
from app.web.fragments import wants_fragment
from app.web.identity import visitors_address
from app.web.load import heavy


def add_pages(blueprint: Blueprint) -> None:
    blueprint.get("/<play:play_id>/draft")(latest)
    blueprint.post("/<play:play_id>/draft")(save)
    blueprint.get("/<play:play_id>/versions")(versions)
    blueprint.post("/<play:play_id>/check")(check)
    blueprint.post("/<play:play_id>/hint")(hint)


def own_draft(connection: Connection, game: CodingTask[Any], play_id: str) -> Draft:
    row, _ = find(connection, game, play_id, to_move=True)
    return drafts.of_play(connection, row.id)


def latest(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        return responses.latest(own_draft(connection, game, play_id))


def save(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    """Save the editor's code, even when the task is closed or over. It earns nothing."""
    return responses.save(lambda connection: own_draft(connection, game, play_id))


@heavy("GET")
def versions(game: CodingTask[Any], play_id: str) -> str:
    with database().read() as connection:
        draft = own_draft(connection, game, play_id)
        sources = hand_ins.sources(connection, play_id)
        return responses.earlier_versions(connection, draft.id, sources)


@heavy("POST")
def check(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    """Mark the results that the page got from the student's code, and send the new stage."""
    form = CheckForm()
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=True)
    try:
        report = read_report(pasted(form.source.data or ""), form.report.data or "")
        judged = checks.judge(game, play.state, report)
        with database().write() as connection:
            play = load(connection, game, play_id, to_move=True)
            checks.save(connection, game, play, judged, visitors_address())
    except (BadInput, work.TooMuchPasted) as error:
        return responses.refusal(error)
    return render_play(game, look_at(game, play_id))


def hint(game: CodingTask[Any], play_id: str) -> ResponseReturnValue:
    """Show the hint with this number, if it is the next. So a double tap shows only one."""
    with database().write() as connection:
        row, _ = find(connection, game, play_id, to_move=True)
        draft, wanted = drafts.of_play(connection, play_id), request.form.get("hint", type=int)
        if wanted == draft.hints_used + 1 <= len(game.editing.hints):
            drafts.change(connection, draft, hints_used=wanted)
            plays.announce(connection, row)
    if wants_fragment():
        return render_play(game, look_at(game, play_id))
    return redirect(url_for(".play_page", play_id=play_id, _anchor="hints"), 303)
