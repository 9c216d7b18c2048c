"""Wordle's own page: the player's statistics."""

from datetime import date
from typing import Any

from flask import Blueprint, render_template

from app.engine.game import Game
from app.engine.games.wordle.statistics import Played, statistics
from app.extensions import database
from app.play.today import day_of
from app.store.queries import history
from app.store.queries.plays import Status
from app.web.identity import current_player


def add_pages(blueprint: Blueprint) -> None:
    blueprint.get("/stats")(stats)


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
