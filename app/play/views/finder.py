"""The page on which a student finds a skill, and what a skill's own page says about it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from flask import Blueprint, Flask, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine import finding
from app.engine.catalog import SKILLS
from app.engine.curriculum.domains import DOMAINS, GRADES, grade_name
from app.engine.curriculum.quiz import samples
from app.engine.curriculum.standards import STANDARDS
from app.engine.mastery.states import SkillRecord
from app.engine.quiz.question import Question
from app.engine.quiz.skill import EASY, Skill
from app.extensions import database
from app.play import levels, records
from app.play.finding import find
from app.play.views.progress import save_grade
from app.web.identity import current_player
from app.web.load import heavy

blueprint = Blueprint("finder", __name__)


class About(NamedTuple):
    """What a skill's page says about it."""

    skill: Skill
    example: Question
    before: Sequence[Skill]
    after: Sequence[Skill]


def init_app(app: Flask) -> None:
    app.register_blueprint(blueprint)
    app.jinja_env.globals.update(grades=GRADES, domains=DOMAINS, standards=STANDARDS)
    for each in (grade_name, about_skill):
        app.add_template_global(each)


def about_skill(skill_id: str) -> About:
    skill = SKILLS[skill_id].skill
    example = skill.exercise(samples(skill)[EASY]).question
    return About(skill, example, finding.before(skill), finding.after(skill))


@blueprint.get("/skills")
@heavy("GET")
def page() -> ResponseReturnValue:
    player = current_player()
    with database().read() as connection:
        record = records.skills_of(connection, player) if player else SkillRecord()
        own_grade = levels.grade_of(connection, player)
    found = find(request.args.get("grade", ""), request.args.get("q", ""), own_grade)
    shown = {"found": found, "own_grade": own_grade, "record": record, "today": date.today()}
    return render_template("finder/student.html", **shown), 422 if found.error else 200


@blueprint.post("/skills")
def choose_grade() -> ResponseReturnValue:
    """Remember a student's grade. Merely looking at one changes nothing."""
    save_grade()
    return redirect(url_for(".page"), 303)
