"""Registers the home page, and a blueprint for each game in the catalog."""

from functools import partial, update_wrapper

from flask import Flask

from app.engine.catalog import ASKING, CATALOG, PUBLIC, RACED, TASKS
from app.play import questions
from app.play.access import AccessRule
from app.play.editor import views as editor
from app.play.tasks import views as tasks
from app.play.views import (
    higher_lower,
    home,
    own_questions,
    problems,
    progress,
    start,
    wordle,
    workbench,
)
from app.play.views.blueprint import PlayId, game_blueprint
from app.play.words import WordListCache

OWN_PAGES = {
    "higher-lower": higher_lower.add_pages,
    "own-questions": own_questions.add_pages,
    "wordle": wordle.add_pages,
}


def init_app(app: Flask, *, access: AccessRule, open_room: start.OpenRoom) -> None:
    app.extensions.update(play_access=access, play_screens={}, word_lists=WordListCache())
    app.url_map.converters["play"] = PlayId
    app.register_blueprint(home.blueprint)
    app.register_blueprint(progress.blueprint)
    app.register_blueprint(editor.blueprint)
    app.jinja_env.globals.update(catalog=CATALOG, public=PUBLIC, asking=ASKING)
    questions.add_filters(app)
    start_or_race = update_wrapper(partial(start.start, open_room=open_room), start.start)
    for game in (each for each in CATALOG.values() if each not in TASKS):
        blueprint = game_blueprint(game)
        if game.slug in PUBLIC:
            blueprint.get("/")(start.start_page)
            blueprint.post("/")(start_or_race if game in RACED else start.start)
        if game.problems:
            problems.add_pages(blueprint)
        if game.workbench:
            workbench.add_pages(blueprint)
        if add_pages := OWN_PAGES.get(game.slug):
            add_pages(blueprint)
        app.register_blueprint(blueprint)
    tasks.init_app(app)
