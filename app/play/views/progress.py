"""My progress: a player's skills and facts, and the practice that follows from them."""

from collections import defaultdict
from datetime import date

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.catalog import PRACTICE, SKILLS
from app.engine.mastery.states import SkillState
from app.extensions import database
from app.play import dealing, records
from app.play.bests import bests_of
from app.play.today import today_of
from app.play.views.start import begin
from app.store.queries import history
from app.web.identity import ensure_player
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
    skills = defaultdict(list)
    for key, (game, skill) in SKILLS.items():
        skills[game].append((skill.name, record.state(key, today), record.is_weak(key)))
    tried = {SKILLS[key].game for key in record.skills}
    states = [record.state(key, today) for key in record.skills]
    return render_template(
        "play/progress.html",
        skills=skills,
        begun=[game for game in skills if game in tried],
        others=[game for game in skills if game not in tried],
        counts={state.value: states.count(state) for state in SkillState},
        facts=facts,
        today=done,
        is_practicing=is_practicing,
        bests=bests,
    )


@blueprint.post("")
@heavy("POST")
def practice() -> ResponseReturnValue:
    """Go on with the player's unfinished practice, or else deal one."""
    player = ensure_player()
    with database().read() as connection:
        if play_id := unfinished_practice(connection, player):
            return redirect(url_for(f"{PRACTICE.slug}.play_page", play_id=play_id), 303)
        dealt = dealing.deal(connection, PRACTICE, dealing.draw_number(), {}, for_player=player)
    return begin(dealt)


def unfinished_practice(connection: Connection, player: str) -> str | None:
    slug = PRACTICE.slug
    found = history.unfinished(connection, player, limit=1, even_untouched=[slug], game=slug)
    return found[0].id if found else None
