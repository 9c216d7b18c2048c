"""Registers the classroom's pages on the app."""

from flask import Blueprint, Flask

from app.classroom import planning
from app.classroom.boards import views as boards
from app.classroom.guard import require_teacher
from app.classroom.lesson import views as lesson
from app.classroom.managing import class_views as classes
from app.classroom.managing import student_views as students
from app.classroom.marking import cell_views as marks
from app.classroom.marking import class_views as code
from app.classroom.marking import views as marking
from app.classroom.mastery import views as mastery
from app.classroom.people import views as join
from app.classroom.planning import changing_views, setting_views  # noqa: F401  (their routes)
from app.classroom.printing import views as printing
from app.classroom.reports import views as reports
from app.classroom.rosters import views as rosters
from app.classroom.rounds import call_views as call
from app.classroom.rounds import host_views as host
from app.classroom.sets import editor_views as set_editor
from app.classroom.sets import import_views as set_import
from app.classroom.sets import views as sets
from app.classroom.supports import views as supports
from app.classroom.teachers import owner_views as owner
from app.classroom.teachers import views as account
from app.engine.modes.settings import is_live
from app.engine.settings import secrets_in
from app.files.tables import column_letter
from app.store.queries.rows import new_id
from app.together.lockstep import views as live_round
from app.web.urls import shareable_url

FOR_TEACHERS = (
    *(owner, classes, students, rosters, supports),
    *(planning, boards, host, printing),
    *(sets, set_editor, set_import),
    *(reports, mastery, marks, marking, code),
)


def init_app(app: Flask) -> None:
    for function in (secrets_in, new_id, shareable_url):
        app.add_template_global(function)
    app.add_template_filter(column_letter)
    app.add_template_test(is_live, "live")
    for module in (account, join, lesson, live_round, call):
        app.register_blueprint(module.blueprint)
    # Guarded as one, so that a new page can't be left open.
    teacher = Blueprint("teacher", __name__, url_prefix="/teacher")
    teacher.before_request(require_teacher)
    for module in FOR_TEACHERS:
        teacher.register_blueprint(module.blueprint)
    teacher.register_blueprint(boards.unit_blueprint)
    app.register_blueprint(teacher)
