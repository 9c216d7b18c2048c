"""My progress: a player's level, skills and facts, and the practice that follows from them."""

import time
from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.catalog import PRACTICE, SYLLABUS
from app.engine.curriculum.domains import GRADES, STRANDS
from app.engine.curriculum.start import AGES
from app.engine.mastery.states import SkillState
from app.engine.messages import _
from app.engine.placement import Beginning
from app.engine.practice.needs import Needs
from app.extensions import database
from app.play import dealing, levels, records
from app.play.bests import bests_of
from app.play.skill_map import skill_map
from app.play.today import today_of
from app.play.views.start import begin
from app.store.queries import grades, history
from app.web.identity import ensure_player, renew_cookie
from app.web.load import heavy

blueprint = Blueprint("progress", __name__, url_prefix="/progress")


@blueprint.get("")
@heavy("GET")
def page() -> str:
    player, today = ensure_player(), date.today()
    with database().read() as connection:
        record, facts = records.skills_of(connection, player), records.facts_of(connection, player)
        bests, done = bests_of(connection, player), today_of(connection, player)
        is_practicing = bool(unfinished_practice(connection, player))
        start = levels.start_of(connection, player)
    states = [record.state(key, today) for key in record.skills]
    return render_template(
        "play/progress.html",
        start=start,
        beginnings=next_steps(Needs(SYLLABUS, record, start, today)),
        ages=AGES,
        shelves=skill_map(record, today),
        counts={state.value: states.count(state) for state in SkillState},
        facts=facts,
        today=done,
        is_practicing=is_practicing,
        bests=bests,
    )


def next_steps(needs: Needs) -> list[Beginning]:
    """List each level that was found, with the next skill that is new in its strand."""
    found = needs.start.levels
    return [
        Beginning(strand, found[strand], SYLLABUS.skills.get(next(needs.next_in(strand), "")))
        for strand in STRANDS
        if strand in found
    ]


@blueprint.post("")
@heavy("POST")
def practice() -> ResponseReturnValue:
    """Go on with the player's unfinished practice, or else deal one. They may say their grade."""
    player = ensure_player()
    if "grade" in request.form:
        save_grade()
    with database().read() as connection:
        if play_id := unfinished_practice(connection, player):
            return redirect(url_for(f"{PRACTICE.slug}.play_page", play_id=play_id), 303)
        dealt = dealing.deal(connection, PRACTICE, dealing.draw_number(), {}, for_player=player)
    return begin(dealt)


@blueprint.post("/grade")
def choose_grade() -> ResponseReturnValue:
    save_grade()
    return redirect(url_for(".page"), 303)


def save_grade() -> None:
    """Store the grade whose button was pressed."""
    if (grade := request.form.get("grade", type=int)) not in GRADES:
        abort(400, _("That is not one of the choices."))
    with database().write() as connection:
        grades.give(connection, ensure_player(), grade, time.time())
    renew_cookie()


def unfinished_practice(connection: Connection, player: str) -> str | None:
    slug = PRACTICE.slug
    found = history.unfinished(connection, player, limit=1, even_untouched=[slug], game=slug)
    return found[0].id if found else None
