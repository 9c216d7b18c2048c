"""A blueprint for each game in the catalog, the flow that they share, and the home page."""

from flask import Flask

from app.engine.catalog import CATALOG
from app.play.access import AccessRule
from app.play.tasks import views as tasks
from app.play.views import higher_lower, home, problems, review, wordle, workbench
from app.play.views.games import PlayId, game_blueprint
from app.play.words import WordLists

__all__ = ["init_app"]

OWN_PAGES = {"higher-lower": higher_lower.add_pages, "wordle": wordle.add_pages}


def init_app(app: Flask, *, access: AccessRule) -> None:
    app.extensions["play_access"] = access
    app.extensions["word_lists"] = WordLists()
    app.url_map.converters["play"] = PlayId
    app.register_blueprint(home.blueprint)
    app.jinja_env.globals["catalog"] = CATALOG
    for game in CATALOG.values():
        blueprint = game_blueprint(game)
        review.add_pages(blueprint)
        if game.problems:
            problems.add_pages(blueprint)
        if game.workbench:
            workbench.add_pages(blueprint)
        if game.homework:
            tasks.add_start_page(app, game, game.homework.of)
            tasks.add_pages(blueprint)
        if add_pages := OWN_PAGES.get(game.slug):
            add_pages(blueprint)
        app.register_blueprint(blueprint)
