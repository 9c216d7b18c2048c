"""The classroom's pages. Those that need a teacher load their rows through `guard`."""

from flask import Blueprint, Flask

from app.classroom.views import (
    account,
    activities,
    boards,
    classes,
    join,
    lesson,
    marking,
    reports,
    rosters,
    students,
    worksheets,
)
from app.classroom.views.guard import require_teacher
from app.engine.settings import secrets_in

FOR_TEACHERS = (classes, students, rosters, activities, boards, reports, marking, worksheets)


def init_app(app: Flask) -> None:
    app.add_template_global(secrets_in)
    for module in (account, join, lesson):
        app.register_blueprint(module.blueprint)
    # Guarded as one, so that a new page can't be left open.
    teacher = Blueprint("teacher", __name__, url_prefix="/teacher")
    teacher.before_request(require_teacher)
    for module in FOR_TEACHERS:
        teacher.register_blueprint(module.blueprint)
    app.register_blueprint(teacher)
