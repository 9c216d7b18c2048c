"""Registers the classroom's pages on the app."""

from flask import Blueprint, Flask

from app.classroom.activities import editing_views as editing
from app.classroom.activities import views as activities
from app.classroom.activities.forms import main_settings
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
from app.classroom.printing import views as printing
from app.classroom.reports import views as reports
from app.classroom.rosters import views as rosters
from app.classroom.rounds import call_views as call
from app.classroom.rounds import host_views as host
from app.classroom.rounds import student_views as live_round
from app.classroom.sets import editor_views as set_editor
from app.classroom.sets import import_views as set_import
from app.classroom.sets import menus
from app.classroom.sets import views as sets
from app.classroom.supports import views as supports
from app.classroom.teachers import owner_views as owner
from app.classroom.teachers import views as account
from app.classroom.units import views as units
from app.engine.settings import secrets_in

FOR_TEACHERS = (
    *(classes, students, rosters, supports),
    *(activities, editing, units, boards, host, printing),
    *(sets, set_editor, set_import),
    *(reports, mastery, marks, marking, code),
)


def init_app(app: Flask) -> None:
    app.add_template_global(secrets_in)
    app.add_template_global(main_settings)
    for menu in (menus.set_options, menus.set_picks, menus.problem_options):
        app.add_template_global(menu)
    for module in (account, join, lesson, live_round, call):
        app.register_blueprint(module.blueprint)
    # Guarded as one, so that a new page can't be left open.
    teacher = Blueprint("teacher", __name__, url_prefix="/teacher")
    teacher.before_request(require_teacher)
    for module in FOR_TEACHERS:
        teacher.register_blueprint(module.blueprint)
    teacher.register_blueprint(owner.blueprint)
    app.register_blueprint(teacher)
