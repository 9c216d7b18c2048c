"""Registers the home page, and a blueprint for each game in the catalog."""

from flask import Flask
from flask.typing import BeforeRequestCallable

from app.engine.catalog import ASKING, CATALOG, PUBLIC, RACED, TASK_FOR, TASKS
from app.play import filters, questions
from app.play.access import AccessRule
from app.play.editor import views as editor
from app.play.flow import OverLimit
from app.play.labels import title_for
from app.play.rewards import showing as rewards
from app.play.tasks import views as tasks
from app.play.views import (
    finder,
    higher_lower,
    home,
    me,
    own_questions,
    placement,
    problems,
    progress,
    start,
    wordle,
    workbench,
)
from app.play.views.blueprint import PlayId, game_blueprint, given
from app.play.views.refusing import over_limit_page
from app.play.words import WordListCache

OWN_PAGES = {
    "higher-lower": higher_lower.add_pages,
    "own-questions": own_questions.add_pages,
    "placement": placement.add_pages,
    "wordle": wordle.add_pages,
}
"""The games that have pages besides a play's, each with the function that adds them."""


def init_app(
    app: Flask,
    *,
    access: AccessRule,
    open_room: start.OpenRoom,
    before_workbench: BeforeRequestCallable,
) -> None:
    app.extensions.update(play_access=access, word_lists=WordListCache())
    app.register_error_handler(OverLimit, over_limit_page)
    app.url_map.converters["play"] = PlayId
    app.register_blueprint(home.blueprint)
    app.register_blueprint(progress.blueprint)
    app.register_blueprint(me.blueprint)
    app.register_blueprint(editor.blueprint)
    app.jinja_env.globals.update(catalog=CATALOG, public=PUBLIC, asking=ASKING, task_for=TASK_FOR)
    app.add_template_global(title_for)
    finder.init_app(app)
    questions.add_filters(app)
    filters.init_app(app)
    rewards.init_app(app)
    start_or_race = given(start.start, open_room=open_room)
    for game in (each for each in CATALOG.values() if each not in TASKS):
        blueprint = game_blueprint(game)
        if game.slug in PUBLIC:
            blueprint.get("/")(start.start_page)
            blueprint.post("/")(start_or_race if game in RACED else start.start)
        if game.problems:
            problems.add_pages(blueprint)
        if game.workbench:
            workbench.add_pages(blueprint).before_request(before_workbench)
        if add_pages := OWN_PAGES.get(game.slug):
            add_pages(blueprint)
        app.register_blueprint(blueprint)
    tasks.init_app(app)
