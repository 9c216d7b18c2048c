"""The page on which a teacher finds skills, sees samples of them, and ticks some to set or print.

It is one form, sent by GET, so what is ticked lasts from grade to grade and from search to search.
"""

from typing import Any

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.classroom.pages.planning import blueprint
from app.classroom.shared.guard import own_activity, own_class
from app.classroom.shared.responses import go_to
from app.engine.catalog import BY_GRADE, SKILLS
from app.engine.curriculum.quiz import ROUNDS, samples
from app.engine.curriculum.standards import STANDARDS
from app.engine.errors import BadInput
from app.engine.modes.arcade import ARCADE
from app.engine.quiz.quiz import SHEET_LENGTH
from app.engine.quiz.rules import MAX_ROUNDS
from app.engine.settings import skill_list
from app.extensions import database
from app.play.finding import find
from app.store.queries import rows
from app.web.languages.current import spelling

CARRIED = ("chosen", "pace", "then")
"""What a link can say besides the skills, and the form passes on: the students that the work is
for, whether it is live, and whether an activity is being repeated and not edited."""


@blueprint.get("/skills")
@blueprint.get("/classes/<class_id>/find-skills")
@blueprint.get("/activities/<activity_id>/find-skills")
def finder(class_id: str = "", activity_id: str = "") -> ResponseReturnValue:
    """Find skills to print, or to set for a class, or to put in an activity that there is."""
    args, which, class_, error = request.args, skill_list(BY_GRADE.settings), None, None
    assert which, "that quiz chooses skills"
    with database().read() as connection:
        if activity_id:
            class_, _activity = own_activity(connection, activity_id)
        elif class_id:
            class_ = own_class(connection, class_id)
    ticked = which.known(args.getlist("skills"))
    if "do" in args:
        try:
            return onward(which.read(ticked, spelling()), class_id, activity_id)
        except BadInput as refusal:
            error = refusal.message
    # Only a grade's button and a search change what is listed.
    grade, query = args.get("grade", ""), args.get("q", "")
    if "do" in args or "sample" in args or not (grade or query.strip()):
        grade, query = args.get("last_grade", ""), args.get("last_q", "")
    found = find(grade, query, class_.grade if class_ else None)
    sampled = [SKILLS[key].skill for key in which.known(args.getlist("sample")[:1])]
    shown = {each.id for each in found.skills}
    return render_template(
        "finder/teacher.html",
        class_=class_,
        activity_id=activity_id,
        found=found,
        error=error,
        ticked=ticked,
        elsewhere={key: which.names[key] for key in ticked if key not in shown},
        carried={name: args.getlist(name) for name in CARRIED},
        arcade=ARCADE.get(args.get("pace", "")),
        samples={each.id: list(map(each.exercise, samples(each))) for each in sampled},
    ), 422 if error or found.error else 200


def onward(skills: list[str], class_id: str, activity_id: str) -> Response:
    """Go to the form that the pressed button names. It asks each skill once, as far as it can."""
    args, enough = request.args, max(len(skills), ROUNDS)
    if activity_id:
        form = "copy" if args.get("then") == "copy" else "edit"
        return go_to(f"teacher.activities.{form}", activity_id=activity_id, skills=skills)
    quiz: dict[str, Any] = {"slug": BY_GRADE.slug, "skills": skills}
    if args["do"] == "print" or not class_id:
        return go_to("teacher.printing.options", **quiz, questions=min(enough, SHEET_LENGTH.high))
    return go_to(
        "teacher.activities.new",
        class_id=class_id,
        **quiz,
        rounds=min(enough, MAX_ROUNDS),
        pace="live"
        if args["do"] == "live"
        else args["pace"]
        if args.get("pace") in ARCADE
        else None,
        chosen=args.getlist("chosen"),
        batch=rows.new_id(),  # in the URL, so that the form is the same one after Back
    )


@blueprint.app_template_global()
def finder_url(skills: list[str]) -> str:
    """Link from a form's list of skills to a finder. A teacher's leads back to that form."""
    if "teacher" not in request.blueprints:
        return url_for("finder.page")
    ids, sent = request.view_args or {}, request.values
    query: dict[str, Any] = {"grade": None, "skills": skills}
    if skills:
        query["grade"] = STANDARDS[SKILLS[skills[0]].skill.standard].grade
    if repeated := request.form.get("replaces"):
        query |= {"activity_id": repeated, "then": "copy"}
    elif "activity_id" in ids:
        is_copy = request.endpoint == "teacher.activities.copy"
        query |= {"activity_id": ids["activity_id"], "then": "copy" if is_copy else None}
    elif "class_id" in ids:
        query |= {"class_id": ids["class_id"], "chosen": sent.getlist("chosen")}
        query["pace"] = sent.get("pace")
    return url_for("teacher.activities.finder", **query)
