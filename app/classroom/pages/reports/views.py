"""Reports by activity and by student, and the gradebook."""

from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.activities.ways import way_of
from app.classroom.logic.results import findings
from app.classroom.logic.results.by_question import by_question
from app.classroom.logic.results.gradebook import gradebook_of, gradebook_rows
from app.classroom.logic.results.questions import deals_for, with_questions
from app.classroom.logic.results.standings import results_of
from app.classroom.pages.reports.forms import DatesForm, dates_asked_for
from app.classroom.shared.guard import own_activity, own_class, own_student
from app.classroom.shared.responses import form_page, go_to, spreadsheet
from app.engine.catalog import ASKING, CATALOG, SKILLS
from app.engine.grading import average
from app.engine.grouping import grouped
from app.engine.messages import _
from app.engine.settings import describe
from app.extensions import database
from app.play import records
from app.store.queries import activities, history, results, students
from app.web.confirming import asks_first

blueprint = Blueprint("reports", __name__)

MAX_OWN_GAMES = 10


@blueprint.get("/activities/<activity_id>/report")
def activity(activity_id: str) -> str:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        counts, found = results_of(connection, activity)
        game, is_generated = CATALOG[activity.game], any(each.skill in SKILLS for each in counts)
        # A generated question is told apart by its play's deal, and any other by its move's data.
        with_data = game in ASKING and not is_generated
        answers = results.answers(connection, [activity_id], with_data=with_data)
        answers = with_questions(connection, answers, deals := deals_for(connection, answers))
        questions = by_question(connection, activity, answers)
        shared = None if activity.is_open else way_of(activity).shared_play(connection)
    typed = [each for each in answers if each.typed]
    return render_template(
        "classroom/report.html",
        game=game,
        class_=class_,
        activity=activity,
        settings_label=describe(game.activity_settings, activity.settings),
        standings=found,
        average=average([each.mark for each in found]),
        skills=findings.skills(counts),
        mistakes=findings.mistakes(typed),
        names={each.student_id: each.name for each in found},
        questions=questions,
        facts=findings.fact_map(answers),
        missed=findings.most_missed(answers, deals),
        answers=grouped(typed, lambda each: each.student_id),
        left_unsolved=shared and game.reveal(shared.state),
    )


@blueprint.post("/activities/<activity_id>/rulings")
def rule(activity_id: str) -> ResponseReturnValue:
    """Accept a wrong answer to one of a set's questions, for all who gave it, or undo that."""
    accept = "undo" not in request.form
    answer_id = request.form.get("accept" if accept else "undo", "")
    with database().write() as connection:
        _, activity = own_activity(connection, activity_id)
        answers = results.answers(connection, [activity_id], with_data=True)
        questions = by_question(connection, activity, answers)
        numbers = {answer.answer_id: each.number for each in questions for answer in each.answers}
        number = numbers.get(answer_id) or abort(404)
        way_of(activity).rule(connection, answer_id, accept=accept)
    return go_to(".activity", activity_id=activity_id, _anchor=f"q{number}")


@blueprint.get("/students/<student_id>")
def student(student_id: str) -> ResponseReturnValue:
    with database().read() as connection:
        class_, student = own_student(connection, student_id)
        form = dates_asked_for(connection, class_.id, request.args)
        chosen = activities.on_days(connection, class_.id, *form.days)
        given = results.answers(connection, [each.id for each in chosen], student_id)
        answers = [each for each in given if each.typed]
        answers = with_questions(connection, answers, deals_for(connection, answers))
        shown = {
            "book": gradebook_of(connection, chosen, [student]),
            "answers": grouped(answers, lambda each: each.activity_id),
            "mistakes": findings.mistakes(answers),
            "own_games": history.latest(connection, student_id, limit=MAX_OWN_GAMES),
            "facts": records.facts_of(connection, student_id),
        }
    return form_page("classroom/student.html", form, class_=class_, student=student, **shown)


@blueprint.get("/classes/<class_id>/gradebook")
@blueprint.get("/classes/<class_id>/gradebook.<any(csv, xlsx):kind>")
def marks(class_id: str, kind: str | None = None) -> ResponseReturnValue:
    """Show the gradebook, or send it as a file. With no dates, a file has all days."""
    with database().read() as connection:
        class_, query = own_class(connection, class_id), request.args
        form = DatesForm(query) if kind else dates_asked_for(connection, class_id, query)
        chosen = activities.on_days(connection, class_id, *form.days)
        book = gradebook_of(connection, chosen, students.in_class(connection, class_id))
    if kind is None or form.errors:
        return form_page("classroom/gradebook.html", form, class_=class_, book=book)
    return spreadsheet(book.table(), _("{class_name} marks", class_name=class_.name), kind)


def about_missing(connection: Connection, class_id: str) -> dict[str, Any]:
    """Find whose averages would change if missing work counted in the older activities too."""
    class_, members = own_class(connection, class_id), students.in_class(connection, class_id)
    as_set = activities.on_days(connection, class_id)
    counting = [each._replace(counts_missing=True) for each in as_set]
    before, after = (gradebook_rows(connection, each, members) for each in (as_set, counting))
    pairs = zip(before, after, strict=True)
    return {"class_": class_, "changed": [(a, b) for a, b in pairs if a.missing != b.missing]}


@blueprint.route("/classes/<class_id>/missing", methods=["GET", "POST"])
@asks_first("classroom/count-missing.html", about_missing)
def count_missing(class_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        activities.count_missing_in(connection, own_class(connection, class_id).id)
    return go_to(".marks", class_id=class_id, done="saved")
