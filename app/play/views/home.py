"""The home page: every game and puzzle, the player's unfinished plays, and their personal bests."""

from datetime import date

from flask import Blueprint, current_app, render_template

from app.engine.catalog import BY_GRADE, FACTS, GAMES, LOGIC, SHELVES, TASKS, TOPICS
from app.engine.modes.arcade import ARCADE
from app.extensions import database
from app.play import resuming
from app.play.bests import bests_of
from app.play.today import today_of
from app.play.words import own_words
from app.web.identity import current_player
from app.web.urls import shareable_url

blueprint = Blueprint("home", __name__)

MAX_UNFINISHED = 50


@blueprint.get("/")
def index() -> str:
    player = current_player()
    with database().read() as connection:
        bests = bests_of(connection, player)
        unfinished = resuming.unfinished(connection, player, limit=MAX_UNFINISHED)
        today = today_of(connection, player)
    return render_template(
        "play/home.html",
        games=GAMES,
        arcade=ARCADE,
        logic=LOGIC,
        daily_puzzle=LOGIC[date.today().toordinal() % len(LOGIC)],
        today=today,
        own_words=own_words(),
        by_grade=BY_GRADE,
        topics=(FACTS, *TOPICS),
        shelves=SHELVES,
        tasks=TASKS,
        bests=bests,
        unfinished=unfinished,
        address=shareable_url("home.index") if current_app.config["NETWORK_URL"] else None,
    )
