"""The page from which a teacher gives more minutes or another try."""

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import Field, StringField

from app.classroom.logic.activities import giving
from app.classroom.logic.activities.plans import MINUTES
from app.classroom.logic.results.standings import results_of
from app.classroom.shared.fields import BatchForm, ReadField, refuse, refusing
from app.classroom.shared.guard import SENDINGS, own_activity, student_in, this_form
from app.classroom.shared.responses import form_page, go_to
from app.engine.messages import _
from app.extensions import database
from app.store.queries import rows
from app.web.languages.current import spelling

blueprint = Blueprint("supports", __name__, url_prefix="/activities/<activity_id>")

USUAL_MINUTES = "5"


class MinutesForm(BatchForm):
    minutes = ReadField(_("Minutes to add"), lambda typed: MINUTES.read([typed], spelling()))
    student = StringField()
    """The button that was pressed: a student's id, or nothing for everyone. Enter sends none."""

    def validate_minutes(self, field: Field) -> None:
        if not (self.student.raw_data or field.errors):
            refuse(field, _("Now press the button for whoever should get these minutes."))


@blueprint.get("/help")
def page(activity_id: str, form: MinutesForm | None = None) -> ResponseReturnValue:
    with database().read() as connection:
        class_, activity = own_activity(connection, activity_id)
        started = [each for each in results_of(connection, activity).standings if each.attempts]
        shown = {"standings": started, "extendable": giving.clocks_by_student(connection, activity)}
    form = form or MinutesForm(MultiDict({"batch": rows.new_id(), "minutes": USUAL_MINUTES}))
    return form_page("classroom/help.html", form, class_=class_, activity=activity, **shown)


@blueprint.post("/minutes")
def give_minutes(activity_id: str) -> ResponseReturnValue:
    form = MinutesForm()
    if form.validate():
        with refusing(form, "minutes"), database().write() as connection:
            class_, activity = own_activity(connection, activity_id)
            student = form.student.data and student_in(connection, class_.id, form.student.data)
            if not activity.minutes:
                abort(409, _("This activity has no time limit now, so no minutes were given."))
            if not SENDINGS.spend(connection, this_form()):
                return go_to(".page", activity_id=activity_id, done="minutes-again")
            if student:
                giving.more_for_one(connection, activity, student, form.data["minutes"])
            else:
                giving.more_for_all(connection, activity, form.data["minutes"])
            return go_to(".page", activity_id=activity_id, done="minutes")
    return page(activity_id, form)


@blueprint.post("/retry")
def give_another_try(activity_id: str) -> ResponseReturnValue:
    with database().write() as connection:
        class_, activity = own_activity(connection, activity_id)
        student = student_in(connection, class_.id, request.form.get("student"))
        is_given = giving.another_try(connection, activity, student)
    return go_to(".page", activity_id=activity_id, done="retry" if is_given else "no-retry")
