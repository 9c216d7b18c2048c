"""Wordle's own page: the player's statistics."""

from datetime import date
from typing import Any

from flask import Blueprint, render_template

from app.engine.game import Game
from app.engine.games.wordle.marks import MARK_NAMES, Mark
from app.engine.games.wordle.statistics import Played, statistics
from app.extensions import database
from app.play.today import day_of
from app.store.queries import history
from app.store.queries.plays import Status
from app.web.identity import current_player
from app.web.languages.current import translate


def add_pages(blueprint: Blueprint) -> None:
    blueprint.get("/stats")(stats)
    blueprint.add_app_template_global(mark_names)


def mark_names() -> dict[Mark, str]:
    """Translate what screen readers call the marks, once for all of a page's tiles and keys."""
    return {mark: translate(name) for mark, name in MARK_NAMES.items()}


def stats(game: Game[Any]) -> str:
    with database().read() as connection:
        ended = history.ended(connection, current_player(), game.slug)
    games = [
        Played(
            won=play.status is Status.WON,
            guesses=play.move_count,
            day=day_of(play.occasion) if play.occasion else None,
        )
        for play in ended
    ]
    return render_template(
        "play/wordle/stats.html", game=game, stats=statistics(games, date.today())
    )
