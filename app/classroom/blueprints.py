"""Registers the classroom's pages on the app."""

from functools import cache

from flask import Blueprint, Flask

from app.classroom.logic.activities.titles import title_of
from app.classroom.logic.activities.ways import way_for, way_of
from app.classroom.logic.results.questions import by_play
from app.classroom.pages import hosting, joining, planning, printing, supports
from app.classroom.pages.boards import views as boards
from app.classroom.pages.lesson import call_views
from app.classroom.pages.lesson import views as lesson
from app.classroom.pages.managing import class_views, roster_views, student_views
from app.classroom.pages.marking import class_code_views, mark_views, student_code_views
from app.classroom.pages.planning import changing_views, setting_views  # noqa: F401  (their routes)
from app.classroom.pages.reports import level_views, mastery_views
from app.classroom.pages.reports import views as reports
from app.classroom.pages.sets import editor_views, import_views
from app.classroom.pages.sets import views as sets
from app.classroom.pages.teachers import owner_views
from app.classroom.pages.teachers import views as account
from app.classroom.shared.guard import require_teacher
from app.classroom.shared.notices import NOTICES
from app.engine.settings import secrets_in
from app.files.tables import column_letter
from app.store.queries.rows import new_id
from app.together.lockstep import views as live_round
from app.web.urls import TEACHERS_PAGES, shareable_url

FOR_TEACHERS = (
    *(owner_views, class_views, student_views, roster_views, supports),
    *(planning, boards, hosting, printing),
    *(sets, editor_views, import_views),
    *(reports, mastery_views, level_views, mark_views, student_code_views, class_code_views),
)


def init_app(app: Flask) -> None:
    for function in (secrets_in, new_id, shareable_url, way_for):
        app.add_template_global(function)
    app.jinja_env.globals["notices"] = NOTICES
    for each in (by_play, column_letter, title_of, way_of):
        app.add_template_filter(each)
    # For use in a loop, where "ignore missing" would search the disk each time.
    templates = cache(lambda: frozenset(app.jinja_env.list_templates()))
    app.add_template_test(lambda name: name in templates(), "template")
    for module in (account, joining, lesson, live_round, call_views):
        app.register_blueprint(module.blueprint)
    # Guarded as one, so that a new page can't be left open.
    teacher = Blueprint("teacher", __name__, url_prefix=TEACHERS_PAGES)
    teacher.before_request(require_teacher)
    for module in FOR_TEACHERS:
        teacher.register_blueprint(module.blueprint)
    teacher.register_blueprint(boards.unit_blueprint)
    app.register_blueprint(teacher)
